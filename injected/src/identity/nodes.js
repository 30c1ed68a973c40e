// The numbers by which the executor knows this document's elements. It turns them into refs.

import { Refusal } from '../refusal.js';
import { fingerprintOf, nameIn } from './fingerprint.js';
import { isSameElement, noteShown } from './recycling.js';

/** @import { Fingerprint } from './fingerprint.js' */
/** @typedef {{node: number, element: WeakRef<Element>, fingerprint: Fingerprint}} Entry */

/** @type {Map<number, Entry>} */
const entries = new Map();
/** @type {WeakMap<Element, Entry>} */
const entryOfElement = new WeakMap();
/** Numbers that will never resolve again, for the executor to forget. @type {number[]} */
let goneNodes = [];
let lastNode = 0;
/** @type {Element | null} */
let lastUsed = null;

/**
 * @param {Element} element
 * @param {Entry} entry
 * @param {Fingerprint} fingerprint
 */
function matchesEntry(element, entry, fingerprint) {
  /** @param {string} name */
  const wasAnothersName = name =>
    [...entries.values()].some(other => other !== entry && nameIn(other.fingerprint) === name);
  return isSameElement(element, entry.fingerprint, fingerprint, element === lastUsed, wasAnothersName);
}

/**
 * A fingerprint to keep: holding its row would keep a removed element alive.
 * @param {Fingerprint} fingerprint
 */
const withoutRow = fingerprint => ({ ...fingerprint, row: null });

/** @param {number} node */
function retire(node) {
  if (entries.delete(node)) goneNodes.push(node);
}

/**
 * Numbers elements as they are now. A recycled node gets a new number, and its old one goes stale.
 * @param {Element[]} elements
 * @param {string[]} [names] their accessible names, if the caller has them
 */
export function numberAll(elements, names = []) {
  // All are judged before any is updated: the judgement compares a row with what its peers used to hold.
  const judged = elements.map((element, index) => {
    const fingerprint = fingerprintOf(element, names[index]);
    const entry = entryOfElement.get(element);
    return { element, fingerprint, entry, isSame: entry && matchesEntry(element, entry, fingerprint) };
  });
  return judged.map(({ element, fingerprint, entry, isSame }) => {
    if (entry && !isSame) retire(entry.node);
    noteShown(fingerprint);
    const kept = withoutRow(fingerprint);
    const current =
      entry && isSame
        ? Object.assign(entry, { fingerprint: kept })
        : { node: ++lastNode, element: new WeakRef(element), fingerprint: kept };
    entries.set(current.node, current);
    entryOfElement.set(element, current);
    return current.node;
  });
}

/** @param {Element} element */
export const numberOf = element => numberAll([element])[0];

/**
 * Refuses a number whose element has been detached or recycled.
 * @param {number} node
 */
export function elementOf(node) {
  const entry = entries.get(node);
  const element = entry?.element.deref();
  if (!entry || !element?.isConnected || element.ownerDocument !== document) {
    throw new Refusal('ref_stale', 'is no longer on the page; take a fresh snapshot');
  }
  if (!matchesEntry(element, entry, fingerprintOf(element))) {
    throw new Refusal('ref_stale', 'now shows other content; take a fresh snapshot');
  }
  return element;
}

/**
 * Notes which element the action is on. The one before keeps whatever name its own use gave it.
 * @param {Element | null} element
 */
export function noteUsed(element) {
  if (lastUsed && lastUsed !== element && lastUsed.isConnected) refreshFingerprint(lastUsed);
  lastUsed = element;
}

/** @param {Element} element */
function refreshFingerprint(element) {
  const entry = entryOfElement.get(element);
  if (!entry) return;
  const fingerprint = fingerprintOf(element);
  if (matchesEntry(element, entry, fingerprint)) entry.fingerprint = withoutRow(fingerprint);
}

/** Finding the collected elements takes a pass over all entries, so it waits for this many new ones. */
const PRUNE_INTERVAL = 512;
let pruneAt = PRUNE_INTERVAL;

export function takeGoneNodes() {
  if (entries.size > pruneAt) {
    for (const [node, entry] of entries) if (!entry.element.deref()) retire(node);
    pruneAt = entries.size + PRUNE_INTERVAL;
  }
  const gone = goneNodes;
  goneNodes = [];
  return gone;
}
