// The panes in which a sheet's rows and columns scroll, and whether they have room for more than is drawn.

import { Track, canScroll } from '../dom/scrolling.js';
import { closest, contains, parentOf, queryDeep } from '../dom/tree.js';
import { hasArea } from '../geometry.js';

/** @import { Row, Sheet } from './sheet.js' */

/**
 * @param {Sheet} sheet
 * @param {Row[]} rows
 * @param {boolean} isVertical
 */
export function trackOf({ root }, rows, isVertical) {
  /** @param {Element} element */
  const isPane = element => canScroll(element, isVertical);
  const middle = rows[rows.length >> 1]?.element;
  const around = closest(middle ? parentOf(middle) : root, isPane);
  // Some grids move their rows to follow a scroll bar that stands beside them.
  const findBar = () => queryDeep(root).find(one => isPane(one) && !rows.some(row => contains(row.element, one)));
  const pane = around && contains(root, around) ? around : (findBar() ?? around);
  return pane && Track.forward(pane, isVertical);
}

/** Headings, captions and margins take up to this much room beside the rows. */
const MAX_TRIM_PIXELS = 300;

/**
 * Whether a sheet keeps room for rows that it has not drawn.
 * @param {Sheet} sheet
 * @param {Row[]} rows
 */
export function hasUndrawnRows(sheet, rows) {
  const pane = trackOf(sheet, rows, true)?.pane;
  const { root } = sheet;
  const isOwn = pane && (contains(root, pane) || pane.textContent?.trim() === root.textContent?.trim());
  const room = isOwn && pane !== document.scrollingElement ? pane.scrollHeight : root.getBoundingClientRect().height;
  // Among cards, a banner or a heading takes room too.
  const others = sheet.hasColumns ? [] : [...root.children].filter(child => child.textContent?.trim());
  const boxes = [...rows.map(row => row.box), ...others.map(child => child.getBoundingClientRect()).filter(hasArea)];
  const top = boxes.reduce((least, box) => Math.min(least, box.top), Infinity);
  const bottom = boxes.reduce((most, box) => Math.max(most, box.bottom), -Infinity);
  const drawn = Math.max(0, bottom - top);
  // A short list does not fill a box of a fixed height, but then nothing scrolls.
  return Boolean(pane) && room > drawn + MAX_TRIM_PIXELS && room > (pane?.clientHeight ?? 0);
}

/**
 * The track across a sheet, if that keeps room for columns that it has not drawn.
 * @param {Sheet} sheet
 * @param {Row[]} rows
 */
export function trackToUndrawnColumns(sheet, rows) {
  const across = sheet.hasColumns && rows.length ? trackOf(sheet, rows, false) : null;
  if (!across || across.isPage) return null;
  const { element } = rows[rows.length >> 1];
  const cells = queryDeep(element, 'td, th, [role*=cell], [role*=header]').filter(
    cell => cell.textContent || cell.role,
  );
  const drawn = cells.reduce((sum, cell) => sum + cell.getBoundingClientRect().width, 0);
  const narrowest = cells.reduce(
    (least, cell) => Math.min(least, cell.getBoundingClientRect().width || least),
    Infinity,
  );
  return across.pane.scrollWidth - drawn >= Math.min(narrowest, MAX_TRIM_PIXELS) ? across : null;
}

/**
 * Notes how far the panes are scrolled, and those around them. Returns a function that puts them back.
 * @param {(Element | undefined)[]} panes
 */
export function notePositions(panes) {
  /** @type {Map<Element, ScrollToOptions>} */
  const positions = new Map();
  for (const pane of panes)
    closest(pane ?? null, outer => void positions.set(outer, { top: outer.scrollTop, left: outer.scrollLeft }));
  return () => positions.forEach((position, pane) => pane.scrollTo({ ...position, behavior: 'instant' }));
}
