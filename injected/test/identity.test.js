import { isSerialNumber, isStatusWord, leadingNumberOf, numbersOf, templateOf } from '../src/identity/patterns.js';
import { isReordered, isSameRow } from '../src/identity/row-change.js';
import { check } from './check.js';

check('a template leaves out what a counter or a clock changes', templateOf, [
  ['3 items', '# item'],
  ['1 item', '# item'],
  ['$1,234.50 at 12:30', '$# at #'],
  ['Edited just now', 'Edited #'],
  ['Edited 5 minutes ago', 'Edited #'],
  ['Oslo', 'Oslo'],
]);

check('a status is a participle or a known word, alone', isStatusWord, [
  ['Shipped', true],
  ['Loading…', true],
  ['out of stock', true],
  ['Offline', true],
  ['OK', true],
  ['Red', false],
  ['Shipped goods', false],
  ['Oslo', false],
]);

check('a serial number has a prefix and at least three digits', isSerialNumber, [
  ['#1042', true],
  ['INV-1042', true],
  ['#12', false],
  ['1042', false],
]);

check('a row goes by the number or date that it starts with', leadingNumberOf, [
  [['Order 1042: two books', '7'], 'Order 1042'],
  [['2031-04-09 Oslo'], '2031-04-09'],
  [['#7'], '#7'],
  [['12 left'], ''],
  [[], ''],
]);

check(
  'a number after a word is a label, unless a unit follows',
  text => numbersOf([text]).map(({ isLabel }) => isLabel),
  [
    ['Invoice 12', [true]],
    ['#12', [true]],
    ['12 left', [false]],
    ['Done 40%', [false]],
    ['Job 7 ends in 5 min', [true, false]],
  ],
);

check('the same texts in another order are another row', isReordered, [
  [['Oslo', 'Lima'], ['Lima', 'Oslo'], true],
  [['Oslo', 'Lima'], ['Oslo', 'Lima'], false],
  [['Oslo', 'Lima'], ['New', 'Oslo', 'Lima'], false],
]);

/**
 * Judges a row with an Edit button. A row is written as its texts between bars, and a peer that has changed since it
 * was shown as `shown -> now`.
 */
function judge(before, after, peers, others = {}) {
  const textsOf = row => [...row.split('|'), 'Edit'];
  return isSameRow({
    before: textsOf(before),
    after: textsOf(after),
    name: 'Edit',
    renamedAt: -1,
    hasRow: true,
    peers: peers.map(peer => {
      const [shown, now = shown] = peer.split(' -> ');
      return { texts: textsOf(now), shownTexts: textsOf(shown) };
    }),
    wasUsed: false,
    isCaptionedBlock: () => false,
    ...others,
  });
}

check('a row whose counter or clock ticked is the same', judge, [
  ['Ada|3 likes', 'Ada|4 likes', ['Bob|9 likes'], true],
  ['Ada|just now', 'Ada|1 min ago', ['Bob|2 min ago -> Bob|3 min ago'], true],
  ['Seat 1|5 left', 'Seat 1|4 left', ['Seat 2|5 left'], true],
]);

check('a row whose own number changed is another', judge, [
  ['Order 1042|Ada', 'Order 1050|Ada', ['Order 1043|Bob'], false],
  ['Ada|INV-100', 'Ada|INV-200', ['Bob|INV-101'], false],
  ['5 kg', '7 kg', ['6 kg'], false],
  ['Invoice 12|Total', 'Invoice 13|Total', [], false],
]);

check('in a list that is being recycled, any other number is another row', judge, [
  ['Ada|3 likes', 'Ada|4 likes', ['Bob|9 likes -> Eve|2 likes'], false],
]);

check('a status may move on beside an unchanged title', judge, [
  ['Ada|Pending', 'Ada|Shipped', ['Bob|Paid'], true],
  ['Ada|Neu', 'Ada|Fertig', ['Bob|Neu'], true],
  ['Ada|Pending', 'Ada|Shipped', [], true],
]);

check('a row whose title changed, or moved to another row, is another', judge, [
  ['Ada|Paid', 'Eve|Paid', ['Bob|Paid'], false],
  ['Ada|Oslo', 'Ada|Lima', ['Bob|Rome -> Bob|Oslo'], false],
]);

check('a title vouches for the rest of its row, but a numbered slot does not unless it was just used', judge, [
  ['Ada|Oslo', 'Ada|Lima', ['Bob|Rome'], true],
  ['Slot 3|Oslo', 'Slot 3|Lima', ['Slot 4|Rome'], false],
  ['Slot 3|Oslo', 'Slot 3|Lima', ['Slot 4|Rome'], { wasUsed: true }, true],
]);

const block = { before: ['Oslo', 'Book'], after: ['Lima', 'Book'], name: 'Book' };

check('a block that only looks like its peers is known by its own button', judge, [
  ['', '', ['Rome'], { ...block, isCaptionedBlock: () => true }, true],
  ['', '', ['Rome'], block, false],
]);
