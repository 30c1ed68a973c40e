// Pointer input on an element: aiming it under a guard, and judging afterwards what landed.

import { describe } from '../aria/names.js';
import { isDisabled } from '../aria/states.js';
import { isScriptable } from '../dom/events.js';
import { elementAt } from '../dom/hit-test.js';
import { closest, contains, focusedElement } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { overlaps } from '../geometry.js';
import { elementOf, noteUsed, numberOf } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { aimAt } from './aim.js';
import { stirPointFor } from './arrival.js';
import { arm, disarm } from './guard.js';
import { innerControlAt, occlusionRefusal } from './hit-target.js';

/** @import { Aim } from './aim.js' */
/** @import { Guard } from './guard.js' */

/**
 * Checks the element and, given `guard`, arms the guard in the same task. With `picks`, an option of a native select
 * needs no point, and the reply names its select.
 * @param {Aim & {guard: {ms: number, clicks: number} | null, picks: boolean}} request
 */
export async function aim(request) {
  const option = request.picks ? elementOf(request.node) : null;
  const select = option instanceof HTMLOptionElement && option.closest('select');
  if (select) return { points: [], list: numberOf(select) };
  const { element, points } = await aimAt(request);
  if (request.guard) {
    noteUsed(element);
    arm('pointer', element, { ...request.guard, checkPress: pressCheckFor(request, element, points) });
  }
  const { left, top, width, height } = element.getBoundingClientRect();
  return { points, box: [left, top, width, height], stir: stirPointFor(element) };
}

/**
 * The pointer's own arrival can change the target: recycle it, disable it, or put a row's Delete button under the
 * pointer. Returns the check that the guard makes as the press comes, which throws a refusal.
 * @param {Aim} aim
 * @param {Element} element
 * @param {import('../geometry.js').Point[]} points
 * @returns {(hit: Element | null) => void}
 */
function pressCheckFor({ node, at, point }, element, points) {
  const expectedControls = points.map(sample => innerControlAt(element, elementAt(...sample)));
  return hit => {
    // This throws if the element has been detached or recycled.
    elementOf(node);
    if (isDisabled(element)) throw new Refusal('target_disabled', 'is switched off as the pointer arrives');
    const inner = !at && !point && innerControlAt(element, hit);
    if (inner && !expectedControls.includes(inner)) throw occlusionRefusal(element, inner);
  };
}

/**
 * `missed`: the input was stopped whole, so it can be sent again. `broken`: part of it landed. `unseen`: none of it
 * came to this document. With `landed`, a `detail` says what is in doubt.
 * @typedef {{outcome: 'landed' | 'missed' | 'broken' | 'unseen', detail?: string}} Verdict
 */

/**
 * Disarms the pointer guard, and says what it saw.
 * @returns {Verdict}
 */
export function pointerVerdict() {
  const guard = disarm();
  if (!guard || !isScriptable()) return { outcome: 'landed' };
  const { element, presses, releases, clicks, interceptor, awaitsClick } = guard;
  if (!presses) {
    if (interceptor === undefined) return { outcome: 'unseen' };
    return { outcome: 'missed', detail: guard.refusalDetail ?? whyMissed(element, interceptor) };
  }
  const isComplete = !awaitsClick && (releases >= clicks || interceptor === undefined);
  if (!element || isComplete) return { outcome: 'landed' };
  const isGone = !element.isConnected || !isVisible(element);
  if (guard.openedMenu || hasOpenedField(guard, element)) return { outcome: 'landed' };
  if (clicks === 1 && (isPressEnough(element, isGone) || hasOpenedChoices(guard))) return { outcome: 'landed' };
  if (awaitsClick && guard.wasWholeAtRelease && !isDisabled(element) && !element.matches(ACTS_ON_CLICK)) {
    const detail = 'got the press and the release, and was redrawn before a click event; see whether it had its effect';
    return { outcome: 'landed', detail };
  }
  const cause = whyBroken(guard, element, isGone);
  return {
    outcome: 'broken',
    detail:
      `was pressed but ${cause} before the release, so the click did not complete; ` +
      'take a snapshot to see what the press did',
  };
}

/**
 * @param {Element | null} element none in a frame that the input was not meant for
 * @param {Element | null} interceptor
 */
function whyMissed(element, interceptor) {
  if (element) return occlusionRefusal(element, interceptor).detail;
  return `is covered by ${interceptor ? describe(interceptor) : 'another frame'}`;
}

/** Menus open, and their options are taken, on the press; what then lies under the pointer is their doing. */
const ACTS_ON_PRESS =
  'select, [aria-haspopup], [aria-expanded], [role=combobox], [role=option], ' +
  '[role^=menuitem], [role=tab], [role=slider]';
/** A read-only field too: that is how a picker's field keeps typing out. */
const FOCUSES_ON_PRESS =
  ':read-write, textarea, input:not([type=checkbox], [type=radio], [type=submit], [type=button], [type=reset], ' +
  '[type=image], [type=file])';
const ACTS_ON_CLICK =
  'a, button, summary, [role=button], [role=link], [onclick], [type=checkbox], [type=radio], [type=submit]';

/**
 * Whether the press alone did what a click on this element is for.
 * @param {Element} element
 * @param {boolean} isGone
 */
function isPressEnough(element, isGone) {
  if (closest(element, outer => outer.matches(ACTS_ON_PRESS)) || element.matches(FOCUSES_ON_PRESS)) return true;
  return isGone && !element.matches(ACTS_ON_CLICK);
}

/**
 * Whether the press put the caret in a field where the element was, as a prompt or a cell does.
 * @param {Guard} guard
 * @param {Element} element
 */
function hasOpenedField({ focused: before, box }, element) {
  const focused = focusedElement();
  if (!focused || focused === before || !focused.matches(FOCUSES_ON_PRESS)) return false;
  return contains(element, focused) || (box !== undefined && overlaps(box, focused.getBoundingClientRect()));
}

/**
 * Whether what came under the pointer on the press is a menu or a list of options.
 * @param {Guard} guard
 */
const hasOpenedChoices = ({ interceptor }) =>
  closest(interceptor ?? null, outer => outer.matches('[role=menu], [role=listbox]')) !== null;

/**
 * @param {Guard} guard
 * @param {Element} element
 * @param {boolean} isGone
 */
function whyBroken({ awaitsClick, box, interceptor }, element, isGone) {
  // The browser sends no `click` to a disabled control, or when the node that was pressed is gone.
  if (awaitsClick) return isDisabled(element) ? 'was switched off' : 'was drawn anew';
  if (isGone) return 'went away';
  const now = element.getBoundingClientRect();
  if (now.left !== box?.left || now.top !== box?.top) return 'moved';
  return `was covered by ${interceptor ? describe(interceptor) : 'something else'}`;
}
