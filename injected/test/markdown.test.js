import {
  codeBlock,
  codeSpan,
  escapeText,
  escapeUrl,
  heading,
  list,
  quote,
  span,
  table,
  tidy,
} from '../src/read/markdown-syntax.js';
import { check } from './check.js';

check("a page's text cannot pass for Markdown", escapeText, [
  ['*a* `b` \\', '\\*a\\* \\`b\\` \\\\'],
  ['[a](b)', '\\[a\\](b)'],
  ['_a_', '\\_a\\_'],
  ['<b> </b> <!--', '\\<b> \\</b> \\<!--'],
]);

check('what has no meaning in Markdown is not escaped', escapeText, [
  ['snake_case', 'snake_case'],
  ['blå_bær', 'blå_bær'],
  ['1 < 2', '1 < 2'],
]);

check("a page's text cannot pass for the mark of a frame", escapeText, [['a\u00001\u0000b', 'a1b']]);

check("brackets and spaces do not end a link's destination", escapeUrl, [
  ['https://a.test/b (c)', 'https://a.test/b%20%28c%29'],
]);

check('spaces go outside the marks of a span', span, [
  [' a  b ', '**', ' **a b** '],
  ['a', '[', '](b)', '[a](b)'],
]);

check('blocks are one blank line apart', tidy, [['\n\na \t\n\n\n\nb\nc\n\n', 'a\n\nb\nc']]);

check('a heading has a level that Markdown knows', (text, level) => heading(text, level).trim(), [
  ['a\nb', 1, '# a b'],
  ['a', 9, '###### a'],
  ['a', NaN, '## a'],
]);

check('every line of a quotation is marked', text => quote(text).trim(), [['a\n\nb', '> a\n> \n> b']]);

check('a fence is longer than any run of backticks in the code', code => [codeSpan(code), codeBlock(code).trim()], [
  ['a', ['`a`', '```\na\n```']],
  ['a```b', ['````a```b````', '````\na```b\n````']],
]);

check("an item's further lines are indented under its text", (items, start) => list(items, start).trim(), [
  [['a\n\nb', 'c'], null, '- a\n  b\n- c'],
  [['a', 'b\nc'], 9, '9. a\n10. b\n    c'],
  [['a'], 0, '0. a'],
]);

const cell = (text, spans) => ({ text, rowSpan: 1, colSpan: 1, ...spans });
const linesOf = (...rows) => table(rows).trim().split('\n');

check('every value of a table stays under its heading', linesOf, [
  [[cell('a'), cell('b')], [cell('c')], ['| a | b |', '| --- | --- |', '| c |  |']],
  [[cell('a', { rowSpan: 9 }), cell('b')], [cell('c')], ['| a | b |', '| --- | --- |', '| a | c |']],
  [
    [cell('a', { colSpan: 2 }), cell('b')],
    ['| a |  | b |', '| --- | --- | --- |'],
  ],
  [[cell('a|b\nc')], ['| a\\|b c |', '| --- |']],
]);

check('a table without cells is left out', table, [
  [[], ''],
  [[[]], ''],
]);
