// Scrolling whatever really scrolls.

import { isClipping } from '../dom/css.js';
import { elementAt } from '../dom/hit-test.js';
import { FARTHEST, Track, canScroll, scrollRangeOf } from '../dom/scrolling.js';
import { closest, contains, queryDeep, topModal } from '../dom/tree.js';
import { clipToViewport, hasArea } from '../geometry.js';
import { elementOf } from '../identity/nodes.js';

/**
 * The area of an element's part on screen, or 0 if the middle of that part is covered.
 * @param {Element} element
 */
function areaOnScreen(element) {
  const box = clipToViewport(element.getBoundingClientRect(), innerWidth, innerHeight);
  const isOnTop = hasArea(box) && contains(element, elementAt(box.left + box.width / 2, box.top + box.height / 2));
  return isOnTop ? box.width * box.height : 0;
}

/** A pane that fills more of the screen than this is the page's main content. */
const MAIN_PANE_SCREEN_SHARE = 0.5;

/**
 * The panes to try, the likeliest first: one that fills the screen or an open dialog's, the page, then the largest.
 * @param {boolean} isVertical
 */
function panesOnScreen(isVertical) {
  const page = document.scrollingElement;
  const middle = elementAt(innerWidth / 2, innerHeight / 2);
  const dialog = topModal() ?? closest(middle, outer => outer.matches('[role=dialog], [aria-modal=true]'));
  const panes = queryDeep(document)
    .filter(element => element !== page && canScroll(element, isVertical))
    .map(element => ({ element, area: areaOnScreen(element) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area);
  const mainArea = innerWidth * innerHeight * MAIN_PANE_SCREEN_SHARE;
  const main = panes
    .filter(({ element, area }) => area > mainArea || (dialog && contains(dialog, element)))
    .map(({ element }) => element);
  // At the end of a dialog, the page behind it stays where it is.
  if (dialog && main.length) return main;
  const largest = panes.slice(0, 1).map(({ element }) => element);
  return page && canScroll(page, isVertical) ? [...main, page, ...largest] : [...main, ...largest];
}

/** A lower box that clips is a line or a button, and no pane. */
const MIN_WHEEL_PANE_HEIGHT = 60;

/**
 * A canvas, or a box that cuts off its content, may be moved by a script that listens to the wheel.
 * @param {Element} element
 */
const mayMoveByWheel = element =>
  element.clientHeight >= MIN_WHEEL_PANE_HEIGHT &&
  (element instanceof HTMLCanvasElement || isClipping(getComputedStyle(element).overflow));

/** @type {{pane: Element, look: string} | null} */
let wheeled = null;
/** If a pane moves, so do its first elements. */
const MAX_WATCHED_ELEMENTS = 50;

/**
 * What a pane shows, and where.
 * @param {Element} pane
 */
function lookOf(pane) {
  const places = queryDeep(pane)
    .slice(0, MAX_WATCHED_ELEMENTS)
    .map(inner => inner.getBoundingClientRect())
    .map(({ left, top }) => [left, top]);
  return JSON.stringify([pane.textContent, places]);
}

/**
 * Notes how the pane at an element looks. Returns how far to turn the wheel, or `null` if it is in no such pane.
 * @param {{node: number, vertical: boolean}} request
 */
export function watchWheel({ node, vertical }) {
  const element = elementOf(node);
  const pane = closest(element, mayMoveByWheel) ?? queryDeep(element).find(mayMoveByWheel);
  if (!pane) return null;
  wheeled = { pane, look: lookOf(pane) };
  return stepFor(pane, vertical);
}

/** Whether that pane has moved; `null` where it is a picture, which cannot be compared. */
export function hasWheelMoved() {
  if (!wheeled) return null;
  const { pane, look } = wheeled;
  wheeled = null;
  if (lookOf(pane) !== look) return true;
  return pane.matches('canvas, :has(canvas)') ? null : false;
}

/**
 * The pane that an element stands for, if any: itself, else the first inside it, else the nearest around it.
 * @param {Element} element
 * @param {boolean} isVertical
 */
function panesFor(element, isVertical) {
  /** @param {Element} candidate */
  const isPane = candidate => canScroll(candidate, isVertical);
  const around = closest(element, isPane);
  const outer = mayMoveByWheel(element) ? null : around;
  const pane = around === element ? element : (queryDeep(element).find(isPane) ?? outer);
  return pane ? [pane] : [];
}

/** The step of the Go implementation. */
const STEP_PIXELS = 600;
/** In a small pane the step is this share of it, so that no line is skipped. */
const STEP_PANE_SHARE = 0.85;

/**
 * @param {Element} pane
 * @param {boolean} isVertical
 */
export const stepFor = (pane, isVertical) =>
  Math.min(STEP_PIXELS, STEP_PANE_SHARE * (isVertical ? pane.clientHeight : pane.clientWidth));

/** A shell that overflows by a margin or a baseline is not what is meant to scroll. */
const MAX_ACCIDENTAL_OVERFLOW = 24;

/** @typedef {'up' | 'down' | 'left' | 'right'} Direction */

/**
 * What may be meant by scrolling that way at an element, or on the page; the likeliest first.
 * @param {Direction} direction
 * @param {number | null} node
 */
export function tracksFor(direction, node) {
  const isVertical = direction === 'up' || direction === 'down';
  const sign = direction === 'up' || direction === 'left' ? -1 : 1;
  const panes = node ? panesFor(elementOf(node), isVertical) : panesOnScreen(isVertical);
  return panes.map(pane => new Track(pane, isVertical, sign));
}

/**
 * Returns how many pixels a pane moved: 0 if it is at its end, and `null` where nothing here scrolls that way.
 * @param {{direction: Direction, node: number | null, amount?: number | 'start' | 'end'}} request
 */
export function scroll({ direction, node, amount }) {
  const tracks = tracksFor(direction, node);
  for (const track of tracks) {
    const { pane, isVertical } = track;
    const moved =
      typeof amount === 'string'
        ? Track.forward(pane, isVertical).moveBy(amount === 'end' ? FARTHEST : -FARTHEST)
        : track.moveBy(amount ?? stepFor(pane, isVertical));
    if (moved && scrollRangeOf(pane, isVertical) > MAX_ACCIDENTAL_OVERFLOW) {
      lastMoved = track;
      return moved;
    }
  }
  return tracks.length ? 0 : null;
}

/** @type {Track | null} */
let lastMoved = null;

/**
 * Keeps the pane that last moved at its start or end, which shifts as a list measures its rows. Returns `there`,
 * `moved`, or `grown` if more than a screenful has come since, which is left for the caller to go on to.
 * @param {{edge: 'start' | 'end'}} request
 */
export function holdEdge({ edge }) {
  if (!lastMoved) return 'there';
  const track = Track.forward(lastMoved.pane, lastMoved.isVertical);
  const sign = edge === 'end' ? 1 : -1;
  const moved = track.moveBy(sign * FARTHEST);
  if (moved <= track.view.size) return moved > 1 ? 'moved' : 'there';
  track.moveBy(-sign * moved);
  return 'grown';
}
