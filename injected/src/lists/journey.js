// A long way through a list. It goes in legs, each a call from the executor, so it stops when the action does.

import { nextFrame } from '../dom/scheduling.js';

/**
 * It yields `moving` between steps, and `waiting` to have the page settle first. It is resumed with whether
 * requests are under way.
 * @template T
 * @typedef {AsyncGenerator<'moving' | 'waiting', T, boolean>} Journey
 */

/** @type {Journey<string> | null} */
let current = null;

/** @param {Journey<string>} journey it returns the word for how it ended */
export const setOut = journey => void (current = journey);

/**
 * Goes on for about `ms`. Resolves to `moving`, `waiting`, or how the journey ended.
 * @param {{ms: number, fetching: boolean}} request
 */
export async function travel({ ms, fetching }) {
  const until = performance.now() + ms;
  const journey = current;
  if (!journey) throw new Error('no journey has been started');
  for (;;) {
    const { done, value } = await journey.next(fetching);
    if (done) current = null;
    if (done || value === 'waiting' || performance.now() >= until) return value;
  }
}

/** Lists draw within this many frames of a scroll, unless they wait for something. */
const DRAWING_FRAMES = 4;
/** What a list that may have more gets to come up with it, if it shows no sign of fetching. */
export const BRIEF_MS = 1000;
/** What a list gets for rows that are known to be coming. */
export const LONG_MS = 5000;
/** A request that takes longer is a long poll. */
const FETCHING_MS = 10_000;

/** One wait for a list to draw: a few frames, then the page's timers and requests, then the time allowed. */
export class Patience {
  since = performance.now();
  pauses = 0;
  isFetching = false;
  hasWaited = false;

  /** Whether the list has had the frames that drawing takes. */
  get hasDrawn() {
    return this.pauses >= DRAWING_FRAMES;
  }

  /**
   * Lets the page go on a little. Returns false if the wait is over instead.
   * @param {number} ms
   * @returns {Journey<boolean>}
   */
  async *pause(ms) {
    const isLate = performance.now() - this.since > (this.isFetching ? FETCHING_MS : ms);
    if (this.hasWaited && isLate) return false;
    if (this.hasDrawn) {
      this.isFetching = yield 'waiting';
      this.hasWaited = true;
    } else {
      await nextFrame();
      yield 'moving';
    }
    this.pauses++;
    return true;
  }
}
