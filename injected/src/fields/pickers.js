// The parts of a drawn combobox, listbox or tag picker: its control, its options, and what it shows as chosen.

import { contentOf, nameOf } from '../aria/names.js';
import { isPassword } from '../aria/values.js';
import { isOutOfFlow } from '../dom/css.js';
import { isPageRoot } from '../dom/elements.js';
import { labelsOf } from '../dom/labels.js';
import { visibleTargetsOf } from '../dom/retarget.js';
import { childrenOf, closest, contains, focusedElement, parentOf, queryDeep } from '../dom/tree.js';
import { isTextInvisible, isVisible } from '../dom/visibility.js';
import { normalizeWhiteSpace } from '../text.js';

const OPENERS =
  '[role=combobox], [aria-haspopup]:not([aria-haspopup=false]), input[list], ' +
  'input:is([aria-autocomplete=list], [aria-autocomplete=both], [aria-controls], [aria-owns])';
const PICKERS = `${OPENERS}, [role=listbox]`;
const LISTS = '[role=listbox], [role=menu], [role=tree]';
const OPTIONS = '[role=option], [role^=menuitem], [role=treeitem]';

/** @param {Element} element */
const isShown = element => visibleTargetsOf(element).length > 0;

/**
 * The picker that an element is, labels, is a part of, or alone holds.
 * @param {Element} element
 */
export function pickerFor(element) {
  const own = element instanceof HTMLLabelElement ? (element.control ?? element) : element;
  const around = closest(own, outer => outer.matches(PICKERS));
  if (around) return around;
  const inner = queryDeep(own, PICKERS).filter(isShown);
  const openers = inner.filter(one => one.matches(OPENERS));
  const outermost = (openers.length ? openers : inner).filter(
    (one, _, all) => !all.some(other => other !== one && contains(other, one)),
  );
  return outermost.length === 1 ? outermost[0] : null;
}

/**
 * A list that is always there, as against one that a control opens.
 * @param {Element} picker
 */
export const isBareList = picker => !picker.matches(`${OPENERS}, [aria-expanded]`);

/** @param {Element} picker */
export const saysItIsOpen = picker =>
  [picker, ...queryDeep(picker, 'input')].some(part => part.getAttribute('aria-expanded') === 'true');

/**
 * The popups that the picker, or a field in it, names as its own.
 * @param {Element} picker
 */
function popupsOf(picker) {
  return [picker, ...queryDeep(picker, 'input')].flatMap(part => {
    const ids = ['aria-controls', 'aria-owns'].flatMap(name => part.getAttribute(name)?.split(/\s+/) ?? []);
    const root = /** @type {Document | ShadowRoot} */ (part.getRootNode());
    return ids.flatMap(id => root.getElementById?.(id) ?? document.getElementById(id) ?? []);
  });
}

/** Every option that can be seen, whichever picker it is of. */
export const optionsInPage = () => queryDeep(document, OPTIONS).filter(isVisible);

/**
 * The rows of a popup that gives them no role. Where it is only there for screen readers, the rows are beside it.
 * @param {Element} popup
 * @param {Element} picker
 */
function plainRowsOf(popup, picker) {
  const drawn = isVisible(popup) || !popup.checkVisibility() ? popup : parentOf(popup);
  if (!drawn || isPageRoot(drawn) || contains(drawn, picker)) return [];
  const isPointed = (/** @type {Element | null} */ one) => one && getComputedStyle(one).cursor === 'pointer';
  const shown = queryDeep(drawn).filter(one => one.textContent.trim() && isVisible(one));
  const items = shown.filter(one => one.matches('li:not(:has(li)), [role=row]'));
  return items.length ? items : shown.filter(one => isPointed(one) && !isPointed(parentOf(one)));
}

/**
 * Some pickers give the role of an option to what they show as chosen. Those lie in the flow of the control itself, and
 * are all marked.
 * @param {Element} option
 * @param {Element} picker
 */
function isTag(option, picker) {
  if (isBareList(picker) || !option.matches(OPTIONS) || popupsOf(picker).some(popup => contains(popup, option)))
    return false;
  const isInFlow =
    closest(option, outer => outer === picker || isOutOfFlow(getComputedStyle(outer).position)) === picker;
  return isInFlow && [...(option.parentElement?.children ?? [])].every(one => !one.matches(OPTIONS) || isMarked(one));
}

/**
 * The picker's options that are drawn.
 * @param {Element} picker
 * @param {Set<Element>} others options that were in the page while it was closed
 */
export function optionsOf(picker, others) {
  const [all, popups] = [
    optionsInPage().filter(option => !contains(picker, option) || !isTag(option, picker)),
    popupsOf(picker),
  ];
  const own = all.filter(option => [picker, ...popups].some(part => contains(part, option)));
  if (own.length || isBareList(picker)) return own;
  const rows = popups.flatMap(popup => plainRowsOf(popup, picker));
  if (rows.length || popups.some(isVisible)) return rows;
  // Nothing ties the list to its control, but that it came as the control was opened.
  const fresh = all.filter(option => !others.has(option));
  const { bottom, top } = picker.getBoundingClientRect();
  const distanceTo = (/** @type {Element} */ option) => {
    const box = option.getBoundingClientRect();
    return Math.min(Math.abs(box.top - bottom), Math.abs(box.bottom - top));
  };
  const nearest = fresh.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0];
  return fresh.filter(option => listOf(option) === listOf(nearest));
}

/** @param {Element} option */
export const listOf = option => closest(option, outer => outer.matches(LISTS));

/** @param {Element} option */
export const takesSeveral = option =>
  listOf(option)?.getAttribute('aria-multiselectable') === 'true' || option.matches('[role=menuitemcheckbox]');

/** @param {Element} option */
export const isMarked = option =>
  option.matches(option.hasAttribute('aria-checked') ? '[aria-checked=true]' : '[aria-selected=true], :has(:checked)');

/** @param {Element} option */
export const labelOf = option => nameOf(option, 'option');

/**
 * The ways to name an option, the surest first: its label, its text, its value, and the first of its lines.
 * @param {Element} option
 */
export function namesOf(option) {
  const lines = option instanceof HTMLElement ? option.innerText.trim().split('\n') : [];
  const value = option.getAttribute('data-value') ?? option.getAttribute('value');
  return [labelOf(option), contentOf(option, option), value, lines[0]].map(normalizeWhiteSpace);
}

/**
 * The field that narrows the options: the picker itself, one in it, or one in its popup that has taken the focus.
 * @param {Element} picker
 * @param {Element | null} focusedBefore
 */
export function filterOf(picker, focusedBefore) {
  const focused = focusedElement();
  const taken = focused && focused !== focusedBefore ? [focused] : [];
  const inPopups = popupsOf(picker).flatMap(popup => queryDeep(popup, 'input'));
  const fields = [picker, ...queryDeep(picker, 'input'), ...inPopups, ...taken];
  const found = fields.find(one => one.matches('input:read-write') && !isPassword(one) && isShown(one));
  return found instanceof HTMLInputElement ? found : null;
}

/** A field's frame, with its chosen values or tags, is at most this many levels above it. */
const MAX_FRAME_LEVELS = 4;
/** A taller box is a part of the form. */
const MAX_FRAME_HEIGHT = 200;

/**
 * The box in which a picker shows its choice. For a field, that is the largest one that holds no other field.
 * @param {Element} picker
 */
export function frameOf(picker) {
  let frame = picker;
  for (let level = 0; level < MAX_FRAME_LEVELS && picker.matches('input'); level++) {
    const outer = parentOf(frame);
    if (!outer || isPageRoot(outer) || outer.matches('form') || outer.clientHeight > MAX_FRAME_HEIGHT) break;
    const fields = queryDeep(outer, 'input, select, textarea, [role=combobox]');
    if (fields.some(field => field !== picker && !contains(field, picker) && isShown(field))) break;
    frame = outer;
  }
  return frame;
}

const NOT_THE_CHOICE = `${OPTIONS}, legend, style, [aria-live], [role=status], [role=log], [role=alert]`;

/**
 * Such as the cross that removes a tag.
 * @param {Element} element
 */
const isIconButton = element =>
  element.matches('button') &&
  (!/[\p{L}\p{N}]/u.test(element.textContent) || isTextInvisible(element, getComputedStyle(element)));

/**
 * The texts in a picker's frame, without its label and its list.
 * @param {Element} frame
 * @param {Element} picker
 * @returns {string[]}
 */
export function textsIn(frame, picker) {
  /** @type {Set<Element>} */
  const apart = new Set([...labelsOf(picker), ...popupsOf(picker)]);
  /** @type {(element: Element) => string[]} */
  const collect = element =>
    childrenOf(element).flatMap(child => {
      if (child instanceof Text) return normalizeWhiteSpace(child.data) || [];
      if (!(child instanceof Element) || isIconButton(child)) return [];
      if (child.matches(NOT_THE_CHOICE) && !isTag(child, picker)) return [];
      const isApart = apart.has(child) && !contains(child, picker);
      return isApart || !isVisible(child) ? [] : collect(child);
    });
  return collect(frame);
}
