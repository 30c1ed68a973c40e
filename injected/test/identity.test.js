import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clockOf } from '../src/identity/clock.js';
import { isSerialNumber, isTick, leadingNumberOf, numbersOf } from '../src/identity/patterns.js';
import { RULES, describeChange, judge } from '../src/identity/rules.js';
import { check } from './check.js';

check(
  'a tick changes numbers, the ending of what they count, or a time',
  (one, other, language) => isTick(one, other, () => clockOf([language])),
  [
    ['3 items', '1 item', 'en', true],
    ['1 Datei', '2 Dateien', 'de', true],
    ['2 файла', '5 файлов', 'ru', true],
    ['$1,234.50 at 12:30', '$7 at 12:31', 'en', true],
    ['Ada, 59 seconds ago', 'Ada, 1 minute ago', 'en', true],
    ['Ada, vor 59 Sekunden', 'Ada, vor 1 Minute', 'de', true],
    ['59秒前', '1分前', 'ja', true],
    ['3 Oak Street', '5 Elm Street', 'en', false],
    ['2 Maria', '2 Mario', 'en', false],
    ['3 items', '4 orders', 'not a language', false],
  ],
);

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
  text => numbersOf([text], clockOf(['en'])).map(({ isLabel }) => isLabel),
  [
    ['Invoice 12', [true]],
    ['#12', [true]],
    ['12 left', [false]],
    ['Done 40%', [false]],
    ['Job 7 ends in 5 min', [true, false]],
  ],
);

const seen = (row, others) => {
  const texts = [...row.split('|'), 'Edit'];
  return { texts, nameIndex: texts.length - 1, key: '', position: '', ...others };
};

/**
 * The rule for a row with an Edit button. A row is written as its texts between bars, and a peer that has changed
 * since it was shown as `shown -> now`.
 */
function ruleFor(before, after, peers, { was, now, ...facts } = {}) {
  const peerOf = peer => {
    const [shown, current = shown] = peer.split(' -> ');
    return { texts: seen(current).texts, shownTexts: seen(shown).texts };
  };
  return judge(seen(before, was), seen(after, now), {
    hasRow: true,
    wasUsed: false,
    peers: () => peers.map(peerOf),
    clock: () => clockOf(['en']),
    isNamedByItsState: () => false,
    tookPeersName: () => false,
    isUniqueField: () => false,
    isCaptionedBlock: () => false,
    ...facts,
  });
}

const renamed = { now: { texts: ['Ada', 'Undo'] } };
const block = { was: { texts: ['Oslo', 'Book'] }, now: { texts: ['Lima', 'Book'] } };
const captioned = { was: { texts: ['Book', 'Oslo'], nameIndex: 0 }, now: { texts: ['Book', 'Lima'], nameIndex: 0 } };

const TABLE = [
  ['Ada', 'Ada', [], { was: { key: '1' }, now: { key: '2' } }, 'key changed'],
  ['Ada', 'Ada', [], { ...renamed, wasUsed: true, tookPeersName: () => true }, 'took the name of a peer'],
  ['Ada', 'Ada', [], renamed, 'renamed by the page'],
  ['Ada', 'Ada', [], { ...renamed, wasUsed: true }, 'nothing lost'],
  ['Oslo|Lima', 'Lima|Oslo', [], 'texts changed places'],
  ['Oslo|Lima', 'New|Oslo|Lima', [], 'nothing lost'],
  ['Send now', 'Ask first', ['Parcel'], { isUniqueField: () => true }, 'field known by its name'],
  ['Oslo|Lima', 'Lima|Oslo', ['Parcel'], { isUniqueField: () => true }, 'field known by its name'],
  ['Ada|3', 'Ada|4', [], { now: { position: '9' } }, 'position changed'],
  ['Order 1042|Ada', 'Order 1050|Ada', ['Order 1043|Bob'], 'number changed'],
  ['Ada|INV-100', 'Ada|INV-200', ['Bob|INV-101'], 'number changed'],
  ['Ada|3 likes', 'Ada|4 likes', ['Bob|9 likes -> Eve|2 likes'], 'list recycled'],
  ['Sales|Ada', 'Sales|Cy', ['Support|Bo -> Legal|Di'], 'list recycled'],
  ['Ada|3 likes', 'Ada|4 likes', ['Bob|9 likes'], 'counters ticked'],
  ['Seat 1|5 left', 'Seat 1|4 left', ['Seat 2|5 left'], 'counters ticked'],
  ['5 kg', '7 kg', ['6 kg'], 'distinguishing number changed'],
  ['Invoice 12|Total', 'Invoice 13|Total', [], 'distinguishing number changed'],
  ['Ada|Oslo', 'Ada|Lima', ['Bob|Rome -> Bob|Oslo'], 'text moved to a peer'],
  [
    'Ada',
    'Ada',
    ['Rome'],
    { ...block, isCaptionedBlock: () => true, peers: () => [{ texts: ['Rome', 'Help'] }] },
    'block known by its button',
  ],
  ['Ada', 'Ada', ['Rome'], block, 'title changed'],
  ['Ada|Paid', 'Eve|Paid', ['Bob|Paid'], 'title changed'],
  ['Beijing|Sales', 'Nanjing|Sales', ['Bob|Support'], 'title changed'],
  ['Ada|Neu', 'Ada|Fertig', ['Bob|Neu'], 'shared text changed'],
  ['Ada', 'Ada', [], captioned, 'only its caption is left'],
  ['Ada|just now', 'Ada|1 min ago', ['Bob|2 min ago -> Bob|3 min ago'], 'title vouches'],
  ['Ada|Pending', 'Ada|Shipped', ['Bob|Paid'], 'title vouches'],
  ['Ada|Pending', 'Ada|Shipped', [], 'title vouches'],
  ['Slot 3|Oslo', 'Slot 3|Lima', ['Slot 4|Rome'], { wasUsed: true }, 'title vouches'],
  ['Slot 3|Oslo', 'Slot 3|Lima', ['Slot 4|Rome'], 'in doubt'],
];

check('the first rule that applies decides', (...change) => ruleFor(...change).name, TABLE);

test('every rule decides some row of the table', () => {
  assert.deepEqual(new Set(TABLE.map(row => row.at(-1))), new Set(RULES.map(rule => rule.name)));
});

check('a refusal says what changed', (before, after) => describeChange(seen(before), seen(after)), [
  ['Beijing|Sales', 'Nanjing|Sales', '"Beijing" became "Nanjing"'],
  ['Ada|Sales', 'Sales', '"Ada" is gone'],
  ['Oslo|Lima', 'Lima|Oslo', '"Oslo | Lima | Edit" became "Lima | Oslo | Edit"'],
  ['Trip|Oslo|Lima', 'Trip|Lima|Oslo', '"Oslo | Lima | Edit" became "Lima | Oslo | Edit"'],
]);

const WORDS =
  'Alfred Mildred Beijing Nanjing Pending Shipped open done Offen Αθήνα Москва 北京 南京 القاهرة दिल्ली'.split(' ');
const TRIALS = 2000;

/** Runs a property with the same pseudo-random draws each time: `pick(n)`, and the words in a new order. */
function property(name, holds) {
  test(name, () => {
    let seed = 1;
    const pick = count => (seed = (seed * 48271) % 2147483647) % count;
    for (let trial = 0; trial < TRIALS; trial++) {
      const rest = [...WORDS];
      holds(
        WORDS.map(() => rest.splice(pick(rest.length), 1)[0]),
        pick,
      );
    }
  });
}

property('a row whose title is replaced is another, however the titles are spelt', ([old, title, peer, a, b], pick) => {
  const change = [`${old}|${a}`, `${title}|${a}`, pick(3) ? [`${peer}|${pick(2) ? a : b}`] : [], { wasUsed: !pick(2) }];
  assert.equal(ruleFor(...change).isSame, false, JSON.stringify(change));
});

property('a row whose counter ticks beside its title is the same', ([title, peer, unit], pick) => {
  const count = () => `${pick(500)} ${unit}`;
  const change = [`${title}|${count()}`, `${title}|${count()}`, [`${peer}|${count()} -> ${peer}|${count()}`]];
  assert.equal(ruleFor(...change).isSame, true, JSON.stringify(change));
});

property('the rule does not change when every word is swapped for another', (words, pick) => {
  const FEW = 5;
  const rows = Array.from({ length: 4 }, () => [pick(FEW), pick(FEW)]);
  const ruleIn = vocabulary => {
    const [before, after, shown, now] = rows.map(row => row.map(index => vocabulary[index]).join('|'));
    return ruleFor(before, after, [`${shown} -> ${now}`]).name;
  };
  assert.equal(ruleIn(words), ruleIn(words.slice(FEW)), JSON.stringify({ rows, words }));
});
