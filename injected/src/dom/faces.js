// Faces: what is drawn for a field that nobody sees.

import { isPageRoot } from './elements.js';
import { closest, focusedElement, parentOf, queryDeep } from './tree.js';
import { isTransparent, isVisible } from './visibility.js';

/** A box this small holds a caret and no text. */
const MAX_SPECK_SIDE = 8;
/** Room for a few characters on one line. */
const MIN_FACE_WIDTH = 40;
/** An editor's text is among its first elements, and reading every style of a long document is slow. */
const MAX_STYLED_ELEMENTS = 200;

/** @param {Element} element */
export const hasEditContext = element => Boolean(Reflect.get(element, 'editContext'));

/** @param {Element} element */
function sidesOf(element) {
  const { width, height } = element.getBoundingClientRect();
  return [width, height];
}

/** @param {Element} element */
export const isThin = element => Math.min(...sidesOf(element)) <= MAX_SPECK_SIDE;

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
 * A speck that follows the caret, in a box that it is placed in.
 * @param {Element} field
 * @param {Element} face
 */
const followsCaret = (field, face) =>
  isThin(field) && getComputedStyle(field).position === 'absolute' && getComputedStyle(face).position !== 'static';

/**
 * What is drawn for a field that takes the keys of an editor or a terminal. A honeypot has nothing, and the store behind
 * a widget has real controls beside it.
 * @param {Element} field
 */
export function faceOf(field) {
  const drawsItself = field instanceof HTMLCanvasElement || field.hasChildNodes();
  if (hasEditContext(field) && drawsItself && !isUnseen(field)) return field;
  if (!hasEditContext(field) && !(field.matches('textarea, [role=textbox]:not(input)') && isUnseen(field))) return null;
  const face = drawnBoxAround(field, MIN_FACE_WIDTH);
  if (!face || hasEditContext(field) || field === focusedElement()) return face;
  if (field.matches('[aria-hidden=true], [tabindex="-1"]')) return null;
  const beside = [...face.querySelectorAll(':scope > :is(input, textarea, button, label):not([aria-hidden=true])')];
  if (beside.some(control => control !== field && !isThin(control))) return null;
  const parts = [face, ...queryDeep(face).slice(0, MAX_STYLED_ELEMENTS)].filter(
    part => part !== field && !part.matches('textarea'),
  );
  if (parts.some(part => part.matches(':read-write:not(input)'))) return null;
  return followsCaret(field, face) || parts.some(looksLikeTyping) ? face : null;
}
