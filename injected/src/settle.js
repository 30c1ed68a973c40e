// Waiting, by events, for what an action started in this document. The backend watches the network.

import { ignorePresentSigns, isStarting, showsProgress } from './busy.js';
import { allAnimations, changesMoreThanPaint } from './dom/animations.js';
import { ANY_MUTATION } from './dom/mutations.js';
import { isScriptable } from './dom/events.js';
import { FRAME_TIMEOUT_MS, afterDelay, nextFrame, waitAtMost } from './dom/scheduling.js';
import { documentStatus, takePostedAddresses } from './dom/submissions.js';
import { takeRefusedFields } from './dom/validation.js';
import { takeInvalidFields } from './fields/invalid.js';
import { expectPrompts, takeDeclinedPrompts } from './prompts.js';

/** A transition is over within this time; a longer animation is decoration or a progress indicator. */
const SHORT_ANIMATION_MS = 700;
/** A page that changes on every frame is not waited for, unless the action's input set it going. */
const MAX_BUSY_FRAMES = 3;

/** Animations that were running before the action, or have been waited for. @type {WeakSet<Animation | ViewTransition>} */
let ignoredAnimations = new WeakSet();
let hasRequestedDownload = false;
/** A sign of progress has outlasted one wait of this action. It is owned up to, and holds up no other. */
let hasOutlastedWait = false;

/** A link with `download` starts no navigation or request that the backend would hear of. */
export function listenForDownloads() {
  Reflect.get(window, 'navigation')?.addEventListener('navigate', (/** @type {Event} */ event) => {
    hasRequestedDownload ||= typeof Reflect.get(event, 'downloadRequest') === 'string' && !event.defaultPrevented;
  });
}

/**
 * Starts an action: whatever is under way now is not its doing.
 * @param {boolean} resumes the timers that the last action left running are still waited for
 */
export function begin(resumes) {
  const animations = allAnimations();
  ignoredAnimations = new WeakSet(animations);
  ignorePresentSigns(animations);
  hasRequestedDownload = hasOutlastedWait = false;
  expectPrompts();
  takeRefusedFields();
  takePostedAddresses();
  dispatchEvent(new Event(resumes ? 'gormes:resume' : 'gormes:begin'));
}

/**
 * `timers.js` answers from the page's own world by cancelling the event.
 * @param {'timers' | 'animating' | 'overdue' | 'answering' | 'due'} question
 */
const ask = question => !dispatchEvent(new Event(`gormes:${question}`, { cancelable: true }));
const hasPendingTimers = () => ask('timers');
const isInProgress = () => showsProgress(ask('answering'));
const isYetToStart = () => isStarting(ask('due'));

/** @param {number} ms */
const timersIdle = ms => waitAtMost(ms, done => addEventListener('gormes:idle', done, { once: true }));

const pendingAnimations = () =>
  allAnimations().filter(animation => {
    const isShort = Number(animation.effect?.getComputedTiming().endTime) <= SHORT_ANIMATION_MS;
    return (
      isShort &&
      animation.playState === 'running' &&
      !ignoredAnimations.has(animation) &&
      changesMoreThanPaint(animation)
    );
  });

/**
 * @param {Animation[]} animations
 * @param {number} ms
 */
const animationsFinished = (animations, ms) =>
  waitAtMost(ms, done => Promise.allSettled(animations.map(animation => animation.finished)).then(done));

/**
 * Resolves to whether the document became idle within `ms`: no timers, animations or changes for a frame, and no
 * sign that it is still at work.
 * @param {{ms: number, draw: boolean}} request without `draw`, no frame is awaited unless something is pending
 */
export async function settle({ ms, draw }) {
  const deadline = performance.now() + ms;
  const timeLeft = () => deadline - performance.now();
  /** @type {boolean} */
  let hasChanged;
  const observer = new MutationObserver(() => (hasChanged = true));
  observer.observe(document, ANY_MUTATION);
  let isIdle = !isScriptable() || (!draw && !hasPendingTimers());
  let busyFrames = 0;
  while (!isIdle && timeLeft() > 0) {
    // An idle callback may not run until a frame is drawn, so timers get only a frame's time in each round.
    if (hasPendingTimers()) await timersIdle(Math.min(timeLeft(), FRAME_TIMEOUT_MS));
    hasChanged = false;
    await nextFrame();
    // Its callback is run only once the old view has been drawn, which may take more than a frame.
    const transition = document.activeViewTransition;
    if (transition && !ignoredAnimations.has(transition)) {
      ignoredAnimations.add(transition);
      await waitAtMost(timeLeft(), done => transition.updateCallbackDone.then(done, done));
      continue;
    }
    const animations = pendingAnimations();
    if (animations.length) await animationsFinished(animations, Math.min(timeLeft(), SHORT_ANIMATION_MS));
    for (const animation of animations) ignoredAnimations.add(animation);
    if (animations.length || hasPendingTimers()) continue;
    isIdle = !hasChanged || (++busyFrames > MAX_BUSY_FRAMES && !ask('animating'));
    if (isIdle && ((!hasOutlastedWait && isInProgress()) || isYetToStart())) {
      isIdle = false;
      await pause({ ms: Math.min(timeLeft(), FRAME_TIMEOUT_MS) });
    }
  }
  observer.disconnect();
  hasOutlastedWait ||= !isIdle && isInProgress();
  return isIdle;
}

/**
 * Between two polls of a condition: resolves a frame after the document changes, or after `ms`, since styles and
 * shadow trees change unobserved.
 * @param {{ms: number}} request
 */
export async function pause({ ms }) {
  /** @type {MutationObserver | undefined} */
  let observer;
  await waitAtMost(ms, done => {
    observer = new MutationObserver(done);
    observer.observe(document, ANY_MUTATION);
  });
  observer?.disconnect();
  await nextFrame();
  return null;
}

/**
 * A load that is stopped fires no `load`. One that ends fires it in the same task as `readystatechange`.
 * @param {() => void} done
 */
function afterLoad(done) {
  document.addEventListener('readystatechange', () => {
    if (document.readyState === 'complete') afterDelay(0, done);
  });
}

/**
 * As `settle`, after the document's `load` if `loads` is set.
 * @param {{ms: number, draw: boolean, loads: boolean}} request
 */
export async function rest({ ms, draw, loads }) {
  const deadline = performance.now() + ms;
  // Firefox's error pages never load.
  const isErrorPage = document.readyState === 'interactive' && /^about:\w*error/.test(document.documentURI);
  if (loads && document.readyState !== 'complete' && !isErrorPage) await waitAtMost(ms, afterLoad);
  const quiet = await settle({ ms: deadline - performance.now(), draw });
  const downloading = hasRequestedDownload;
  hasRequestedDownload = false;
  const parsing = document.readyState === 'loading';
  const overdue = ask('overdue') || (quiet && hasOutlastedWait && isInProgress());
  const starting = !quiet && isYetToStart();
  const [declined, invalid] = [takeDeclinedPrompts(), takeInvalidFields()];
  const [posted, status] = [takePostedAddresses(), loads ? documentStatus() : null];
  return { quiet, parsing, starting, downloading, overdue, declined, invalid, posted, status };
}
