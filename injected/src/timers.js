// The entry of `dist/timers.js`, which runs in the page's own world: it counts the short timers and other work
// that an action starts. It keeps its own references to the built-ins, and a page that tampers with it can change only how long we
// wait. So what runs after the script has loaded uses no method that the page could replace, and no iteration.

import { MIN_BLINK_MS, wasBlink, watchTurn } from './page-world/blinking.js';
import { instrumentChecks, isChecking } from './page-world/checking.js';
import { instrumentPasskeys } from './page-world/passkeys.js';
import { instrumentReplies } from './page-world/replies.js';
import { instrumentSlices } from './page-world/slices.js';

const { apply } = Reflect;
const { create } = Object;
const { toString } = Function.prototype;
const { finally: always } = Promise.prototype;
const { preventDefault } = Event.prototype;
const PageEvent = Event;
const PageUIEvent = UIEvent;
const dispatch = dispatchEvent.bind(window);
const ownTimeout = setTimeout.bind(window);
const ownMicrotask = queueMicrotask.bind(window);
const now = performance.now.bind(performance);

/** Debounces and transitions are shorter than this; a longer timer is a poll or a toast's life. */
const MAX_DELAY_MS = 500;
/** A callback that keeps scheduling itself for longer than this is a loop, not an effect of the action. */
const CHAIN_MS = 1200;
/** The same for animation frames, where loops are common and a transition is over sooner. */
const FRAME_CHAIN_MS = 500;
/** A callback that was scheduled this often before the action is a loop that was running already. */
const MIN_LOOP_COUNT = 3;
/** Bounds the memory that a page with ever new callbacks can take. */
const MAX_KINDS = 500;
/** Later than this, a message or a transaction is no effect of the action. */
const REPLIES_MS = 2500;
/** A page that has nothing to show yet may be waiting for a timer of up to this length. */
const MAX_START_DELAY_MS = 3000;
/** A framework starts to render within this many microtasks of the callback that changed its state. */
const RENDER_HOPS = 4;
/** Stands for the delay of an animation frame. */
const FRAME_DELAY = -1;

/**
 * When and how often one kind of timer, a delay and a callback's source, was scheduled.
 * @typedef {{first: number, last: number, count: number}} Usage
 */

/** Since the action began. @type {Record<string, Usage | undefined>} */
let usages = create(null);
/** From the action before to this one. @type {typeof usages} */
let earlierUsages = create(null);
let kindCount = 0;
let actionStart = 0;
/** The timers that are waited for. @type {Record<string, true | undefined>} */
let pending = create(null);
let pendingCount = 0;
/** A timer that is not waited for is running, so those that it starts are not waited for either. */
let isInBackground = false;
/** How many more microtasks count as following from such a timer. */
let backgroundHops = 0;
let hasHadInput = false;
/** Input started an animation by script that is no longer waited for. */
let hasLongAnimation = false;
/** An answer that the action asked for has not come. */
let isOverdue = false;
let lastWork = 0;
/** When the last timeout that is too long to be waited for, but may start the application, is due. */
let startDueAt = 0;
/** The kinds of interval that have shown themselves to be a blinking caret. @type {Record<string, true | undefined>} */
const blinks = create(null);

/**
 * @param {Function} callback
 * @param {number} delay
 */
const kindOf = (callback, delay) => `${delay} ${apply(toString, callback, [])}`;

function isHandlingInput() {
  const event = window.event;
  if (!event) return false;
  return event instanceof PageUIEvent || event.type === 'input' || event.type === 'change' || event.type === 'submit';
}

/**
 * Whether a timer that is being scheduled is an effect of the action, and so worth waiting for.
 * @param {Function} callback
 * @param {number} delay
 */
function isEffectOfAction(callback, delay) {
  if (isInBackground || !(delay <= MAX_DELAY_MS)) return false;
  if (delay >= MIN_BLINK_MS && blinks[kindOf(callback, delay)]) return false;
  if (isHandlingInput()) return (hasHadInput = true);
  const kind = kindOf(callback, delay);
  if (!usages[kind] && kindCount++ > MAX_KINDS) return false;
  const usage = (usages[kind] ??= { first: now(), last: 0, count: 0 });
  usage.last = now();
  usage.count++;
  const earlier = earlierUsages[kind];
  const wasLooping = earlier && earlier.count >= MIN_LOOP_COUNT && actionStart - earlier.last < CHAIN_MS;
  // A loop gets one turn, in which it may draw what the action changed.
  if (wasLooping) return usage.count === 1;
  const isYoung = usage.last - usage.first < (delay < 0 ? FRAME_CHAIN_MS : CHAIN_MS);
  hasLongAnimation ||= !isYoung && hasHadInput && delay < 0;
  return isYoung;
}

/** @param {string} id */
function addPending(id) {
  pending[id] = true;
  pendingCount++;
}

/** @param {string} id */
function finish(id) {
  if (!pending[id]) return;
  delete pending[id];
  if (--pendingCount === 0) dispatch(new PageEvent('gormes:idle'));
}

function lingerInBackground() {
  const hop = () => --backgroundHops > 0 && ownMicrotask(hop);
  if (backgroundHops === 0) ownMicrotask(hop);
  backgroundHops = RENDER_HOPS;
}

/**
 * An object is not converted, since that would run the page's code a second time.
 * @param {unknown} argument
 */
const delayOf = argument => (typeof argument === 'number' || typeof argument === 'string' ? +argument || 0 : 0);

/**
 * @param {'setTimeout' | 'setInterval' | 'requestAnimationFrame' | 'requestIdleCallback'} schedule
 * @param {'clearTimeout' | 'clearInterval' | 'cancelAnimationFrame' | 'cancelIdleCallback'} cancel
 * @param {'timer' | 'frame' | 'idle'} idSpace timeouts and intervals share their ids; the others have their own
 */
function instrument(schedule, cancel, idSpace) {
  /** @type {ProxyHandler<Function>} */
  const onSchedule = {
    apply(native, self, args) {
      const callback = args[0];
      if (typeof callback !== 'function') return apply(native, self, args);
      const delay = idSpace === 'frame' ? FRAME_DELAY : delayOf(args[1]);
      const isAwaited = isEffectOfAction(callback, delay);
      const scheduledAt = now();
      if (schedule === 'setTimeout' && delay > MAX_DELAY_MS && delay <= MAX_START_DELAY_MS && !isInBackground)
        startDueAt = scheduledAt + delay > startDueAt ? scheduledAt + delay : startDueAt;
      // While a server is answering, a quick interval turns a spinner, and is cleared when the answer is whole.
      const isSpinner = delay < MIN_BLINK_MS && isBeingAnswered();
      let id = '';
      /** @this {unknown} */
      args[0] = function () {
        const wasInBackground = isInBackground;
        isInBackground = !pending[id];
        const mayBlink = schedule === 'setInterval' && delay >= MIN_BLINK_MS && !isInBackground;
        if (mayBlink) watchTurn();
        try {
          return apply(callback, this, arguments);
        } finally {
          if (isInBackground) lingerInBackground();
          isInBackground = wasInBackground;
          const hasBlinked = mayBlink && wasBlink();
          if (hasBlinked) blinks[kindOf(callback, delay)] = true;
          // An interval is waited for as long as a chain of timeouts would be.
          if (schedule !== 'setInterval' || hasBlinked || (!isSpinner && now() - scheduledAt + delay > CHAIN_MS))
            finish(id);
        }
      };
      const handle = apply(native, self, args);
      id = idSpace + handle;
      if (isAwaited) addPending(id);
      return handle;
    },
  };
  /** @type {ProxyHandler<Function>} */
  const onCancel = {
    apply(native, self, args) {
      if (typeof args[0] === 'number') finish(idSpace + args[0]);
      return apply(native, self, args);
    },
  };
  Object.assign(window, {
    [schedule]: new Proxy(window[schedule], onSchedule),
    [cancel]: new Proxy(window[cancel], onCancel),
  });
}

function instrumentPostTask() {
  const scheduler = Reflect.get(window, 'scheduler');
  if (!scheduler?.postTask) return;
  let lastTask = 0;
  /** @type {ProxyHandler<Function>} */
  const onPost = {
    apply(native, self, args) {
      const task = apply(native, self, args);
      if (typeof args[0] !== 'function' || !isEffectOfAction(args[0], +args[1]?.delay || 0)) return task;
      const id = `task${++lastTask}`;
      addPending(id);
      // The page gets the derived promise, so that an error that it does not handle is still reported.
      return apply(always, task, [() => finish(id)]);
    },
  };
  // Unlike an assignment, this does not throw where the page has made `postTask` read-only.
  Reflect.set(scheduler, 'postTask', new Proxy(scheduler.postTask, onPost));
}

/** @type {import('./page-world/channel.js').Action['start']} */
function startWork() {
  if (isInBackground || now() - actionStart > REPLIES_MS) return null;
  const id = `work${++lastWork}`;
  addPending(id);
  return hasRunOut => {
    isOverdue ||= hasRunOut && pending[id] === true;
    finish(id);
  };
}

/** Unlike other work, a slice counts past `REPLIES_MS`, since a page that is slow to start renders late. */
function startSlice() {
  if (isInBackground || backgroundHops > 0) return null;
  const id = `slice${++lastWork}`;
  addPending(id);
  return () => {
    const wasAwaited = pending[id] === true;
    finish(id);
    return wasAwaited;
  };
}

function startAfresh() {
  earlierUsages = usages;
  usages = create(null);
  kindCount = 0;
  hasHadInput = hasLongAnimation = isOverdue = false;
  actionStart = now();
}

const isBeingAnswered = instrumentReplies({ start: startWork, began: () => actionStart, now, delay: ownTimeout });
instrumentSlices(startSlice, ownTimeout);
instrumentChecks();
instrumentPasskeys(() => !dispatch(new PageEvent('gormes:passkey', { cancelable: true })));
instrument('setTimeout', 'clearTimeout', 'timer');
instrument('setInterval', 'clearInterval', 'timer');
instrument('requestAnimationFrame', 'cancelAnimationFrame', 'frame');
if (typeof requestIdleCallback === 'function') instrument('requestIdleCallback', 'cancelIdleCallback', 'idle');
instrumentPostTask();

// `settle.js` asks from its own world, and cancelling the event says yes.
addEventListener('gormes:animating', event => hasLongAnimation && apply(preventDefault, event, []));
addEventListener('gormes:checking', event => isChecking() && apply(preventDefault, event, []));
addEventListener('gormes:overdue', event => isOverdue && apply(preventDefault, event, []));
addEventListener('gormes:answering', event => isBeingAnswered() && apply(preventDefault, event, []));
addEventListener('gormes:due', event => now() < startDueAt && apply(preventDefault, event, []));
addEventListener('gormes:timers', event => pendingCount && apply(preventDefault, event, []));
addEventListener('gormes:resume', startAfresh);
addEventListener('gormes:begin', () => {
  startAfresh();
  pending = create(null);
  pendingCount = 0;
});
