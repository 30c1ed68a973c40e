// A grid with pinned columns draws each row in several parts. Here their cells are put back on one line.

import { closest } from '../dom/tree.js';
import { CELL_SEPARATOR } from './text-runs.js';

/** @import { Item } from './walk.js' */
/** @import { Run } from './text-runs.js' */

const GRID = '[role=grid], [role=treegrid], [role=table]';
const ROW = '[role=row]';
const CELL = '[role~=gridcell], [role=cell], [role=columnheader], [role=rowheader], td, th';

/**
 * Groups elements by the place that they declare, or else by where they are drawn, in that order.
 * @param {Element[]} elements
 * @param {string} attribute
 * @param {(box: DOMRect) => number} position
 */
function byPlace(elements, attribute, position) {
  const isDeclared = elements.every(element => Number(element.getAttribute(attribute)) > 0);
  /** @type {Map<number, Element[]>} */
  const groups = new Map();
  for (const element of elements) {
    const box = element.getBoundingClientRect();
    if (!box.width || !box.height) continue;
    const place = isDeclared ? Number(element.getAttribute(attribute)) : Math.round(position(box));
    groups.set(place, [...(groups.get(place) ?? []), element]);
  }
  return [...groups].sort(([one], [other]) => one - other).map(([, group]) => group);
}

/**
 * Whether the parts of a row are level. A header may count its rows apart from the body.
 * @param {Element[]} parts
 */
function areLevel(parts) {
  const [first, ...others] = parts.map(part => part.getBoundingClientRect());
  return others.some(box => box.top < first.bottom - 1 && first.top < box.bottom - 1);
}

/**
 * The parts of each row of a grid, if some row has several.
 * @param {Element} grid
 */
export function splitRowsOf(grid) {
  const parts = [...grid.querySelectorAll(ROW)].filter(part => part.closest(GRID) === grid);
  if (parts.every(part => part.parentElement === parts[0].parentElement)) return null;
  const rows = byPlace(parts, 'aria-rowindex', box => box.top).flatMap(row =>
    row.length > 1 && !areLevel(row) ? row.map(part => [part]) : [row],
  );
  return rows.some(row => row.length > 1) ? rows : null;
}

/**
 * One line of a row's cells. Where a pinned copy lies over a cell, the text is given once.
 * @param {Element[][]} columns
 * @param {Map<Element, Run[]>} runsByCell
 * @param {boolean} isOneRun
 */
function lineOf(columns, runsByCell, isOneRun) {
  /** @type {Run[]} */
  const line = [];
  let bars = 0;
  for (const copies of columns) {
    const [first, ...others] = copies.map(cell => runsByCell.get(cell)).find(Boolean) ?? [];
    if (first) {
      const lead = `${line.length ? ' ' : ''}${CELL_SEPARATOR.trimStart().repeat(bars)}`;
      line.push({ ...first, text: lead + first.text.trim(), joins: line.length > 0 }, ...others);
    }
    bars = first ? 1 : bars + 1;
  }
  if (!line.length) return line;
  // A budget keeps or drops the row as a whole.
  const distance = Math.min(...line.map(run => run.distance));
  if (isOneRun) return [{ ...line[0], distance, text: line.map(run => run.text).join('') }];
  return line.map(run => ({ ...run, distance }));
}

/**
 * @param {Item[]} items those of the grid, where each cell's text is a line
 * @param {Element[][]} rows
 * @param {{isOneRun: boolean, isRightToLeft: boolean}} options
 * @returns {Item[]}
 */
export function joinSplitRows(items, rows, { isOneRun, isRightToLeft }) {
  const cellsOfRows = rows.map(parts => parts.flatMap(part => [...part.querySelectorAll(CELL)]));
  const cells = new Set(cellsOfRows.flat());
  /** @type {Map<Element, Run[]>} */
  const runsByCell = new Map();
  /** @type {Item[]} */
  const others = [];
  let firstRowAt = Infinity;
  for (const item of items) {
    const cell = item.kind === 'text' && closest(item.element, outer => cells.has(outer));
    if (cell) {
      runsByCell.set(cell, [...(runsByCell.get(cell) ?? []), item]);
      firstRowAt = Math.min(firstRowAt, others.length);
    } else others.push(item);
  }
  const lines = cellsOfRows.flatMap(row => {
    const columns = byPlace(row, 'aria-colindex', box => (isRightToLeft ? -box.right : box.left));
    return lineOf(columns, runsByCell, isOneRun);
  });
  return [...others.slice(0, firstRowAt), ...lines, ...others.slice(firstRowAt)];
}
