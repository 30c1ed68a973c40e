// Scrolling whatever really scrolls.

import { closest, elementAt, holds, parentOf, queryDeep, topModal } from './dom.js';
import { elementOf } from './nodes.js';

/** Go's step, or less in a small pane, so that nothing is skipped. */
const STEP = 600;
/** A shell that overflows by a margin or a baseline is not what is meant to scroll. */
const SLACK = 24;

/**
 * @param {Element} element
 * @param {boolean} isVertical
 */
function scrolls(element, isVertical) {
  const room = isVertical ? element.scrollHeight - element.clientHeight : element.scrollWidth - element.clientWidth;
  if (room <= 1) return false;
  /** @param {Element} styled */
  const overflowOf = styled => getComputedStyle(styled)[isVertical ? 'overflowY' : 'overflowX'];
  const root = overflowOf(document.documentElement);
  if (element === document.scrollingElement)
    return !/hidden|clip/.test(root === 'visible' && document.body ? overflowOf(document.body) : root);
  // The body's overflow is the viewport's unless the root has its own.
  const isViewport = element === document.documentElement || (element === document.body && root === 'visible');
  return !isViewport && /auto|scroll/.test(overflowOf(element));
}

/** @param {Element} element */
function areaOnScreen(element) {
  const box = element.getBoundingClientRect();
  const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
  const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
  return width > 0 && height > 0 && holds(element, elementAt(left + width / 2, top + height / 2)) ? width * height : 0;
}

/**
 * The panes to try, the likeliest first: one that fills the screen or an open dialog's, the page, then the rest.
 * @param {boolean} isVertical
 */
function panesOnScreen(isVertical) {
  const page = document.scrollingElement;
  const middle = elementAt(innerWidth / 2, innerHeight / 2);
  const dialog = topModal() ?? closest(middle, outer => outer.matches('[role=dialog], [aria-modal=true]'));
  const panes = queryDeep(document)
    .filter(element => element !== page && scrolls(element, isVertical))
    .map(element => ({ element, area: areaOnScreen(element) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area);
  const first = panes.filter(
    ({ element, area }) => area > (innerWidth * innerHeight) / 2 || (dialog && holds(dialog, element)),
  );
  const rest = [
    ...(page && scrolls(page, isVertical) ? [page] : []),
    ...panes.slice(0, 1).map(({ element }) => element),
  ];
  return [...first.map(({ element }) => element), ...(dialog && first.length ? [] : rest)];
}

/**
 * Returns `moved`, `end` where the pane is already there, or `none` where nothing here scrolls that way.
 * @param {{direction: 'up' | 'down' | 'left' | 'right', node: number | null}} request
 */
export function scroll({ direction, node }) {
  const isVertical = direction === 'up' || direction === 'down';
  const panes = node ? [] : panesOnScreen(isVertical);
  if (node) {
    const element = elementOf(node);
    for (let outer = /** @type {Element | null} */ (element); outer && !panes.length; outer = parentOf(outer)) {
      if (scrolls(outer, isVertical)) panes.push(outer);
    }
    const inner = queryDeep(element).find(candidate => scrolls(candidate, isVertical));
    if (inner && panes[0] !== element) panes.splice(0, 1, inner);
  }
  for (const pane of panes) {
    const step =
      Math.min(STEP, 0.85 * (isVertical ? pane.clientHeight : pane.clientWidth)) *
      (direction === 'up' || direction === 'left' ? -1 : 1);
    const before = pane.scrollTop + pane.scrollLeft;
    pane.scrollBy({ [isVertical ? 'top' : 'left']: step, behavior: 'instant' });
    const room = isVertical ? pane.scrollHeight - pane.clientHeight : pane.scrollWidth - pane.clientWidth;
    if (pane.scrollTop + pane.scrollLeft !== before && room > SLACK) return 'moved';
  }
  return panes.length ? 'end' : 'none';
}
