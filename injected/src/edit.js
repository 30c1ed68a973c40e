// Fields: getting them ready for trusted keys, and reading back what they kept.

import { checkedOf, editedText, isEditingHost, isPassword, isReadOnly, nameOf, roleOf } from './aria.js';
import { keepsText, showsEndOf } from './compare.js';
import { Refusal, closest, focusedElement, fold, holds, isVisible, parentOf, queryDeep, shorten } from './dom.js';
import { arm, disarm } from './guard.js';
import { noteTyped } from './identity.js';
import { describe, elementOf, noteUsed, numberOf } from './nodes.js';

const TEXT_TYPES = ['text', 'search', 'email', 'url', 'tel', 'password', 'number'];
/** @type {Record<string, string | undefined>} */
const VALUE_FORMATS = {
  date: '2031-04-09',
  time: '13:45',
  'datetime-local': '2031-04-09T13:45',
  month: '2031-04',
  week: '2031-W15',
  color: '#0a7e8c',
  range: 'a number within its range and step',
};

/** @param {Element} element */
function fieldKind(element) {
  if (element instanceof HTMLInputElement)
    return TEXT_TYPES.includes(element.type) ? 'line' : VALUE_FORMATS[element.type] ? 'value' : null;
  if (element instanceof HTMLTextAreaElement) return 'lines';
  if (element instanceof HTMLSelectElement) return 'select';
  return isEditingHost(element) ? 'editor' : null;
}

/**
 * The control that stands behind an element: itself, a label's, or the only one that a wrapper holds.
 * @param {Element} element
 * @param {(element: Element) => unknown} isWanted
 */
function controlBehind(element, isWanted) {
  if (isWanted(element)) return element;
  const outer = closest(element, around => isWanted(around) || around instanceof HTMLLabelElement);
  if (outer)
    return outer instanceof HTMLLabelElement
      ? outer.control && isWanted(outer.control)
        ? outer.control
        : null
      : outer;
  const isWrapper =
    element.localName.includes('-') || /^(combobox|textbox|searchbox|spinbutton)$/.test(roleOf(element));
  const inner = isWrapper ? queryDeep(element).filter(isWanted) : [];
  const shown = inner.length > 1 ? inner.filter(isVisible) : inner;
  return shown.length === 1 ? shown[0] : null;
}

/**
 * What kind of control an element is, before anything is done to it.
 * @param {{node: number}} request
 */
export function inspect({ node }) {
  const element = elementOf(node);
  const field = controlBehind(element, fieldKind);
  const toggle = controlBehind(element, inner => checkedOf(inner) !== null);
  return {
    about: describe(element),
    role: roleOf(toggle ?? element),
    field: field && {
      node: field === element ? node : numberOf(field),
      kind: fieldKind(field),
      secret: isPassword(field),
      readonly: isReadOnly(field) && !field.hasAttribute('onfocus'),
    },
    checked: toggle && checkedOf(toggle),
    mixed: toggle?.matches('[type=checkbox]:indeterminate, [aria-checked=mixed], [aria-pressed=mixed]') ?? false,
    slider:
      roleOf(element) === 'slider' && element.hasAttribute('aria-valuenow')
        ? Number(element.getAttribute('aria-valuenow'))
        : null,
  };
}

/** @param {Element} element */
export function takeFocus(element) {
  noteUsed(element);
  /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
  const focused = focusedElement();
  if (!holds(element, focused)) {
    const thief = focused && focused !== document.body ? focused : null;
    throw new Refusal(
      'not_editable',
      thief ? `hands the focus to ${describe(thief)}; type there if that is meant` : 'does not take the focus',
      thief ? [thief] : [],
    );
  }
}

/** @param {Element} field */
const textOf = field =>
  field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field.value : editedText(field);

/**
 * @typedef {object} Typing
 * @property {Element} field
 * @property {string} name
 * @property {string} before
 * @property {HTMLInputElement[]} boxes the further boxes of a split field that the page has moved the focus to
 * @property {Element | null} [intruder]
 */

/** @type {Typing | null} */
let typing = null;

/**
 * The boxes after this one, where a code or a number is split over several short fields.
 * @param {Element} field
 */
function boxesAfter(field) {
  /** @param {Element} box */
  const isBox = box =>
    box instanceof HTMLInputElement &&
    ((box.maxLength > 0 && box.maxLength <= 4) || box.autocomplete === 'one-time-code');
  let group = isBox(field) ? parentOf(field) : null;
  for (let level = 0; group && level < 3; level++, group = parentOf(group)) {
    const inputs = queryDeep(group, 'input:not([type=hidden])');
    const later = inputs.slice(inputs.indexOf(field) + 1);
    const end = later.findIndex(box => !isBox(box));
    if (inputs.length > 1) return later.slice(0, end < 0 ? undefined : end);
  }
  return [];
}

/**
 * Whether the page has moved the focus on the field's behalf: to a split field's next box, or to the copy of a
 * field that it draws anew at every key.
 * @param {Element | null} focused
 */
function followFocus(focused) {
  if (!typing || !focused) return false;
  const { field, name, boxes } = typing;
  if (
    !field.isConnected &&
    focused.localName === field.localName &&
    focused.id === field.id &&
    (name || field.id) &&
    nameOf(focused) === name
  )
    typing.field = focused;
  else if (focused === boxesAfter(field)[boxes.length] && focused instanceof HTMLInputElement) {
    boxes.push(focused);
    focused.select();
  }
  return focused === typing.field || focused === boxes.at(-1);
}

/**
 * Long documents are drawn in part, with a blank block in place of the rest.
 * @param {Element} editor
 */
const isDrawnInPart = editor =>
  isEditingHost(editor) &&
  (parseFloat(getComputedStyle(editor).paddingTop) > 200 ||
    [...editor.children].some(child => !child.hasChildNodes() && child.clientHeight > 200));

/**
 * Focuses a text field, selects its content and keeps keys from going anywhere else.
 * @param {{node: number, ms: number, length: number}} request
 */
export function startTyping({ node, ms, length }) {
  const field = elementOf(node);
  takeFocus(field);
  // Some fields are read-only until they have the focus, to keep autofill out.
  if (isReadOnly(field)) throw new Refusal('not_editable', 'is read-only; if it opens a picker, click it');
  const native = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field : null;
  if (native) native.select();
  else getSelection()?.selectAllChildren(field);
  let events = 0;
  // Selected again as the first key comes: masks move the caret a moment after the focus.
  // An editing command's text is in by the time of its first event, and must stay.
  const prime = (/** @type {Event} */ { type }) => events++ || type === 'input' || native?.select();
  typing = { field, name: nameOf(field), before: textOf(field), boxes: [] };
  arm('keys', field, { ms, follows: followFocus, prime });
  const isEmpty =
    !typing.before.replace('\n', '') &&
    !(field instanceof HTMLInputElement && field.validity.badInput) &&
    !field.querySelector('img');
  return {
    empty: isEmpty,
    split: length > Math.max(1, Number(field.getAttribute('maxlength'))) && boxesAfter(field).length > 0,
    mac: /^(Mac|iP)/.test(navigator.platform),
  };
}

/**
 * Asked twice: as the last key lands, and once the page has settled, since it may undo the text later.
 * Returns false if the field is no longer there to read.
 * @param {{text: string, settled?: boolean}} request
 */
export function readBack({ text, settled }) {
  if (!typing) return false;
  if (!typing.field.isConnected) followFocus(focusedElement());
  const { field, before, boxes, intruder } = Object.assign(typing, settled ? {} : { intruder: disarm()?.intruder });
  if (settled && (!field.isConnected || !field.checkVisibility())) return false;
  let value = [field, ...boxes].map(textOf).join('');
  noteTyped(field, before);
  // An inline completion is selected, so the next key would replace it.
  if (field instanceof HTMLInputElement && field.selectionStart === text.length && field.selectionEnd === value.length)
    value = value.slice(0, text.length);
  const isSecret = isPassword(field);
  if (isSecret ? value === text : keepsText(text, value, before) || (isDrawnInPart(field) && showsEndOf(text, value)))
    return true;
  const limit = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field.maxLength : -1;
  const why =
    intruder !== undefined
      ? `the focus moved to ${intruder ? describe(intruder) : 'something else'}, and the rest was held back`
      : limit >= 0 && text.length > limit
        ? `it takes at most ${limit} characters`
        : 'the page dropped or changed the text';
  throw new Refusal(
    'value_rejected',
    `${isSecret ? 'did not keep the text' : `holds "${shorten(value, 80)}"`}: ${why}; type what the field accepts`,
  );
}

/**
 * A framework that draws again after the focus puts its own value back, and the key would step from there.
 * Returns a listener that undoes this as each key comes.
 * @param {Element} field
 * @param {'value' | 'selectedIndex'} property
 */
function keeperOf(field, property) {
  let kept = Reflect.get(field, property);
  return (/** @type {Event} */ { type }) => {
    if (type === 'input') kept = Reflect.get(field, property);
    else if (type === 'keydown' && Reflect.get(field, property) !== kept) Reflect.set(field, property, kept);
  };
}

/**
 * Readies a date, time, slider or colour input. Scripts cannot make trusted events, so the value is put in
 * silently and the returned keys step off it and back on, which makes the browser announce it.
 * @param {{node: number, text: string, ms: number}} request
 */
export function stageValue({ node, text, ms }) {
  const field = /** @type {HTMLInputElement} */ (elementOf(node));
  const trial = /** @type {HTMLInputElement} */ (document.createElement('input'));
  for (const name of ['type', 'min', 'max', 'step', 'value'])
    if (field.hasAttribute(name)) trial.setAttribute(name, field.getAttribute(name) ?? '');
  const wanted = text.trim();
  trial.value = wanted;
  const isKept =
    field.type === 'range'
      ? wanted !== '' && Number(trial.value) === Number(wanted)
      : field.type === 'color'
        ? /^#[0-9a-f]{6}$/i.test(wanted)
        : Boolean(trial.value) === Boolean(wanted);
  if (!isKept)
    throw new Refusal(
      'value_rejected',
      `does not take "${shorten(text, 40)}"; write it as ${VALUE_FORMATS[field.type]}`,
    );
  takeFocus(field);
  const value = trial.value;
  const isChange = field.value !== value;
  staged = { field, isChange, apply: () => (field.value = value), holds: () => field.value === value };
  if (!isChange || !value || field.type === 'color' || field.step === 'any') return { keys: [] };
  field.value = value;
  arm('nudge', field, { ms, mutedKeys: 1, prime: keeperOf(field, 'value') });
  const isAtTop = field.type === 'range' && Number(value) + (Number(field.step) || 1) > Number(field.max || 100);
  return { keys: isAtTop ? ['ArrowDown', 'ArrowUp'] : ['ArrowUp', 'ArrowDown'] };
}

/** @type {{field: HTMLInputElement | HTMLSelectElement, isChange: boolean, apply: () => unknown, holds: () => boolean} | null} */
let staged = null;

/**
 * Readies a native select, in the same way: the neighbouring option is chosen silently, and one key does the rest.
 * @param {{node: number, values: string[], option: number | null, ms: number}} request
 */
export function stageChoice({ node, values, option, ms }) {
  const field = /** @type {HTMLSelectElement} */ (elementOf(node));
  const options = [...field.options];
  const chosen = option
    ? [/** @type {HTMLOptionElement} */ (elementOf(option))]
    : values.map(value => optionFor(options, value));
  const off = chosen.find(one => one.matches(':disabled'));
  if (off) throw new Refusal('target_disabled', `has "${fold(off.label)}" disabled; choose another option`);
  if (!field.multiple && chosen.length !== 1) throw new Refusal('invalid_request', 'takes exactly one value');
  takeFocus(field);
  const holdsChosen = () => options.every(one => one.selected === chosen.includes(one));
  const apply = () =>
    field.multiple ? options.forEach(one => (one.selected = chosen.includes(one))) : (chosen[0].selected = true);
  staged = { field, isChange: !holdsChosen(), apply, holds: holdsChosen };
  const usable = options.filter(one => !one.matches(':disabled') && getComputedStyle(one).display !== 'none');
  const index = usable.indexOf(chosen[0]);
  // On macOS, and in a customizable select, an arrow key opens the menu.
  const opensMenu = /^Mac/.test(navigator.platform) || getComputedStyle(field).appearance === 'base-select';
  if (!staged.isChange || chosen.length !== 1 || index < 0 || opensMenu) return { keys: [] };
  field.selectedIndex = (usable[index - 1] ?? usable[index + 1])?.index ?? -1;
  arm('nudge', field, { ms, prime: keeperOf(field, 'selectedIndex') });
  return { keys: [index > 0 || usable.length === 1 ? 'ArrowDown' : 'ArrowUp'] };
}

/**
 * @param {HTMLOptionElement[]} options
 * @param {string} wanted
 */
function optionFor(options, wanted) {
  const byLabel = options.filter(option => fold(option.label) === fold(wanted));
  const found = byLabel.length ? byLabel : options.filter(option => option.value === wanted);
  if (new Set(found.map(option => option.value)).size > 1) {
    throw new Refusal(
      'target_ambiguous',
      `has ${found.length} options "${wanted}"; give a value: ${found.map(option => option.value).join(', ')}`,
    );
  }
  if (found.length) return found[0];
  const offered = options
    .slice(0, 20)
    .map(option => `"${shorten(fold(option.label), 40)}"`)
    .join(', ');
  throw new Refusal(
    'option_not_found',
    `has no option "${shorten(wanted, 60)}"; it offers ${offered}${options.length > 20 ? ' and more' : ''}`,
  );
}

/** Where no key could announce the staged value, a script does. */
export function commitStaged() {
  const heard = disarm()?.heardChange;
  if (!staged?.isChange || heard) return null;
  staged.apply();
  for (const type of ['input', 'change'])
    staged.field.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
  return null;
}

export function checkStaged() {
  if (staged?.field.isConnected && !staged.holds()) {
    throw new Refusal(
      'value_rejected',
      `was set, but the page changed it to "${shorten(staged.field.value, 60)}"; take a snapshot to see why`,
    );
  }
  return null;
}
