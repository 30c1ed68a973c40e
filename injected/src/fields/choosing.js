// Choosing in a drawn picker: finding an option for the executor to click, and reading back what the picker shows.

import { nameOf } from '../aria/names.js';
import { isDisabled } from '../aria/states.js';
import { isPageRoot } from '../dom/elements.js';
import { nextFrame } from '../dom/scheduling.js';
import { closest, focusedElement, parentOf, queryDeep } from '../dom/tree.js';
import { elementOf, numberOf } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { normalizeWhiteSpace, truncate } from '../text.js';
import { judgeChoice, optionsNamed, showsName } from './choice.js';
import { isMac } from './focus.js';
import * as parts from './pickers.js';
import { missingOption } from './staging.js';

/**
 * @typedef {object} Choosing
 * @property {Element} picker
 * @property {string} name
 * @property {Set<Element>} others the options that were in the page while it was closed
 * @property {Element | null} focused what had the focus first
 * @property {string[]} before what it showed first
 * @property {Set<string>} offered the labels met so far
 * @property {Map<string, string[]>} found the names of the option for each value
 * @property {boolean} takesSeveral
 * @property {boolean} [wasSaidOpen] its markup has said so, and can be believed when it says that it is closed
 * @property {Map<string, boolean>} [marks] by label, where a mark means chosen
 */

let choosing = /** @type {Choosing} */ ({});

/** The picker, or the one that the page has drawn in its place. */
function currentPicker() {
  const { picker, name } = choosing;
  if (picker.isConnected) return picker;
  const isTwin = (/** @type {Element} */ other) =>
    picker.id ? other.id === picker.id : name && other.role === picker.role && nameOf(other) === name;
  const twins = queryDeep(document, CSS.escape(picker.localName)).filter(isTwin);
  return twins.length === 1 ? (choosing.picker = twins[0]) : picker;
}

const drawnOptions = () => parts.optionsOf(currentPicker(), choosing.others);

/** @param {Element} picker */
const textsBeside = picker => parts.textsIn(parts.frameOf(picker), picker);

/** @param {Element} picker */
const shownBy = picker => [
  ...textsBeside(picker),
  ...(picker instanceof HTMLInputElement && picker.value ? [picker.value] : []),
];

/**
 * It is `null` if the element is no picker. For a field with a `datalist`, `text` is what to type.
 * @param {{node: number, values: string[]}} request
 */
export function startChoosing({ node, values }) {
  const picker = parts.pickerFor(elementOf(node));
  if (!picker) return null;
  if (picker.matches('[aria-readonly=true]:not(input)'))
    throw new Refusal('not_editable', 'is read-only; do what the page needs first');
  const isBare = parts.isBareList(picker);
  const suggestions = picker instanceof HTMLInputElement && picker.list ? [...picker.list.options] : null;
  if (values.length > 1 && (suggestions || (isBare && picker.getAttribute('aria-multiselectable') !== 'true')))
    throw new Refusal('invalid_request', 'takes exactly one value');
  choosing = {
    picker,
    name: nameOf(picker),
    others: new Set(parts.saysItIsOpen(picker) ? [] : parts.optionsInPage()),
    focused: focusedElement(),
    before: shownBy(picker),
    offered: new Set(),
    found: new Map(),
    takesSeveral: false,
  };
  const reply = {
    node: numberOf(picker),
    is_bare: isBare,
    is_in_dialog: closest(picker, outer => outer.matches('dialog, [role=dialog]')) !== null,
    mac: isMac(),
  };
  if (!suggestions) return reply;
  const [suggestion] = optionsNamed(suggestions, values[0], ({ value, label }) => [value, label]);
  if (!suggestion)
    throw missingOption(
      values[0],
      suggestions.map(({ value }) => value),
    );
  return { ...reply, text: suggestion.value };
}

/** Whether the picker is open, and its filter with the text in it. */
export function pickerState() {
  const picker = currentPicker();
  if (!picker.isConnected) return { open: false };
  const filter = parts.isBareList(picker) ? null : parts.filterOf(picker, choosing.focused);
  // A list that is fading out is still drawn.
  const saysClosed = picker.getAttribute('aria-expanded') === 'false' && choosing.wasSaidOpen;
  choosing.wasSaidOpen ||= parts.saysItIsOpen(picker);
  const open = parts.saysItIsOpen(picker) || (!saysClosed && drawnOptions().length > 0);
  return { node: numberOf(picker), open, filter: filter && { node: numberOf(filter), text: filter.value } };
}

/** @param {string} value */
function drawnOptionFor(value) {
  const options = drawnOptions();
  for (const option of options) choosing.offered.add(parts.labelOf(option));
  choosing.takesSeveral ||= options.some(parts.takesSeveral);
  const named = optionsNamed(options, value, parts.namesOf);
  const usable = named.filter(option => !isDisabled(option));
  if (named.length && !usable.length)
    throw new Refusal('target_disabled', `has "${parts.labelOf(named[0])}" disabled; choose another option`);
  // A list may repeat an option, as among those used lately; its value tells that from two of one name.
  const values = new Set(usable.map(option => parts.namesOf(option)[2] || option));
  if (values.size > 1)
    throw new Refusal('target_ambiguous', `has ${usable.length} options "${value}"; click one of them`, usable);
  return usable.at(0);
}

/** Each step leaves a part of the last view in this one, so that no option is skipped. */
const STEP_SHARE = 0.9;
/** A list draws its rows within this many frames of a scroll. */
const FRAMES_TO_DRAW = 2;

/**
 * Scrolls a list that draws only some of its options, from its top. Returns `null` if time ran out before its end.
 * @param {string} value
 * @param {number} ms
 */
async function scrollToOption(value, ms) {
  const [first, deadline] = [drawnOptions().at(0), performance.now() + ms];
  const scrolls = (/** @type {Element} */ outer) =>
    outer.scrollHeight > outer.clientHeight + 1 && /auto|scroll|hidden/.test(getComputedStyle(outer).overflowY);
  const pane = first && closest(parentOf(first), outer => isPageRoot(outer) || scrolls(outer));
  if (!pane || isPageRoot(pane) || (pane !== currentPicker() && pane.contains(currentPicker()))) return undefined;
  const start = pane.scrollTop;
  for (let top = 0; performance.now() < deadline; top += pane.clientHeight * STEP_SHARE) {
    pane.scrollTo({ top, behavior: 'instant' });
    const drawn = pane.textContent;
    for (let frame = 0; frame < FRAMES_TO_DRAW && pane.textContent === drawn; frame++) await nextFrame();
    const option = drawnOptionFor(value);
    if (option) return option;
    if (top + pane.clientHeight < pane.scrollHeight) continue;
    pane.scrollTo({ top: start, behavior: 'instant' });
    return undefined;
  }
  return null;
}

/**
 * The option for a value, and whether it is chosen already. The list is scrolled for up to `ms` to find it.
 * @param {{value: string, ms: number}} request
 */
export async function seekOption({ value, ms }) {
  const option = drawnOptionFor(value) ?? (ms > 0 ? await scrollToOption(value, ms) : undefined);
  if (option === null)
    throw new Refusal(
      'option_not_found',
      `has more options than could be searched in time for "${value}"; allow more time`,
    );
  const picker = currentPicker();
  if (!option) {
    const isFilteredOut = parts.filterOf(picker, choosing.focused)?.value === value && isAmongTags(value);
    return isFilteredOut ? { node: numberOf(picker), chosen: true } : null;
  }
  choosing.found.set(value, parts.namesOf(option));
  return { node: numberOf(option), chosen: isChosen(option) };
}

/**
 * Under a control, a lone `aria-selected` may only mark the option that the arrow keys are at.
 * @param {Element} option
 */
function isChosen(option) {
  const picker = currentPicker();
  if (!parts.isMarked(option)) return false;
  if (parts.isBareList(picker) || option.matches('[aria-checked], :has(:checked)')) return true;
  return showsName(textsBeside(picker), parts.namesOf(option)) || drawnOptions().filter(parts.isMarked).length > 1;
}

/**
 * A list often leaves out the options that are tags already.
 * @param {string} value
 */
function isAmongTags(value) {
  const [picker, names] = [currentPicker(), [normalizeWhiteSpace(value)]];
  return (
    picker.matches('input, :has(input)') &&
    [choosing.before, textsBeside(picker)].every(texts => showsName(texts, names))
  );
}

/**
 * Refuses with the options that were met, unless the value is one of the tags.
 * @param {{value: string}} request
 */
export function excuseMissing({ value }) {
  if (!isAmongTags(value)) throw missingOption(value, [...choosing.offered]);
  return null;
}

/**
 * A drawn option that is marked though none of the values names it, in a list that takes several.
 * @param {{values: string[]}} request
 */
export function surplusOption({ values }) {
  const options = drawnOptions();
  const wanted = values.flatMap(value => optionsNamed(options, value, parts.namesOf));
  const isSurplus = (/** @type {Element} */ option) =>
    parts.takesSeveral(option) && !wanted.includes(option) && !isDisabled(option) && isChosen(option);
  const surplus = options.find(isSurplus);
  return surplus ? numberOf(surplus) : null;
}

export const isPickerAsFound = () => String(shownBy(currentPicker())) === String(choosing.before);

/** Notes which options are marked, while the list is still open. */
export function noteMarks() {
  const picker = currentPicker();
  const sure = drawnOptions().filter(option => parts.isBareList(picker) || parts.takesSeveral(option));
  choosing.marks = new Map(sure.map(option => [parts.labelOf(option), parts.isMarked(option)]));
  return choosing.takesSeveral;
}

/** Enough to see what is chosen, in a message of one line. */
const QUOTED_CHARACTERS = 120;

/**
 * Refuses unless the picker shows every value. The reply is what else there is to say.
 * @param {{values: string[], typed: string | null}} request `typed` is a filter's text that no option has replaced
 */
export function checkChoice({ values, typed }) {
  const picker = currentPicker();
  if (!picker.isConnected || !picker.checkVisibility())
    return 'left the page as its option was clicked, so the choice could not be read back';
  const { before, found, offered, marks } = choosing;
  const isBare = parts.isBareList(picker);
  const isTyped = picker instanceof HTMLInputElement && picker.value === typed;
  const texts = isBare
    ? drawnOptions().filter(parts.isMarked).map(parts.labelOf)
    : isTyped
      ? textsBeside(picker)
      : shownBy(picker);
  const shows = texts.length ? `shows "${truncate(texts.join(', '), QUOTED_CHARACTERS)}"` : 'shows no choice';
  const verdicts = values.map(value => {
    const names = found.get(value) ?? [normalizeWhiteSpace(value)];
    const rivals = [...offered].filter(label => label && label !== names[0]);
    return marks?.get(names[0]) ? 'shown' : judgeChoice(names, texts, before, rivals);
  });
  const lost = values[verdicts.indexOf('absent')];
  if (lost !== undefined)
    throw new Refusal('value_rejected', `${shows} after "${lost}" was clicked; take a snapshot to see why`);
  const chosen = values.map(value => found.get(value)?.[0] ?? normalizeWhiteSpace(value));
  // A tag picker need not say that it takes several: it shows that by keeping what it had.
  const showsMore = texts.some(text => !chosen.includes(text) && offered.has(text) && before.includes(text));
  const takesSeveral = choosing.takesSeveral || values.length > 1 || showsMore;
  return verdicts.includes('abridged') || (takesSeveral && !isBare) ? shows : null;
}
