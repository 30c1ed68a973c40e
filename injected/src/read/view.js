// Views: what part of a scroll container is on screen, and what scrolling can bring there. No DOM access.

import { isScrollable } from '../dom/css.js';
import { EVERYWHERE, overlaps } from '../geometry.js';

/** @import { Edges } from '../geometry.js' */

/**
 * @typedef {object} View the pane that an element scrolls in
 * @property {Edges} scrollport the part on screen
 * @property {Edges} reach all that scrolling can bring there
 * @property {Edges} [clip] what is outside is cut off, with no way for a person to scroll there
 * @property {number} distance how much scrolling away the pane itself is
 * @property {boolean} [isCollapsed] the pane shows nothing, so only what escapes it is seen
 */

/** What is ahead matters more than what was scrolled past, so a pixel above counts as this many below. */
const SCROLLED_PAST_WEIGHT = 3;

/**
 * How much scrolling away a box is; 0 is on screen. A box that only touches the edge is one pixel away.
 * @param {Edges} box
 * @param {View} view
 */
export function distanceOf(box, { scrollport, distance }) {
  const below = box.top - scrollport.bottom + 1;
  const above = scrollport.top - box.bottom + 1;
  const sideways = Math.max(0, box.left - scrollport.right + 1, scrollport.left - box.right + 1);
  return distance + Math.max(0, below, SCROLLED_PAST_WEIGHT * above) + sideways;
}

/**
 * @param {Edges} box
 * @param {View} view
 */
export const isWithinReach = (box, { reach, isCollapsed }) => !isCollapsed && overlaps(box, reach);

/**
 * Text that is cut off is left out. A control is not: the focus, and so an action, scrolls it in.
 * @param {Edges} box
 * @param {View} view
 */
export const isReadable = (box, view) => isWithinReach(box, view) && (!view.clip || overlaps(box, view.clip));

/**
 * What a pane cuts off, inside what its ancestors do. Along an axis that scrolls, nothing is cut off.
 * @param {Edges} box
 * @param {string} overflowX
 * @param {string} overflowY
 * @param {Edges} outerClip
 * @returns {Edges}
 */
export function clipOf(box, overflowX, overflowY, outerClip) {
  if (!overlaps(box, outerClip)) return outerClip;
  /** @type {(overflow: string, side: keyof Edges, tighter: (...edges: number[]) => number) => number} */
  const edge = (overflow, side, tighter) => {
    if (isScrollable(overflow)) return EVERYWHERE[side];
    return overflow === 'visible' ? outerClip[side] : tighter(box[side], outerClip[side]);
  };
  return {
    left: edge(overflowX, 'left', Math.max),
    top: edge(overflowY, 'top', Math.max),
    right: edge(overflowX, 'right', Math.min),
    bottom: edge(overflowY, 'bottom', Math.min),
  };
}

/**
 * The distance at which items, taken nearest first, exceed the budget. Sorts `items`.
 * @param {{distance: number, cost: number}[]} items
 * @param {number} budget
 */
export function distanceWithinBudget(items, budget) {
  let spent = 0;
  for (const { distance, cost } of items.sort((a, b) => a.distance - b.distance)) {
    spent += cost;
    if (spent > budget) return distance;
  }
  return Infinity;
}
