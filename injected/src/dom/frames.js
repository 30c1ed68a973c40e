// Iframes: their numbers, and where their content lies in this document.

import { Refusal } from '../refusal.js';
import { parentOf } from './tree.js';

/** @type {WeakMap<Element, number>} */
const frameNumbers = new WeakMap();
/** @type {Map<number, WeakRef<Element>>} */
const frameElements = new Map();
/** Frames that the backend has yet to look up. @type {[number, Element][]} */
let newFrames = [];
/** @type {WeakMap<Element, Window | null>} */
let frameWindows = new WeakMap();

/** @param {Element} element */
export function frameNumber(element) {
  const frame = frameNumbers.get(element) ?? frameElements.size + 1;
  // An iframe that is moved gets a new frame.
  const { contentWindow } = /** @type {HTMLIFrameElement} */ (element);
  if (frameWindows.get(element) !== contentWindow) newFrames.push([frame, element]);
  frameWindows.set(element, contentWindow);
  frameNumbers.set(element, frame);
  frameElements.set(frame, new WeakRef(element));
  return frame;
}

export function forgetFrames() {
  frameWindows = new WeakMap();
  newFrames = [];
}

export function takeNewFrames() {
  const taken = newFrames;
  newFrames = [];
  return taken;
}

/** @param {number} frame */
export function frameElement(frame) {
  const element = frameElements.get(frame)?.deref();
  if (!element?.isConnected) throw new Refusal('ref_stale', 'was in a frame that is gone; take a fresh snapshot');
  return element;
}

/**
 * The affine map `[a, b, c, d, e, f]` from a frame's viewport to this one: through borders, padding, zoom and
 * the transforms of its ancestors.
 * @param {Element} element
 */
export function contentMap(element) {
  let matrix = new DOMMatrix();
  for (let outer = /** @type {Element | null} */ (element); outer; outer = parentOf(outer)) {
    const { transform, rotate, scale, zoom } = getComputedStyle(outer);
    const [x = 1, y = x] = scale === 'none' ? [] : scale.split(' ').map(Number);
    const own = new DOMMatrix()
      .rotate(parseFloat(rotate) || 0)
      .scale(x, y)
      .scale(Number(zoom) || 1);
    matrix = own.multiply(new DOMMatrix(transform)).multiply(matrix);
  }
  const { a, b, c, d } = matrix;
  const { offsetWidth, offsetHeight, clientLeft, clientTop } = /** @type {HTMLElement} */ (element);
  const { paddingLeft, paddingTop } = getComputedStyle(element);
  // The centre of the bounding box is the centre of the element, whatever the transform.
  const box = element.getBoundingClientRect();
  const [x, y] = [
    clientLeft + parseFloat(paddingLeft) - offsetWidth / 2,
    clientTop + parseFloat(paddingTop) - offsetHeight / 2,
  ];
  return [a, b, c, d, box.left + box.width / 2 + a * x + c * y, box.top + box.height / 2 + b * x + d * y];
}
