import { judgeDisplay, keepsOldText } from '../src/fields/display.js';
import { check } from './check.js';

// Each row is what was typed, what is shown, and what was shown after clearing.
check('a drawn editor is judged by what it shows', judgeDisplay, [
  ['if a:\n  b()', '1\n2\nif a:\n  b()', '1', 'whole'],
  ['if a:\n  b()', 'if a:\n    b()', '', 'altered'],
  ['f(x)', 'f(x))', '', 'altered'],
  ['one\ntwo', 'onetwo', '', 'altered'],
  ['one\ntwo\nsix', 'two\nsix', '', 'part'],
  ['ls', 'ada@host $ ls', 'ada@host $', 'added'],
  ['ls', '$', '$', 'unchanged'],
]);

check('line numbers and a placeholder are not old text', keepsOldText, [
  ['1 old', '1', false],
  ['old', 'Write here', false],
  ['ada@host $', 'ada@host $', true],
]);
