// A choice that the page shows only by drawing a mark.

import { dependsOnHover } from '../dom/hover.js';

const MARKS = 'svg, img, i:empty';
/** Marks that were once hidden, so that they still count when every item is ticked. @type {WeakSet<Element>} */
const hiddenMarks = new WeakSet();

/** @param {Element} mark */
function isHidden(mark) {
  const isShown = mark.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  if (!isShown) hiddenMarks.add(mark);
  return !isShown;
}

/**
 * Whether an item of a menu or a list box shows a mark that its neighbour, or it itself before, keeps hidden.
 * @param {Element} item
 */
export function showsTick(item) {
  if (!item.parentElement?.closest('[role=listbox], [role=menu]') || item.hasAttribute('aria-checked')) return false;
  const mark = item.querySelector(MARKS);
  if (!mark || isHidden(mark)) return false;
  const isHiddenInPeer = [item.previousElementSibling, item.nextElementSibling].some(peer => {
    const twin = peer?.checkVisibility() && peer.querySelector(MARKS);
    return twin && twin.innerHTML === mark.innerHTML && isHidden(twin);
  });
  return (hiddenMarks.has(mark) || isHiddenInPeer) && !dependsOnHover(mark);
}
