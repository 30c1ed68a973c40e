// What a cell or a card's field says, as one line of plain text.

import { nameOf } from '../aria/names.js';
import { roleOf } from '../aria/roles.js';
import { checkedOf } from '../aria/states.js';
import { valueOf } from '../aria/values.js';
import { isInlineFlow } from '../dom/css.js';
import { isNativeField } from '../dom/elements.js';
import { visibleTargetsOf } from '../dom/retarget.js';
import { queryDeep, shadowOf } from '../dom/tree.js';
import { isTextInvisible, isVisible } from '../dom/visibility.js';
import { isRendered, shownChildrenOf } from '../read/rendered.js';
import { normalizeWhiteSpace } from '../text.js';

const TOGGLES = 'input:is([type=checkbox], [type=radio]), [role=checkbox]:empty, [role=radio]:empty, [role=switch]';
/** What may stand for a value in a cell that has no words. */
const PICTURES = 'img[alt], [aria-label], svg:has(> title), progress, meter, [aria-valuenow], [aria-checked]';

/** @param {Element} toggle */
const markOf = toggle => (checkedOf(toggle) ? '[x]' : '[ ]');

/**
 * @param {Element} element
 * @returns {string}
 */
function textOf(element) {
  // A page that draws its own box hides the native one.
  if (element.matches(TOGGLES)) return visibleTargetsOf(element).length ? ` ${markOf(element)} ` : '';
  if (element.localName === 'br') return ' ';
  if (!isRendered(element)) return '';
  const style = getComputedStyle(element);
  if (!isNativeField(element)) {
    const text = contentOf(element, style);
    return isInlineFlow(style.display) ? text : ` ${text} `;
  }
  if (style.visibility !== 'visible') return '';
  return ` ${valueOf(element) || (roleOf(element) === 'button' ? nameOf(element) : '')} `;
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function contentOf(element, style) {
  const hasInk = () => style.visibility === 'visible' && !isTextInvisible(element, style);
  const isLeaf = !element.firstElementChild && !shadowOf(element) && element.localName !== 'slot';
  if (isLeaf) return hasInk() ? (element.textContent ?? '') : '';
  const parts = shownChildrenOf(element, style).map(child => {
    if (child instanceof Element) return textOf(child);
    return child instanceof Text && (!child.data.trim() || hasInk()) ? child.data : '';
  });
  return parts.join('');
}

/** @param {Element} picture */
function meaningOf(picture) {
  if (picture instanceof HTMLProgressElement || picture instanceof HTMLMeterElement) return String(picture.value);
  if (picture.hasAttribute('aria-checked')) return markOf(picture);
  if (isNativeField(picture)) return '';
  return picture.getAttribute('aria-valuetext') ?? picture.getAttribute('aria-valuenow') ?? nameOf(picture, 'img');
}

/** @param {Element} cell one that is drawn */
export function cellTextOf(cell) {
  const isControl = isNativeField(cell) || cell.matches(TOGGLES);
  const words = normalizeWhiteSpace(isControl ? textOf(cell) : contentOf(cell, getComputedStyle(cell)));
  if (words || !cell.firstElementChild) return words.toWellFormed();
  return normalizeWhiteSpace(queryDeep(cell, PICTURES).filter(isVisible).map(meaningOf).join(' ')).toWellFormed();
}
