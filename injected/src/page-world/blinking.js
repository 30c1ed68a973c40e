// Telling a blinking caret from work that a timer does.

import { ANY_MUTATION } from '../dom/mutations.js';

const { apply } = Reflect;
const { observe, takeRecords, disconnect } = MutationObserver.prototype;
const observer = new MutationObserver(() => {});

/** Anything quicker is an animation. */
export const MIN_BLINK_MS = 400;

/** Call it before an interval's turn, and `wasBlink` after. */
export const watchTurn = () => apply(observe, observer, [document, ANY_MUTATION]);

/** Whether the turn changed something, and nothing but styles. */
export function wasBlink() {
  /** @type {MutationRecord[]} */
  const changes = apply(takeRecords, observer, []);
  apply(disconnect, observer, []);
  for (let index = 0; index < changes.length; index++) {
    if (changes[index].attributeName !== 'style' && changes[index].attributeName !== 'class') return false;
  }
  return changes.length > 0;
}
