// Rows that no markup declares: blocks that a flex box or a grid lines up in columns.

/** @import { Placed } from '../dom/order.js' */
/** @typedef {Placed & {node: Element, box: DOMRect}} Cell */
/** @typedef {{children: Placed[], columns: Set<Node>}} DrawnRow `columns` are the children that stand for a cell */

/** A taller block is a card. */
const MAX_HEIGHT = 100;
/** Edges that differ by no more than this are in line. */
const SLACK = 2;
/** So many rows tell which columns hold text. */
const MAX_SAMPLED_ROWS = 30;
/** What has lines or cells of its own. */
const STRUCTURED = 'table, pre, [role=row], [role$=cell], [contenteditable]';

/**
 * @param {Placed[]} children
 * @returns {Cell[]}
 */
const cellsAmong = children => /** @type {Cell[]} */ (children.filter(({ box }) => box && box.width > 0));

/** @param {Element} row */
const cellsOf = row => cellsAmong([...row.children].map(node => ({ node, box: node.getBoundingClientRect() })));

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function isBeside(one, other) {
  // An empty cell may have no height.
  const isLevel = !one.height || !other.height || (one.top < other.bottom - SLACK && other.top < one.bottom - SLACK);
  return isLevel && (one.right <= other.left + SLACK || other.right <= one.left + SLACK);
}

/** @param {Cell[]} cells */
const isLine = cells => cells.length > 1 && cells.every(({ box }, at) => !at || isBeside(cells[at - 1].box, box));

/**
 * @param {Cell[]} row
 * @param {Cell[]} other
 */
const linesUpWith = (row, other) =>
  row.length === other.length &&
  row.every(({ box }, at) => {
    const { left, right } = other[at].box;
    return Math.abs(box.left - left) <= SLACK || Math.abs(box.right - right) <= SLACK;
  });

/**
 * The places of the columns that hold text. One of icons or boxes gets no bar, and with a single one there is no table.
 * @param {Cell[][]} rows
 */
function textColumnsOf(rows) {
  const places = [...rows[0].keys()].filter(at => rows.some(row => row[at].node.textContent?.trim()));
  return rows.length > 1 && places.length > 1 ? places : null;
}

/**
 * @param {Placed[]} children
 * @param {Cell[]} cells
 * @param {number[]} places
 * @returns {DrawnRow}
 */
const rowOf = (children, cells, places) => ({ children, columns: new Set(places.map(at => cells[at].node)) });

/**
 * A grid that holds the cells of all its rows itself.
 * @param {Cell[]} cells
 */
function rowsOfGrid(cells) {
  /** @type {Cell[][]} */
  const rows = [];
  for (const cell of cells) {
    if (cell.box.height > MAX_HEIGHT) return null;
    const row = rows.at(-1);
    const last = row?.[row.length - 1].box;
    if (row && last && cell.box.top < Math.max(last.bottom - SLACK, last.top + SLACK)) row.push(cell);
    else rows.push([cell]);
  }
  const places = rows.every(row => linesUpWith(row, rows[0])) && textColumnsOf(rows);
  return places ? rows.map(row => rowOf(row, row, places)) : null;
}

/** Finds the drawn rows of one walk, and looks at each list only once. */
export class DrawnRows {
  /**
   * By list: the first row that has been met, and which of its columns hold text.
   * @type {Map<Element, {model: Cell[], places: number[] | null}>}
   */
  lists = new Map();

  /**
   * The rows that a flex box's or a grid's children make, if they make any.
   * @param {Element} element
   * @param {DOMRect} box
   * @param {string} display
   * @param {Placed[]} children
   * @returns {DrawnRow[] | null}
   */
  of(element, box, display, children) {
    const isGrid = display.endsWith('grid');
    if (children.length < 2 || (!isGrid && box.height > MAX_HEIGHT)) return null;
    if (children.some(({ node }) => node instanceof Text && node.data.trim())) return null;
    const cells = cellsAmong(children);
    let rows = null;
    if (isLine(cells)) {
      const places = box.height <= MAX_HEIGHT && this.columnsAround(element, cells);
      rows = places ? [rowOf(children, cells, places)] : null;
    } else if (isGrid && cells.length > 1 && children.every(isCellOrEmpty)) rows = rowsOfGrid(cells);
    return rows && !element.querySelector(STRUCTURED) ? rows : null;
  }

  /**
   * @param {Element} row
   * @param {Cell[]} cells
   */
  columnsAround(row, cells) {
    // Each row may have a wrapper of its own, such as a list's item or a link.
    const isWrapped = row.parentElement?.childElementCount === 1;
    const item = (isWrapped && row.parentElement) || row;
    const list = item.parentElement;
    if (!list) return null;
    const known = this.lists.get(list);
    if (known && linesUpWith(cells, known.model)) return known.places;
    const rows = [cells];
    for (let peer = item.nextElementSibling; peer && rows.length < MAX_SAMPLED_ROWS; peer = peer.nextElementSibling) {
      const inner = isWrapped ? peer.firstElementChild : peer;
      const others = inner?.childElementCount === row.childElementCount ? cellsOf(inner) : [];
      if (!isLine(others) || !linesUpWith(cells, others)) break;
      rows.push(others);
    }
    const places = textColumnsOf(rows);
    if (rows.length > 1) this.lists.set(list, { model: cells, places });
    return places;
  }
}

/**
 * A grid's rows are made of its cells alone, so nothing else in it may have anything to show.
 * @param {Placed} child
 */
const isCellOrEmpty = ({ node, box }) => !box || box.width > 0 || !(/** @type {Element} */ (node).firstElementChild);
