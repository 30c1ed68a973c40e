// The last line between a check and the input: trusted events that would reach anything but the target are
// stopped before the page hears of them.

import { leadsTo, occlusion, takersOf } from './aim.js';
import { isDisabled } from './aria.js';
import { Refusal, closest, elementAt, focusedElement, holds, isScriptable, isVisible } from './dom.js';
import { describe } from './nodes.js';

/**
 * @typedef {object} Watch
 * @property {'pointer' | 'keys' | 'nudge' | 'click'} input
 * @property {Element | null} element none in the frames that the input is not meant for
 * @property {DOMRect | undefined} box
 * @property {number} until
 * @property {number} clicks how many complete the action
 * @property {number} presses how many have reached the element
 * @property {number} releases
 * @property {Element | null | undefined} intruder what the first stopped event would have reached
 * @property {string} [objection] why the first press was stopped, if it was on the element
 * @property {boolean} [owesClick] the main button was released on the element, and no `click` has followed
 * @property {(hit: Element | null) => void} [vet] throws a refusal if the first press must not land
 * @property {(focused: Element | null) => boolean} [follows] whether keys may go on to another field
 * @property {(event: Event) => void} [prime] hears each event on the field before the page does
 * @property {number} mutedKeys key presses whose `input` and `change` the page must not hear
 * @property {boolean} heardChange
 */

const POINTER_EVENTS = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'auxclick',
  'dblclick',
  'contextmenu',
];
const KEY_EVENTS = ['keydown', 'keypress', 'beforeinput', 'keyup', 'input', 'change'];

/** @type {Watch | null} */
let watch = null;

/**
 * @param {Event} event
 * @param {boolean} [cancel]
 */
function stop(event, cancel = true) {
  event.stopImmediatePropagation();
  // Cancelling `pointerdown` would drop `mousedown`, whose own cancelling is what keeps the focus where it is.
  if (cancel && event.type !== 'pointerdown') event.preventDefault();
}

/**
 * @param {Element} element
 * @param {MouseEvent} event
 */
function isAimedAt(element, event) {
  const path = event.composedPath();
  if (takersOf(element).some(face => path.includes(face))) return true;
  // From outside a closed root the path ends at its host, or skips from what is slotted to the host.
  const [first] = path;
  return (
    first instanceof Element &&
    leadsTo(element, holds(first, element) ? elementAt(event.clientX, event.clientY) : first)
  );
}

/**
 * @param {Watch} watch
 * @param {MouseEvent} press
 */
function passes(watch, press) {
  try {
    if (!watch.presses) watch.vet?.(elementAt(press.clientX, press.clientY));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    watch.objection = error.detail;
    return false;
  }
}

/** @param {Event} event */
function onPointer(event) {
  if (
    !watch ||
    watch.input !== 'pointer' ||
    !event.isTrusted ||
    !(event instanceof MouseEvent) ||
    performance.now() > watch.until
  )
    return;
  const { element } = watch;
  const isPress = event.type === 'pointerdown';
  if (event.type === 'click') watch.owesClick = false;
  // Once released on the target, what follows is that release's own doing: a label's click on its control.
  if (element && watch.intruder === undefined && watch.releases > 0 && watch.releases === watch.presses && !isPress)
    return;
  const isCaptured =
    element &&
    !isPress &&
    watch.presses > 0 &&
    event.target instanceof Element &&
    event instanceof PointerEvent &&
    event.target.hasPointerCapture(event.pointerId);
  if (
    !element ||
    watch.intruder !== undefined ||
    !(isCaptured || isAimedAt(element, event)) ||
    (isPress && !passes(watch, event))
  ) {
    watch.intruder ??= elementAt(event.clientX, event.clientY);
    return stop(event);
  }
  if (isPress) watch.presses++;
  if (event.type === 'pointerup')
    [watch.releases, watch.owesClick] = [watch.releases + 1, event.button === 0 && !event.ctrlKey];
  // A drag is released elsewhere.
  if (isPress && watch.clicks === 0) watch.until = 0;
}

/** @param {Event} event */
function onKey(event) {
  if (
    !watch ||
    watch.input === 'pointer' ||
    watch.input === 'click' ||
    !event.isTrusted ||
    performance.now() > watch.until
  )
    return;
  const isEffect = event.type === 'input' || event.type === 'change';
  const focused = focusedElement();
  if (
    !watch.element ||
    !(holds(watch.element, focused) || (!isEffect && event.type !== 'keyup' && watch.follows?.(focused)))
  ) {
    if (isEffect || event.type === 'keyup') return;
    watch.intruder ??= focused;
    return stop(event);
  }
  watch.prime?.(event);
  if (event.type === 'keydown') watch.presses++;
  if (watch.input !== 'nudge') return;
  // The arrow keys of a nudge are ours; the page hears only the change that the last one makes.
  if (!isEffect || watch.presses <= watch.mutedKeys) stop(event, false);
  else watch.heardChange = true;
}

/** @param {Event} event */
function onClick(event) {
  if (watch?.input === 'click' && event.isTrusted && performance.now() <= watch.until) stop(event);
}

/** Runs before any script of the page, so these listeners come first. `document.open` removes them. */
export function listen() {
  for (const type of POINTER_EVENTS) addEventListener(type, onPointer, true);
  for (const type of ['click', 'auxclick', 'dblclick']) addEventListener(type, onClick, true);
  for (const type of KEY_EVENTS) addEventListener(type, onKey, true);
}

/**
 * @param {Watch['input']} input
 * @param {Element | null} element
 * @param {{ms: number, clicks?: number, mutedKeys?: number} & Pick<Watch, 'vet' | 'follows' | 'prime'>} terms `ms` bounds the watch if no verdict is asked
 */
export function arm(input, element, { ms, clicks = 1, mutedKeys = 0, vet, follows, prime }) {
  listen();
  const root = element?.getRootNode();
  // `change` does not leave a shadow root.
  if (input === 'nudge' && root instanceof ShadowRoot) root.addEventListener('change', onKey, true);
  const box = element?.getBoundingClientRect();
  watch = {
    input,
    element,
    box,
    until: performance.now() + ms,
    clicks,
    presses: 0,
    releases: 0,
    intruder: undefined,
    mutedKeys,
    heardChange: false,
    vet,
    follows,
    prime,
  };
}

export function disarm() {
  const ended = watch;
  watch = null;
  return ended;
}

/**
 * Ends a pointer watch. `missed`: the input was stopped whole, so it can be sent again. `broken`: part landed.
 * @returns {{outcome: 'landed' | 'missed' | 'broken' | 'unseen', detail?: string}}
 */
export function pointerVerdict() {
  const ended = disarm();
  if (!ended || !isScriptable()) return { outcome: 'landed' };
  const { element, box, presses, releases, clicks, intruder, objection, owesClick } = ended;
  if (!presses) {
    if (intruder === undefined) return { outcome: 'unseen' };
    return {
      outcome: 'missed',
      detail:
        objection ??
        (element
          ? occlusion(element, intruder).detail
          : `is covered by ${intruder ? describe(intruder) : 'another frame'}`),
    };
  }
  if (!element || (!owesClick && (releases >= clicks || intruder === undefined))) return { outcome: 'landed' };
  // Menus open, and their options are taken, on the press; what then lies under the pointer is their doing.
  const opensOnPress = closest(element, outer =>
    outer.matches(
      'select, [aria-haspopup], [aria-expanded], [role=combobox], [role=option], [role^=menuitem], [role=tab], [role=slider]',
    ),
  );
  const needsClick = element.matches(
    'a, button, summary, [role=button], [role=link], [onclick], [type=checkbox], [type=radio], [type=submit]',
  );
  const now = element.getBoundingClientRect();
  const isGone = !element.isConnected || !isVisible(element);
  const hasMoved = !isGone && (now.left !== box?.left || now.top !== box?.top);
  if (clicks === 1 && (opensOnPress || element.matches('input:read-write, textarea') || (!needsClick && isGone)))
    return { outcome: 'landed' };
  // The browser sends no `click` to a control that is off, or when the node that was pressed is gone.
  const spoiled = isDisabled(element) ? 'was switched off' : 'was drawn anew';
  const what = owesClick
    ? spoiled
    : isGone
      ? 'went away'
      : hasMoved
        ? 'moved'
        : `was covered by ${intruder ? describe(intruder) : 'something else'}`;
  return {
    outcome: 'broken',
    detail: `was pressed but ${what} before the release, so the click did not complete; take a snapshot to see what the press did`,
  };
}
