// Finding visible text, for `find` and `wait`.

import { nameOf } from '../aria/names.js';
import { isDisabled } from '../aria/states.js';
import { valueOf } from '../aria/values.js';
import { isInputOrTextArea } from '../dom/elements.js';
import { queryDeep } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { digestOf, escapeRegExp, excerpt, normalizeWhiteSpace } from '../text.js';
import { embeddedAddresses, isViewerPart, pdfAddress } from './pdf.js';
import { Walk } from './walk.js';

/** About ten words on each side of a match. */
const SNIPPET_MARGIN = 60;
/** A common word may match thousands of times; the count says so. */
const MAX_SNIPPETS = 10;

/** @param {Element} root */
const visibleItems = (root = document.documentElement) => new Walk({ whole: true, wholeLines: true }).from(root).items;

/**
 * Whether the page shows this text, or a field has it in its name or value.
 * @param {{text: string}} request
 */
export function shows({ text }) {
  const items = visibleItems();
  const wanted = normalizeWhiteSpace(text);
  const pageText = normalizeWhiteSpace(items.map(item => (item.kind === 'text' ? item.text : '')).join(' '));
  if (pageText.includes(wanted)) return true;
  return items.some(({ kind, element }) => {
    const isInput = kind === 'control' && isInputOrTextArea(element);
    return isInput && `${nameOf(element)}\n${valueOf(element)}`.includes(wanted);
  });
}

/**
 * Takes out each time of day and running time.
 * @param {string} text
 */
const withoutClocks = text => text.replace(/\p{Nd}+(:\p{Nd}{2})+([.,]\p{Nd}+)?/gu, '');

/** A number that changes with what the page says and offers, clocks aside; and whether the page says that it is busy. */
export function contentDigest() {
  const parts = visibleItems().map(item => {
    if (item.element.closest('[role=timer], [role=marquee]')) return '';
    return item.kind === 'text' ? item.text : `${item.role} ${valueOf(item.element)} ${isDisabled(item.element)}`;
  });
  const busy = queryDeep(document, '[aria-busy=true]').some(isVisible);
  return { digest: digestOf(withoutClocks(parts.join('\n'))), busy };
}

/**
 * A button that is an input shows its name, and any other field its value.
 * @param {Element} field
 */
const shownIn = field =>
  field.matches('[type=submit], [type=reset], [type=button]')
    ? (field.getAttribute('value') ?? nameOf(field))
    : valueOf(field);

/** @typedef {{run: import('./walk.js').Item, line: string, index: number, length: number}} Occurrence */

/**
 * A `find` counts in every frame, and then at once comes back to the one that has the match.
 * @type {{text: string, found: Occurrence[]} | null}
 */
let counted = null;

/**
 * @param {string} text
 * @param {Element} [root]
 * @returns {Occurrence[]}
 */
function occurrencesOf(text, root) {
  const pattern = new RegExp(escapeRegExp(normalizeWhiteSpace(text)), 'giu');
  const found = [];
  for (const run of visibleItems(root)) {
    if (run.kind !== 'text' && !isInputOrTextArea(run.element)) continue;
    const line = normalizeWhiteSpace(run.kind === 'text' ? run.text : shownIn(run.element));
    for (const { index, 0: match } of line.search(pattern) < 0 ? [] : line.matchAll(pattern))
      found.push({ run, line, index, length: match.length });
  }
  return found;
}

/**
 * Counts the occurrences, in any letter case, and scrolls to the one at index `reveal`.
 * @param {{text: string, reveal: number | null}} request
 * @param {Element} [root]
 */
export function find({ text, reveal }, root) {
  const pdf = pdfAddress();
  if (pdf || isViewerPart()) return { count: 0, snippets: [], pdfs: pdf ? [pdf] : [] };
  const isFresh = (/** @type {Occurrence[]} */ found) => reveal !== null && found[reveal]?.run.element.isConnected;
  const found = counted?.text === text && !root && isFresh(counted.found) ? counted.found : occurrencesOf(text, root);
  counted = reveal === null && !root ? { text, found } : null;
  const chosen = reveal === null ? undefined : found[reveal];
  if (chosen?.run.kind === 'text') scrollToText(chosen.run, chosen.index / chosen.line.length);
  else if (chosen) scrollToValue(chosen.run.element, chosen.index / chosen.line.length);
  const first = reveal ?? 0;
  const snippets = found
    .slice(first, first + MAX_SNIPPETS)
    .map(({ line, index, length }) => excerpt(line, index - SNIPPET_MARGIN, index + length + SNIPPET_MARGIN));
  return { count: found.length, snippets, pdfs: reveal === null ? embeddedAddresses() : [] };
}

/**
 * @param {Element} field
 * @param {number} fraction how far into its value the text is
 */
function scrollToValue(field, fraction) {
  field.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  field.scrollTo({ top: fraction * field.scrollHeight - field.clientHeight / 2, behavior: 'instant' });
}

/**
 * @param {import('./text-runs.js').Run} run
 * @param {number} fraction how far into the run the text is
 */
function scrollToText({ element, start: { node, offset }, text }, fraction) {
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  // In an element taller than the screen, the line itself has to be brought in.
  const range = document.createRange();
  const at = Math.min(node.length, offset + Math.floor(fraction * text.length));
  range.setStart(node, at);
  range.setEnd(node, Math.min(node.length, at + 1));
  for (let pane = /** @type {Element | null} */ (element); pane; pane = pane.parentElement) {
    const box =
      pane === document.scrollingElement ? new DOMRect(0, 0, innerWidth, innerHeight) : pane.getBoundingClientRect();
    const { top, height } = range.getBoundingClientRect();
    const isOutside = height && (top < box.top || top + height > box.bottom);
    if (isOutside) pane.scrollBy({ top: top - box.top - box.height / 2, behavior: 'instant' });
  }
}
