import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Doubts } from '../src/lists/doubts.js';

const rows = (...lines) => lines.map(line => ({ texts: new Map(line.split(',').entries()) }));

function trusting() {
  const doubts = new Doubts();
  doubts.trust(rows('Crate 1,ash', 'Crate 2,elm'));
  return doubts;
}

test('rows like the first are not doubted, and blank or repeated ones are', () => {
  assert.equal(trusting().about(rows('Crate 3,oak', 'Crate 4,fir')).marks.size, 0);
  for (const odd of [rows(','), rows('Crate 3,'), rows('Lädt 3,…', 'Lädt 4,…')])
    assert.ok(trusting().about(odd).isGrave);
});

test('what went away is known for a placeholder even alone, and what stayed is not doubted again', () => {
  const doubts = trusting();
  assert.ok(doubts.conclude(doubts.about(rows('Lädt 3,…', 'Lädt 4,…')).marks, new Set()));
  assert.ok(doubts.about(rows('Lädt 90,…')).isKnown);
  const twins = rows('same,same', 'same,same');
  assert.ok(doubts.conclude(doubts.about(twins).marks, doubts.about(twins).marks));
  assert.equal(doubts.about(twins).marks.size, 0);
});

test('a placeholder that stays is owned up to', () => {
  const doubts = trusting();
  const { marks } = doubts.about(rows(','));
  doubts.conclude(marks, new Set());
  assert.equal(doubts.conclude(marks, marks), false);
});
