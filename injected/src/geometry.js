// Arithmetic on points and boxes, in CSS pixels. No DOM access.

/**
 * @typedef {[number, number]} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Edges
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 */

/** @type {Edges} */
export const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** @param {Box} box */
export const hasArea = box => box.width > 0 && box.height > 0;

/**
 * Pages shrink an element to one pixel to hide it from sight but not from screen readers.
 * @param {Box} box
 */
export const isLargerThanPixel = box => box.width > 1 && box.height > 1;

/**
 * @param {Edges} one
 * @param {Edges} other
 */
export const overlaps = (one, other) =>
  one.right > other.left && one.bottom > other.top && one.left < other.right && one.top < other.bottom;

/**
 * @param {Edges} one
 * @param {Edges} other
 * @returns {Edges}
 */
export const intersection = (one, other) => ({
  left: Math.max(one.left, other.left),
  top: Math.max(one.top, other.top),
  right: Math.min(one.right, other.right),
  bottom: Math.min(one.bottom, other.bottom),
});

/**
 * @param {Edges} box
 * @param {number} x
 * @param {number} y
 */
export const containsPoint = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/**
 * The part of `box` that lies in a viewport of this size. It has no area if none does.
 * @param {Edges} box
 * @param {number} width
 * @param {number} height
 * @returns {Box}
 */
export function clipToViewport(box, width, height) {
  const left = Math.max(box.left, 0);
  const top = Math.max(box.top, 0);
  return { left, top, width: Math.min(box.right, width) - left, height: Math.min(box.bottom, height) - top };
}

/**
 * The point at these fractions of a box. A fraction of 1 gives the last pixel, since the edge itself is outside.
 * @param {Box} box
 * @param {Point} fractions
 * @returns {Point}
 */
export const pointIn = ({ left, top, width, height }, [x, y]) => [
  left + Math.min(x * width, width - 1),
  top + Math.min(y * height, height - 1),
];

/** Where to try along each side of a box: the middle first, and last the margins that a cover may leave free. */
const SAMPLE_FRACTIONS = [0.5, 0.25, 0.75, 0.08, 0.92];
/** A shorter side may hold no whole pixel to round to. */
const MIN_ROUNDED_SIDE = 2;

/**
 * A whole pixel where there is room: Firefox rounds the pointer's position, which could carry it over an edge that
 * the hit test fell short of.
 * @param {number} start
 * @param {number} size
 * @param {number} fraction
 */
function sampleAlong(start, size, fraction) {
  const exact = start + size * fraction;
  return size < MIN_ROUNDED_SIDE ? exact : Math.max(Math.ceil(start), Math.floor(exact));
}

/**
 * A grid of points in a box, the best to click first.
 * @param {Box} box
 * @returns {Point[]}
 */
export function samplePoints({ left, top, width, height }) {
  if (width <= 0 || height <= 0) return [];
  return SAMPLE_FRACTIONS.flatMap(y =>
    SAMPLE_FRACTIONS.map(x => /** @type {Point} */ ([sampleAlong(left, width, x), sampleAlong(top, height, y)])),
  );
}

/**
 * How far a box's centre has moved. A box that grows about its centre has not.
 * @param {Edges} before
 * @param {Edges} after
 */
export const centreShift = (before, after) =>
  Math.hypot(
    after.left + after.right - before.left - before.right,
    after.top + after.bottom - before.top - before.bottom,
  ) / 2;

/** The fewest coordinates that make a shape: a circle's centre and radius. */
const MIN_SHAPE_COORDINATES = 3;

/**
 * The box around an image map's shape, or `null` for one that stands for the whole image.
 * @param {string} shape
 * @param {number[]} coordinates
 * @returns {Box | null}
 */
export function shapeBounds(shape, coordinates) {
  if (coordinates.length < MIN_SHAPE_COORDINATES) return null;
  const [x, y, radius] = coordinates;
  const corners = /^circ/i.test(shape) ? [x - radius, y - radius, x + radius, y + radius] : coordinates;
  const [xs, ys] = [0, 1].map(axis => corners.filter((_, index) => index % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** Neighbours overlap by this much through rounding and collapsed borders. */
const TOUCHING = 2;

/**
 * Whether a reader meets `one` before `other`: above it, or before it on its line. What is above but further along
 * starts the next column, and comes after.
 * @param {Edges} one
 * @param {Edges} other
 * @param {() => boolean} isRightToLeft
 */
export function isShownBefore(one, other, isRightToLeft) {
  if (one.top >= other.bottom - TOUCHING) return false;
  const [isLeft, isRight] = [one.right <= other.left + TOUCHING, one.left >= other.right - TOUCHING];
  if (isLeft || isRight) return isLeft !== isRightToLeft();
  return one.bottom <= other.top + TOUCHING;
}

/**
 * The indices of boxes, line by line. A box is on a line if it starts above the middle of every box there.
 * @param {Edges[]} boxes
 * @param {boolean} isRightToLeft
 */
export function readingOrder(boxes, isRightToLeft) {
  /** @type {number[][]} */
  const lines = [];
  let limit = -Infinity;
  for (const index of [...boxes.keys()].sort((a, b) => boxes[a].top - boxes[b].top)) {
    const { top, bottom } = boxes[index];
    if (top >= limit) {
      lines.push([]);
      limit = Infinity;
    }
    lines[lines.length - 1].push(index);
    limit = Math.min(limit, (top + bottom) / 2);
  }
  /** @param {number} index */
  const start = index => (isRightToLeft ? -boxes[index].right : boxes[index].left);
  return lines.flatMap(line => line.sort((a, b) => start(a) - start(b)));
}

/**
 * @param {Edges} outer
 * @param {Edges} inner
 */
export const encloses = (outer, inner) =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;
