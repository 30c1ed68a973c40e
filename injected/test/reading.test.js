import { textOfContent } from '../src/dom/css.js';
import { isShownBefore, readingOrder } from '../src/geometry.js';
import { finish, heading, prose } from '../src/read/markdown-syntax.js';
import { likeness, truncateApart } from '../src/text.js';
import { check } from './check.js';

const at = (left, top) => ({ left, top, right: left + 100, bottom: top + 20 });

check(
  'a box comes first if it is above or earlier on its line',
  (one, other, rtl) => isShownBefore(one, other, () => rtl),
  [
    [at(0, 0), at(0, 20), false, true],
    [at(0, 20), at(0, 0), false, false],
    [at(0, 0), at(100, 0), false, true],
    [at(0, 0), at(100, 0), true, false],
    [at(100, 0), at(0, 200), false, false],
    [at(0, 0), at(0, 0), false, false],
  ],
);

check('boxes are read line by line', readingOrder, [
  [[at(0, 40), at(100, 0), at(0, 3)], false, [2, 1, 0]],
  [[at(0, 40), at(100, 0), at(0, 3)], true, [1, 2, 0]],
]);

check('generated text is its strings, or its alternative text', content => textOfContent(content, () => '7'), [
  ['"New "', 'New '],
  ['"#" / "Only " attr(data-n) " left"', 'Only 7 left'],
  ['url("a/b.png") " Back"', ' Back'],
  ['counter(step) "\\"."', '".'],
]);

check(
  'text that would open a block is escaped only at the start of a line',
  (before, text) => finish(before + prose(text, false)),
  [
    ['', '# of seats', '\\# of seats'],
    ['', '> 5', '\\> 5'],
    ['- ', '- 3', '- \\- 3'],
    ['', '-3 and #4', '-3 and #4'],
    ['Oslo', ' - Lima', 'Oslo - Lima'],
  ],
);

check('a heading with no usable level is of the second', level => heading('A', level).trim(), [
  [-1, '## A'],
  [0.5, '## A'],
  [NaN, '## A'],
]);

check('names are near despite case, accents, marks and a slip', (one, other) => likeness(one, other) >= 0.5, [
  ['Town', 'Town *', true],
  ['cafe', 'Café', true],
  ['Adress', 'Address', true],
  ['保存', '保存する', true],
  ['Save', 'Delete', false],
  ['', 'Delete', false],
]);

check('texts that a cut would make equal keep where they differ', truncateApart, [
  [
    ['Minutes of the board meeting in May', 'Minutes of the board meeting in June', 'Tea'],
    20,
    ['Minutes o…May', 'Minutes o…June', 'Tea'],
  ],
]);
