// Waiting, by events, for what an action started in this document. The backend watches the network.

import { allAnimations, isScriptable } from './dom.js';

/** A hidden or off-screen document draws no frames. */
const FRAME_FALLBACK_MS = 100;
const SHORT_ANIMATION_MS = 700;
/** A page that changes on every frame is not waited for. */
const MAX_BUSY_FRAMES = 3;
const PAINT_ONLY =
  /^(offset|computedOffset|easing|composite|fill|stroke.*|filter|.*[cC]olor|.*Shadow|background.*|outline.*|textDecoration.*)$/;

/** Animations that were running before the action. @type {WeakSet<Animation>} */
let earlier = new WeakSet();

/**
 * Resolves when `start` calls back, or after `ms`.
 * @param {number} ms
 * @param {(done: () => void) => unknown} start
 * @returns {Promise<void>}
 */
function within(ms, start) {
  if (!isScriptable()) return Promise.resolve();
  return new Promise(resolve => {
    afterDelay(ms, resolve);
    start(resolve);
  });
}

/** Taken now, so that a timer watch installed later in the same world does not count our own waits. */
const ownTimers = { signal: AbortSignal.timeout.bind(AbortSignal), frame: requestAnimationFrame.bind(window) };

/**
 * In a document sandboxed without scripts, Chromium runs our listeners but never a `setTimeout`.
 * @param {number} ms
 * @param {() => void} done
 */
const afterDelay = (ms, done) => ownTimers.signal(Math.max(ms, 0)).addEventListener('abort', () => done());

/** Resolves once the next frame's callbacks and observers have run. */
export const nextFrame = () =>
  within(FRAME_FALLBACK_MS, done =>
    ownTimers.frame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        done();
      };
      port2.postMessage(0);
    }),
  );

/** @param {Animation} animation */
export const movesThings = ({ effect }) =>
  effect instanceof KeyframeEffect &&
  effect.getKeyframes().some(frame => Object.keys(frame).some(property => !PAINT_ONLY.test(property)));

/** `timers.js` answers from the page's own world by cancelling the event. */
const hasTimers = () => !dispatchEvent(new Event('gormes:timers', { cancelable: true }));

const shortAnimations = () =>
  allAnimations().filter(animation => {
    const isShort = Number(animation.effect?.getComputedTiming().endTime) <= SHORT_ANIMATION_MS;
    return isShort && animation.playState === 'running' && !earlier.has(animation) && movesThings(animation);
  });

/** Whatever is under way now is not the coming action's doing. */
export function begin() {
  earlier = new WeakSet(allAnimations());
  hasAskedForDownload = false;
  dispatchEvent(new Event('gormes:begin'));
}

/**
 * Resolves to whether the document came to rest within `ms`.
 * @param {{ms: number, draw: boolean}} request without `draw`, no frame is awaited unless something is pending
 */
export async function settle({ ms, draw }) {
  const deadline = performance.now() + ms;
  const left = () => deadline - performance.now();
  /** @type {boolean} */
  let hasChanged;
  const observer = new MutationObserver(() => (hasChanged = true));
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  let isQuiet = !isScriptable() || (!draw && !hasTimers());
  for (let busyFrames = 0; !isQuiet && left() > 0;) {
    // An idle callback may not run until a frame is drawn.
    if (hasTimers())
      await within(Math.min(left(), FRAME_FALLBACK_MS), done => addEventListener('gormes:idle', done, { once: true }));
    hasChanged = false;
    await nextFrame();
    const animations = shortAnimations();
    if (animations.length)
      await within(Math.min(left(), SHORT_ANIMATION_MS), done =>
        Promise.allSettled(animations.map(one => one.finished)).then(done),
      );
    for (const animation of animations) earlier.add(animation);
    isQuiet = !animations.length && !hasTimers() && (!hasChanged || ++busyFrames > MAX_BUSY_FRAMES);
  }
  observer.disconnect();
  return isQuiet;
}

/**
 * Between two looks at a condition: resolves a frame after the document changes, or after `ms`, since styles and
 * shadow trees change unobserved.
 * @param {{ms: number}} request
 */
export async function pause({ ms }) {
  /** @type {MutationObserver | undefined} */
  let observer;
  await within(ms, done =>
    (observer = new MutationObserver(done)).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    }),
  );
  observer?.disconnect();
  await nextFrame();
  return null;
}

let hasAskedForDownload = false;
// A link with `download` starts no navigation or request that the backend would hear of.
Reflect.get(window, 'navigation')?.addEventListener('navigate', (/** @type {Event} */ event) => {
  hasAskedForDownload ||= typeof Reflect.get(event, 'downloadRequest') === 'string' && !event.defaultPrevented;
});

/**
 * As `settle`, after the document's `load` if `loads` is set.
 * @param {{ms: number, draw: boolean, loads: boolean}} request
 */
export async function rest({ ms, draw, loads }) {
  const deadline = performance.now() + ms;
  // A load that is stopped fires no `load`. One that ends fires it in the same task as this.
  const whenComplete = (/** @type {() => void} */ done) =>
    document.addEventListener('readystatechange', () => document.readyState === 'complete' && afterDelay(0, done));
  if (loads && document.readyState !== 'complete') await within(ms, whenComplete);
  const quiet = await settle({ ms: deadline - performance.now(), draw });
  const downloading = hasAskedForDownload;
  hasAskedForDownload = false;
  return { quiet, parsing: document.readyState === 'loading', downloading };
}
