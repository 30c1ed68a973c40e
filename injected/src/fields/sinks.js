// Sinks: fields that nobody sees, which take the keys for an editor or a terminal. The face is what is drawn for one.

import { isPageRoot } from '../dom/elements.js';
import { closest, contains, focusedElement, parentOf, queryDeep } from '../dom/tree.js';
import { isTransparent, isVisible } from '../dom/visibility.js';

/** A box this small holds a caret and no text. */
const MAX_SPECK_SIDE = 8;
/** Room for a few characters on one line. */
const MIN_FACE_WIDTH = 40;
/** An editor's text is among its first elements, and reading every style of a long document is slow. */
const MAX_STYLED_ELEMENTS = 200;
/** From a word of an editor up to the box that holds its sink too. */
const MAX_FACE_LEVELS = 8;

/** @param {Element} element */
export const hasEditContext = element => Boolean(Reflect.get(element, 'editContext'));

/** @param {Element} element */
function sidesOf(element) {
  const { width, height } = element.getBoundingClientRect();
  return [width, height];
}

/** @param {Element} element */
const isThin = element => Math.min(...sidesOf(element)) <= MAX_SPECK_SIDE;

/**
 * Rendered, so that it can take the focus, but not to be seen. A collapsed panel is small one way only.
 * @param {Element} field
 */
export function isUnseen(field) {
  if (!field.checkVisibility({ visibilityProperty: true })) return false;
  const style = getComputedStyle(field);
  if (isThin(field) || isTransparent(field, style) || Number(style.zIndex) < 0) return true;
  const wrapper = parentOf(field);
  if (!wrapper || Math.max(...sidesOf(wrapper)) > MAX_SPECK_SIDE) return false;
  return getComputedStyle(wrapper).overflow !== 'visible';
}

/**
 * The nearest box around an unseen field that is large enough to stand for it.
 * @param {Element} field
 * @param {number} [minWidth]
 */
export function drawnBoxAround(field, minWidth = 0) {
  const box = closest(parentOf(field), outer => !isThin(outer) && sidesOf(outer)[0] >= minWidth);
  return box && !isPageRoot(box) && !(box instanceof HTMLFormElement) && isVisible(box) ? box : null;
}

/** @param {Element} element */
function looksLikeTyping(element) {
  const { cursor, fontFamily } = getComputedStyle(element);
  return element instanceof HTMLCanvasElement || cursor === 'text' || fontFamily.includes('monospace');
}

/**
 * What is drawn for a sink. A honeypot has nothing, and the store behind a rich editor has a real field beside it.
 * @param {Element} field
 */
export function faceOf(field) {
  const drawsItself = field instanceof HTMLCanvasElement || field.hasChildNodes();
  if (hasEditContext(field) && drawsItself && !isUnseen(field)) return field;
  if (!hasEditContext(field) && !(field instanceof HTMLTextAreaElement && isUnseen(field))) return null;
  const face = drawnBoxAround(field, MIN_FACE_WIDTH);
  if (!face || hasEditContext(field) || field === focusedElement()) return face;
  const parts = [face, ...queryDeep(face).slice(0, MAX_STYLED_ELEMENTS)].filter(part => !part.matches('textarea'));
  return parts.some(looksLikeTyping) && !parts.some(part => part.matches(':read-write:not(input)')) ? face : null;
}

/**
 * An unseen field that the page has given the focus needs no face to show that it is meant for keys.
 * @param {Element} field
 */
export function isSink(field) {
  if (hasEditContext(field) || faceOf(field)) return true;
  const isText = field.matches('textarea, input:read-write:not([role=combobox], [type=password])');
  return isText && field === focusedElement() && isUnseen(field) && !isVisible(field);
}

/**
 * The one sink whose face this element is, is part of, or frames.
 * @param {Element} element
 */
export function sinkBehind(element) {
  let outer = /** @type {Element | null} */ (element);
  for (let level = 0; outer && !isPageRoot(outer) && level < MAX_FACE_LEVELS; level++, outer = parentOf(outer)) {
    const sinks = queryDeep(outer).filter(inner => !inner.hasAttribute('readonly') && faceOf(inner));
    if (!sinks.length) continue;
    const face = sinks.length === 1 ? faceOf(sinks[0]) : null;
    return face && (outer === element || contains(face, element)) ? sinks[0] : null;
  }
  return null;
}
