// Editors that keep their text and selection to themselves. Each moves its selection by script when it hears a key,
// and gives what is selected when it hears `copy`, so one can be steered to a line that it has not drawn. The events
// are ours: they change no text, and leave the system's clipboard alone.

import { isEditingHost } from '../dom/elements.js';
import { nextFrame } from '../dom/scheduling.js';
import { copiedText } from './clipboard.js';
import { isMac } from './focus.js';
import { caretStepsIn } from './occurrences.js';

/** Blank space taller than this is no margin or empty line; it stands for lines that are not drawn. */
const MIN_SPACER_HEIGHT = 200;

/**
 * An editor draws a long document in part, with padding or a blank block in place of the rest.
 * @param {Element} editor
 */
export function mayHoldUndrawnLines(editor) {
  if (!isEditingHost(editor)) return false;
  if (parseFloat(getComputedStyle(editor).paddingTop) > MIN_SPACER_HEIGHT) return true;
  const leastHeight = (/** @type {Element} */ child) => (child.matches('div:read-only') ? 0 : MIN_SPACER_HEIGHT);
  return [...editor.children].some(child => !child.hasChildNodes() && child.clientHeight > leastHeight(child));
}

const KEY_CODES = {
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  a: 65,
};

/** @typedef {keyof typeof KEY_CODES} Key */

/**
 * Returns whether the editor acted on the key.
 * @param {Element} editor
 * @param {Key} key
 * @param {EventModifierInit} [modifiers]
 */
function press(editor, key, modifiers) {
  const names = { key, code: key === 'a' ? 'KeyA' : key, keyCode: KEY_CODES[key], which: KEY_CODES[key] };
  const init = { ...names, ...modifiers, bubbles: true, cancelable: true, composed: true };
  const wasHandled = !editor.dispatchEvent(new KeyboardEvent('keydown', init));
  editor.dispatchEvent(new KeyboardEvent('keyup', init));
  return wasHandled;
}

const command = () => (isMac() ? { metaKey: true } : { ctrlKey: true });

/** @param {Element} editor */
export const moveToStart = editor => press(editor, isMac() ? 'ArrowUp' : 'Home', command());

/** @param {Element} editor */
export const moveToEnd = editor => press(editor, isMac() ? 'ArrowDown' : 'End', command());

/**
 * The whole text of a focused editor, whose caret is then at the start. It is `null` if the editor cannot be steered.
 * @param {Element} editor
 */
export function wholeTextOf(editor) {
  if (!press(editor, 'a', command())) return null;
  const text = copiedText(editor);
  if (text && moveToStart(editor)) return text;
  // Nothing may stay selected for the next text to replace.
  if (!press(editor, 'ArrowLeft') && isEditingHost(editor)) getSelection()?.collapseToStart();
  return null;
}

/** @param {string} text */
const lineBreaksIn = text => text.split('\n').length - 1;

/**
 * From the longest stride to the shortest, each with the unit in which the way is measured.
 * @type {{back: Key, forth: Key, measure: (text: string) => number}[]}
 */
const STRIDES = [
  { back: 'PageUp', forth: 'PageDown', measure: lineBreaksIn },
  { back: 'ArrowUp', forth: 'ArrowDown', measure: lineBreaksIn },
  { back: 'ArrowLeft', forth: 'ArrowRight', measure: caretStepsIn },
];
/** Wrapped lines and folds make a stride fall short or go too far, so each is corrected this often. */
const MAX_CORRECTIONS = 40;
/** A page is kept from running for no longer than this. */
const MAX_BUSY_MS = 50;

/** No editor's page is longer, so a shorter way is not worth the overshoot. */
const MIN_PAGED_LINES = 100;

/**
 * Extends the selection from a bare caret at `from` until it ends at `to`. Returns whether it got there.
 * @param {Element} editor
 * @param {string} text all that it holds
 * @param {{from: number, to: number, deadline: number}} way
 */
async function extend(editor, text, { from, to, deadline }) {
  let [at, rested] = [from, performance.now()];
  const isFar = lineBreaksIn(text.slice(from, to)) > MIN_PAGED_LINES;
  for (const { back, forth, measure } of STRIDES.slice(isFar ? 0 : 1)) {
    let stride = 0;
    for (let round = 0; round < MAX_CORRECTIONS && at !== to; round++) {
      const distance = measure(text.slice(Math.min(at, to), Math.max(at, to)));
      // The first press shows how far one goes.
      const presses = stride ? Math.floor(distance / stride) : Math.min(distance, 1);
      if (!presses) break;
      for (let count = 0; count < presses; count++) {
        if (performance.now() > deadline) return false;
        if (performance.now() > rested + MAX_BUSY_MS) rested = await nextFrame().then(() => performance.now());
        press(editor, at < to ? forth : back, { shiftKey: true });
      }
      const reached = from + copiedText(editor).length;
      if (reached === at) break;
      const covered = measure(text.slice(Math.min(at, reached), Math.max(at, reached)));
      [at, stride] = [reached, Math.max(covered / presses, 1)];
    }
  }
  return at === to;
}

/**
 * Selects a part of the text, from a caret at its start. Returns false, with nothing selected, if the editor does not
 * go there, as for a line that is folded away.
 * @param {Element} editor
 * @param {string} text all that it holds
 * @param {{start: number, end: number}} part
 * @param {number} ms
 */
export async function steerTo(editor, text, { start, end }, ms) {
  const deadline = performance.now() + ms;
  const isAtStart = await extend(editor, text, { from: 0, to: start, deadline });
  // An arrow key leaves the caret at that end of a selection.
  if (isAtStart && start > 0) press(editor, 'ArrowRight');
  const isAtEnd = isAtStart && (await extend(editor, text, { from: start, to: end, deadline }));
  if (isAtEnd && copiedText(editor) === text.slice(start, end)) return true;
  moveToStart(editor);
  return false;
}
