// Where the pointer rests, and whether it has to stir there before it sets off.

import { elementAt } from '../dom/hit-test.js';
import { closest, contains, parentOf } from '../dom/tree.js';

/** @import { Point } from '../geometry.js' */

/** @type {{point: Point, over: WeakRef<Element> | null} | null} */
let rest = null;

/** @param {PointerEvent} event */
export function notePointer(event) {
  if (!event.isTrusted) return;
  const [over] = event.composedPath();
  rest = { point: [event.clientX, event.clientY], over: over ? new WeakRef(/** @type {Element} */ (over)) : null };
}

const CHOICES = 'li, [role=option], [role^=menuitem], [role=treeitem]';

/**
 * A list that opens under a resting pointer ignores it until it stirs, and takes the first move for that. Returns
 * where to stir if the element is a choice in such a list.
 * @param {Element} element
 * @returns {Point | null}
 */
export function stirPointFor(element) {
  const choice = rest && closest(element, outer => outer.matches(CHOICES));
  const list = choice && parentOf(choice);
  if (!rest || !list || contains(list, rest.over?.deref() ?? null)) return null;
  const [x, y] = rest.point;
  return contains(list, elementAt(x + 1, y)) ? [x + 1, y] : null;
}
