// Measures the views of the page and of the panes in it.

import { pageLeftEdge, pageTopEdge } from '../dom/boxes.js';
import { isClipping, scrollsFromEnd } from '../dom/css.js';
import { EVERYWHERE, intersection } from '../geometry.js';
import { clipOf, distanceOf, isWithinReach } from './view.js';

/** @import { View } from './view.js' */

/**
 * The view of what is fixed to the viewport, which no scrolling moves.
 * @returns {View}
 */
export function fixedView() {
  const scrollport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  return { scrollport, reach: scrollport, distance: 0 };
}

/** @returns {View} */
export function pageView() {
  const left = pageLeftEdge() - (document.body?.scrollLeft ?? 0);
  const clipsSideways = [document.documentElement, document.body].some(
    root => root && isClipping(getComputedStyle(root).overflowX),
  );
  return {
    scrollport: fixedView().scrollport,
    reach: { ...EVERYWHERE, left, top: pageTopEdge() },
    clip: clipsSideways ? { ...EVERYWHERE, right: innerWidth } : undefined,
    distance: 0,
  };
}

/**
 * The view inside an element whose `overflow` is not `visible`.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 * @param {View} outer
 * @returns {View}
 */
export function paneView(element, style, box, outer) {
  const distance = distanceOf(box, outer);
  // A pane that is off screen is measured as it will be once it is scrolled to.
  const scrollport = intersection(box, distance > outer.distance ? box : outer.scrollport);
  // Scroll offsets are in the element's own pixels, which a transform may enlarge.
  const scale = Math.max(1, box.height / (element.clientHeight || box.height || 1));
  const [left, top] = scrollsFromEnd(style)
    ? [element.scrollWidth, element.scrollHeight]
    : [element.scrollLeft, element.scrollTop];
  const { overflowX, overflowY } = style;
  const reach = {
    left: overflowX === 'visible' ? outer.reach.left : box.left - left * scale,
    top: overflowY === 'visible' ? outer.reach.top : box.top - top * scale,
    right: Infinity,
    bottom: Infinity,
  };
  // A shell as tall as the screen is locked while a dialog is open, or scrolled by a script.
  const isLockedShell = box.height >= innerHeight && overflowY === 'hidden';
  const clip = clipOf(box, overflowX, isLockedShell ? 'auto' : overflowY, outer.clip ?? EVERYWHERE);
  return { scrollport, reach, clip, distance, isCollapsed: !isWithinReach(box, outer) };
}
