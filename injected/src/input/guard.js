// The guard closes the gap between the checks and the input: trusted events that would reach anything but the
// target are stopped before the page's listeners get them.

import { elementAt } from '../dom/hit-test.js';
import { hitTargetsOf } from '../dom/retarget.js';
import { contains, focusedElement, shadowOf } from '../dom/tree.js';
import { Refusal } from '../refusal.js';
import { notePointer } from './arrival.js';
import { receivesHit } from './hit-target.js';

/**
 * Which events are guarded:
 * - `pointer` and `keys`: those that would miss the element are stopped.
 * - `arrowKeys`: as `keys`, and the page gets none of the key events, only the change that they make.
 * - `click`: every click is stopped, while presses, moves and releases pass.
 * @typedef {'pointer' | 'keys' | 'arrowKeys' | 'click'} Input
 */

/**
 * @typedef {object} Hooks
 * @property {(hit: Element | null) => void} [checkPress] throws a refusal if the first press must not land
 * @property {(focused: Element | null) => boolean} [followFocus] whether keys may go on to another field
 * @property {(event: Event) => void} [onFieldEvent] gets each event on the field before the page does
 */

/**
 * @typedef {object} Guard
 * @property {Input} input
 * @property {Element | null} element none in the frames that the input is not meant for
 * @property {DOMRect | undefined} box where the element was when the guard was armed
 * @property {number} deadline
 * @property {number} clicks how many complete the action; with 0, only the press is guarded
 * @property {number} mutedKeys key presses whose `input` and `change` the page must not get
 * @property {Hooks} hooks
 * @property {number} presses how many have reached the element
 * @property {number} releases
 * @property {Element | null | undefined} interceptor what a stopped event would have reached; undefined if none was
 * @property {string} [refusalDetail] why the first press was stopped, if it was on the element
 * @property {boolean} [awaitsClick] the main button was released on the element, and no `click` has followed
 * @property {Element | null} focused what had the focus when the guard was armed
 * @property {EventTarget} [pressed] the innermost node that the last press was on
 * @property {boolean} [wasWholeAtRelease] that node was still in the page when the release came
 * @property {boolean} [openedMenu] the element got `contextmenu`
 * @property {boolean} pageSawChange
 */

const CLICK_EVENTS = ['click', 'auxclick', 'dblclick'];
const POINTER_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', ...CLICK_EVENTS, 'contextmenu'];
const KEY_EVENTS = ['keydown', 'keypress', 'beforeinput', 'keyup', 'input', 'change'];
const MAIN_BUTTON = 0;

/** @type {Guard | null} */
let armed = null;

/** Runs before any script of the page, so these listeners come first. `document.open` removes them. */
export function listenForInput() {
  for (const type of POINTER_EVENTS) addEventListener(type, onPointerEvent, true);
  for (const type of KEY_EVENTS) addEventListener(type, onKeyEvent, true);
  addEventListener('pointermove', notePointer, true);
}

/**
 * Replaces the document's guard.
 * @param {Input} input
 * @param {Element | null} element
 * @param {{ms: number, clicks?: number, mutedKeys?: number} & Hooks} options it lapses after `ms` if not disarmed
 */
export function arm(input, element, { ms, clicks = 1, mutedKeys = 0, ...hooks }) {
  listenForInput();
  const root = element?.getRootNode();
  // `change` does not leave a shadow root.
  if (input === 'arrowKeys' && root instanceof ShadowRoot) root.addEventListener('change', onKeyEvent, true);
  armed = {
    input,
    element,
    box: element?.getBoundingClientRect(),
    deadline: performance.now() + ms,
    clicks,
    mutedKeys,
    hooks,
    presses: 0,
    releases: 0,
    interceptor: undefined,
    focused: element && focusedElement(),
    pageSawChange: false,
  };
}

/** Returns the guard that was armed, with what it saw. */
export function disarm() {
  const guard = armed;
  armed = null;
  return guard;
}

/** @param {Event} event */
function guardFor(event) {
  if (!armed || !event.isTrusted || performance.now() > armed.deadline) return null;
  return armed;
}

/** @param {Event} event */
function onPointerEvent(event) {
  const guard = guardFor(event);
  if (guard?.input === 'pointer' && event instanceof MouseEvent) guardPointer(guard, event);
  else if (guard?.input === 'click' && CLICK_EVENTS.includes(event.type)) block(event);
}

/** @param {Event} event */
function onKeyEvent(event) {
  const guard = guardFor(event);
  if (guard?.input === 'keys' || guard?.input === 'arrowKeys') guardKey(guard, event);
}

/** @param {Event} event */
function block(event) {
  event.stopImmediatePropagation();
  // Cancelling `pointerdown` would drop `mousedown`, whose own cancelling is what keeps the focus where it is.
  if (event.type !== 'pointerdown') event.preventDefault();
}

/**
 * @param {Guard} guard
 * @param {MouseEvent} event
 */
function guardPointer(guard, event) {
  if (event.type === 'click') guard.awaitsClick = false;
  if (!mayPass(guard, event)) {
    guard.interceptor ??= elementAt(event.clientX, event.clientY);
    block(event);
  } else if (event.type === 'pointerdown') {
    guard.presses++;
    [guard.pressed] = event.composedPath();
    // A drag is released elsewhere.
    if (guard.clicks === 0) guard.deadline = 0;
  } else if (event.type === 'pointerup' && !isReleased(guard)) {
    guard.releases++;
    // On macOS, a press with Control opens the context menu and makes no click.
    guard.awaitsClick = event.button === MAIN_BUTTON && !event.ctrlKey;
    guard.wasWholeAtRelease = guard.pressed instanceof Node && guard.pressed.isConnected;
  } else if (event.type === 'contextmenu') {
    guard.openedMenu = true;
  }
}

/**
 * Whether the element has been pressed, and each press released on it.
 * @param {Guard} guard
 */
const isReleased = ({ presses, releases }) => releases > 0 && releases === presses;

/**
 * @param {Guard} guard
 * @param {MouseEvent} event
 */
function mayPass(guard, event) {
  const { element } = guard;
  // Once one event has been stopped, so are the rest.
  if (!element || guard.interceptor !== undefined) return false;
  if (event.type === 'pointerdown') return isAimedAt(element, event) && passesPressCheck(guard, event);
  // What follows a release on the element is that release's own doing, such as a label's click on its control.
  if (isReleased(guard)) return true;
  return (guard.presses > 0 && isCaptured(event)) || isAimedAt(element, event);
}

/**
 * Whether the page has captured the pointer, which sends the event to the captor wherever the pointer is.
 * @param {MouseEvent} event
 */
const isCaptured = event =>
  event.target instanceof Element && event instanceof PointerEvent && event.target.hasPointerCapture(event.pointerId);

/**
 * @param {Element} element
 * @param {MouseEvent} event
 */
function isAimedAt(element, event) {
  const path = event.composedPath();
  if (hitTargetsOf(element).some(target => path.includes(target))) return true;
  // From outside a closed root the path ends at its host, or skips from what is slotted to the host.
  const [first] = path;
  if (!(first instanceof Element)) return false;
  const isHost = shadowOf(first) && contains(first, element);
  return receivesHit(element, isHost ? elementAt(event.clientX, event.clientY) : first);
}

/**
 * Only the first press is checked: the second of a double click meets what the first did.
 * @param {Guard} guard
 * @param {MouseEvent} press
 */
function passesPressCheck(guard, press) {
  try {
    if (!guard.presses) guard.hooks.checkPress?.(elementAt(press.clientX, press.clientY));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    guard.refusalDetail = error.detail;
    return false;
  }
}

/**
 * @param {Guard} guard
 * @param {Event} event
 */
function guardKey(guard, event) {
  const { element, hooks } = guard;
  const isChange = event.type === 'input' || event.type === 'change';
  // These come after the key has acted, so stopping them would keep nothing out of another field.
  const hasActed = isChange || event.type === 'keyup';
  const focused = focusedElement();
  const isOnField = element && (contains(element, focused) || (!hasActed && hooks.followFocus?.(focused)));
  if (!isOnField) {
    if (hasActed) return;
    guard.interceptor ??= focused;
    return block(event);
  }
  hooks.onFieldEvent?.(event);
  if (event.type === 'keydown') guard.presses++;
  if (guard.input !== 'arrowKeys') return;
  // The arrow keys are ours: they act, but the page gets only the change that the last one makes.
  if (!isChange || guard.presses <= guard.mutedKeys) event.stopImmediatePropagation();
  else guard.pageSawChange = true;
}
