// The order in which siblings are shown, where styles have taken them out of the order of the markup.

import { hasArea, isShownBefore, readingOrder } from '../geometry.js';

/** @typedef {{node: Node, box: DOMRect | null}} Placed a child, with its box if it is an element */

/**
 * How an element comes by its place. One that is pinned to the screen has no place among its siblings.
 * @param {Placed} child
 */
function placementOf({ node }) {
  const style = getComputedStyle(/** @type {Element} */ (node));
  const { position } = style;
  if (position === 'fixed' || position === 'sticky') return 'pinned';
  const isShifted = position === 'relative' && (parseFloat(style.top) || parseFloat(style.left));
  return position === 'absolute' || isShifted || style.transform !== 'none' || style.translate !== 'none'
    ? 'moved'
    : 'flow';
}

/**
 * Whether two neighbours are shown the other way round, by a means that pages use to sort. No style is read unless
 * their boxes are out of order or side by side.
 * @param {Placed[]} children
 * @param {CSSStyleDeclaration} style the parent's
 */
function hasSwappedPair(children, style) {
  /** @type {boolean | undefined} */
  let rightToLeft;
  const isRightToLeft = () => (rightToLeft ??= style.direction === 'rtl');
  /** @type {Placed | undefined} */
  let previous;
  for (const child of children) {
    if (!child.box || !hasArea(child.box)) continue;
    if (previous?.box && isShownBefore(child.box, previous.box, isRightToLeft)) {
      const placements = [placementOf(previous), placementOf(child)];
      if (!placements.includes('pinned') && (placements.includes('moved') || /flex|grid/.test(style.display)))
        return true;
    }
    previous = child;
  }
  return false;
}

/**
 * Children with their boxes, in the order shown.
 * @param {Node[]} nodes
 * @param {CSSStyleDeclaration} style the parent's
 * @returns {Placed[]}
 */
export function inOrderShown(nodes, style) {
  const children = nodes.map(node => ({ node, box: node instanceof Element ? node.getBoundingClientRect() : null }));
  if (children.length < 2 || !hasSwappedPair(children, style) || !style.writingMode.startsWith('horizontal'))
    return children;
  // In running text, the words hold the elements in their places.
  if (nodes.some(node => node instanceof Text && node.data.trim())) return children;
  const placements = children.map(child => (child.box && hasArea(child.box) ? placementOf(child) : 'pinned'));
  // One moved element is a badge or a popup; several are a list that a script lays out.
  const isLaidOutByScript = placements.filter(placement => placement === 'moved').length > 1;
  if (!isLaidOutByScript && !/flex|grid/.test(style.display)) return children;
  const slots = [...children.keys()].filter(
    index => placements[index] === 'flow' || (isLaidOutByScript && placements[index] === 'moved'),
  );
  const boxes = slots.map(index => /** @type {DOMRect} */ (children[index].box));
  const sorted = [...children];
  readingOrder(boxes, style.direction === 'rtl').forEach((from, to) => (sorted[slots[to]] = children[slots[from]]));
  return sorted;
}
