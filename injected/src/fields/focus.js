// The keyboard's focus.

import { describe } from '../aria/names.js';
import { isPassword } from '../aria/values.js';
import { isFrame } from '../dom/elements.js';
import { contains, focusedElement } from '../dom/tree.js';
import { elementOf, noteUsed } from '../identity/nodes.js';
import { arm } from '../input/guard.js';
import { Refusal } from '../refusal.js';

/**
 * Focuses an element, and refuses if the focus does not stay in it.
 * @param {Element} element
 */
export function takeFocus(element) {
  noteUsed(element);
  /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
  const focused = focusedElement();
  if (contains(element, focused)) return;
  if (!focused || focused === document.body) throw new Refusal('not_editable', 'does not take the focus');
  throw new Refusal('not_editable', `hands the focus to ${describe(focused)}; type there if that is meant`, [focused]);
}

/**
 * Focuses an element and keeps keys from going anywhere else.
 * @param {{node: number, ms: number}} request
 */
export function focus({ node, ms }) {
  takeFocus(elementOf(node));
  // The element is looked up again, since the page may have recycled it on getting the focus.
  arm('keys', elementOf(node), { ms });
}

/** Whether keys sent now would go neither to a password field nor into a frame, which may hold one. */
export function focusIsPlain() {
  const focused = focusedElement();
  noteUsed(focused);
  return !focused || !(isPassword(focused) || isFrame(focused));
}
