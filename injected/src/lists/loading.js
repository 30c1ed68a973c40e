// Waiting for the rows that a list has drawn to load.

import { BRIEF_MS, LONG_MS, Patience } from './journey.js';

/** @import { Doubts, Look } from './doubts.js' */

/** For rows that look like placeholders as a whole, in a list that has not been seen to have any. */
const GRAVE_MS = 2000;

/**
 * Returns the rows once no doubt is left, or time has run out for it.
 * @template {Look} T
 * @param {Doubts} doubts
 * @param {T[]} rows as they are now
 * @param {() => T[]} readAgain
 * @returns {import('./journey.js').Journey<{rows: T[], haveLoaded: boolean}>}
 */
export async function* awaitLoaded(doubts, rows, readAgain) {
  const patience = new Patience();
  /** @type {Set<string>} */
  const seen = new Set();
  for (; ; rows = readAgain()) {
    const { marks, isGrave, isKnown } = doubts.about(rows);
    for (const mark of marks) seen.add(mark);
    const unknownMs = isGrave ? GRAVE_MS : BRIEF_MS;
    if (!marks.size || !(yield* patience.pause(isKnown ? LONG_MS : unknownMs)))
      return { rows, haveLoaded: doubts.conclude(seen, marks) };
  }
}
