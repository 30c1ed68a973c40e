// Finding visible text, for `find` and `wait`.

import { nameOf, valueOf } from './aria.js';
import { fold } from './dom.js';
import { Walk } from './walk.js';

const SNIPPET_MARGIN = 60;
const MAX_SNIPPETS = 10;

const visibleItems = () => new Walk({ whole: true, wholeLines: true }).from(document.documentElement).items;

/** @param {{text: string}} request */
export function shows({ text }) {
  const [items, wanted] = [visibleItems(), fold(text)];
  if (fold(items.map(item => (item.kind === 'text' ? item.text : '')).join(' ')).includes(wanted)) return true;
  return items.some(
    item =>
      item.kind === 'control' &&
      item.element.localName === 'input' &&
      `${nameOf(item.element)}\n${valueOf(item.element)}`.includes(wanted),
  );
}

/**
 * Counts the occurrences, in any letter case, and scrolls to the one at index `reveal`.
 * @param {{text: string, reveal: number | null}} request
 */
export function find({ text, reveal }) {
  const pattern = new RegExp(fold(text).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'), 'giu');
  const found = visibleItems().flatMap(item => {
    if (item.kind !== 'text') return [];
    const line = fold(item.text);
    return [...line.matchAll(pattern)].map(({ index, 0: match }) => ({
      element: item.element,
      share: index / line.length,
      snippet: line.slice(Math.max(0, index - SNIPPET_MARGIN), index + match.length + SNIPPET_MARGIN).toWellFormed(),
      item,
    }));
  });
  const chosen = reveal === null ? undefined : found[reveal];
  if (chosen) {
    chosen.element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    // In an element taller than the screen, the line itself has to be brought in.
    const range = document.createRange();
    const { node, offset } = chosen.item.start;
    const at = Math.min(node.length, offset + Math.floor(chosen.share * chosen.item.text.length));
    range.setStart(node, at);
    range.setEnd(node, Math.min(node.length, at + 1));
    for (let pane = /** @type {Element | null} */ (chosen.element); pane; pane = pane.parentElement) {
      const box =
        pane === document.scrollingElement ? new DOMRect(0, 0, innerWidth, innerHeight) : pane.getBoundingClientRect();
      const { top, height } = range.getBoundingClientRect();
      if (height && (top < box.top || top + height > box.bottom))
        pane.scrollBy({ top: top - box.top - box.height / 2, behavior: 'instant' });
    }
  }
  return {
    count: found.length,
    snippets: found.slice(reveal ?? 0, (reveal ?? 0) + MAX_SNIPPETS).map(({ snippet }) => snippet),
  };
}
