// The numbers by which the executor knows this document's elements. It turns them into refs.

import { nameOf, roleOf } from './aria.js';
import { Refusal, fold, shorten } from './dom.js';
import { fingerprintOf, isSameElement, noteShown } from './identity.js';

/** @typedef {{node: number, element: WeakRef<Element>, print: import('./identity.js').Fingerprint}} Entry */

/** @type {Map<number, Entry>} */
const entries = new Map();
/** @type {WeakMap<Element, Entry>} */
const entryOfElement = new WeakMap();
/** Numbers that will never resolve again, for the executor to forget. @type {number[]} */
let goneNodes = [];
let lastNode = 0;
let sweepAt = 512;
/** @type {Element | null} */
let lastUsed = null;

/**
 * @param {Element} element
 * @param {Entry} entry
 * @param {import('./identity.js').Fingerprint} print
 */
function stillIs(element, entry, print) {
  /** @param {string} name */
  const wasAnothersName = name =>
    [...entries.values()].some(other => other !== entry && other.print.parts[other.print.own] === name);
  return isSameElement(element, entry.print, print, element === lastUsed, wasAnothersName);
}

/**
 * Numbers elements as they are now. A recycled node gets a new number, and its old one goes stale.
 * @param {Element[]} elements
 * @param {string[]} [names]
 */
export function numberAll(elements, names = []) {
  // All are judged before any is updated: the judgement compares a row with what its peers used to hold.
  const judged = elements.map((element, index) => {
    const [print, entry] = [fingerprintOf(element, names[index]), entryOfElement.get(element)];
    return { element, print, entry, isSame: entry && stillIs(element, entry, print) };
  });
  return judged.map(({ element, print, entry, isSame }) => {
    if (entry && !isSame && entries.delete(entry.node)) goneNodes.push(entry.node);
    noteShown(print);
    // Holding the row would keep a removed element alive.
    const kept = { ...print, row: null };
    const current =
      entry && isSame
        ? Object.assign(entry, { print: kept })
        : { node: ++lastNode, element: new WeakRef(element), print: kept };
    entries.set(current.node, current);
    entryOfElement.set(element, current);
    return current.node;
  });
}

/** @param {Element} element */
export const numberOf = element => numberAll([element])[0];

/** @param {number} node */
export function elementOf(node) {
  const entry = entries.get(node);
  const element = entry?.element.deref();
  if (element && entry && element.isConnected && element.ownerDocument === document) {
    if (stillIs(element, entry, fingerprintOf(element))) return element;
    throw new Refusal('ref_stale', 'now shows other content; take a fresh snapshot');
  }
  throw new Refusal('ref_stale', 'is no longer on the page; take a fresh snapshot');
}

/**
 * Notes which element the action is on. The one before keeps whatever name its own use gave it.
 * @param {Element | null} element
 */
export function noteUsed(element) {
  const entry = lastUsed && lastUsed !== element && lastUsed.isConnected && entryOfElement.get(lastUsed);
  if (lastUsed && entry) {
    const print = fingerprintOf(lastUsed);
    if (stillIs(lastUsed, entry, print)) entry.print = { ...print, row: null };
  }
  lastUsed = element;
}

export function takeGoneNodes() {
  if (entries.size > sweepAt) {
    for (const [node, entry] of entries) if (!entry.element.deref() && entries.delete(node)) goneNodes.push(node);
    sweepAt = entries.size + 512;
  }
  const gone = goneNodes;
  goneNodes = [];
  return gone;
}

/**
 * How a message names an element: `dialog "Cookies"`.
 * @param {Element} element
 */
export function describe(element) {
  const role = roleOf(element);
  const name = shorten(
    nameOf(element, role) || fold(element instanceof HTMLElement && role !== 'textbox' ? element.innerText : ''),
    80,
  );
  const kind = role === 'generic' ? element.localName : role;
  const mark = element.getAttribute('id')
    ? `#${element.getAttribute('id')}`
    : element.classList[0]
      ? `.${element.classList[0]}`
      : '';
  return name ? `${kind} "${name}"` : shorten(kind + mark, 80);
}
