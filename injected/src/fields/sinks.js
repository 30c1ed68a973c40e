// Sinks: fields that nobody sees, which take the keys for an editor or a terminal. The face is what is drawn for one.

import { isPageRoot } from '../dom/elements.js';
import { faceOf, hasEditContext, isUnseen } from '../dom/faces.js';
import { contains, focusedElement, parentOf, queryDeep } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';

/** From a word of an editor up to the box that holds its sink too. */
const MAX_FACE_LEVELS = 8;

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
