// The text that tells equal controls apart, such as the row of each Delete button.

import { contentOf, nameOf } from '../aria/names.js';
import { isNativeField } from '../dom/elements.js';
import { parentOf } from '../dom/tree.js';
import { hidesItself } from '../dom/visibility.js';
import { MAX_PEERS, textBeside } from '../identity/rows.js';
import { normalizeWhiteSpace, truncateApart } from '../text.js';

/** The start of a row is enough to tell it from the others. */
const CONTEXT_CHARACTERS = 40;
/** A part of the page with more text than this is a section, and says nothing of one control in it. */
const MAX_SHARED_CHARACTERS = 300;
const CELLS = 'td, th, [role=cell], [role=gridcell]';
const ITEMS = 'tr, li, article, fieldset, [role=row], [role=listitem]';

/**
 * What a person reads in `outer`, apart from the control.
 * @param {Element} outer
 * @param {Element} control
 * @param {(element: Element) => boolean} [skips]
 */
const textAround = (outer, control, skips = hidesItself) =>
  normalizeWhiteSpace(contentOf(outer, control, skips, 'fallback', MAX_SHARED_CHARACTERS));

/**
 * Where a control is in its table. The row goes by its text, and by its number only if it has none.
 * @param {Element} control
 */
function placeInTable(control) {
  const cell = control.closest(CELLS);
  const row = cell?.closest('tr, [role=row]');
  if (!cell || !row) return '';
  /** @type {(part: Element, index: string) => string | number} */
  const numberOf = (part, index) =>
    part.getAttribute(index) ?? [...(part.parentElement?.children ?? [])].indexOf(part) + 1;
  const column = `column ${numberOf(cell, 'aria-colindex')}`;
  const text = textAround(row, control);
  return text ? `${column}: ${text}` : `row ${numberOf(row, 'aria-rowindex')}, ${column}`;
}

/**
 * The nearest text around a control that shares its row with a twin.
 * @param {Element} twin
 */
function sharedContextOf(twin) {
  for (let outer = parentOf(twin); outer && outer !== document.body; outer = parentOf(outer)) {
    if (outer.childElementCount > MAX_PEERS || normalizeWhiteSpace(outer.textContent).length > MAX_SHARED_CHARACTERS)
      break;
    const text = textAround(outer, twin, inner => isNativeField(inner) || hidesItself(inner));
    if (text) return text;
  }
  return '';
}

/**
 * The text of the control's nearest item that has any, or else of the largest part that holds no twin of it. No twin
 * bounds a lone control's context, so that is the nearest text.
 * @param {Element} twin
 * @param {string} name
 * @param {Map<Element, boolean>} isShared
 * @param {boolean} isLone
 */
function ownContextOf(twin, name, isShared, isLone) {
  /** @param {Element | null} outer */
  const isOwn = outer => outer && !isShared.get(outer) && outer !== document.body;
  const passed = [];
  for (let outer = parentOf(twin); outer && isOwn(outer); outer = parentOf(outer)) {
    passed.push(outer);
    if (!isLone && !outer.matches(ITEMS) && isOwn(parentOf(outer))) continue;
    // The largest first, since reading a part is slow.
    for (let part; (part = passed.pop());) {
      const text = normalizeWhiteSpace(`${part.getAttribute('aria-label') ?? ''} ${textAround(part, twin)}`);
      if (text && text !== name) return text;
    }
  }
  return '';
}

/**
 * For each of several equal controls, the text of the largest part of the page that holds it and no other.
 * @param {Element[]} twins
 * @param {Element[]} [wanted] those of them that need one
 * @returns {[Element, string][]}
 */
export function contextsOf(twins, wanted = twins) {
  if (!wanted.length) return [];
  /** Whether each ancestor holds several of the twins. @type {Map<Element, boolean>} */
  const isShared = new Map();
  for (const twin of twins) {
    for (let outer = parentOf(twin); outer && !isShared.get(outer); outer = parentOf(outer))
      isShared.set(outer, isShared.has(outer));
  }
  const contexts = wanted.map(twin => {
    const name = nameOf(twin);
    const context = ownContextOf(twin, name, isShared, twins.length === 1);
    return (context || textBeside(twin) || (name ? '' : sharedContextOf(twin))).toWellFormed();
  });
  const uses = Map.groupBy(contexts, context => context);
  const placed = wanted.map((twin, index) => {
    const isVague = twin.matches(CELLS) || uses.get(contexts[index])?.length !== 1;
    return (isVague && !nameOf(twin) && placeInTable(twin).toWellFormed()) || contexts[index];
  });
  return truncateApart(placed, CONTEXT_CHARACTERS).map((context, index) => [wanted[index], context]);
}
