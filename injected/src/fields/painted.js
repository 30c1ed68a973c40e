// Typing into a sink. The text is the editor's own, so it is read back from what the editor shows.

import { isInputOrTextArea } from '../dom/elements.js';
import { faceOf } from '../dom/faces.js';
import { focusedElement, queryDeep } from '../dom/tree.js';
import { elementOf } from '../identity/nodes.js';
import { arm, disarm } from '../input/guard.js';
import { Refusal } from '../refusal.js';
import { normalizeWhiteSpace, truncate } from '../text.js';
import { copiedText, paste } from './clipboard.js';
import { endsIn, judgeDisplay, keepsOldText } from './display.js';
import { isMac, takeFocus } from './focus.js';
import { judgeInsertion } from './splice.js';

/**
 * @typedef {object} Painting
 * @property {Element} sink
 * @property {Element | null} face
 * @property {string} before what was shown first
 * @property {string} rest what was shown once that had been deleted
 * @property {import('./typing.js').Mode} mode
 * @property {boolean} [wasPasted]
 * @property {boolean} [wasSelected] the text takes the place of its like
 */

let painting = /** @type {Painting} */ ({});
/** What has been typed into each sink since its last Enter. @type {WeakMap<Element, string>} */
const lastTyped = new WeakMap();

function shownText() {
  const { sink, face } = painting;
  if (face instanceof HTMLElement) return face.innerText.replaceAll('\u00a0', ' ');
  return isInputOrTextArea(sink) ? sink.value : '';
}

function isReadable() {
  const { face } = painting;
  return face !== null && ![face, ...queryDeep(face)].some(part => part instanceof HTMLCanvasElement);
}

/** @param {Event} event */
function forgetEnteredLine(event) {
  if (event instanceof KeyboardEvent && event.key === 'Enter') lastTyped.delete(/** @type {Element} */ (event.target));
}

/**
 * Focuses a sink, and keeps keys from going anywhere else.
 * @param {{node: number, ms: number, lines: number, mode: Painting['mode']}} request `lines` is of the text to come
 */
export function startPainting({ node, ms, lines, mode }) {
  const sink = elementOf(node);
  const isOneLine = sink.matches('input, [aria-multiline=false]');
  if (lines > 1 && isOneLine)
    throw new Refusal('value_rejected', 'would run each line as it came; type one line, then press Enter');
  const face = faceOf(sink);
  takeFocus(sink);
  sink.addEventListener('keydown', forgetEnteredLine, true);
  painting = { sink, face, before: '', rest: '', mode };
  painting.before = shownText();
  arm('keys', sink, { ms });
  return { mac: isMac(), one_line: isOneLine };
}

/**
 * Asked after select-all and delete. A terminal keeps its line through those: the reply is then how many characters
 * of it were typed here before, and otherwise `null`.
 */
export function leftOnLine() {
  const rest = (painting.rest = shownText());
  if (rest !== painting.before && !keepsOldText(painting.before, rest)) return null;
  const earlier = lastTyped.get(painting.sink) ?? '';
  const { length } = [...earlier];
  if (endsIn(rest, earlier)) return length;
  // A line with no editor of its own ignores select-all, so the Backspace has taken its last character.
  if (endsIn(painting.before, earlier)) return length - 1;
  return isReadable() || earlier.includes('\n') ? 0 : length;
}

/**
 * Editors neither indent pasted text nor close its brackets. The system's clipboard is left alone. Returns whether
 * the page took the text.
 * @param {{text: string}} request
 */
export function offerPaste({ text }) {
  const { sink } = painting;
  painting.rest = shownText();
  if (!text || focusedElement() !== sink) return false;
  painting.wasSelected = painting.mode === 'insert' && copiedText(sink) === text;
  painting.wasPasted = paste(sink, text) || shownText() !== painting.rest;
  return painting.wasPasted;
}

/** Enough to see what went wrong, in a message of one line. */
const QUOTED_CHARACTERS = 120;

/**
 * Refuses if the editor shows something else. `note` says what could not be confirmed.
 * @param {{text: string}} request
 * @returns {{echoed: boolean, note?: string}}
 */
export function readDisplay({ text }) {
  const { sink, face, rest, mode, wasPasted = false, wasSelected } = painting;
  if (disarm()?.interceptor !== undefined)
    throw new Refusal('value_rejected', 'lost the focus, and the rest of the text was held back; take a snapshot');
  lastTyped.set(sink, mode === 'replace' ? text : (lastTyped.get(sink) ?? '') + text);
  const shown = shownText();
  const verdict = mode === 'replace' ? judgeDisplay(text, shown, rest) : judgeInsertion(text, shown, rest, wasPasted);
  if (verdict === 'unchanged' && wasSelected) return { echoed: true };
  if (verdict === 'whole' && (face || text)) return { echoed: true };
  if (verdict === 'added')
    return { echoed: true, note: 'keeps what it showed before, as a terminal does; the text went in at its caret' };
  if (verdict === 'part')
    return { echoed: true, note: 'shows the end of the text; the rest is not drawn, so it was not read back' };
  if (!isReadable() && verdict !== 'altered')
    return { echoed: false, note: 'got the keys, but has no text to read back; look with vision before going on' };
  if (verdict === 'unchanged' && !text.trim()) return { echoed: true, note: 'shows no change in its text' };
  if (verdict === 'unchanged')
    throw new Refusal(
      'value_rejected',
      'got the keys and shows no change: it is read-only, or hides what is typed; look before typing again',
    );
  const quoted = truncate(normalizeWhiteSpace(shown), QUOTED_CHARACTERS);
  throw new Refusal(
    'value_rejected',
    `changed the text, its brackets or its indentation, and shows "${quoted}"; take a snapshot`,
  );
}
