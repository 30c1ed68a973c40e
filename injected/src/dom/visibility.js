// Whether a person can see an element or its text.

import { memoized } from '../memo.js';
import { boxesOf, imageOf, pageLeftEdge, pageTopEdge } from './boxes.js';
import { hidesContent, isScrollable, scrollsFromEnd } from './css.js';
import { isNativeField } from './elements.js';
import { closest, parentOf } from './tree.js';

/**
 * Transparent, and not fading in.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export const isTransparent = (element, style) =>
  (style.opacity === '0' || style.filter === 'opacity(0)') &&
  !element.getAnimations().some(animation => animation.playState === 'running');

/** Pages hide text with a font size of 0 or 1 pixel. */
const MIN_FONT_SIZE = 2;
/** Pages replace text with an image by an indent of -999 pixels or more. */
const MIN_TEXT_INDENT = -900;

/**
 * Whether an element's own text leaves no mark.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export function isTextInvisible(element, style) {
  if (parseFloat(style.fontSize) < MIN_FONT_SIZE || parseFloat(style.textIndent) < MIN_TEXT_INDENT) return true;
  // SVG text is painted by `fill`.
  if (element instanceof SVGElement) return false;
  const colour = style.webkitTextFillColor;
  const blendsIn = /^rgba\(.*, 0\)$/.test(colour) || colour === style.backgroundColor;
  if (!blendsIn) return false;
  const showsByBackground =
    closest(element, outer => getComputedStyle(outer).backgroundClip === 'text') ||
    (colour === style.backgroundColor && style.backgroundImage !== 'none');
  return !showsByBackground && style.textShadow === 'none' && !parseFloat(style.webkitTextStrokeWidth);
}

/**
 * Forms often lay a transparent native control over a drawn one. A transparent text field in the flow, or one that
 * is hidden from every kind of user, is a honeypot or a widget's store.
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field
 */
export function mayBeTransparent(field) {
  if (field.matches('[aria-hidden=true][tabindex="-1"]')) return false;
  return (
    /^(checkbox|radio|file|range|color|select-)/.test(field.type) ||
    field.matches('[role=combobox]') ||
    getComputedStyle(field).position === 'absolute'
  );
}

/**
 * A `fixed` element has an `offsetParent` only where an ancestor's transform makes it scroll with that ancestor.
 * @param {Element} element
 * @param {string} position its computed `position`
 */
export const isFixedToViewport = (element, position) =>
  position === 'fixed' && !(element instanceof HTMLElement && element.offsetParent);

/**
 * Whether a person can see the element, if they scroll to it.
 * @param {Element} element
 */
export function isVisible(element) {
  const image = element instanceof HTMLAreaElement && imageOf(element);
  if (image) element = image;
  const boxed = closest(element, outer => getComputedStyle(outer).display !== 'contents');
  const mustBeOpaque = isNativeField(element) && mayBeTransparent(element) ? parentOf(element) : boxed;
  if (!boxed?.checkVisibility() || getComputedStyle(element).visibility !== 'visible') return false;
  if (closest(mustBeOpaque, outer => isTransparent(outer, getComputedStyle(outer)))) return false;
  return boxesOf(element).length > 0 && canScrollTo(element, boxed);
}

/**
 * Whether the element hides itself: a cheaper question than `isVisible`, for one whose ancestors are shown.
 */
export const hidesItself = memoized((/** @type {Element} */ element) => {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  if (style.display === 'none' || isTransparent(element, style) || hidesContent(style, box)) return true;
  return (box.right < 0 || (box.bottom < 0 && box.bottom < pageTopEdge())) && !isVisible(element);
});

/** @param {DOMRect} box */
const isOffScreen = box => box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;

/**
 * Whether no ancestor hides the element, and it lies where scrolling reaches.
 * @param {Element} element
 * @param {Element} boxed the element, or its nearest ancestor with a box
 */
function canScrollTo(element, boxed) {
  let innerPosition = '';
  let isInScrolledPane = false;
  for (let outer = /** @type {Element | null} */ (boxed); outer && outer !== document.body; outer = parentOf(outer)) {
    const style = getComputedStyle(outer);
    // A static ancestor does not clip what is absolutely positioned.
    if (innerPosition === 'absolute' && style.position === 'static') continue;
    if (hidesContent(style, outer.getBoundingClientRect())) return false;
    isInScrolledPane ||=
      Boolean(outer.scrollTop || outer.scrollLeft) || (isScrollable(style.overflow) && scrollsFromEnd(style));
    innerPosition = style.position;
    if (isFixedToViewport(outer, innerPosition)) {
      // No scrolling brings in a drawer that is parked beside the screen.
      if (boxesOf(outer).every(isOffScreen) && boxesOf(element).every(isOffScreen)) return false;
      break;
    }
  }
  const box = boxed.getBoundingClientRect();
  const isBeforePageStart = box.width && (box.right <= pageLeftEdge() || box.bottom <= pageTopEdge());
  return isInScrolledPane || !isBeforePageStart;
}
