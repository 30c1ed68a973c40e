// What scrolls, and how far.

import { isClipping, isScrollable } from './css.js';

/**
 * How far an element's content overflows it.
 * @param {Element} element
 * @param {boolean} isVertical
 */
export const scrollRangeOf = (element, isVertical) =>
  isVertical ? element.scrollHeight - element.clientHeight : element.scrollWidth - element.clientWidth;

/** Sizes are rounded to whole pixels, so content that fits may seem to overflow by one. */
const ROUNDING_PIXELS = 1;

/**
 * Whether a person can scroll the element along this axis.
 * @param {Element} element
 * @param {boolean} isVertical
 */
export function canScroll(element, isVertical) {
  if (scrollRangeOf(element, isVertical) <= ROUNDING_PIXELS) return false;
  /** @param {Element} styled */
  const overflowOf = styled => getComputedStyle(styled)[isVertical ? 'overflowY' : 'overflowX'];
  const rootOverflow = overflowOf(document.documentElement);
  // The body's overflow is the viewport's unless the root has its own.
  const viewportBody = rootOverflow === 'visible' ? document.body : null;
  if (element === document.scrollingElement) return !isClipping(viewportBody ? overflowOf(viewportBody) : rootOverflow);
  const isViewport = element === document.documentElement || element === viewportBody;
  return !isViewport && isScrollable(overflowOf(element));
}

/** Further than any browser lets a pane be long. */
export const FARTHEST = 1e9;

/** A pane along one direction. Its measures are on screen, and grow in that direction. */
export class Track {
  /**
   * @param {Element} pane
   * @param {boolean} isVertical
   * @param {number} sign 1 for down or right, -1 for up or left
   */
  constructor(pane, isVertical, sign) {
    this.pane = pane;
    this.isVertical = isVertical;
    this.sign = sign;
    this.isPage = pane === document.scrollingElement;
  }

  /**
   * The direction that leads from the start of the pane's content to its end.
   * @param {Element} pane
   * @param {boolean} isVertical
   */
  static forward(pane, isVertical) {
    return new Track(pane, isVertical, !isVertical && getComputedStyle(pane).direction === 'rtl' ? -1 : 1);
  }

  get offset() {
    return this.sign * (this.isVertical ? this.pane.scrollTop : this.pane.scrollLeft);
  }

  /** @param {import('../geometry.js').Edges} box */
  spanOf({ left, top, right, bottom }) {
    const [low, high] = this.isVertical ? [top, bottom] : [left, right];
    return this.sign > 0 ? { start: low, end: high } : { start: -high, end: -low };
  }

  /** What the pane shows. */
  get view() {
    const box = this.isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : this.pane.getBoundingClientRect();
    const { start, end } = this.spanOf(box);
    return { start, end, size: end - start };
  }

  /**
   * Returns how far the pane went.
   * @param {number} pixels
   */
  moveBy(pixels) {
    const before = this.offset;
    this.pane.scrollBy({ [this.isVertical ? 'top' : 'left']: pixels * this.sign, behavior: 'instant' });
    return Math.abs(this.offset - before);
  }

  /**
   * As `moveBy`, and tells the page at once. The browser does so only with the next frame, which a tab in the
   * background never draws.
   * @param {number} pixels
   */
  hurryBy(pixels) {
    const moved = this.moveBy(pixels);
    if (moved) (this.isPage ? document : this.pane).dispatchEvent(new Event('scroll', { bubbles: this.isPage }));
    return moved;
  }
}
