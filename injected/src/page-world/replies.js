// Work that ends with an event and no request: an answer over a socket or an event stream or from a worker, and
// IndexedDB. As in `timers.js`, what runs after loading uses nothing that the page could replace.

import { ANSWER_MS, watchChannel } from './channel.js';
import { afterEachCall, afterEachNew } from './hooks.js';

/** @import { Action } from './channel.js' */
/** @typedef {ReturnType<typeof watchChannel>} Channel */

const { apply } = Reflect;
const { addEventListener: listen, removeEventListener: unlisten } = EventTarget.prototype;
const { get, set } = WeakMap.prototype;
const Observer = PerformanceObserver;
const { observe } = PerformanceObserver.prototype;
const { getEntries } = PerformanceObserverEntryList.prototype;

/** The server has taken the request, and will tell its outcome another way. */
const ACCEPTED = 202;

/**
 * @param {Action} action
 * @param {EventTarget} target
 * @param {string[]} types any of them ends the work
 * @param {boolean} isOwnedUpTo whether the result says so if none comes
 */
function awaitEvent({ start, delay }, target, types, isOwnedUpTo) {
  const end = start();
  if (!end) return;
  /** @param {Event} [event] */
  const stop = event => {
    for (let index = 0; index < types.length; index++) apply(unlisten, target, [types[index], stop]);
    end(isOwnedUpTo && !event);
  };
  for (let index = 0; index < types.length; index++) apply(listen, target, [types[index], stop]);
  delay(() => stop(), ANSWER_MS);
}

/** @param {(sentAt: number) => void} callback */
function afterEachAcceptedRequest(callback) {
  const observer = new Observer(list => {
    const entries = /** @type {PerformanceResourceTiming[]} */ (apply(getEntries, list, []));
    for (let index = 0; index < entries.length; index++) {
      if (entries[index].responseStatus === ACCEPTED) callback(entries[index].startTime);
    }
  });
  apply(observe, observer, [{ type: 'resource' }]);
}

/**
 * Returns a function that tells whether a server has spoken over a socket or a stream since the action began.
 * @param {Action} action
 */
export function instrumentReplies(action) {
  /** @type {WeakMap<EventTarget, {channel: Channel, hear: () => void}>} */
  const watched = new WeakMap();
  let spokeAt = -1;
  /** The newest socket or stream. @type {Channel | undefined} */
  let line;

  /**
   * @param {EventTarget} target
   * @param {boolean} isRemote
   */
  function watch(target, isRemote) {
    const known = apply(get, watched, [target]);
    if (known) return known;
    const channel = watchChannel(action, isRemote);
    const hear = () => {
      if (channel.hear() && isRemote) spokeAt = action.now();
    };
    apply(listen, target, ['message', hear]);
    apply(listen, target, ['close', channel.close]);
    apply(listen, target, ['error', channel.close]);
    apply(set, watched, [target, { channel, hear }]);
    if (isRemote && !line) afterEachAcceptedRequest(sentAt => line?.hasSpokenSince(sentAt) || line?.ask());
    if (isRemote) line = channel;
    return { channel, hear };
  }

  /** @param {boolean} isRemote */
  const awaitAnswer = isRemote => (/** @type {EventTarget} */ target) => {
    // What is sent back to the channel that is speaking is an acknowledgement.
    const event = window.event;
    if (event?.target !== target || event.type !== 'message') watch(target, isRemote).channel.ask();
  };
  afterEachCall('Worker', 'postMessage', awaitAnswer(false));
  afterEachCall('WebSocket', 'send', awaitAnswer(true));
  afterEachNew('WebSocket', socket => {
    watch(socket, true);
    awaitEvent(action, socket, ['open', 'close'], false);
  });
  afterEachNew('EventSource', stream => {
    const { channel } = watch(stream, true);
    // One that a page opens as it loads is a subscription, which may well stay silent.
    if (action.began()) channel.ask();
  });
  // A stream's events have names of the server's choosing.
  afterEachCall('EventSource', 'addEventListener', (stream, _result, args) => {
    const type = args[0];
    if (typeof type === 'string' && type !== 'open' && type !== 'error')
      apply(listen, stream, [type, watch(stream, true).hear]);
  });
  afterEachCall('IDBFactory', 'open', (_self, request) =>
    awaitEvent(action, request, ['success', 'error', 'blocked'], true),
  );
  afterEachCall('IDBDatabase', 'transaction', (_self, work) => awaitEvent(action, work, ['complete', 'abort'], true));
  return () => spokeAt >= action.began();
}
