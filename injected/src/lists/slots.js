// Which cell of a table is in which column, after HTML's table model. No DOM access.

/**
 * @typedef {object} Spanning
 * @property {number | null} column where the page says that it starts, from 0
 * @property {number} colSpan
 * @property {number} rowSpan
 * @property {boolean} isShown a hidden cell gives way to a copy of it that shows
 */

/**
 * For each row its cells by column, with a spanning cell in every slot that it covers. A span ends with its group.
 * @template {Spanning} Cell
 * @param {{cells: Cell[], group: unknown}[]} rows
 */
export function fillSlots(rows) {
  /** @type {Map<number, Cell>[]} */
  const slots = rows.map(() => new Map());
  rows.forEach(({ cells, group }, y) => {
    let x = 0;
    for (const cell of cells) {
      while (cell.column === null && slots[y].has(x)) x++;
      x = cell.column ?? x;
      for (let down = y; down < y + cell.rowSpan && down < rows.length && rows[down].group === group; down++) {
        for (let across = x; across < x + cell.colSpan; across++)
          if (!slots[down].get(across)?.isShown) slots[down].set(across, cell);
      }
      x += cell.colSpan;
    }
  });
  return slots;
}

/**
 * The columns that a person sees: not the hidden ones, nor those that only a span reaches into.
 * @param {Map<number, {colSpan: number, isShown: boolean}>[]} slots
 */
export function shownColumns(slots) {
  const [single, hidden, begun] = [new Set(), new Set(), new Set()];
  for (const row of slots) {
    for (const [x, cell] of row) {
      if (cell.colSpan === 1) (cell.isShown ? single : hidden).add(x);
      else if (cell.isShown && row.get(x - 1) !== cell) begun.add(x);
    }
  }
  return new Set([...single, ...[...begun].filter(x => !hidden.has(x))]);
}

/**
 * One name for a column from its headings, top down.
 * @param {string[]} headings
 */
export const columnName = headings => headings.filter((text, at) => text && text !== headings[at - 1]).join(' / ');

/**
 * Adds to an order the keys that it lacks, each after the one that it follows in `keys`.
 * @template Key
 * @param {Key[]} order
 * @param {Iterable<Key>} keys
 */
export function mergeOrder(order, keys) {
  let next = 0;
  for (const key of keys) {
    const at = order[next] === key ? next : order.indexOf(key);
    if (at < 0) order.splice(next, 0, key);
    next = (at < 0 ? next : at) + 1;
  }
  return order;
}
