// Retargeting: the other elements through which a person uses a control.

import { hidesContent } from './css.js';
import { isNativeField } from './elements.js';
import { faceOf, isThin } from './faces.js';
import { labelsOf } from './labels.js';
import { closest, parentOf } from './tree.js';
import { isVisible } from './visibility.js';

/** A taller box is a part of the form, not the select's own. */
const MAX_SELECT_HEIGHT = 200;

/**
 * The drawn box around a custom select's tiny input.
 * @param {Element} input
 */
function selectBoxOf(input) {
  const box = closest(input, outer => !isThin(outer));
  if (!box || box === input) return null;
  const isOwn = box.querySelectorAll('input:not([type=hidden])').length === 1 && box.clientHeight < MAX_SELECT_HEIGHT;
  return isOwn && input.checkVisibility({ visibilityProperty: true }) ? box : null;
}

/**
 * The drawn thumb around a slider's visually hidden input.
 * @param {Element} input
 */
function sliderThumbOf(input) {
  if (!input.checkVisibility({ visibilityProperty: true })) return null;
  // It is hidden by its own style or by its wrapper's. A wrapper that is larger one way is a collapsed panel.
  const hidden = [input, parentOf(input)].findLast(element => {
    if (!element) return false;
    const box = element.getBoundingClientRect();
    return hidesContent(getComputedStyle(element), box) && (element === input || Math.max(box.width, box.height) <= 1);
  });
  return hidden ? parentOf(hidden) : null;
}

const CONTROLS = 'a, button, input, select, textarea, [role]:not([role=img]), [onclick]';
const TEXT_BOXES = 'textarea, [role=textbox]';
const CAPTIONED_CONTROLS =
  'a, button, label, summary, [role=button], [role=link], [role=tab], [role=option], [role^=menuitem]';

/**
 * The control around a caption or an icon that lets the pointer through.
 * @param {Element} element
 */
function controlAroundCaption(element) {
  if (element.matches(CONTROLS)) return null;
  const receiver = closest(element, outer => getComputedStyle(outer).pointerEvents !== 'none');
  return receiver !== element && receiver?.matches(CAPTIONED_CONTROLS) ? receiver : null;
}

/**
 * What receives pointer events for an element that cannot, if anything does.
 * @param {Element} element
 */
function pointerProxyOf(element) {
  if (element.matches('input[role=combobox]')) return selectBoxOf(element);
  if (element.matches('input[type=range]')) return sliderThumbOf(element);
  if (element.matches(TEXT_BOXES)) return faceOf(element);
  return controlAroundCaption(element);
}

/**
 * The elements on which pointer input counts as input on this one.
 * @param {Element} element
 */
export const hitTargetsOf = element => [element, ...labelsOf(element), pointerProxyOf(element) ?? element];

/**
 * What a person points at to use a control: itself or its proxy, and its labels where the page draws it by them.
 * @param {Element} element
 * @returns {Element[]}
 */
export function visibleTargetsOf(element) {
  const proxy = (isNativeField(element) || element.matches(TEXT_BOXES)) && pointerProxyOf(element);
  const own = [proxy || element].filter(isVisible);
  const isDrawnByLabel = element instanceof HTMLInputElement && ['checkbox', 'radio', 'file'].includes(element.type);
  return isDrawnByLabel ? [...own, ...labelsOf(element).filter(isVisible)] : own;
}
