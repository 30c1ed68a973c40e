// Which element is at a point.

import { containsPoint } from '../geometry.js';
import { shadowOf } from './tree.js';

/**
 * As `elementFromPoint`, through shadow roots.
 * @param {number} x
 * @param {number} y
 */
export function elementAt(x, y) {
  let element = document.elementFromPoint(x, y);
  while (element) {
    const inner = shadowOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element) return element.localName === 'slot' ? element : (slotAt(element, x, y) ?? element);
    element = inner;
  }
  return null;
}

/**
 * A point on slotted text is reported as on the host, though it is drawn inside the shadow tree.
 * @param {Element} host
 * @param {number} x
 * @param {number} y
 */
function slotAt(host, x, y) {
  const range = document.createRange();
  /** @param {Node} node */
  const isAtPoint = node => {
    range.selectNode(node);
    return [...range.getClientRects()].some(box => containsPoint(box, x, y));
  };
  const slots = [...(shadowOf(host)?.querySelectorAll('slot') ?? [])];
  return slots.find(slot => slot.assignedNodes().some(node => node instanceof Text && isAtPoint(node)));
}
