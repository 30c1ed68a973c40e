// The tree as it is drawn, for readers that go through it one element at a time.

import { hidesContent, isOutOfFlow } from '../dom/css.js';
import { UNRENDERED, isPageRoot } from '../dom/elements.js';
import { inOrderShown } from '../dom/order.js';
import { renderedChildrenOf } from '../dom/tree.js';
import { isTransparent, isVisible } from '../dom/visibility.js';

export const CELLS = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';

/** @param {Element} element */
export function isRendered(element) {
  const style = getComputedStyle(element);
  if (UNRENDERED.has(element.localName) || style.display === 'none' || isTransparent(element, style)) return false;
  if (isPageRoot(element)) return true;
  if (hidesContent(style, element.getBoundingClientRect())) return false;
  // The full test is slow, and only what is out of the flow is likely to lie beyond all scrolling.
  return !isOutOfFlow(style.position) || isVisible(element);
}

/**
 * @param {Node} node
 * @returns {node is Element}
 */
export const isRenderedElement = node => node instanceof Element && isRendered(node);

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} [style]
 */
export const shownChildrenOf = (element, style = getComputedStyle(element)) =>
  inOrderShown(renderedChildrenOf(element, style), style).map(({ node }) => node);
