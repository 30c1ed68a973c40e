// States, native and ARIA alike.

import { isNativeField } from '../dom/elements.js';
import { closest, focusedElement, parentOf } from '../dom/tree.js';
import { memoized } from '../memo.js';
import { isWidget } from './roles.js';
import { isPassword } from './values.js';

/** @param {Element} element */
function disablesContent(element) {
  // A disabled fieldset disables its controls, which match for themselves, and not its links or text.
  if (element.matches(':disabled') && element.localName !== 'fieldset') return true;
  return element.getAttribute('aria-disabled') === 'true';
}

/** @type {(element: Element | null) => HTMLLabelElement | null} */
const labelAround = memoized(element =>
  !element || element instanceof HTMLLabelElement ? element : labelAround(parentOf(element)),
);

/**
 * A label is off with its control, but a button or a link inside it works by itself.
 * @param {Element} element
 */
function isInDisabledLabel(element) {
  const label = labelAround(element);
  if (!label?.control?.matches(':disabled')) return false;
  return closest(element, outer => outer === label || isWidget(outer)) === label;
}

/** @type {(element: Element | null) => boolean} */
const isInDisabled = memoized(
  element => element !== null && (disablesContent(element) || isInDisabled(parentOf(element))),
);

/** @param {Element} element */
export const isDisabled = element => isInDisabled(element) || isInDisabledLabel(element);

/** @param {Element} element */
export const isReadOnly = element =>
  element.getAttribute('aria-readonly') === 'true' || (isNativeField(element) && element.hasAttribute('readonly'));

/**
 * Whether the element is checked or pressed, or `null` where it has no such state.
 * @param {Element} element
 */
export function checkedOf(element) {
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio'))
    return element.checked;
  const declared = element.getAttribute('aria-checked') ?? element.getAttribute('aria-pressed');
  return declared === null ? null : declared === 'true';
}

/**
 * An empty required field is invalid from the start, which is worth saying only once the user has been there.
 * @param {Element} element
 */
const failsValidation = element =>
  isNativeField(element) && element.matches(element.value ? ':invalid' : ':user-invalid');

/**
 * Which way a column is sorted, or the empty string.
 * @param {Element | null} header
 */
export const sortOf = header => /^(a|de)scending$/.exec(header?.getAttribute('aria-sort') ?? '')?.[0] ?? '';

/**
 * A document's body is its active element also while the focus is in another frame.
 * @param {Element} element
 */
const hasFocus = element => element === focusedElement() && (element !== document.body || document.hasFocus());

/** @param {Element} element */
export function statesOf(element) {
  const sort = sortOf(element.closest('[aria-sort]'));
  /** @param {string} name */
  const hasAria = name => element.getAttribute(`aria-${name}`) === 'true';
  const states = {
    checked: checkedOf(element) && !hasAria('pressed'),
    disabled: isDisabled(element),
    expanded: hasAria('expanded') || element.matches('details[open] > summary'),
    selected: hasAria('selected') || (element instanceof HTMLOptionElement && element.selected),
    focused: hasFocus(element),
    readonly: isReadOnly(element),
    required: hasAria('required') || element.matches(':required'),
    invalid: hasAria('invalid') || failsValidation(element),
    pressed: hasAria('pressed'),
    filled: isNativeField(element) && element.value !== '' && isPassword(element),
    ascending: sort === 'ascending',
    descending: sort === 'descending',
  };
  return Object.keys(states).filter(state => Reflect.get(states, state));
}
