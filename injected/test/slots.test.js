import { columnName, fillSlots, mergeOrder } from '../src/lists/slots.js';
import { check } from './check.js';

const cell = (text, more) => ({ text, column: null, colSpan: 1, rowSpan: 1, isShown: true, ...more });
const filled = (...rows) =>
  fillSlots(rows.map(row => (Array.isArray(row) ? { cells: row, group: 0 } : row)))
    .map(slots => [...slots].sort(([a], [b]) => a - b))
    .map(slots => slots.map(([x, { text }]) => x + text).join(' '));

check('a cell is in every slot that it spans, within its group', filled, [
  [[cell('a', { rowSpan: 2 }), cell('b', { colSpan: 2 })], [cell('c')], ['0a 1b 2b', '0a 1c']],
  [[cell('a', { rowSpan: Infinity })], { cells: [cell('b')], group: 1 }, ['0a', '0b']],
  [[cell('a', { column: 4 }), cell('b')], ['4a 5b']],
  [[cell('a', { column: 0, isShown: false }), cell('b', { column: 0 })], ['0b']],
]);

check("a column's name has each of its headings once", columnName, [
  [['Fare', 'Day'], 'Fare / Day'],
  [['Route', 'Route'], 'Route'],
  [['', 'Day'], 'Day'],
]);

check('a new key goes after the one that it follows', mergeOrder, [
  [['a', 'c'], 'abc', ['a', 'b', 'c']],
  [['b'], 'a', ['a', 'b']],
]);
