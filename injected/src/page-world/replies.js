// Work that ends with an event and no request: a message to a socket or a worker, and IndexedDB. As in `timers.js`,
// what runs after loading uses nothing that the page could replace.

const { apply } = Reflect;
const { addEventListener: listen, removeEventListener: unlisten } = EventTarget.prototype;
const { get, set } = WeakMap.prototype;
const delay = setTimeout.bind(window);

/** An answer that takes longer is owned up to, and not waited for. */
const ANSWER_MS = 1000;
/** A channel that left this many messages in a row unanswered expects no answers. */
const MAX_SILENCES = 2;

/** @typedef {(isOverdue: boolean) => void} End */
/** @typedef {() => End | null} Start Registers a piece of work, unless it is no effect of the action. */

/**
 * @param {EventTarget} target
 * @param {string[]} types any of them ends the work
 * @param {End} end
 */
function awaitEvent(target, types, end) {
  let isOver = false;
  /** @param {Event} [event] */
  const stop = event => {
    if (isOver) return;
    isOver = true;
    for (let index = 0; index < types.length; index++) apply(unlisten, target, [types[index], stop]);
    end(!event);
  };
  for (let index = 0; index < types.length; index++) apply(listen, target, [types[index], stop]);
  delay(() => stop(), ANSWER_MS);
}

/**
 * @param {string} className
 * @param {string} method
 * @param {(self: any, result: any) => void} after
 */
function afterEachCall(className, method, after) {
  const prototype = Reflect.get(window, className)?.prototype;
  if (!prototype) return;
  /** @type {ProxyHandler<Function>} */
  const handler = {
    apply(native, self, args) {
      const result = apply(native, self, args);
      after(self, result);
      return result;
    },
  };
  Reflect.set(prototype, method, new Proxy(prototype[method], handler));
}

/** @param {Start} start */
export function instrumentReplies(start) {
  /** By channel: its unanswered messages in a row, or -1 while an answer is awaited. */
  const silences = new WeakMap();
  /** @param {EventTarget} channel */
  const awaitAnswer = channel => {
    const count = apply(get, silences, [channel]) ?? 0;
    // What is sent back to the channel that is speaking is an acknowledgement.
    const end = count < 0 || window.event?.target === channel ? null : start();
    if (!end) return;
    // A silent channel is still listened to, so that it is waited for again once it answers.
    if (count >= MAX_SILENCES) end(false);
    apply(set, silences, [channel, -1]);
    awaitEvent(channel, ['message', 'close', 'error'], isOverdue => {
      apply(set, silences, [channel, isOverdue ? count + 1 : 0]);
      end(isOverdue);
    });
  };
  /** @param {string[]} types */
  const awaitResult = types => (/** @type {unknown} */ _self, /** @type {EventTarget} */ result) => {
    const end = start();
    if (end) awaitEvent(result, types, end);
  };
  afterEachCall('WebSocket', 'send', awaitAnswer);
  afterEachCall('Worker', 'postMessage', awaitAnswer);
  afterEachCall('IDBFactory', 'open', awaitResult(['success', 'error', 'blocked']));
  afterEachCall('IDBDatabase', 'transaction', awaitResult(['complete', 'abort']));
}
