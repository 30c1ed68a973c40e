// Waits with a time limit, which work in a document that draws no frames or runs no timers.

import { isScriptable } from './events.js';

/** A hidden or off-screen document draws no frames, so one is awaited only this long. */
export const FRAME_TIMEOUT_MS = 100;

/** Taken as the script loads, so that `timers.js`, if it comes later to the same world, does not count our waits. */
const nativeTimers = { signal: AbortSignal.timeout.bind(AbortSignal), frame: requestAnimationFrame.bind(window) };

/**
 * In a document sandboxed without scripts, Chromium runs our listeners but never a `setTimeout`.
 * @param {number} ms
 * @param {() => void} done
 */
export const afterDelay = (ms, done) => nativeTimers.signal(Math.max(ms, 0)).addEventListener('abort', () => done());

/**
 * Resolves when `start` calls back, or after `ms`.
 * @param {number} ms
 * @param {(done: () => void) => unknown} start
 * @returns {Promise<void>}
 */
export function waitAtMost(ms, start) {
  if (!isScriptable()) return Promise.resolve();
  return new Promise(resolve => {
    afterDelay(ms, resolve);
    start(resolve);
  });
}

/** @param {() => void} done */
function inNextTask(done) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    done();
  };
  port2.postMessage(0);
}

/** Resolves once the next frame's callbacks and observers have run. */
export const nextFrame = () => waitAtMost(FRAME_TIMEOUT_MS, done => nativeTimers.frame(() => inNextTask(done)));
