// Actionability: one ordered list of checks, which every kind of input passes.

import { imageOf } from '../dom/boxes.js';
import { contentMap, frameElement } from '../dom/frames.js';
import { elementAt } from '../dom/hit-test.js';
import { closest, parentOf, queryDeep } from '../dom/tree.js';
import { elementOf } from '../identity/nodes.js';
import { checkEnabled, checkNotInert, checkStable, checkVisible, mayBeMoving } from './checks.js';
import { findPoints, occlusionRefusal } from './hit-target.js';

/** @import { Point } from '../geometry.js' */

/**
 * @typedef {object} Aim
 * @property {number} node
 * @property {Point | null} at fractions of the element's box
 * @property {Point | null} point an exact point that the caller chose
 * @property {number} attempt how many times this has been tried
 * @property {boolean} lastTry time is up: a target that never stops moving is taken as it is
 * @property {boolean} reveal a frame above said that the target is out of its sight
 * @property {boolean} [whole] the controls inside the element count as the element
 *
 * @typedef {object} Findings what the checks have found so far
 * @property {Element} element
 * @property {Element[]} targets what a person would point at to use it
 * @property {Point[]} points where input reaches it
 * @property {Element | null} obstacle what intercepts input at other points
 */

/**
 * Each throws a refusal or adds to the findings. One marked `mayWait` returns a promise if it has to let the page run.
 * @type {{run: (found: Findings, aim: Aim) => Promise<void> | void, mayWait?: boolean}[]}
 */
const CHECKS = [
  { run: attached },
  { run: visible },
  { run: enabled },
  { run: notInert },
  { run: stable, mayWait: true },
  { run: hitTest },
  { run: scrolledIntoView, mayWait: true },
  { run: receivesEvents },
];

/**
 * Runs the checks in order. Returns the element and the points, in this viewport, where input reaches it.
 * @param {Aim} aim
 */
export async function aimAt(aim) {
  const found = /** @type {Findings} */ ({});
  for (const [index, check] of CHECKS.entries()) {
    const waiting = check.run(found, aim);
    if (!waiting) continue;
    await waiting;
    // While the page ran, a virtual list may have recycled the row or a bar slid in, so the earlier checks run again.
    for (const earlier of CHECKS.slice(0, index)) if (!earlier.mayWait) earlier.run(found, aim);
  }
  return { element: found.element, points: found.points };
}

/**
 * @param {Findings} found
 * @param {Aim} aim
 */
function attached(found, { node }) {
  found.element = elementOf(node);
}

/** @param {Findings} found */
function visible(found) {
  found.targets = checkVisible(found.element);
}

/** @param {Findings} found */
function enabled({ element }) {
  checkEnabled(element);
}

/** @param {Findings} found */
function notInert({ element }) {
  checkNotInert(element);
}

/** An animation that has just begun may not move its element until the second frame. */
const STABLE_FRAMES = 2;

/**
 * @param {Findings} found
 * @param {Aim} aim
 */
function stable({ element, targets }, { attempt, lastTry }) {
  if (mayBeMoving(element, attempt)) return checkStable(targets[0], STABLE_FRAMES, lastTry);
}

/**
 * @param {Findings} found
 * @param {Aim} aim
 */
function hitTest(found, aim) {
  Object.assign(found, findPoints(found.element, found.targets, aim));
}

/**
 * @param {Findings} found
 * @param {Aim} aim
 */
function scrolledIntoView({ targets, points, obstacle }, aim) {
  // An exact point is in the viewport as the caller saw it.
  if (aim.point) return;
  const needsScroll = !points.length || aim.reveal || (aim.at && isPartlyOffScreen(targets[0]));
  if (!needsScroll) return;
  const target = boxedElementFor(targets[targets.length - 1]);
  const before = target.getBoundingClientRect();
  target.scrollIntoView({ block: alignmentFor(aim, obstacle), inline: 'center', behavior: 'instant' });
  const after = target.getBoundingClientRect();
  // In a frame, it may be a document above that scrolled.
  const hasScrolled = aim.reveal || after.top !== before.top || after.left !== before.left;
  if (hasScrolled) return checkStable(target, STABLE_FRAMES, aim.lastTry);
}

/** @param {Findings} found */
function receivesEvents({ element, points, obstacle }) {
  if (!points.length) throw occlusionRefusal(element, obstacle);
}

/** @param {Element} element */
function isPartlyOffScreen(element) {
  const box = element.getBoundingClientRect();
  return box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth;
}

/**
 * An element with no box of its own is scrolled to by what draws it.
 * @param {Element} element
 */
function boxedElementFor(element) {
  if (element.getClientRects().length) return element;
  return (
    imageOf(element) ?? queryDeep(element).find(inner => inner.getClientRects().length) ?? parentOf(element) ?? element
  );
}

/** @type {ScrollLogicalPosition[]} */
const ALIGNMENTS = ['center', 'end', 'start'];
/** A bar may slide away after a scroll, so each alignment gets a second attempt. */
const ATTEMPTS_PER_ALIGNMENT = 2;

/**
 * Under a fixed or sticky bar, another alignment may free the element. After trying each, it is centred again.
 * @param {Aim} aim
 * @param {Element | null} obstacle
 */
function alignmentFor({ attempt, reveal }, obstacle) {
  const mayBeUnderBar = reveal || closest(obstacle, outer => /^(fixed|sticky)$/.test(getComputedStyle(outer).position));
  return (mayBeUnderBar && ALIGNMENTS[Math.floor(attempt / ATTEMPTS_PER_ALIGNMENT)]) || ALIGNMENTS[0];
}

/** Each document above the element adds its own wait, so that wait is the shortest that shows a move. */
const STABLE_FRAMES_ABOVE = 1;

/**
 * The same checks on an iframe. Carries points from it into this document, keeping those where the frame is on top.
 * @param {{frame: number, points: Point[], attempt: number, lastTry: boolean}} request
 */
export async function lift({ frame, points, attempt, lastTry }) {
  const element = frameElement(frame);
  checkVisible(element);
  checkEnabled(element);
  checkNotInert(element);
  if (mayBeMoving(element, attempt)) await checkStable(element, STABLE_FRAMES_ABOVE, lastTry);
  const map = new DOMMatrix(contentMap(element));
  const lifted = points.map(([x, y]) => map.transformPoint({ x, y })).map(({ x, y }) => /** @type {Point} */ ([x, y]));
  const clear = lifted.filter(point => elementAt(...point) === element);
  if (!clear.length) throw occlusionRefusal(element, elementAt(...lifted[0]));
  return { points: clear };
}
