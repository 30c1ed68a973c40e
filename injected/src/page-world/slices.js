// Work that a page does in slices, with a message to itself between them, as frameworks render. Nothing shows until
// the last one. As in `timers.js`, what runs after loading uses nothing that the page could replace.

import { afterEachCall, afterEachNew } from './hooks.js';

const { apply, getOwnPropertyDescriptor } = Reflect;
const { addEventListener: listen } = EventTarget.prototype;
const { get, set } = WeakMap.prototype;
const handlerOf = /** @type {Function} */ (getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage')?.get);

/** A message that has not arrived by then went to a port that was closed or given away. */
const LOST_MS = 250;

/**
 * @typedef {() => boolean} End ends the wait, and tells whether the running action was still waiting
 *
 * @typedef {object} Inbox
 * @property {MessagePort} port
 * @property {boolean} isStarted
 * @property {End | null} end of the wait for the message on its way
 * @property {boolean} wasAwaited the last message was; if not, it belongs to a loop that was running already
 */

/**
 * @param {() => End | null} start registers a slice, unless it is no effect of the action
 * @param {(callback: () => void, ms: number) => unknown} delay a timer that is not counted as the page's
 */
export function instrumentSlices(start, delay) {
  /** @type {WeakMap<EventTarget, {own: Inbox, peer: Inbox}>} */
  const ports = new WeakMap();

  /** @param {MessagePort} port */
  function inboxOf(port) {
    /** @type {Inbox} */
    const inbox = { port, isStarted: false, end: null, wasAwaited: false };
    const receive = () => {
      inbox.wasAwaited = inbox.end?.() ?? false;
      inbox.end = null;
    };
    apply(listen, port, ['message', receive]);
    return inbox;
  }

  afterEachNew('MessageChannel', ({ port1, port2 }) => {
    const first = inboxOf(port1);
    const second = inboxOf(port2);
    apply(set, ports, [port1, { own: first, peer: second }]);
    apply(set, ports, [port2, { own: second, peer: first }]);
  });
  afterEachCall('MessagePort', 'start', port => {
    const known = apply(get, ports, [port]);
    if (known) known.own.isStarted = true;
  });
  afterEachCall('MessagePort', 'postMessage', port => {
    /** @type {Inbox | undefined} */
    const inbox = apply(get, ports, [port])?.peer;
    if (!inbox || !(inbox.isStarted || apply(handlerOf, inbox.port, []))) return;
    if (apply(get, ports, [window.event?.target])?.own.wasAwaited === false) return;
    const end = start();
    if (!end) return;
    inbox.end?.();
    inbox.end = end;
    // If it was only held up, the slices that follow it still count.
    delay(() => end() && (inbox.end = () => true), LOST_MS);
  });
}
