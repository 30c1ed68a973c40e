// Cells and prompts, which take text only once a person has clicked them and the page has opened its editor.

import { isWidget, roleOf } from '../aria/roles.js';
import { isReadOnly } from '../aria/states.js';
import { isEditingHost } from '../dom/elements.js';
import { isUnseen } from '../dom/faces.js';
import { hasClickListener } from '../dom/probe.js';
import { closest, contains, focusedElement } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { overlaps } from '../geometry.js';
import { numberOf } from '../identity/nodes.js';
import { isSink } from './sinks.js';

const GRID_CELLS = '[role=gridcell], [role=grid] td, [role=treegrid] td';

/** What is being entered, and what had the focus before. */
let entering = /** @type {{element: Element, focused: Element | null, isCell: boolean}} */ ({});

/**
 * Whether an element that is no field invites typing.
 * @param {Element} element
 */
function isPrompt(element) {
  if (element.matches('a, button, input, select, summary, label')) return false;
  if (getComputedStyle(element).cursor === 'text' || /^(textbox|searchbox)$/.test(roleOf(element))) return true;
  if (element.matches('p[tabindex]')) return true;
  const focused = focusedElement();
  return !isWidget(element) && hasClickListener(element) && focused !== null && isSink(focused);
}

/**
 * How an element has to be entered, if it does. A grid makes a cell editable only so that it can take the focus, and
 * keeps nothing that is written straight into it.
 * @param {Element} element
 * @param {Element | null} field the one that it stands for
 * @returns {'cell' | 'prompt' | null}
 */
export function entranceOf(element, field) {
  const isCell = field
    ? isEditingHost(field) && field.matches('td, th, [role=gridcell], [role=cell]')
    : closest(element, outer => outer.matches(GRID_CELLS) || isWidget(outer))?.matches(GRID_CELLS) === true;
  if (isReadOnly(element) || !(isCell || (!field && isPrompt(element)))) return null;
  entering = { element: field ?? element, focused: focusedElement(), isCell };
  return isCell ? 'cell' : 'prompt';
}

/**
 * The field that has the focus on behalf of what was entered. It is not `open` while a key has yet to start the edit.
 * @returns {{node: number, open: boolean} | null}
 */
export function openedEditor() {
  const { element, isCell } = entering;
  const focused = focusedElement();
  if (!focused || !(focused.matches(':read-write, select') || isSink(focused))) return null;
  const isShown = isVisible(focused) && !isUnseen(focused);
  const isInPlace =
    contains(element, focused) || overlaps(focused.getBoundingClientRect(), element.getBoundingClientRect());
  // A field elsewhere that merely kept the focus is not this element's editor.
  if (isShown && !isInPlace && focused === entering.focused) return null;
  return { node: numberOf(focused), open: !isCell || (isShown && focused !== element) };
}
