// Text fields: getting them ready for trusted keys, and reading back what they kept.

import { describe, nameOf } from '../aria/names.js';
import { isReadOnly } from '../aria/states.js';
import { editorText, isPassword } from '../aria/values.js';
import { isEditingHost, isInputOrTextArea } from '../dom/elements.js';
import { focusedElement, parentOf, queryDeep } from '../dom/tree.js';
import { elementOf } from '../identity/nodes.js';
import { noteTyped } from '../identity/rows.js';
import { arm, disarm } from '../input/guard.js';
import { Refusal } from '../refusal.js';
import { truncate } from '../text.js';
import { keepsText, showsEndOf } from './compare.js';
import { takeFocus } from './focus.js';

/**
 * @typedef {object} Typing
 * @property {Element} field
 * @property {string} name
 * @property {string} before what the field held first
 * @property {HTMLInputElement[]} boxes the further boxes of a split field that the page has moved the focus to
 * @property {Element | null} [interceptor] where the focus was when the guard stopped a key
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
  return focused === typing.field || focused === boxes.at(-1);
}

/**
 * Returns a listener that selects the field's text again as the first key comes: masks move the caret a moment
 * after the focus.
 * @param {Element} field
 */
function reselectOnFirstKey(field) {
  let isFirst = true;
  return (/** @type {Event} */ { type }) => {
    // An editing command's text is in by the time of its first event, and must stay.
    const selects = isFirst && type !== 'input';
    isFirst = false;
    if (selects && isInputOrTextArea(field)) field.select();
  };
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
 * Focuses a text field, selects its content and keeps keys from going anywhere else.
 * @param {{node: number, ms: number, length: number}} request `length` is that of the text to come
 */
export function startTyping({ node, ms, length }) {
  const field = elementOf(node);
  takeFocus(field);
  // Some fields are read-only until they have the focus, to keep autofill out.
  if (isReadOnly(field)) throw new Refusal('not_editable', 'is read-only; if it opens a picker, click it');
  if (isInputOrTextArea(field)) field.select();
  else getSelection()?.selectAllChildren(field);
  typing = { field, name: nameOf(field), before: textOf(field), boxes: [] };
  arm('keys', field, { ms, followFocus, onFieldEvent: reselectOnFirstKey(field) });
  const overflowsBox = length > Math.max(1, Number(field.getAttribute('maxlength')));
  return {
    empty: isEmpty(field, typing.before),
    split: overflowsBox && boxesAfter(field).length > 0,
    mac: /^(Mac|iP)/.test(navigator.platform),
  };
}

/** Blank space taller than this is no margin or empty line; it stands for lines that are not drawn. */
const MIN_SPACER_HEIGHT = 200;

/**
 * An editor draws a long document in part, with padding or a blank block in place of the rest.
 * @param {Element} editor
 */
function isVirtualized(editor) {
  if (!isEditingHost(editor)) return false;
  if (parseFloat(getComputedStyle(editor).paddingTop) > MIN_SPACER_HEIGHT) return true;
  return [...editor.children].some(child => !child.hasChildNodes() && child.clientHeight > MIN_SPACER_HEIGHT);
}

/**
 * What the field and its further boxes hold, without an inline completion: that is selected, so the next key would
 * replace it.
 * @param {Typing} typing
 * @param {string} typed
 */
function heldText({ field, boxes }, typed) {
  const value = [field, ...boxes].map(textOf).join('');
  const isCompleted =
    field instanceof HTMLInputElement && field.selectionStart === typed.length && field.selectionEnd === value.length;
  return isCompleted ? value.slice(0, typed.length) : value;
}

/**
 * @param {Typing} typing
 * @param {string} typed
 */
function whyRejected({ field, interceptor }, typed) {
  if (interceptor !== undefined) {
    return `the focus moved to ${interceptor ? describe(interceptor) : 'something else'}, and the rest was held back`;
  }
  const limit = isInputOrTextArea(field) ? field.maxLength : -1;
  if (limit >= 0 && typed.length > limit) return `it takes at most ${limit} characters`;
  return 'the page dropped or changed the text';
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
  if (settled && (!field.isConnected || !field.checkVisibility())) return false;
  const value = heldText(typing, text);
  noteTyped(field, before);
  const isSecret = isPassword(field);
  const isKept = isSecret
    ? value === text
    : keepsText(text, value, before) || (isVirtualized(field) && showsEndOf(text, value));
  if (isKept) return true;
  const what = isSecret ? 'did not keep the text' : `holds "${truncate(value, QUOTED_CHARACTERS)}"`;
  throw new Refusal('value_rejected', `${what}: ${whyRejected(typing, text)}; type what the field accepts`);
}
