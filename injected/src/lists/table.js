// The `table` action: a sheet as columns and rows of text.

import { elementOf } from '../identity/nodes.js';
import { sheetAt } from './choose.js';
import { Gathering } from './gather.js';
import { setOut } from './journey.js';
import { hasUndrawnRows, trackToUndrawnColumns } from './panes.js';
import { mergeOrder } from './slots.js';

/** @import { Column, Drawn, Sheet } from './sheet.js' */

/** @type {Sheet | Gathering | null} */
let started = null;

/**
 * With `maxRows`, this sets out on the journey that gathers them.
 * @param {{node: number, maxRows: number | null}} request
 */
export function startTable({ node, maxRows }) {
  const sheet = sheetAt(elementOf(node));
  started = maxRows ? new Gathering(sheet, maxRows) : sheet;
  if (started instanceof Gathering) setOut(started.run());
}

/**
 * @param {Sheet} sheet
 * @param {Map<Column, string>[]} rows
 * @param {Map<Column, string>} names
 */
function tabulate({ hasColumns }, rows, names) {
  // A card of no words is a picture, or a spacer.
  if (!hasColumns) rows = rows.filter(row => [...row.values()].some(Boolean));
  /** @type {Column[]} */
  const order = hasColumns
    ? [...names.keys()].sort((a, b) => Number(a) - Number(b))
    : rows.reduce((/** @type {Column[]} */ keys, row) => mergeOrder(keys, row.keys()), []);
  return {
    columns: order.map(column => names.get(column) ?? ''),
    rows: rows.map(row => order.map(column => row.get(column) ?? '')),
  };
}

/**
 * A count that the rows themselves contradict is not passed on.
 * @param {Drawn} drawn
 * @param {number} rows
 */
const totalOf = ({ total }, rows) => (total !== null && total >= rows ? total : null);

/** @param {Sheet} sheet */
function drawnTable(sheet) {
  const drawn = sheet.draw();
  const texts = drawn.rows.map(row => row.read());
  const table = tabulate(sheet, texts, drawn.readNames());
  const total = totalOf(drawn, table.rows.length);
  const isShort = total === null ? hasUndrawnRows(sheet, drawn.rows) : total > table.rows.length;
  const mayBeNarrow = drawn.width === null ? sheet.root.localName !== 'table' : drawn.width > table.columns.length;
  const isNarrow = mayBeNarrow && trackToUndrawnColumns(sheet, drawn.rows);
  const isBusy = sheet.root.matches('[aria-busy=true], :has([aria-busy=true])');
  const shortfalls = [isShort && 'undrawn_rows', isNarrow && 'undrawn_columns', isBusy && 'unloaded'];
  return { ...table, total, shortfalls: shortfalls.filter(Boolean) };
}

/** @param {Gathering} gathering */
function gatheredTable({ sheet, pinned, rows, names, drawn, maxRows, shortfalls, putBack }) {
  putBack();
  const all = [...pinned, ...rows].map(row => row.texts);
  if (all.length > maxRows) shortfalls.add('limit');
  const table = tabulate(sheet, all.slice(0, maxRows), sheet.hasColumns ? names : drawn.readNames());
  return { ...table, total: totalOf(drawn, all.length), shortfalls: [...shortfalls] };
}

/** The table as far as it has been gathered, and what it falls short by. */
export function takeTable() {
  const taken = started;
  started = null;
  if (!taken) throw new Error('no table has been started');
  return taken instanceof Gathering ? gatheredTable(taken) : drawnTable(taken);
}
