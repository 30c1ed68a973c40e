// Which table or list of cards a request means.

import { describe } from '../aria/names.js';
import { roleOf, roleSet } from '../aria/roles.js';
import { closest, parentOf, queryDeep } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { numberAll } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { truncate } from '../text.js';
import { cardListAt, cardSheet } from './cards.js';
import { gridSheet, headingTableOf } from './grid.js';

const TABLE_ROLES = roleSet('table grid treegrid');
/** Enough of a table's headings to know it by. */
const ABOUT_CHARACTERS = 60;
/** As many as a message has room for. */
const MAX_NAMED = 5;

/** @param {Element} element */
const isTable = element => TABLE_ROLES.has(roleOf(element));

/**
 * A table without headings that holds another lays out the page.
 * @param {Element} table
 */
const isLayout = table =>
  table instanceof HTMLTableElement &&
  Boolean(table.querySelector('table')) &&
  ![...table.rows].some(row => row.querySelector(':scope > th'));

/**
 * The outermost tables that a person sees in an element.
 * @param {Element} root
 */
function tablesIn(root) {
  const found = new Set(
    queryDeep(root, 'table, [role]').filter(one => isTable(one) && !isLayout(one) && isVisible(one)),
  );
  const outermost = [...found].filter(table => !closest(parentOf(table), outer => found.has(outer)));
  const headings = new Set(outermost.map(headingTableOf));
  return outermost.filter(table => !headings.has(/** @type {HTMLTableElement} */ (table)));
}

/** @param {Element} table */
function about(table) {
  const { rows, readNames } = gridSheet(table).draw();
  const names = [...readNames().values()].filter(Boolean);
  const words = names.length ? names : [...(rows[0]?.read().values() ?? [])];
  const label = table.matches('[aria-label], [aria-labelledby], :has(> caption)') ? describe(table) : 'table';
  return `${label}: ${truncate(words.join(', '), ABOUT_CHARACTERS)}`;
}

/**
 * What a request that names no element may mean in this document: its tables, or its main list of cards.
 * @param {{cards: boolean}} request
 */
export function tableCandidates({ cards }) {
  const root = document.body ?? document.documentElement;
  const found = cards ? [cardListAt(root) ?? []].flat() : tablesIn(root);
  return numberAll(found).map((node, at) => ({
    node,
    about: found.length > 1 && at >= MAX_NAMED ? '' : cards ? 'list' : about(found[at]),
  }));
}

/**
 * The sheet that an element is, holds or is in.
 * @param {Element} element
 */
export function sheetAt(element) {
  if (isTable(element) || element.localName === 'table') return gridSheet(element);
  const around = closest(element, outer => isTable(outer) && !isLayout(outer));
  const isList = element.matches('ul, ol, [role=list], [role=feed], [role=listbox]');
  const inner = isList || (around && element.matches('tbody, thead, tr, [role^=row]')) ? [] : tablesIn(element);
  if (inner.length > 1)
    throw new Refusal(
      'target_ambiguous',
      `holds ${inner.length} tables; use the ref of one`,
      inner.slice(0, MAX_NAMED),
    );
  const table = inner[0] ?? (isList ? null : around);
  if (table) return gridSheet(table);
  const list = cardListAt(element);
  if (list) return cardSheet(list);
  throw new Refusal(
    'target_not_found',
    'is no table, grid or list of like cards, and holds none; use read for its text',
  );
}
