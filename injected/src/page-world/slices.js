// Work that a page does in slices, with a message to itself between them, as frameworks render. Nothing shows until
// the last one. As in `timers.js`, what runs after loading uses nothing that the page could replace.

import { afterEachCall, afterEachNew } from './hooks.js';

const { apply, getOwnPropertyDescriptor } = Reflect;
const { create } = Object;
const { addEventListener: listen } = EventTarget.prototype;
const { get, set } = WeakMap.prototype;
const Weak = WeakRef;
const { deref } = WeakRef.prototype;
const handlerOf = /** @type {Function} */ (getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage')?.get);
const currentEvent = getOwnPropertyDescriptor(window, 'event')?.get ?? (() => window.event);

/** A port that has had none of its messages for this long was closed or given away. */
const LOST_MS = 250;

/**
 * @typedef {() => boolean} End ends the wait for a message, and tells whether the running action was still waiting
 *
 * @typedef {object} Inbox the messages on their way to one port from its peer, numbered from 0
 * @property {WeakRef<MessagePort>} port held weakly, since a browser frees a started port only after its peer
 * @property {boolean} isStarted
 * @property {number} sent
 * @property {number} received
 * @property {Record<number, End | undefined>} ends of the messages that are awaited
 * @property {boolean} isWatched
 * @property {boolean} isInBackground the last message was not awaited, so neither is what its handler posts
 */

/** @param {MessagePort} port */
function inboxOf(port) {
  /** @type {Inbox} */
  const inbox = {
    port: new Weak(port),
    isStarted: false,
    sent: 0,
    received: 0,
    ends: create(null),
    isWatched: false,
    isInBackground: false,
  };
  const receive = () => {
    // Any other message is from a worker or a frame that was given the peer.
    const isOwn = inbox.received < inbox.sent;
    inbox.isInBackground = isOwn && !inbox.ends[inbox.received]?.();
    if (isOwn) delete inbox.ends[inbox.received++];
  };
  apply(listen, port, ['message', receive]);
  return inbox;
}

/** @param {Inbox} inbox */
function isListening(inbox) {
  const port = apply(deref, inbox.port, []);
  return Boolean(port && (inbox.isStarted || apply(handlerOf, port, [])));
}

/**
 * Gives up on messages that do not arrive. If one was only held up, the slices that follow it still count.
 * @param {Inbox} inbox
 * @param {(callback: () => void, ms: number) => unknown} delay
 */
function watch(inbox, delay) {
  const { received } = inbox;
  inbox.isWatched = true;
  delay(() => {
    inbox.isWatched = false;
    if (inbox.received === inbox.sent) return;
    if (inbox.received > received) return watch(inbox, delay);
    for (const number in inbox.ends) {
      const wasAwaited = inbox.ends[number]?.() === true;
      inbox.ends[number] = () => wasAwaited;
    }
  }, LOST_MS);
}

/**
 * @param {() => End | null} start registers a slice, unless it is no effect of the action
 * @param {(callback: () => void, ms: number) => unknown} delay a timer that is not counted as the page's
 */
export function instrumentSlices(start, delay) {
  /** @type {WeakMap<EventTarget, {own: Inbox, peer: Inbox}>} */
  const ports = new WeakMap();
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
    if (!inbox) return;
    const number = inbox.sent++;
    const handled = apply(get, ports, [apply(currentEvent, window, [])?.target])?.own;
    const end = isListening(inbox) && !handled?.isInBackground && start();
    if (!end) return;
    inbox.ends[number] = end;
    if (!inbox.isWatched) watch(inbox, delay);
  });
}
