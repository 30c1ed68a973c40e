// Tells an element that changed a little from a node that the page recycled for other content.
// Where the signs leave a doubt, the answer is "recycled": a stale ref costs a snapshot, a wrong one an order.

import { nameOf } from '../aria/names.js';
import { isNativeField } from '../dom/elements.js';
import { normalizeWhiteSpace } from '../text.js';
import { nameIn } from './fingerprint.js';
import { templateOf } from './patterns.js';
import { isReordered, isSameRow } from './row-change.js';
import { MAX_PEERS, isSemanticRow, peersOf, textsOf } from './rows.js';

/** @import { Fingerprint } from './fingerprint.js' */

/** Each row's texts when last shown. @type {WeakMap<Element, string[]>} */
const shownTexts = new WeakMap();
/** The same as one string, for the rows that are nothing but a control. @type {WeakMap<Element, string | null>} */
const shownCaptions = new WeakMap();

/** @param {Fingerprint} fingerprint */
export function noteShown({ row, texts }) {
  if (!row) return;
  shownTexts.set(row, texts);
  if (texts.length === 1) shownCaptions.set(row, row.textContent);
}

/**
 * A click renames one button; a list that is recycled renames them all.
 * @param {Element} row
 */
function wereMostPeersRenamed(row) {
  const shown = peersOf(row, MAX_PEERS).filter(peer => shownCaptions.has(peer));
  const renamed = shown.filter(peer => shownCaptions.get(peer) !== peer.textContent);
  return renamed.length > shown.length / 2;
}

/**
 * A field's name grows by its error message or its value, and a combobox is often named by its choice.
 * @param {Element} element
 * @param {string} oldName
 * @param {string} name
 */
function isNamedByItsState(element, oldName, name) {
  const isExtended = (name.startsWith(oldName) || oldName.startsWith(name)) && !/\d/.test(oldName + name);
  return (isNativeField(element) && isExtended) || element.getAttribute('role') === 'combobox';
}

/**
 * @param {Element | null} row
 * @param {boolean} isNameOnly the row is nothing but a control
 * @returns {import('./row-change.js').Peer[]}
 */
const readPeers = (row, isNameOnly) =>
  (row ? peersOf(row, MAX_PEERS) : []).map(peer => ({
    texts: isNameOnly ? [nameOf(peer, 'generic')] : /** @type {string[]} */ (textsOf(peer, null)),
    shownTexts: shownTexts.get(peer),
  }));

/**
 * @param {Element} element
 * @param {Fingerprint} was
 * @param {Fingerprint} now
 * @param {boolean} wasUsed the last action was on this element, so it may have renamed itself
 * @param {(name: string) => boolean} wasAnothersName
 */
export function isSameElement(element, was, now, wasUsed, wasAnothersName) {
  if (was.key && now.key && was.key !== now.key) return false;

  const [oldName, name] = [nameIn(was), nameIn(now)];
  const isRenamed = oldName !== name;
  const isNameOnly = was.texts.length === 1;
  let before = was.texts;
  if (isRenamed && (wasUsed || isNamedByItsState(element, oldName, name))) {
    if (isNameOnly && now.row && (wasAnothersName(name) || wereMostPeersRenamed(now.row))) return false;
    before = before.with(was.nameIndex, name);
  } else if (isRenamed && templateOf(oldName) !== templateOf(name)) {
    return false;
  }

  if (before.every(text => now.texts.includes(text))) return !isReordered(before, now.texts);
  if (was.position !== now.position && now.row) return false;
  return isSameRow({
    before,
    after: now.texts,
    name,
    renamedAt: isRenamed ? was.nameIndex : -1,
    hasRow: now.row !== null,
    peers: readPeers(now.row, isNameOnly),
    wasUsed,
    isCaptionedBlock: () =>
      !(now.row && isSemanticRow(now.row)) && normalizeWhiteSpace(element.textContent) === oldName,
  });
}
