// The keyboard's focus.

import { describe } from '../aria/names.js';
import { isPassword } from '../aria/values.js';
import { isFrame } from '../dom/elements.js';
import { frameNumber } from '../dom/frames.js';
import { contains, focusedElement } from '../dom/tree.js';
import { elementOf, noteUsed, numberOf } from '../identity/nodes.js';
import { arm } from '../input/guard.js';
import { Refusal } from '../refusal.js';
import { isSink } from './sinks.js';

export const isMac = () => /^(Mac|iP)/.test(navigator.platform);

/** Where the keys of the latest action were meant to go. @type {Element | null} */
let intended = null;

/** @param {Element | null} element */
export function intendFocus(element) {
  intended = element;
}

/** What has the focus in place of that element, if anything has. */
export function focusThief() {
  const focused = focusedElement();
  if (intended && contains(intended, focused)) return null;
  return focused && focused !== document.body ? describe(focused) : 'the page';
}

/** The element that has the focus, or the frame that holds it. */
export function locateFocus() {
  const focused = focusedElement();
  if (focused && isFrame(focused)) return { frame: frameNumber(focused) };
  if (focused && (focused.matches('input, textarea, :read-write') || isSink(focused)))
    return { node: numberOf(focused) };
  throw new Refusal('not_editable', 'is in no field or editor; give a ref, or first use click or select_text');
}

/**
 * Focuses an element, and refuses if the focus does not stay in it.
 * @param {Element} element
 */
export function takeFocus(element) {
  noteUsed(element);
  intendFocus(element);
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

/** The password field that has the focus, for hiding what a person types into it. */
export function focusedPassword() {
  const field = focusedElement();
  if (!(field instanceof HTMLInputElement && isPassword(field))) return null;
  const { value, selectionStart, selectionEnd } = field;
  const around = [value.slice(0, selectionStart ?? value.length), value.slice(selectionEnd ?? value.length)];
  return { node: numberOf(field), password: value, around_password: around };
}
