// An HTML table or an ARIA grid as a sheet.

import { boxesOf } from '../dom/boxes.js';
import { hidesContent } from '../dom/css.js';
import { canScroll } from '../dom/scrolling.js';
import { childrenOf, closest, contains, parentOf } from '../dom/tree.js';
import { isTransparent } from '../dom/visibility.js';
import { hasArea } from '../geometry.js';
import { cellTextOf } from './cell-text.js';
import { countIn, once } from './sheet.js';
import { columnName, fillSlots, shownColumns } from './slots.js';

/** @import { Track } from '../dom/scrolling.js' */
/** @import { Drawn, Row, Sheet } from './sheet.js' */
/**
 * @typedef {import('./slots.js').Spanning & {element: Element, box: DOMRect, text: () => string}} Cell
 *
 * @typedef {object} Strip a row; one that is drawn in parts, as with pinned columns, has the cells of all
 * @property {Element} element its widest part
 * @property {Element | null} group
 * @property {number | null} index
 * @property {DOMRect} box
 * @property {Cell[]} cells
 * @property {boolean} isShown
 */

const ROW = 'tr, [role=row]';
const CELL = 'td, th, [role~=cell], [role~=gridcell], [role~=columnheader], [role~=rowheader]';
/** HTML's own limit. */
const MAX_COLUMN_SPAN = 1000;
/** Edges that are this close are in line. */
const ALIGNED_PIXELS = 2;
/** A blank row that is taller holds the place of rows that are not drawn. */
const MAX_BLANK_ROW_HEIGHT = 150;
/** Sets the places of pinned columns apart from those that scroll. */
const PINNED_PLACE = 1e8;

/** @param {Element} element */
const isLaidOut = element => element.checkVisibility() || getComputedStyle(element).display === 'contents';

/**
 * @param {Element} element
 * @returns {Cell[]}
 */
function cellOf(element) {
  const own = element.getBoundingClientRect();
  if (!hasArea(own) && !isLaidOut(element)) return [];
  const box = hasArea(own) ? own : (getComputedStyle(element).display === 'contents' && boxesOf(element)[0]) || own;
  const isShown = hasArea(box) && (box !== own || element.checkVisibility({ visibilityProperty: true }));
  const native = /** @type {Partial<HTMLTableCellElement>} */ (element);
  const colSpan = Math.min(MAX_COLUMN_SPAN, countIn(element, 'aria-colspan') ?? native.colSpan ?? 1);
  const rowSpan = countIn(element, 'aria-rowspan') ?? (native.rowSpan === 0 ? Infinity : (native.rowSpan ?? 1));
  const index = countIn(element, 'aria-colindex');
  const text = once(() => (isShown ? cellTextOf(element) : ''));
  return [{ element, box, isShown, column: index && index - 1, colSpan, rowSpan, text }];
}

/**
 * The row elements under `parent`, in the order of the markup. A table within a cell belongs to that cell.
 * @param {Element} parent
 * @param {Strip[]} strips
 * @param {Cell[] | null} cells of the row that `parent` is in
 */
function collect(parent, strips, cells) {
  for (const element of childrenOf(parent)) {
    if (!(element instanceof Element)) continue;
    if (cells && element.matches(CELL)) cells.push(...cellOf(element));
    else if (element.matches(ROW)) collectRow(element, strips);
    else if (cells ? !element.matches('table, [role$=grid], [role=table]') : showsContent(element))
      collect(element, strips, cells);
  }
  return strips;
}

/** @param {Element} element */
function showsContent(element) {
  const style = getComputedStyle(element);
  if (style.display === 'none' || isTransparent(element, style)) return false;
  return !hidesContent(style, element.getBoundingClientRect());
}

/**
 * @param {Element} element
 * @param {Strip[]} strips
 */
function collectRow(element, strips) {
  if (!isLaidOut(element)) return;
  const [style, index] = [getComputedStyle(element), countIn(element, 'aria-rowindex')];
  const group = element.localName === 'tr' ? element.parentElement : null;
  /** @type {Strip} */
  const strip = { element, group, index, box: element.getBoundingClientRect(), cells: [], isShown: false };
  strips.push(strip);
  collect(element, strips, strip.cells);
  if (!strip.cells.length && !element.querySelector(ROW))
    strip.cells = (element.firstElementChild ? [...element.children] : [element]).flatMap(cellOf);
  if (style.display === 'contents') strip.box = strip.cells.find(cell => cell.isShown)?.box ?? strip.box;
  strip.isShown = strip.box.height > 1 && style.visibility === 'visible' && !isTransparent(element, style);
}

/**
 * The sticky element by which `inner` stays in place along an axis, if there is one within `outer`.
 * @param {Element | null} inner
 * @param {Element} outer
 * @param {('top' | 'bottom' | 'left' | 'right')[]} sides
 */
function stickerOf(inner, outer, sides) {
  const found = closest(inner, element => {
    if (element === outer) return true;
    const style = getComputedStyle(element);
    return style.position === 'sticky' && sides.some(side => style[side] !== 'auto');
  });
  return found === outer ? null : found;
}

/** @param {Strip} strip */
function isHeading({ element, cells }) {
  const isHeader = (/** @type {Cell} */ cell) =>
    cell.element.matches('[role~=columnheader], th:not([role~=rowheader], [scope^=row])');
  if (element.parentElement?.localName === 'thead') return true;
  return cells.some(isHeader) && cells.every((cell, at) => isHeader(cell) || (at === 0 && !cell.text()));
}

/**
 * How many of the strips, which are in the order of the markup, head the columns.
 * @param {Strip[]} strips
 */
function headingsAmong(strips) {
  const declared = strips.filter(
    ({ element, cells }) =>
      element.parentElement?.localName === 'thead' || cells.some(cell => cell.element.matches('[role~=columnheader]')),
  );
  if (declared.length) return declared;
  const shown = strips.filter(strip => strip.isShown && strip.cells.length);
  // Below the headings, a row of one cell starts a section.
  const body = shown.findIndex(
    (strip, at) => !isHeading(strip) || (strip.cells.length === 1 && shown[at - 1]?.cells.length > 1),
  );
  return shown.slice(0, body < 0 ? 1 : body);
}

/**
 * The rows of nothing but controls that are grouped with the headings, apart from the rows of data.
 * @param {Strip[]} strips
 * @param {Set<Strip>} headings
 */
function filtersAmong(strips, headings) {
  /** @param {Cell} cell */
  const holdsNoData = cell => cell.element.querySelector('input, select, button') || !cell.text();
  /** @param {(strip: Strip) => Element | null} groupOf */
  const groupedBy = groupOf => {
    const groups = new Set([...headings].map(groupOf).filter(Boolean));
    const grouped = strips.filter(strip => groups.has(groupOf(strip)));
    return grouped.length < strips.length ? grouped.filter(strip => !headings.has(strip)) : [];
  };
  const declared = groupedBy(strip => strip.element.closest('[role=rowgroup]'));
  // Where one group holds every row, the headings still have a box of their own. With many rows, it is a pinned column.
  const boxed = groupedBy(({ element }) => (element.localName === 'tr' ? null : element.parentElement));
  const near = declared.length || boxed.length > headings.size ? declared : boxed;
  return near.filter(strip => strip.cells.every(holdsNoData));
}

/**
 * Puts strips in the order shown, and joins the parts of each row.
 * @param {Strip[]} strips
 * @param {Element} root
 */
function arrange(strips, root) {
  /** @type {Map<Strip, number>} */
  const tops = new Map();
  let next = Infinity;
  for (const strip of strips.toReversed()) {
    // A row that sticks, or that takes no room, has its place before the next one in the markup.
    const isAdrift = !strip.isShown || getComputedStyle(strip.element).position === 'sticky';
    next = isAdrift ? next : strip.box.top;
    tops.set(strip, next);
  }
  /** @param {Strip} strip */
  const topOf = strip => /** @type {number} */ (tops.get(strip));
  let sorted = strips;
  if (strips.some((strip, at) => at && topOf(strip) < topOf(strips[at - 1]))) {
    const pinned = strips.filter(strip => stickerAround(strip.element, root));
    for (const strip of pinned.length < strips.length ? pinned : []) {
      const isAbove = getComputedStyle(stickerAround(strip.element, root) ?? root).top !== 'auto';
      tops.set(strip, (isAbove && !strip.element.closest('tfoot') ? -PINNED_PLACE : PINNED_PLACE) + strip.box.top);
    }
    sorted = strips.toSorted((a, b) => topOf(a) - topOf(b) || 0);
  }
  /** @type {Strip[]} */
  const rows = [];
  /** @type {Map<number | null, Strip>} */
  const latest = new Map();
  for (const strip of sorted) {
    const row = latest.get(strip.index);
    const isPart =
      row &&
      strip.isShown &&
      row.element.parentNode !== strip.element.parentNode &&
      (strip.index !== null || Math.abs(row.box.top - strip.box.top) < ALIGNED_PIXELS);
    if (!isPart && strip.isShown) latest.set(strip.index, strip);
    if (!isPart) rows.push(strip);
    else {
      row.cells.push(...strip.cells);
      if (strip.box.width > row.box.width) Object.assign(row, { element: strip.element, box: strip.box });
    }
  }
  return rows;
}

/**
 * What pins a row above or below those that scroll, if anything.
 * @param {Element} row
 * @param {Element} root
 */
const stickerAround = (row, root) => stickerOf(parentOf(row), root, ['top', 'bottom']);

/**
 * Where a cell is from the start of its row, as if nothing were scrolled. Pinned cells are before or after the rest.
 * @param {Cell} cell
 * @param {Strip} strip
 * @param {Element} root
 * @param {Track} [across]
 */
function placeOf({ element, box }, strip, root, across) {
  const sign = getComputedStyle(root).direction === 'rtl' ? -1 : 1;
  const start = sign > 0 ? box.left : -box.right;
  const isPinned = !contains(strip.element, element) || stickerOf(element, strip.element, ['left', 'right']);
  if (!isPinned) return start + (across?.offset ?? 0);
  const frame = (closest(element, outer => canScroll(outer, false)) ?? root).getBoundingClientRect();
  return start + (start < (sign * (frame.left + frame.right)) / 2 ? -PINNED_PLACE : PINNED_PLACE);
}

/**
 * Puts each row's cells in the order shown, and drops column numbers that say otherwise.
 * @param {Strip[]} strips
 * @param {Element} root
 * @param {Track} [across]
 */
function arrangeCells(strips, root, across) {
  /** @param {Strip} strip */
  const placed = strip =>
    strip.cells.map(cell => ({ cell, place: placeOf(cell, strip, root, across) })).sort((a, b) => a.place - b.place);
  /** @param {Strip} strip */
  const isOneLine = ({ cells }) =>
    cells.every(({ box }) => box.top < cells[0].box.bottom && box.bottom > cells[0].box.top);
  const widest = strips.reduce((most, strip) => (strip.cells.length >= most.cells.length ? strip : most), strips[0]);
  const numbers = widest && isOneLine(widest) ? placed(widest).flatMap(({ cell }) => cell.column ?? []) : [];
  const scrolling = numbers.filter(
    (number, at) => numbers.indexOf(number) === at && numbers.lastIndexOf(number) === at,
  );
  const areNumbersTrue = scrolling.every((number, at) => !at || number > scrolling[at - 1]);
  for (const strip of strips) {
    if (areNumbersTrue && strip.cells.some(cell => cell.column !== null)) continue;
    const isLaidOutAsTable =
      strip.element.localName === 'tr' && getComputedStyle(strip.element).display === 'table-row';
    const isWhole = strip.cells.every(cell => cell.element.parentNode === strip.element);
    if (!across && ((isLaidOutAsTable && isWhole) || !isOneLine(strip))) {
      for (const cell of strip.cells) cell.column = null;
      continue;
    }
    const cells = placed(strip);
    for (const { cell, place } of cells)
      Object.assign(cell, across ? { column: columnAt(across, place), colSpan: 1 } : { column: null });
    strip.cells = cells.map(({ cell }) => cell);
  }
}

/**
 * Some grids number their headings afresh from the first that is drawn. A heading belongs to the cells below it.
 * @param {Strip[]} head
 * @param {Strip | undefined} row
 */
function renumberHeadings(head, row) {
  for (const heading of head.flatMap(strip => strip.cells)) {
    if (heading.column === null || heading.element.localName !== 'th') continue;
    const { left, right } = heading.box;
    const below = (row?.cells ?? []).filter(
      ({ box }) => Math.abs(box.left - left) <= ALIGNED_PIXELS && Math.abs(box.right - right) <= ALIGNED_PIXELS,
    );
    if (below.length && !below.some(cell => cell.column === heading.column)) heading.column = below[0].column;
  }
}

/** The places at which columns have been seen to start. @type {WeakMap<Track, number[]>} */
const columnPlaces = new WeakMap();

/**
 * @param {Track} across
 * @param {number} place
 */
function columnAt(across, place) {
  const known = columnPlaces.get(across) ?? [];
  columnPlaces.set(across, known);
  const near = known.find(other => Math.abs(other - place) <= ALIGNED_PIXELS);
  if (near === undefined) known.push(Math.round(place));
  return near ?? Math.round(place);
}

/**
 * @param {Element} root
 * @param {Element[]} parts the root, after any table that holds its headings
 * @param {Track} [across]
 * @returns {Drawn}
 */
function draw(root, parts, across) {
  const strips = parts.flatMap(part => collect(part, [], null));
  const headings = new Set(headingsAmong(strips));
  const filters = filtersAmong(strips, headings);
  const others = strips.filter(strip => !headings.has(strip) && !filters.includes(strip));
  const [head, body] = [[...headings], others].map(some => arrange(some, root));
  const all = [...head, ...body];
  renumberHeadings(head, body[0]);
  arrangeCells(all, root, across);
  const slots = fillSlots(all);
  const columns = shownColumns(slots.filter((_, at) => all[at].isShown));
  /** @param {number} at */
  const textsAt = at =>
    new Map([...slots[at]].flatMap(([x, cell]) => (columns.has(x) ? [/** @type {const} */ ([x, cell.text()])] : [])));
  const shownHead = [...head.keys()].filter(at => head[at].isShown);
  /** @param {Strip} strip */
  const wordsOf = strip => JSON.stringify(strip.cells.map(cell => cell.text()));
  /** @param {Strip} strip */
  const isFiller = strip => {
    const isOdd = strip.cells.length < Math.min(2, columns.size) || strip.box.height > MAX_BLANK_ROW_HEIGHT;
    if (strip.index === null && isOdd && strip.cells.every(cell => !cell.text())) return true;
    return isHeading(strip) && head.some(heading => wordsOf(heading) === wordsOf(strip));
  };
  /** @type {Row[]} */
  const rows = body.flatMap((strip, at) => {
    const { element, index, box, isShown } = strip;
    return isShown && !isFiller(strip) ? { element, index, box, read: once(() => textsAt(head.length + at)) } : [];
  });
  // Headings count as rows, unless the page numbers its rows without them.
  const lastHeading = Math.max(new Set(shownHead).size, ...[...head, ...filters].map(strip => strip.index ?? 0));
  const count = countIn(root, 'aria-rowcount');
  const total = count && count - Math.min(lastHeading, (rows[0]?.index ?? Infinity) - 1);
  const readNames = () => {
    const texts = shownHead.map(textsAt);
    return new Map([...columns].map(x => [x, columnName(texts.map(row => row.get(x) ?? ''))]));
  };
  return { rows, readNames, total, width: countIn(root, 'aria-colcount') };
}

/** A table of headings is at most this many levels away from the table of its rows. */
const MAX_WRAPPERS = 4;

/**
 * Pages keep headings in view by putting them in a table of their own, just above that of the rows.
 * @param {Element} table
 */
export function headingTableOf(table) {
  if (!(table instanceof HTMLTableElement) || (table.tHead?.getBoundingClientRect().height ?? 0) > 1) return null;
  const { width } = table.getBoundingClientRect();
  let outer = table.parentElement;
  for (let level = 0; outer && level < MAX_WRAPPERS; level++, outer = outer.parentElement) {
    const tables = [...outer.querySelectorAll('table')];
    const above = tables[tables.indexOf(table) - 1];
    if (!above) continue;
    const isAsWide = Math.abs(above.getBoundingClientRect().width - width) <= MAX_SCROLL_BAR_PIXELS;
    return isAsWide && above.querySelector('th') && !above.querySelector(':scope > tbody td') ? above : null;
  }
  return null;
}

const MAX_SCROLL_BAR_PIXELS = 20;

/**
 * @param {Element} root
 * @returns {Sheet}
 */
export function gridSheet(root) {
  const parts = [headingTableOf(root) ?? [], root].flat();
  return {
    root,
    hasColumns: true,
    draw: across => draw(root, parts, across),
    isPinned: row => stickerAround(row.element, root) !== null,
  };
}
