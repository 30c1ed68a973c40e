// Whether a node whose row has changed still stands for the same thing: an ordered list of rules, of which the first
// that applies decides. None knows a word of any language. In doubt the answer is "another": a stale ref costs a
// snapshot, a wrong one an order. No DOM access.

import { truncate } from '../text.js';
import { isSerialNumber } from './patterns.js';
import { RowChange } from './row-change.js';

/**
 * @typedef {object} Rule
 * @property {string} name
 * @property {boolean} isSame its verdict
 * @property {(change: RowChange) => unknown} applies
 */

/** @type {(name: string, applies: Rule['applies']) => Rule} */
const same = (name, applies) => ({ name, isSame: true, applies });
/** @type {(name: string, applies: Rule['applies']) => Rule} */
const another = (name, applies) => ({ name, isSame: false, applies });

/** @type {Rule[]} */
export const RULES = [
  another('key changed', ({ was, now }) => was.key && now.key && was.key !== now.key),
  another('took the name of a peer', change => change.renamedItself && change.facts.tookPeersName()),
  another('renamed by the page', change => change.isRenamed && !change.renamedItself && !change.nameTicked()),
  same('nothing lost', change => !change.lost.length && (!change.isReordered() || change.standsAlone())),
  same('field known by its name', change => !change.isRenamed && change.facts.isUniqueField()),
  another('texts changed places', change => !change.lost.length),
  another('position changed', ({ was, now, facts }) => facts.hasRow && was.position !== now.position),
  another('number changed', change => change.lost.some(isSerialNumber) || change.isRenumbered()),
  another('list recycled', change => change.isListRecycled()),
  same('counters ticked', change => !change.reworded.length && change.onlyCountersTicked()),
  another('distinguishing number changed', change => !change.reworded.length),
  another('text moved to a peer', change => change.hasMovedToPeer()),
  same('block known by its button', change => change.standsAlone()),
  another('title changed', change => !change.keepsTitle()),
  same('shared text changed', change => change.reworded.every(text => change.wasShared(text)) && !change.isOwnTitle()),
  another('only its caption is left', change => change.isOwnTitle() && !change.peers.length),
  same('title vouches', change => change.titleVouches()),
  another('in doubt', () => true),
];

/**
 * The rule that decides.
 * @param {import('./row-change.js').Seen} was
 * @param {import('./row-change.js').Seen} now
 * @param {import('./row-change.js').Facts} facts
 */
export function judge(was, now, facts) {
  const change = new RowChange(was, now, facts);
  return /** @type {Rule} */ (RULES.find(rule => rule.applies(change)));
}

/** Enough to recognise a row by, twice in a message of one line. */
const QUOTED_CHARACTERS = 60;

/**
 * What changed, for a refusal.
 * @param {import('./row-change.js').Seen} was
 * @param {import('./row-change.js').Seen} now
 */
export function describeChange(was, now) {
  /** @param {string[]} texts */
  const quoted = texts => `"${truncate(texts.filter(Boolean).join(' | '), QUOTED_CHARACTERS)}"`;
  const lost = was.texts.filter(text => !now.texts.includes(text));
  const gained = now.texts.filter(text => !was.texts.includes(text));
  if (lost.length) return gained.length ? `${quoted(lost)} became ${quoted(gained)}` : `${quoted(lost)} is gone`;
  if (was.key !== now.key) return 'its row has another key or picture';
  const first = Math.max(
    0,
    was.texts.findIndex((text, index) => text !== now.texts[index]),
  );
  return `${quoted(was.texts.slice(first))} became ${quoted(now.texts.slice(first))}`;
}
