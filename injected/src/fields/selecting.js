// Selecting a part of the text of a field, an editor or the page.

import { isPassword } from '../aria/values.js';
import { isEditingHost, isFrame, isInputOrTextArea } from '../dom/elements.js';
import { nextFrame } from '../dom/scheduling.js';
import { closest, contains, focusedElement, parentOf } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { elementOf, numberOf } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { selectionIn, splitAtSelection } from './caret.js';
import { copiedText } from './clipboard.js';
import { squash } from './display.js';
import { takeFocus } from './focus.js';
import { caretStepsIn, chooseOccurrence, occurrencesOf } from './occurrences.js';
import { isSink, sinkBehind } from './sinks.js';
import { mayHoldUndrawnLines, steerTo, wholeTextOf } from './steering.js';
import { TextMap } from './text-map.js';

/** @typedef {{text: string, nth: number | null}} Wanted */

/**
 * What was last selected.
 * @type {{isKept: () => boolean, restore?: () => void}}
 */
let selected = { isKept: () => false };

/**
 * The occurrences that a person can see. A page may draw its text in capitals, so there the case may differ.
 * @param {Element} root
 * @param {string} text
 */
function shownOccurrences(root, text) {
  const map = new TextMap(root);
  const exact = occurrencesOf(map.text, text);
  const found = exact.length || isEditingHost(root) ? exact : occurrencesOf(map.text, text, true);
  return found.flatMap(occurrence => {
    const elements = map
      .runsOf(occurrence)
      .flatMap(({ node }) => (node instanceof Text ? (parentOf(node) ?? []) : node));
    const holder = closest(elements[0] ?? null, outer => elements.every(element => contains(outer, element)));
    const leavesField = elements.length > 1 && elements.some(isInputOrTextArea);
    if (!holder || leavesField || !isVisible(holder)) return [];
    const isExact = found === exact;
    const isEditable = holder.matches(':read-write');
    return isExact || !isEditable ? { ...occurrence, holder, ends: map.endsOf(occurrence) } : [];
  });
}

/**
 * @param {{text: string}} request
 */
export const countText = ({ text }) => (document.body ? shownOccurrences(document.body, text).length : 0);

/**
 * From a text in a part of the page to the field, editor or element that holds it, and which occurrence it is there.
 * @param {{node: number | null} & Wanted} request
 */
export function locateText({ node, text, nth }) {
  const scope = node ? elementOf(node) : document.body;
  if (isFrame(scope))
    throw new Refusal('not_editable', 'is a frame; name the editor or another element in it, or none');
  const found = shownOccurrences(scope, text);
  const chosen = chooseOccurrence(found, text, nth);
  const sink = chosen.holder.matches(':read-write') ? null : sinkBehind(chosen.holder);
  const holder = sink ?? closest(chosen.holder, isEditingHost) ?? chosen.holder;
  // The drawn lines do not tell which occurrence of the whole text this is.
  if (sink || mayHoldUndrawnLines(holder)) return { node: numberOf(holder), nth: null };
  return { node: numberOf(holder), nth: found.filter(other => contains(holder, other.holder)).indexOf(chosen) + 1 };
}

/**
 * An email or a number field has no selection for scripts: the reply is then the way for the arrow keys.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {Wanted} wanted
 */
function selectInField(field, { text, nth }) {
  const { start, end } = chooseOccurrence(occurrencesOf(field.value, text), text, nth);
  const part = field.value.slice(start, end);
  takeFocus(field);
  if (field.selectionStart === null) {
    field.select();
    // Firefox tells nothing of such a selection.
    const isTold = String(getSelection()) !== '';
    selected = { isKept: () => field === focusedElement() && (!isTold || String(getSelection()) === part) };
    return { skip: caretStepsIn(field.value.slice(0, start)), take: caretStepsIn(part) };
  }
  const restore = () => field.setSelectionRange(start, end);
  const isKept = () =>
    field === focusedElement() && field.selectionStart === start && splitAtSelection(field)?.selected === part;
  selected = { isKept, restore };
  restore();
  return null;
}

/**
 * @param {Element} holder
 * @param {Wanted} wanted
 */
async function selectInDocument(holder, { text, nth }) {
  const find = () => chooseOccurrence(shownOccurrences(holder, text), text, nth);
  find();
  if (isEditingHost(holder)) {
    takeFocus(holder);
    // An editor may draw its text anew as it gets the focus, and put back its own selection.
    await nextFrame();
  } else {
    // As after a drag over the text, keys no longer go to a field.
    const focused = focusedElement();
    if (focused instanceof HTMLElement && !contains(focused, holder)) focused.blur();
    window.focus();
  }
  const restore = () => getSelection()?.setBaseAndExtent(...find().ends);
  const isKept = () =>
    selectionIn(holder) !== null &&
    squash(splitAtSelection(holder)?.selected ?? '').toLowerCase() === squash(text).toLowerCase();
  selected = { isKept, restore };
  find().holder.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  restore();
  return null;
}

/**
 * Returns false if the editor cannot be steered.
 * @param {Element} editor
 * @param {Wanted} wanted
 * @param {number} ms
 */
async function selectBySteering(editor, { text, nth }, ms) {
  takeFocus(editor);
  await nextFrame();
  const whole = wholeTextOf(editor);
  if (whole === null) return false;
  try {
    const part = chooseOccurrence(occurrencesOf(whole, text), text, nth);
    selected = { isKept: () => copiedText(editor) === whole.slice(part.start, part.end) };
    if (await steerTo(editor, whole, part, ms)) return true;
    throw new Refusal(
      'value_rejected',
      'holds the text, but its caret did not get there; unfold it, or allow more time',
    );
  } catch (error) {
    if (error instanceof Refusal) error.detail += '. Its caret is now at the start';
    // The editor draws its first lines again before anything else looks at it.
    await nextFrame();
    throw error;
  }
}

/** @param {{node: number, ms: number} & Wanted} request */
export async function selectText({ node, ms, ...wanted }) {
  const element = elementOf(node);
  if (isPassword(element)) throw new Refusal('not_editable', 'holds a password, which is not searched; type it anew');
  const isPainted = isSink(element);
  if ((isPainted || mayHoldUndrawnLines(element)) && (await selectBySteering(element, wanted, ms))) return null;
  // A sink that leaves its keys to the browser holds the text itself.
  if (isInputOrTextArea(element) && (!isPainted || element.value)) return selectInField(element, wanted);
  if (isPainted) throw new Refusal('not_editable', 'is empty, or does not tell its text; drag over it with mouse');
  return selectInDocument(element, wanted);
}

/** Asked once the page has settled. A mask or an editor may have moved the caret just after the focus. */
export async function checkSelected() {
  if (!selected.isKept() && selected.restore) {
    selected.restore();
    await nextFrame();
  }
  if (selected.isKept()) return null;
  throw new Refusal('value_rejected', 'did not keep the selection; take a snapshot, or drag over the text with mouse');
}
