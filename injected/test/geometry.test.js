import {
  EVERYWHERE,
  centreShift,
  clipToViewport,
  containsPoint,
  hasArea,
  intersection,
  overlaps,
  pointIn,
  samplePoints,
  shapeBounds,
} from '../src/geometry.js';
import { check } from './check.js';

const edges = (left, top, right, bottom) => ({ left, top, right, bottom });
const box = (left, top, width, height) => ({ left, top, width, height });

check('boxes that only touch do not overlap', overlaps, [
  [edges(0, 0, 10, 10), edges(9, 9, 20, 20), true],
  [edges(0, 0, 10, 10), edges(10, 0, 20, 10), false],
  [edges(0, 10, 10, 20), edges(0, 0, 10, 10), false],
  [edges(-9999, 0, -9990, 10), EVERYWHERE, true],
]);

check('an intersection has the tighter edge on each side', intersection, [
  [edges(0, 5, 10, 30), edges(2, 0, 20, 20), edges(2, 5, 10, 20)],
  [edges(0, 5, 10, 30), EVERYWHERE, edges(0, 5, 10, 30)],
]);

check('a point on the edge is in the box', containsPoint, [
  [edges(0, 0, 10, 10), 10, 10, true],
  [edges(0, 0, 10, 10), 10.5, 5, false],
  [edges(0, 0, 10, 10), 5, -1, false],
]);

check('a box is clipped to the viewport', clipToViewport, [
  [edges(10, 20, 30, 60), 800, 600, box(10, 20, 20, 40)],
  [edges(-10, -20, 900, 700), 800, 600, box(0, 0, 800, 600)],
]);

check('a box off screen has no area in the viewport', one => hasArea(clipToViewport(one, 800, 600)), [
  [edges(0, 600, 10, 610), false],
  [edges(-20, -20, -10, -10), false],
  [edges(799, 599, 900, 700), true],
]);

check('the point at a fraction of 1 is still inside the box', pointIn, [
  [box(10, 20, 100, 50), [0, 0], [10, 20]],
  [box(10, 20, 100, 50), [0.5, 0.5], [60, 45]],
  [box(10, 20, 100, 50), [1, 1], [109, 69]],
]);

check('the first sample is the middle, on a whole pixel where there is room', one => samplePoints(one)[0], [
  [box(0, 0, 100, 40), [50, 20]],
  [box(0.6, 0.6, 101, 41), [51, 21]],
  [box(10.25, 0, 1, 40), [10.75, 20]],
  [box(0, 0, 0, 40), undefined],
]);

check(
  'rounding puts no sample outside the box',
  one =>
    samplePoints(one).filter(
      ([x, y]) => !containsPoint(edges(one.left, one.top, one.left + one.width, one.top + one.height), x, y),
    ),
  [
    [box(10.9, 10.9, 2, 2), []],
    [box(0.1, 0.1, 0.5, 0.5), []],
    [box(3.5, 7.5, 300, 20), []],
  ],
);

check('a box that grows about its centre has not moved', centreShift, [
  [edges(10, 10, 20, 20), edges(5, 5, 25, 25), 0],
  [edges(10, 10, 20, 20), edges(13, 14, 23, 24), 5],
]);

check("an image map's shape is bounded by its corners or its radius", shapeBounds, [
  ['rect', [10, 20, 30, 60], box(10, 20, 20, 40)],
  ['rect', [30, 60, 10, 20], box(10, 20, 20, 40)],
  ['CIRCLE', [50, 40, 10], box(40, 30, 20, 20)],
  ['poly', [0, 10, 20, 0, 40, 30], box(0, 0, 40, 30)],
  ['default', [], null],
]);
