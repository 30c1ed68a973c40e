// What tables, grids and lists of cards have in common. No DOM access.

/**
 * @typedef {number | string} Column numbers sort as shown; strings are in the order of each row
 *
 * @typedef {object} Row
 * @property {Element} element
 * @property {number | null} index its place in the whole list, where the page says so
 * @property {import('../geometry.js').Edges} box
 * @property {() => Map<Column, string>} read
 *
 * @typedef {object} Drawn what a sheet has in the document at one moment
 * @property {Row[]} rows in the order shown
 * @property {() => Map<Column, string>} readNames
 * @property {number | null} total how many rows the page says that there are
 * @property {number | null} width and how many columns
 *
 * @typedef {object} Sheet
 * @property {Element} root
 * @property {(across?: import('../dom/scrolling.js').Track) => Drawn} draw with a track, columns that have no
 *   number are told apart by where they are on it
 * @property {(row: Row) => boolean} isPinned it stays on screen while the other rows scroll
 * @property {boolean} hasColumns its cells line up, so more may be drawn further across
 */

/**
 * A whole number from 1 in an attribute, or `null`.
 * @param {{getAttribute: (name: string) => string | null}} element
 * @param {string} name
 */
export function countIn(element, name) {
  const count = Number(element.getAttribute(name));
  return Number.isInteger(count) && count > 0 ? count : null;
}

/**
 * @template T
 * @param {() => T} compute
 * @returns {() => T}
 */
export function once(compute) {
  /** @type {T | undefined} */
  let value;
  return () => (value ??= compute());
}
