// The signs by which a page tells a person to wait: a spinner, a skeleton, or a screen with nothing on it yet.

import { allAnimations } from './dom/animations.js';
import { isCustomElement } from './dom/elements.js';
import { isVisible } from './dom/visibility.js';
import { clipToViewport } from './geometry.js';
import { Walk } from './read/walk.js';

const DECLARED = '[aria-busy=true], progress:not([value]), [role=progressbar]:not([aria-valuenow], [aria-valuetext])';
const MOVING_PICTURES = 'img[src*=".gif"]';
/** Anything thinner is a caret or a spacer. */
const MIN_SIGN_SIDE = 4;
/** A larger moving picture is content. */
const MAX_SPINNER_SIDE = 64;

/** What an application shows before it has started is a small page, with a few words at most. */
const MAX_SHELL_ELEMENTS = 200;
const MAX_SHELL_CHARACTERS = 60;
/** A page that is still bare after this long will stay so. */
const MAX_START_MS = 30_000;

/** The signs that were there before the action. @type {WeakSet<Element | Animation>} */
let earlierSigns = new WeakSet();
let hasBeenActedOn = false;

/** @param {Animation[]} animations those that are running */
export function ignorePresentSigns(animations) {
  const shown = [...document.querySelectorAll(`${DECLARED}, ${MOVING_PICTURES}`)].filter(isShown);
  earlierSigns = new WeakSet([...animations, ...shown]);
  hasBeenActedOn = true;
}

/** @param {Element} element */
function isShown(element) {
  const { width, height } = clipToViewport(element.getBoundingClientRect(), innerWidth, innerHeight);
  return Math.min(width, height) > 1 && isVisible(element);
}

/**
 * Turning or pulsing without end. A caret blinks in steps.
 * @param {Animation} animation
 */
function isSpinning(animation) {
  const { effect } = animation;
  if (earlierSigns.has(animation) || !(effect instanceof KeyframeEffect) || !effect.target) return false;
  if (effect.getComputedTiming().endTime !== Infinity || animation.playState !== 'running') return false;
  const blinks = effect.getKeyframes().every(frame => /^step/.test(frame.easing) && !frame.transform && !frame.rotate);
  const { width, height } = effect.target.getBoundingClientRect();
  return !blinks && Math.min(width, height) >= MIN_SIGN_SIDE && isShown(effect.target);
}

/** @param {Element} picture */
function isSpinnerSized({ clientWidth, clientHeight }) {
  return (
    Math.min(clientWidth, clientHeight) >= MIN_SIGN_SIDE && Math.max(clientWidth, clientHeight) <= MAX_SPINNER_SIDE
  );
}

/** @param {string} selector */
const newSigns = selector =>
  [...document.querySelectorAll(selector)].filter(element => !earlierSigns.has(element) && isShown(element));

/**
 * Whether the action has brought up a sign of work in progress. Mere movement may be decoration, so it counts only
 * while a server is answering.
 * @param {boolean} isBeingAnswered
 */
export function showsProgress(isBeingAnswered) {
  if (newSigns(DECLARED).length) return true;
  return isBeingAnswered && (allAnimations().some(isSpinning) || newSigns(MOVING_PICTURES).some(isSpinnerSized));
}

/** How many characters the page shows, or `null` if it has more to offer than a few words. */
function charactersOfShell() {
  const elements = document.body?.getElementsByTagName('*');
  if (!elements || elements.length > MAX_SHELL_ELEMENTS) return null;
  if (document.querySelector('a[href], button, input')?.checkVisibility()) return null;
  // A component may keep its content in a closed shadow root.
  const hasContent = (/** @type {Element} */ element) =>
    (element.localName === 'video' || (isCustomElement(element) && !element.shadowRoot && !element.firstChild)) &&
    isShown(element);
  const { items, sightings } = new Walk({}).from(document.documentElement);
  if (sightings.embedded.length || [...elements].some(hasContent)) return null;
  const characters = items.reduce((sum, item) => sum + (item.kind === 'text' ? item.text.length : Infinity), 0);
  return characters <= MAX_SHELL_CHARACTERS ? characters : null;
}

/**
 * Whether the page is an application that has yet to draw itself: it has nothing to use, and something is under way.
 * @param {boolean} hasTimerToCome
 */
export function isStarting(hasTimerToCome) {
  if (hasBeenActedOn || window !== top || performance.now() > MAX_START_MS) return false;
  const isUnderWay = hasTimerToCome || allAnimations().some(isSpinning);
  if (!isUnderWay && !document.querySelector('script[src]')) return false;
  const characters = charactersOfShell();
  return isUnderWay
    ? characters !== null
    : characters === 0 && ![...document.querySelectorAll('img, svg')].some(isShown);
}
