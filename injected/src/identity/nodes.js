// The numbers by which the executor knows this document's elements. It turns them into refs.

import { listenForInvalid } from '../dom/validation.js';
import { Refusal } from '../refusal.js';
import { fingerprintOf, nameIn } from './fingerprint.js';
import { noteShown, verdictOn } from './recycling.js';
import { describeChange } from './rules.js';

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
function judgeEntry(element, entry, fingerprint) {
  /** @param {string} name */
  const wasAnothersName = name =>
    [...entries.values()].some(other => other !== entry && nameIn(other.fingerprint) === name);
  return verdictOn(element, entry.fingerprint, fingerprint, element === lastUsed, wasAnothersName);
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

/** Why each of the latest recycled numbers went stale. @type {Map<number, string>} */
const recycled = new Map();
/** A few screenfuls of controls: an older ref is unlikely to be tried. */
const MAX_RECYCLED = 500;

/**
 * @param {Entry} entry
 * @param {Fingerprint} fingerprint
 * @param {import('./rules.js').Rule} rule
 */
const staleDetail = (entry, fingerprint, rule) =>
  `now shows other content (${rule.name}: ${describeChange(entry.fingerprint, fingerprint)}); take a fresh snapshot`;

/**
 * @param {number} node
 * @param {string} detail
 */
function retireAsRecycled(node, detail) {
  entries.delete(node);
  recycled.set(node, detail);
  if (recycled.size <= MAX_RECYCLED) return;
  const [oldest] = recycled.keys();
  recycled.delete(oldest);
  goneNodes.push(oldest);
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
    return { element, fingerprint, entry, rule: entry && judgeEntry(element, entry, fingerprint) };
  });
  return judged.map(({ element, fingerprint, entry, rule }) => {
    if (entry && rule && !rule.isSame) retireAsRecycled(entry.node, staleDetail(entry, fingerprint, rule));
    noteShown(fingerprint);
    const root = entry ? null : Node.prototype.getRootNode.call(element);
    if (root instanceof ShadowRoot) listenForInvalid(root);
    const kept = withoutRow(fingerprint);
    const current =
      entry && rule?.isSame
        ? Object.assign(entry, { fingerprint: kept })
        : { node: ++lastNode, element: new WeakRef(element), fingerprint: kept };
    entries.set(current.node, current);
    entryOfElement.set(element, current);
    return current.node;
  });
}

/** @param {Element} element */
export const numberOf = element => numberAll([element])[0];

/** @param {Element} element */
export const isNumbered = element => entryOfElement.has(element);

/**
 * Refuses a number whose element has been detached or recycled.
 * @param {number} node
 */
export function elementOf(node) {
  const entry = entries.get(node);
  const element = entry?.element.deref();
  if (!entry || !element?.isConnected || element.ownerDocument !== document) {
    throw new Refusal('ref_stale', recycled.get(node) ?? 'is no longer on the page; take a fresh snapshot');
  }
  const fingerprint = fingerprintOf(element);
  const rule = judgeEntry(element, entry, fingerprint);
  if (!rule.isSame) throw new Refusal('ref_stale', staleDetail(entry, fingerprint, rule));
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
  if (judgeEntry(element, entry, fingerprint).isSame) entry.fingerprint = withoutRow(fingerprint);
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
