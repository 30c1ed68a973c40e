// Gathers from the page what `rules.js` needs to tell an element that changed a little from a recycled node.

import { nameOf } from '../aria/names.js';
import { isNativeField } from '../dom/elements.js';
import { closest } from '../dom/tree.js';
import { normalizeWhiteSpace } from '../text.js';
import { clockOf } from './clock.js';
import { nameIn } from './fingerprint.js';
import { templateOf } from './patterns.js';
import { judge } from './rules.js';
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
 * The sections of a form look alike, but unlike rows they do not repeat each other's fields.
 * @param {Element} element
 * @param {Element | null} row
 * @param {string} name
 */
function isUniqueField(element, row, name) {
  if (!name || !row || isSemanticRow(row) || !element.matches('input:read-write, textarea, select')) return false;
  const peers = peersOf(row, MAX_PEERS);
  const fields = peers.flatMap(peer => [...peer.querySelectorAll(element.localName)]);
  return peers.length > 0 && !fields.some(field => templateOf(nameOf(field)) === templateOf(name));
}

/**
 * A page that declares no language, or keeps its template's, is most often in the browser's or in English.
 * @param {Element} element
 */
function languagesOf(element) {
  const declared = closest(element, outer => outer.hasAttribute('lang'))?.getAttribute('lang');
  return [declared || 'en', navigator.language, 'en'];
}

/**
 * The rule that decides whether the element is the one that it was.
 * @param {Element} element
 * @param {Fingerprint} was
 * @param {Fingerprint} now
 * @param {boolean} wasUsed the last action was on this element, so it may have renamed itself
 * @param {(name: string) => boolean} wasAnothersName
 */
export function verdictOn(element, was, now, wasUsed, wasAnothersName) {
  const [oldName, name, { row }] = [nameIn(was), nameIn(now), now];
  const isNameOnly = was.texts.length === 1;
  return judge(was, now, {
    hasRow: row !== null,
    wasUsed,
    peers: () => readPeers(row, isNameOnly),
    clock: () => clockOf(languagesOf(element)),
    isNamedByItsState: () => isNamedByItsState(element, oldName, name),
    tookPeersName: () => isNameOnly && row !== null && (wasAnothersName(name) || wereMostPeersRenamed(row)),
    isUniqueField: () => isUniqueField(element, row, name),
    isCaptionedBlock: () => !(row && isSemanticRow(row)) && normalizeWhiteSpace(captionOf(element)) === oldName,
  });
}

/** @param {Element} element */
function captionOf(element) {
  const isButton = element instanceof HTMLInputElement && (element.type === 'submit' || element.type === 'button');
  return isButton ? element.value : element.textContent;
}
