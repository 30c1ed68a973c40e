// What kind of control an element is, before anything is done to it.

import { describe } from '../aria/names.js';
import { isWidget, roleOf } from '../aria/roles.js';
import { checkedOf, isReadOnly } from '../aria/states.js';
import { isPassword } from '../aria/values.js';
import { isCustomElement, isEditingHost } from '../dom/elements.js';
import { drawnBoxAround, faceOf, isUnseen } from '../dom/faces.js';
import { closest, contains, focusedElement, queryDeep } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { elementOf, numberOf } from '../identity/nodes.js';
import { aimAt } from '../input/aim.js';
import { Refusal } from '../refusal.js';
import { entranceOf } from './entering.js';
import { intendFocus } from './focus.js';
import { isSink, sinkBehind } from './sinks.js';
import { VALUE_FORMATS } from './staging.js';
import { noteToggle } from './toggles.js';

const TEXT_TYPES = ['text', 'search', 'email', 'url', 'tel', 'password', 'number'];

/** @param {Element} element */
function fieldKindOf(element) {
  if (isSink(element) && !isPassword(element)) return 'painted';
  if (element instanceof HTMLInputElement) {
    if (TEXT_TYPES.includes(element.type)) return 'line';
    return VALUE_FORMATS[element.type] ? 'value' : null;
  }
  if (element instanceof HTMLTextAreaElement) return 'lines';
  if (element instanceof HTMLSelectElement) return 'select';
  return isEditingHost(element) ? 'editor' : null;
}

/**
 * The control that an element stands for: itself, the one around it, a label's, or the only one that a wrapper holds.
 * @param {Element} element
 * @param {(element: Element) => unknown} isWanted
 */
function retarget(element, isWanted) {
  if (isWanted(element)) return element;
  const outer = closest(element, around => isWanted(around) || around instanceof HTMLLabelElement);
  if (outer instanceof HTMLLabelElement) return outer.control && isWanted(outer.control) ? outer.control : null;
  if (outer) return outer;
  const isWrapper =
    isCustomElement(element) || /^(combobox|textbox|searchbox|spinbutton|gridcell)$/.test(roleOf(element));
  const inner = isWrapper ? queryDeep(element).filter(isWanted) : [];
  const shown = inner.length > 1 ? inner.filter(isVisible) : inner;
  return shown.length === 1 ? shown[0] : null;
}

/**
 * What is drawn in place of a field that nobody sees: an editor's face, or a slider's thumb.
 * @param {Element} field
 */
const standInFor = field =>
  field.matches('input[type=range]') && !isVisible(field) && isUnseen(field) ? drawnBoxAround(field) : faceOf(field);

/** @param {{node: number}} request */
export function inspect({ node }) {
  const element = elementOf(node);
  return describeControl(node, element, retarget(element, fieldKindOf));
}

/**
 * @param {number} node
 * @param {Element} element
 * @param {Element | null} field the one that it stands for
 */
function describeControl(node, element, field) {
  const toggle = retarget(element, inner => checkedOf(inner) !== null);
  if (toggle) noteToggle(toggle);
  const standIn = field && standInFor(field);
  const isAriaSlider = roleOf(element) === 'slider' && element.hasAttribute('aria-valuenow');
  return {
    about: describe(element),
    role: roleOf(toggle ?? element),
    field: field && {
      node: field === element ? node : numberOf(field),
      kind: fieldKindOf(field),
      face: standIn && numberOf(standIn),
      secret: isPassword(field),
      focused: field === focusedElement(),
      // Some fields are read-only until they have the focus, to keep autofill out.
      readonly: isReadOnly(field) && !field.hasAttribute('onfocus'),
    },
    is_part: field !== null && field !== element && isEditingHost(field) && contains(field, element),
    checked: toggle && checkedOf(toggle),
    mixed: toggle?.matches('[type=checkbox]:indeterminate, [aria-checked=mixed], [aria-pressed=mixed]') ?? false,
    slider: isAriaSlider ? Number(element.getAttribute('aria-valuenow')) : null,
  };
}

/**
 * Saves a round trip where a field of the top document is ready for keys. `aim` deals with every other case.
 * @param {{node: number, point: import('../geometry.js').Point | null}} request
 */
export async function inspectAndAim({ node, point }) {
  const element = elementOf(node);
  intendFocus(null);
  const mayBeFace = !isWidget(element) || roleOf(element) === 'textbox';
  const field = retarget(element, fieldKindOf) ?? (mayBeFace ? sinkBehind(element) : null);
  const control = { ...describeControl(node, element, field), entrance: entranceOf(element, field) };
  const isPlain = control.field && !control.field.face && !/^(select|painted)$/.test(control.field.kind ?? '');
  if (!isPlain || window !== top) return control;
  try {
    await aimAt({ node, point, at: null, attempt: 0, lastTry: false, reveal: false });
    return { ...control, reached: true };
  } catch (error) {
    if (error instanceof Refusal) return control;
    throw error;
  }
}
