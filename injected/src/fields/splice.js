// Whether a text went in at the caret, and left what was around it alone. No DOM access.

import { addsClosers, keepsText, linesOf } from './compare.js';
import { squash } from './display.js';

/** @import { Split } from './caret.js' */

/**
 * Whether the text is there with its spaces and line breaks.
 * @param {string} typed
 * @param {string} value
 */
function holdsAsTyped(typed, value) {
  const fold = (/** @type {string} */ text) => text.replace(/\s+/g, ' ');
  return fold(` ${value} `).includes(fold(typed)) && linesOf(value).join('\n').includes(linesOf(typed).join('\n'));
}

/**
 * For an input or a text area, where a mask may reformat the whole.
 * @param {string} typed
 * @param {string} value
 * @param {string} before
 * @param {Split | null} split `null` if the caret's place is not known
 */
export function fieldKeepsSplice(typed, value, before, split) {
  if (!split) return value !== before && value.includes(typed);
  const wanted = split.head + typed + split.tail;
  return value === wanted || (value !== before && keepsText(wanted, value, before));
}

/**
 * For an editor, whose blocks make white space of their own.
 * @param {string} typed
 * @param {string} value
 * @param {Split} split
 */
export const editorKeepsSplice = (typed, value, { head, tail }) =>
  squash(value) === squash(head + typed + tail) && holdsAsTyped(typed, value);

/**
 * For an editor that draws other lines as its caret moves: the caret's line has to be as the text would leave it.
 * @param {string} typed
 * @param {Split} was
 * @param {Split | null} now
 */
export function lineKeepsSplice(typed, was, now) {
  if (!now || now.selected) return false;
  const lastLine = (/** @type {string} */ text) => squash(linesOf(text).at(-1) ?? '');
  const firstLine = (/** @type {string} */ text) => squash(linesOf(text)[0] ?? '');
  return lastLine(now.head) === lastLine(was.head + typed) && firstLine(now.tail) === firstLine(was.tail);
}

/**
 * As `judgeDisplay`, for text that went in at the caret of an editor that draws its own.
 * @param {string} typed
 * @param {string} shown
 * @param {string} before
 * @param {boolean} wasPasted keys, but no paste, make an editor close brackets
 * @returns {'whole' | 'part' | 'altered' | 'unchanged'}
 */
export function judgeInsertion(typed, shown, before, wasPasted) {
  if (shown === before) return 'unchanged';
  if (!wasPasted && addsClosers(typed + before, shown)) return 'altered';
  const all = squash(shown);
  const isShown = linesOf(typed).map(line => all.includes(squash(line)));
  if (isShown.every(Boolean)) return 'whole';
  return isShown.at(-1) ? 'part' : 'altered';
}
