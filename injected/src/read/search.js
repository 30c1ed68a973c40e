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

/** The time of day, or a running time. */
const CLOCK = /\p{Nd}+(:\p{Nd}{2})+([.,]\p{Nd}+)?/gu;

/** A number that changes with what the page says and offers, clocks aside; and whether the page says that it is busy. */
export function contentDigest() {
  const parts = visibleItems().map(item => {
    if (item.element.closest('[role=timer], [role=marquee]')) return '';
    return item.kind === 'text' ? item.text : `${item.role} ${valueOf(item.element)} ${isDisabled(item.element)}`;
  });
  const busy = queryDeep(document, '[aria-busy=true]').some(isVisible);
  return { digest: digestOf(parts.join('\n').replace(CLOCK, '')), busy };
}

/**
 * Counts the occurrences, in any letter case, and scrolls to the one at index `reveal`.
 * @param {{text: string, reveal: number | null}} request
 * @param {Element} [root]
 */
export function find({ text, reveal }, root) {
  const pdf = pdfAddress();
  if (pdf || isViewerPart()) return { count: 0, snippets: [], pdfs: pdf ? [pdf] : [] };
  const pattern = new RegExp(escapeRegExp(normalizeWhiteSpace(text)), 'giu');
  const found = visibleItems(root).flatMap(item => {
    if (item.kind !== 'text' && !isInputOrTextArea(item.element)) return [];
    const line = normalizeWhiteSpace(item.kind === 'text' ? item.text : valueOf(item.element));
    return [...line.matchAll(pattern)].map(({ index, 0: match }) => ({
      run: item,
      fraction: index / line.length,
      snippet: excerpt(line, index - SNIPPET_MARGIN, index + match.length + SNIPPET_MARGIN),
    }));
  });
  const chosen = reveal === null ? undefined : found[reveal];
  if (chosen?.run.kind === 'text') scrollToText(chosen.run, chosen.fraction);
  else if (chosen) scrollToValue(chosen.run.element, chosen.fraction);
  const first = reveal ?? 0;
  const snippets = found.slice(first, first + MAX_SNIPPETS).map(({ snippet }) => snippet);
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
