// Where a node is drawn.

import { hasArea, shapeBounds } from '../geometry.js';
import { childrenOf } from './tree.js';

/**
 * The boxes that a node is drawn in: its lines, or its content's where it has no size of its own.
 * @param {Node} node
 * @returns {DOMRect[]}
 */
export function boxesOf(node) {
  if (!(node instanceof Element)) {
    const range = document.createRange();
    range.selectNode(node);
    return [...range.getClientRects()].filter(hasArea);
  }
  if (node instanceof HTMLAreaElement) return areaBoxes(node);
  const boxes = [...node.getClientRects()].filter(hasArea);
  if (boxes.length) return boxes;
  const { display, overflow } = getComputedStyle(node);
  return display === 'none' || overflow !== 'visible' ? [] : childrenOf(node).flatMap(boxesOf);
}

/**
 * As `getBoundingClientRect`, for an image map's area too.
 * @param {Element} element
 */
export const boundsOf = element =>
  (element instanceof HTMLAreaElement && boxesOf(element)[0]) || element.getBoundingClientRect();

/**
 * The image that uses the map that `area` is in.
 * @param {Element} area
 */
export function imageOf(area) {
  const map = area.closest('map');
  const images = /** @type {Document | ShadowRoot} */ (area.getRootNode()).querySelectorAll('img[usemap]');
  return map && [...images].find(image => [`#${map.name}`, `#${map.id}`].includes(image.getAttribute('usemap') ?? ''));
}

/**
 * An image map's area has no box of its own, so one is worked out from its coordinates and the image's scale.
 * @param {HTMLAreaElement} area
 */
function areaBoxes(area) {
  const image = imageOf(area);
  if (!(image instanceof HTMLImageElement) || !image.offsetWidth) return [];
  const box = image.getBoundingClientRect();
  const coordinates = (area.coords.match(/-?[\d.]+/g) ?? []).map(
    number => (Number(number) * box.width) / image.offsetWidth,
  );
  const shape = shapeBounds(area.shape, coordinates);
  return [shape ? new DOMRect(box.left + shape.left, box.top + shape.top, shape.width, shape.height) : box];
}

/** The leftmost viewport coordinate that scrolling the page can show. A right-to-left page overflows that way. */
export const pageLeftEdge = () => Math.min(-scrollX, innerWidth - (document.documentElement?.scrollWidth ?? 0));

/** The topmost viewport coordinate that scrolling the page, or its body, can show. */
export const pageTopEdge = () => -scrollY - (document.body?.scrollTop ?? 0);
