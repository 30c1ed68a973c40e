// Text fields: getting them ready for trusted keys, and reading back what they kept.

import { describe, nameOf } from '../aria/names.js';
import { isReadOnly } from '../aria/states.js';
import { editorText, isPassword } from '../aria/values.js';
import { isInputOrTextArea } from '../dom/elements.js';
import { nextFrame } from '../dom/scheduling.js';
import { focusedElement, parentOf, queryDeep } from '../dom/tree.js';
import { elementOf } from '../identity/nodes.js';
import { noteTyped } from '../identity/rows.js';
import { arm, disarm } from '../input/guard.js';
import { VALUE_CHARACTERS } from '../read/controls.js';
import { Refusal } from '../refusal.js';
import { excerpt, truncate } from '../text.js';
import { isOneBlock, pasteIntoBlock, selectOnBackspace } from './blocks.js';
import { placeCaretAtEnd, selectionIn, splitAtSelection } from './caret.js';
import { paste } from './clipboard.js';
import { keepsText, showsEndOf } from './compare.js';
import { intendFocus, isMac, takeFocus } from './focus.js';
import { editorKeepsSplice, fieldKeepsSplice, lineKeepsSplice } from './splice.js';
import { mayHoldUndrawnLines } from './steering.js';
import { TextMap } from './text-map.js';

/** @typedef {'replace' | 'append' | 'insert'} Mode */

/**
 * @typedef {object} Typing
 * @property {Element} field
 * @property {string} name
 * @property {string} before what the field held first
 * @property {HTMLInputElement[]} boxes the further boxes of a split field that the page has moved the focus to
 * @property {Mode} mode
 * @property {import('./caret.js').Split | null} split that text around the caret, unless it is all replaced
 * @property {Element | null} [interceptor] where the focus was when the guard stopped a key
 * @property {(() => boolean) | null} [showsPaste] whether pasted lines show, in the field or in blocks beside it
 */

/** @type {Typing | null} */
let typing = null;

/** @param {Element} field */
const textOf = field => (isInputOrTextArea(field) ? field.value : editorText(field));

/** The longest group in a split code, phone number or card number. */
const MAX_BOX_LENGTH = 4;
/** Each box may have a wrapper or two of its own inside the group. */
const MAX_GROUP_LEVELS = 3;

/** @param {Element} element */
function isSplitBox(element) {
  if (!(element instanceof HTMLInputElement)) return false;
  return (element.maxLength > 0 && element.maxLength <= MAX_BOX_LENGTH) || element.autocomplete === 'one-time-code';
}

/**
 * The boxes after this one, where a code or a number is split over several short fields.
 * @param {Element} field
 */
function boxesAfter(field) {
  let group = isSplitBox(field) ? parentOf(field) : null;
  for (let level = 0; group && level < MAX_GROUP_LEVELS; level++, group = parentOf(group)) {
    const inputs = queryDeep(group, 'input:not([type=hidden])');
    if (inputs.length <= 1) continue;
    const later = inputs.slice(inputs.indexOf(field) + 1);
    const end = later.findIndex(input => !isSplitBox(input));
    return end < 0 ? later : later.slice(0, end);
  }
  return [];
}

/**
 * Whether `focused` has taken the place of a field that the page draws anew at every key.
 * @param {Element} focused
 * @param {Typing} typing
 */
function isReplacement(focused, { field, name }) {
  if (field.isConnected || !(name || field.id)) return false;
  return focused.localName === field.localName && focused.id === field.id && nameOf(focused) === name;
}

/**
 * Goes along if the page has moved the focus on the field's behalf: to its replacement, or to a split field's next
 * box. Returns whether keys may go to `focused`.
 * @param {Element | null} focused
 */
function followFocus(focused) {
  if (!typing || !focused) return false;
  const { field, boxes } = typing;
  if (isReplacement(focused, typing)) {
    typing.field = focused;
  } else if (focused === boxesAfter(field)[boxes.length] && focused instanceof HTMLInputElement) {
    boxes.push(focused);
    focused.select();
  }
  const follows = focused === typing.field || focused === boxes.at(-1);
  if (follows) intendFocus(focused);
  return follows;
}

/**
 * Returns a listener that sets the selection again as the first key comes: masks move the caret a moment after the
 * focus.
 * @param {() => void} select
 */
function reselectOnFirstKey(select) {
  let isFirst = true;
  return (/** @type {Event} */ { type }) => {
    // An editing command's text is in by the time of its first event, and must stay.
    if (isFirst && type !== 'input') select();
    isFirst = false;
  };
}

/**
 * Selects what the text is to take the place of. Returns how to do that again, where a mask may undo it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {Mode} mode
 */
function selectFor(field, mode) {
  const { selectionStart, selectionEnd } = field;
  const select = () => {
    // An email or a number field has no caret for scripts, so an arrow key takes it to the end of the selection.
    if (mode === 'replace' || (mode === 'append' && selectionStart === null)) field.select();
    else if (mode === 'append') field.setSelectionRange(field.value.length, field.value.length);
    else if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd);
  };
  select();
  return select;
}

/**
 * @param {Element} field
 * @param {string} text what it holds
 */
function isEmpty(field, text) {
  // An empty editor holds one line break.
  if (text.replace('\n', '')) return false;
  // A number field gives no value for text that is not a number.
  const holdsBadInput = field instanceof HTMLInputElement && field.validity.badInput;
  return !holdsBadInput && !field.querySelector('img');
}

/**
 * Focuses a text field, selects what the text replaces, and keeps keys from going anywhere else.
 * @param {{node: number, ms: number, length: number, mode: Mode}} request `length` is that of the text to come
 */
export async function startTyping({ node, ms, length, mode }) {
  const field = elementOf(node);
  const hadFocus = field === focusedElement();
  takeFocus(field);
  // Some fields are read-only until they have the focus, to keep autofill out.
  if (isReadOnly(field)) throw new Refusal('not_editable', 'is read-only; if it opens a picker, click it');
  const isNative = isInputOrTextArea(field);
  const select = isNative ? selectFor(field, mode) : () => {};
  if (!isNative && mode === 'replace') getSelection()?.selectAllChildren(field);
  // An editor puts back its own selection a moment after it gets the focus.
  if (!isNative && mode === 'insert' && !hadFocus) await nextFrame();
  if (!isNative && mode !== 'replace' && (mode === 'append' || !selectionIn(field))) await placeCaretAtEnd(field);
  const before = textOf(field);
  const needsArrow = isNative && mode === 'append' && field.selectionStart === null;
  const split = needsArrow
    ? { head: before, selected: '', tail: '' }
    : mode === 'replace'
      ? null
      : splitAtSelection(field);
  typing = { field, name: nameOf(field), before, boxes: [], mode, split };
  const isBlock = !isNative && isOneBlock(field);
  const clearsBlock = isBlock && mode === 'replace' && !isEmpty(field, before);
  const onFieldEvent = clearsBlock ? selectOnBackspace(field) : reselectOnFirstKey(select);
  arm('keys', field, { ms, followFocus, onFieldEvent });
  const overflowsBox = length > Math.max(1, Number(field.getAttribute('maxlength')));
  const hasSelection = isNative ? (split?.selected ?? String(getSelection())) !== '' : !selectionIn(field)?.collapsed;
  return {
    empty: mode === 'replace' ? isEmpty(field, before) : !hasSelection,
    split: overflowsBox && boxesAfter(field).length > 0,
    mac: isMac(),
    needs_arrow: needsArrow,
    is_block: isBlock,
    is_code: !isNative && (mayHoldUndrawnLines(field) || getComputedStyle(field).fontFamily.includes('monospace')),
  };
}

/**
 * As keys, a bracket would wrap the selection, and a line break may be misread beside lines that are not drawn.
 * @param {{text: string}} request
 */
export async function pasteAtCaret({ text }) {
  if (typing?.field !== focusedElement()) return false;
  if (!text.includes('\n') || !isOneBlock(typing.field)) return paste(typing.field, text);
  typing.showsPaste = await pasteIntoBlock(typing.field, text);
  return typing.showsPaste !== null;
}

/**
 * What the field and its further boxes hold, without an inline completion: that is selected, so the next key would
 * replace it.
 * @param {Typing} typing
 * @param {string} typed
 */
function heldText({ field, boxes, split }, typed) {
  const length = (split?.head.length ?? 0) + typed.length;
  const value = [field, ...boxes].map(textOf).join('');
  const isCompleted =
    field instanceof HTMLInputElement &&
    !split?.tail &&
    field.selectionStart === length &&
    field.selectionEnd === value.length;
  return isCompleted ? value.slice(0, length) : value;
}

/**
 * @param {Typing} typing
 * @param {string} typed
 */
function whyRejected({ field, interceptor, split }, typed) {
  if (interceptor !== undefined) {
    return `the focus moved to ${interceptor ? describe(interceptor) : 'something else'}, and the rest was held back`;
  }
  const limit = isInputOrTextArea(field) ? field.maxLength : -1;
  if (limit >= 0 && (split ? split.head + typed + split.tail : typed).length > limit)
    return `it takes at most ${limit} characters`;
  return 'the page dropped or changed the text';
}

/**
 * @param {Typing} typing
 * @param {string} typed
 * @param {string} value what the field holds now
 */
function isKept({ field, before, mode, split }, typed, value) {
  if (isPassword(field)) return value === (split ? split.head + typed + split.tail : typed);
  if (mode === 'replace')
    return keepsText(typed, value, before) || (mayHoldUndrawnLines(field) && showsEndOf(typed, value));
  if (isInputOrTextArea(field) || !split) return fieldKeepsSplice(typed, value, before, split);
  if (editorKeepsSplice(typed, new TextMap(field).text, split)) return true;
  return mayHoldUndrawnLines(field) && lineKeepsSplice(typed, split, splitAtSelection(field));
}

/** Enough of a value to see what went wrong, in a message of one line. */
const QUOTED_CHARACTERS = 80;

/**
 * Asked twice: as the last key lands, and once the page has settled, since it may undo the text later.
 * Returns false if the field is no longer there to read.
 * @param {{text: string, settled?: boolean}} request
 */
export function readBack({ text, settled }) {
  if (!typing) return false;
  if (!typing.field.isConnected) followFocus(focusedElement());
  if (!settled) typing.interceptor = disarm()?.interceptor;
  const { field, before } = typing;
  if (typing.showsPaste?.()) return true;
  if (settled && (!field.isConnected || !field.checkVisibility())) return false;
  const value = heldText(typing, text);
  noteTyped(field, before);
  if (isKept(typing, text, value)) return true;
  const what = isPassword(field) ? 'did not keep the text' : `holds "${truncate(value, QUOTED_CHARACTERS)}"`;
  throw new Refusal('value_rejected', `${what}: ${whyRejected(typing, text)}; type what the field accepts`);
}

/** The text around the caret, if the edit lies past what a snapshot gives of the field's value. */
export function unlistedEdit() {
  const field = typing?.field;
  if (!field || !isInputOrTextArea(field) || isPassword(field)) return null;
  const caret = field.selectionEnd ?? field.value.length;
  return caret < VALUE_CHARACTERS
    ? null
    : excerpt(field.value, caret - QUOTED_CHARACTERS, caret + QUOTED_CHARACTERS / 2);
}
