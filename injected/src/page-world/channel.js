// One socket, event stream or worker, and whether an answer is still to come over it. No DOM access.

/** An answer that takes longer to begin is owned up to, and not waited for. */
export const ANSWER_MS = 1000;
/** Messages that follow each other more closely than this are parts of one answer. */
export const PAUSE_MS = 250;
/** A channel that left this many messages in a row unanswered expects no answers. */
const MAX_SILENCES = 2;

/**
 * @typedef {(isOverdue: boolean) => void} End
 *
 * @typedef {object} Action
 * @property {() => End | null} start registers a piece of work, unless it is no effect of the action
 * @property {() => number} began when the action did; 0 in a page that has had none
 * @property {() => number} now
 * @property {(callback: () => void, ms: number) => unknown} delay a timer that is not counted as the page's
 */

/**
 * @param {Action} action
 * @param {boolean} answersInParts
 */
export function watchChannel({ start, began, now, delay }, answersInParts) {
  /** @type {End | null} */
  let end = null;
  let awaitedSince = 0;
  /** Tells the timer that counts from those that a later message has made void. */
  let turn = 0;
  let isAsking = false;
  let silences = 0;
  let heardAt = -Infinity;
  /** It was talking on its own when it was asked, so it will not pause when it has answered. */
  let isFeed = false;

  const isAwaited = () => end !== null && awaitedSince >= began();
  const isTalking = () => now() - heardAt < PAUSE_MS;

  /** @param {boolean} isOverdue */
  function finish(isOverdue) {
    const ending = end;
    end = null;
    isAsking = false;
    turn++;
    ending?.(isOverdue);
  }

  /** @param {number} ms */
  function allow(ms) {
    const mine = ++turn;
    delay(() => {
      if (mine !== turn) return;
      if (isAsking) silences++;
      finish(isAsking);
    }, ms);
  }

  function open() {
    const earlier = end;
    end = start();
    earlier?.(false);
    awaitedSince = now();
  }

  return {
    /** The page has said something that calls for an answer. */
    ask() {
      if (isAwaited() && isAsking) return;
      if (!isAwaited()) {
        isFeed = isTalking();
        if (silences >= MAX_SILENCES) return;
        open();
        if (!end) return;
      }
      isAsking = true;
      allow(ANSWER_MS);
    },
    /** A message has come. Returns whether it may be the action's doing. */
    hear() {
      if (!isAwaited()) {
        isFeed = isTalking();
        if (answersInParts && !isFeed) open();
      }
      heardAt = now();
      silences = 0;
      isAsking = false;
      if (answersInParts && !isFeed && isAwaited()) allow(PAUSE_MS);
      else finish(false);
      return !isFeed;
    },
    close: () => finish(false),
    /** @param {number} time */
    hasSpokenSince: time => heardAt >= time,
  };
}
