import { judgeChoice, optionsNamed } from '../src/fields/choice.js';
import { chooseOccurrence, occurrencesOf } from '../src/fields/occurrences.js';
import { editorKeepsSplice, judgeInsertion, lineKeepsSplice } from '../src/fields/splice.js';
import { check } from './check.js';

function meant(text, wanted, nth) {
  try {
    const { start, end } = chooseOccurrence(occurrencesOf(text, wanted), wanted, nth);
    return [start, end];
  } catch (refusal) {
    return refusal.code;
  }
}

check('a text names one occurrence, or none', meant, [
  ['line 51 line 512', 'line 51', null, [0, 7]],
  ['line 51 line 512', 'line 51', 2, [8, 15]],
  ['a a', 'a', null, 'target_ambiguous'],
  ['a a', 'a', 3, 'target_not_found'],
  ['Noon', 'noon', null, 'target_not_found'],
  ['f(x)\n  .g', '(x) .g', null, [1, 9]],
  ['a\n    b', '  b', null, [4, 7]],
  ['東京と京都', '京都', null, [3, 5]],
]);

const around = (head, tail) => ({ head, selected: '', tail });

check('an editor has to keep the text and what was around it', editorKeepsSplice, [
  [' b', 'a\u00a0b c\n', around('a', ' c'), true],
  [' b', 'ab c', around('a', ' c'), false],
  ['b', 'ba c', around('a', ' c'), false],
  ['b\nc', 'ab c', around('a', ''), false],
  ['(', 'a()', around('a', ''), false],
]);

check("an editor that draws other lines is judged by its caret's", lineKeepsSplice, [
  ['x', around('one\ntwo ', '\nsix'), around('two x', '\nsix\nten'), true],
  ['x', around('two ', '\nsix'), around('two ', '\nsix'), false],
  ['(', around('f', '\nsix'), around('f(', ')\nsix'), false],
]);

check('an insertion into a drawn editor is judged by what it shows', judgeInsertion, [
  ['b', 'a b', 'a', true, 'whole'],
  ['a', 'a', 'a', true, 'unchanged'],
  ['f(', 'a f()', 'a', false, 'altered'],
  ['one\ntwo', 'two', 'a', true, 'part'],
]);

check("an option's label outranks another's value", (options, value) => optionsNamed(options, value, names => names), [
  [
    [
      ['M', 'm'],
      ['Mega', 'M'],
    ],
    'M',
    [['M', 'm']],
  ],
  [[['Leith Docks', '']], 'Leith', []],
  [[['Leith', '']], '', []],
]);

check('a choice is judged by what the picker shows', judgeChoice, [
  [['Leith'], ['Oban, Leith'], [], ['Oban'], 'shown'],
  [['Leith'], ['Port: Leith'], ['Port'], ['Oban'], 'shown'],
  [['Leith'], ['Leith Docks'], ['Leith Docks'], ['Leith Docks'], 'absent'],
  [['Leith Docks'], ['Leith'], [], ['Leith'], 'absent'],
  [['Norway +47'], ['+47'], ['+44'], [], 'abridged'],
  [['Leith'], ['Choose'], ['Choose'], [], 'absent'],
]);
