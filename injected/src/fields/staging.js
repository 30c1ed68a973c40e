// Fields that take no text: dates, times, ranges, colours and native selects. A script cannot make trusted events,
// so a value is staged silently, and the executor sends arrow keys that make the browser announce it.

import { nameOf } from '../aria/names.js';
import { dispatchInputAndChange } from '../dom/events.js';
import { closest, contains, parentOf, queryDeep } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { elementOf } from '../identity/nodes.js';
import { textsOf } from '../identity/rows.js';
import { arm, disarm } from '../input/guard.js';
import { Refusal } from '../refusal.js';
import { normalizeWhiteSpace, truncate } from '../text.js';
import { takeFocus } from './focus.js';

/**
 * How to write a value, for each type of input that is staged.
 * @type {Record<string, string | undefined>}
 */
export const VALUE_FORMATS = {
  date: '2031-04-09',
  time: '13:45',
  'datetime-local': '2031-04-09T13:45',
  month: '2031-04',
  week: '2031-W15',
  color: '#0a7e8c',
  range: 'a number',
};

/** @param {HTMLInputElement} field */
function formatOf({ type, min, max, step }) {
  if (type !== 'range') return VALUE_FORMATS[type];
  return `${VALUE_FORMATS.range} from ${min || 0} to ${max || 100}${step === 'any' ? '' : ` in steps of ${step || 1}`}`;
}

/** How much of a value a message quotes: less where the message has more to say. */
const QUOTED_CHARACTERS = 60;
const BRIEFLY_QUOTED_CHARACTERS = 40;

/**
 * @typedef {object} Staged
 * @property {HTMLInputElement | HTMLSelectElement} field
 * @property {boolean} isChange the field held something else
 * @property {() => unknown} apply sets the value
 * @property {() => boolean} isApplied
 * @property {string} [goal] the value that is wanted; the staged one may be a step short of it
 * @property {() => boolean} [wasCommand] the page acted on the choice, and cleared it for the next
 * @property {boolean} [isPagesStep] the page hears the key, and may set the value itself
 */

/** @type {Staged | null} */
let staged = null;

/**
 * A framework that renders again after the focus puts its own value back, and the key would step from there.
 * Returns a listener that undoes this as each key comes.
 * @param {Element} field
 * @param {'value' | 'selectedIndex'} property
 */
function restoreBeforeKeys(field, property) {
  let kept = Reflect.get(field, property);
  return (/** @type {Event} */ { type }) => {
    if (type === 'input') kept = Reflect.get(field, property);
    else if (type === 'keydown' && Reflect.get(field, property) !== kept) Reflect.set(field, property, kept);
  };
}

/**
 * What the browser makes of a value for this field, found on a copy so that the page sees nothing.
 * @param {HTMLInputElement} field
 * @param {string} value
 */
function sanitize(field, value) {
  const copy = document.createElement('input');
  for (const name of ['type', 'min', 'max', 'step', 'value']) {
    if (field.hasAttribute(name)) copy.setAttribute(name, field.getAttribute(name) ?? '');
  }
  copy.value = value;
  return copy.value;
}

/**
 * The browser rounds a bad range value, makes a bad colour black, and empties a bad date or time.
 * @param {string} type
 * @param {string} wanted
 * @param {string} sanitized
 */
function isValidValue(type, wanted, sanitized) {
  if (type === 'range') return wanted !== '' && Number(sanitized) === Number(wanted);
  if (type === 'color') return /^#[0-9a-f]{6}$/i.test(wanted);
  return Boolean(sanitized) === Boolean(wanted);
}

/** HTML's defaults for a range. */
const DEFAULT_RANGE_STEP = 1;
const DEFAULT_RANGE_MAX = 100;

/**
 * @param {HTMLInputElement} field
 * @param {string} value
 */
const isTopOfRange = (field, value) =>
  field.type === 'range' &&
  Number(value) + (Number(field.step) || DEFAULT_RANGE_STEP) > Number(field.max || DEFAULT_RANGE_MAX);

/**
 * A slider that a page draws around an input may keep a value only when a key or a drag ends. So it is staged a step
 * short, and this is that value.
 * @param {HTMLInputElement} field
 * @param {string} goal
 */
function stepShortOf(field, goal) {
  if (field.type !== 'range' || field.step === 'any' || field.value === goal || isVisible(field)) return null;
  const step = (Number(field.step) || DEFAULT_RANGE_STEP) * Math.sign(Number(goal) - Number(field.value));
  return sanitize(field, String(Number(goal) - step));
}

/**
 * Stages the value of a date, time, range or colour input. The returned keys step off it and back on.
 * @param {{node: number, text: string, ms: number}} request
 */
export function stageValue({ node, text, ms }) {
  const field = /** @type {HTMLInputElement} */ (elementOf(node));
  const wanted = text.trim();
  const goal = sanitize(field, wanted);
  if (!isValidValue(field.type, wanted, goal)) {
    const quoted = truncate(text, BRIEFLY_QUOTED_CHARACTERS);
    throw new Refusal('value_rejected', `does not take "${quoted}"; write it as ${formatOf(field)}`);
  }
  takeFocus(field);
  const value = stepShortOf(field, goal) ?? goal;
  const isChange = field.value !== value;
  const stopsShort = value !== goal;
  staged = { field, isChange, goal, apply: () => (field.value = value), isApplied: () => field.value === value };
  const canStepTo = value && field.type !== 'color' && field.step !== 'any';
  if (!isChange || !canStepTo) return { keys: [], stops_short: stopsShort };
  field.value = value;
  arm('arrowKeys', field, { ms, mutedKeys: 1, onFieldEvent: restoreBeforeKeys(field, 'value') });
  return {
    keys: isTopOfRange(field, value) ? ['ArrowDown', 'ArrowUp'] : ['ArrowUp', 'ArrowDown'],
    stops_short: stopsShort,
  };
}

/**
 * Names the key that takes a slider the last step to its goal. The page hears this one.
 * @param {{ms: number}} request
 */
export function stageLastStep({ ms }) {
  const { field, goal = '' } = /** @type {Staged} */ (staged);
  takeFocus(field);
  const isApplied = () => field.value === goal;
  staged = { field, isChange: true, isPagesStep: true, apply: () => (field.value = goal), isApplied };
  arm('keys', field, { ms });
  return { keys: [Number(goal) > Number(field.value) ? 'ArrowUp' : 'ArrowDown'] };
}

/**
 * On macOS, and in a customizable select, an arrow key opens the menu.
 * @param {HTMLSelectElement} select
 */
const opensOnArrowKey = select =>
  /^Mac/.test(navigator.platform) || getComputedStyle(select).appearance === 'base-select';

const shownFields = () => queryDeep(document, 'input, select, textarea').filter(one => one.checkVisibility());

/**
 * Whether a field has come that is called after an option, by its name or by a caption in the part that came with it.
 * @param {string} label the option's
 * @param {Element[]} before
 */
function hasNewField(label, before) {
  /** @param {Element | null} part */
  const isOld = part => !part || before.some(field => contains(part, field));
  return shownFields().some(field => {
    const added = !before.includes(field) && closest(field, outer => isOld(parentOf(outer)));
    return added && [nameOf(field), ...textsOf(added, null)].includes(normalizeWhiteSpace(label));
  });
}

/**
 * Stages a native select's choice: the neighbouring option is selected, and the returned key steps from there.
 * @param {{node: number, values: string[], option: number | null, ms: number}} request
 */
export function stageChoice({ node, values, option, ms }) {
  const field = /** @type {HTMLSelectElement} */ (elementOf(node));
  const options = [...field.options];
  const chosen = option
    ? [/** @type {HTMLOptionElement} */ (elementOf(option))]
    : values.map(value => optionFor(options, value));
  const disabled = chosen.find(one => one.matches(':disabled'));
  if (disabled)
    throw new Refusal(
      'target_disabled',
      `has "${normalizeWhiteSpace(disabled.label)}" disabled; choose another option`,
    );
  if (!field.multiple && chosen.length !== 1) throw new Refusal('invalid_request', 'takes exactly one value');
  takeFocus(field);
  const isApplied = () => options.every(one => one.selected === chosen.includes(one));
  const apply = () => {
    if (field.multiple) for (const one of options) one.selected = chosen.includes(one);
    else chosen[0].selected = true;
  };
  const fieldsBefore = field.value === '' && chosen.length === 1 ? shownFields() : null;
  const wasCommand = () => fieldsBefore !== null && field.value === '' && hasNewField(chosen[0].label, fieldsBefore);
  staged = { field, isChange: !isApplied(), apply, isApplied, wasCommand };

  const reachable = options.filter(one => !one.matches(':disabled') && getComputedStyle(one).display !== 'none');
  const index = reachable.indexOf(chosen[0]);
  const canStepTo = chosen.length === 1 && index >= 0 && !opensOnArrowKey(field);
  if (!staged.isChange || !canStepTo) return { keys: [] };
  const neighbour = reachable[index - 1] ?? reachable[index + 1];
  field.selectedIndex = neighbour?.index ?? -1;
  arm('arrowKeys', field, { ms, onFieldEvent: restoreBeforeKeys(field, 'selectedIndex') });
  return { keys: [index > 0 || reachable.length === 1 ? 'ArrowDown' : 'ArrowUp'] };
}

/** Enough to show how the options are written, without filling the message with a list of countries. */
const MAX_LISTED_OPTIONS = 20;

/**
 * The option with this label, or else with this value.
 * @param {HTMLOptionElement[]} options
 * @param {string} wanted
 */
function optionFor(options, wanted) {
  const byLabel = options.filter(option => normalizeWhiteSpace(option.label) === normalizeWhiteSpace(wanted));
  const found = byLabel.length ? byLabel : options.filter(option => option.value === wanted);
  const values = found.map(option => option.value);
  if (new Set(values).size > 1) {
    throw new Refusal(
      'target_ambiguous',
      `has ${found.length} options "${wanted}"; give a value: ${values.join(', ')}`,
    );
  }
  if (found.length) return found[0];
  throw missingOption(
    wanted,
    options.map(option => option.label),
  );
}

/**
 * @param {string} wanted
 * @param {string[]} labels of the options that there are
 */
export function missingOption(wanted, labels) {
  const listed = labels
    .slice(0, MAX_LISTED_OPTIONS)
    .map(label => `"${truncate(normalizeWhiteSpace(label), BRIEFLY_QUOTED_CHARACTERS)}"`);
  const offered = (listed.join(', ') || 'none') + (labels.length > MAX_LISTED_OPTIONS ? ' and more' : '');
  return new Refusal(
    'option_not_found',
    `has no option "${truncate(wanted, QUOTED_CHARACTERS)}"; it offers ${offered}`,
  );
}

/** Where no key could announce the staged value, a script does. */
export function commitStaged() {
  const wasAnnounced = disarm()?.pageSawChange;
  if (!staged?.isChange || (staged.isPagesStep ? staged.isApplied() : wasAnnounced)) return null;
  staged.apply();
  dispatchInputAndChange(staged.field);
  return null;
}

/** Refuses if the page has since put another value in. Returns what the agent should know of a choice that was taken. */
export function checkStaged() {
  if (!staged?.field.isConnected || staged.isApplied()) return null;
  if (staged.wasCommand?.()) return 'the page added a field for the choice, and cleared the list for the next';
  const quoted = truncate(staged.field.value, QUOTED_CHARACTERS);
  const advice = 'it may have refused the value or acted on it, so take a snapshot before you try again';
  throw new Refusal('value_rejected', `was set, but the page changed it to "${quoted}"; ${advice}`);
}
