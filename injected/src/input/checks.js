// The actionability checks on one element. Each throws a refusal that says what to do; `aim.js` has their order.

import { describe } from '../aria/names.js';
import { isWidget } from '../aria/roles.js';
import { isDisabled } from '../aria/states.js';
import { changesMoreThanPaint } from '../dom/animations.js';
import { visibleTargetsOf } from '../dom/retarget.js';
import { nextFrame } from '../dom/scheduling.js';
import { closest, contains, queryDeep, topModal } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { centreShift } from '../geometry.js';
import { Refusal } from '../refusal.js';

/** Enough for the buttons of a dialog or a cookie banner. */
const MAX_SUGGESTED_CONTROLS = 4;

/**
 * The controls that a refusal offers for getting an obstacle out of the way.
 * @param {Element} obstacle
 */
export const controlsIn = obstacle =>
  queryDeep(obstacle)
    .filter(inner => isWidget(inner) && isVisible(inner))
    .slice(0, MAX_SUGGESTED_CONTROLS);

/**
 * Returns what a person would point at.
 * @param {Element} element
 */
export function checkVisible(element) {
  const targets = visibleTargetsOf(element);
  if (!targets.length)
    throw new Refusal('target_hidden', 'is not visible; open or hover over what hides it, or take a fresh snapshot');
  return targets;
}

/** @param {Element} element */
export function checkEnabled(element) {
  if (isDisabled(element)) throw new Refusal('target_disabled', 'is disabled; do what the page needs first');
}

/** @param {Element} element */
export function checkNotInert(element) {
  checkNotBehindModal(element);
  checkNotMarkedInert(element);
}

/** @param {Element} element */
function checkNotBehindModal(element) {
  const modal = topModal();
  if (modal && !contains(modal, element) && !closest(element, outer => outer.matches('dialog:modal'))) {
    throw new Refusal('target_inert', `is behind ${describe(modal)}; answer it first`, controlsIn(modal));
  }
}

/** @param {Element} element */
export function checkNotMarkedInert(element) {
  // A modal dialog escapes the `inert` of its ancestors.
  const decider = closest(element, outer => outer.hasAttribute('inert') || outer.matches('dialog:modal'));
  if (decider?.hasAttribute('inert'))
    throw new Refusal('target_inert', 'is in an inert part of the page; close what is open over it');
}

/** @param {Element} element */
const hasOwnAnimation = element =>
  element.getAnimations().some(animation => animation.playState === 'running' && changesMoreThanPaint(animation));

/**
 * Waiting a frame for every click would double its time, so an element is watched only on a retry or while it is
 * animated. The guard catches a miss on any other moving target.
 * @param {Element} element
 * @param {number} attempt
 */
export const mayBeMoving = (element, attempt) => attempt > 0 || closest(element, hasOwnAnimation) !== null;

/** A smaller shift is rounding, and leaves the pointer on the same pixel. */
const MAX_STABLE_SHIFT = 0.5;

/**
 * @param {Element} element
 * @param {number} frames how many to watch it for
 * @param {boolean} [acceptsMoving] the frames are awaited, but a moving element passes
 */
export async function checkStable(element, frames, acceptsMoving = false) {
  const before = element.getBoundingClientRect();
  for (let frame = 0; frame < frames; frame++) await nextFrame();
  const isStable = centreShift(before, element.getBoundingClientRect()) < MAX_STABLE_SHIFT;
  if (!isStable && !acceptsMoving) throw new Refusal('target_occluded', 'keeps moving; wait for the page to rest');
}
