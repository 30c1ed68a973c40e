// For the page's own world under BiDi, which tells us less than CDP does. It keeps its own references to the
// built-ins; a page that tampers with it can only hide its own controls, or change how long we wait.

const { apply, construct } = Reflect;
const { preventDefault, composedPath } = Event.prototype;
const { then } = Promise.prototype;
const listen = EventTarget.prototype.addEventListener;
const [PageElement, PageEvent, PageRequest] = [Element, CustomEvent, Request];
const dispatch = dispatchEvent.bind(window);

// BiDi cannot list an element's listeners, so one that is given a listener for clicks also answers `gormes:listens`,
// by cancelling it.

const CLICKS = { __proto__: null, click: true, mousedown: true, mouseup: true, pointerdown: true, pointerup: true };

/** @param {Event} event */
const affirm = event => apply(preventDefault, event, []);

/** @param {Event} event */
const affirmHandler = event => /** @type {HTMLElement} */ (apply(composedPath, event, [])[0]).onclick && affirm(event);

addEventListener('gormes:listens', affirmHandler, true);
EventTarget.prototype.addEventListener = new Proxy(listen, {
  apply(native, self, args) {
    if (self instanceof PageElement && typeof args[0] === 'string' && args[0] in CLICKS) {
      apply(native, self, ['gormes:listens', affirm]);
    }
    return apply(native, self, args);
  },
});

// The browser reports a request from another process, so its events say little about when the page has asked and when
// it has the answer. No event tells of a popup before it is there, or of a WebSocket. `bidi-sandbox.js` passes these on.

let lastWork = 0;

/**
 * @param {'started' | 'ended' | 'write' | 'popup' | 'socket'} type
 * @param {number} work
 * @param {string} [about]
 */
const report = (type, work, about = '') =>
  dispatch(new PageEvent('gormes:report', { detail: `${type} ${work} ${about}` }));

/**
 * Returns what to call when the work is done.
 * @param {string} name
 */
function startWork(name) {
  const work = ++lastWork;
  report('started', work, name);
  return () => report('ended', work);
}

/**
 * A page's own `toString` is never called a second time.
 * @param {unknown} address
 */
const spell = address =>
  typeof address === 'string'
    ? address
    : address instanceof PageRequest
      ? address.url
      : address instanceof URL
        ? address.href
        : '';

/**
 * @param {(self: any, args: unknown[]) => string} nameOf
 * @returns {ProxyHandler<Function>}
 */
const untilSettled = nameOf => ({
  apply(native, self, args) {
    const promise = apply(native, self, args);
    const end = startWork(nameOf(self, args));
    // The page gets the chained promise, so that a rejection that it ignores is still reported.
    return apply(then, promise, [
      (/** @type {unknown} */ value) => (end(), value),
      (/** @type {unknown} */ error) => {
        end();
        throw error;
      },
    ]);
  },
});

/** @param {unknown} method */
function noteMethod(method) {
  if (typeof method === 'string' && !/^(get|head|options)$/i.test(method)) report('write', 0);
}

const fetching = untilSettled((_, [address, options]) => {
  noteMethod(/** @type {RequestInit} */ (options)?.method ?? (address instanceof PageRequest && address.method));
  return `fetch ${spell(address)}`;
});
const reading = untilSettled(response => `body ${response?.url}`);
Object.assign(window, { fetch: new Proxy(fetch, fetching) });
for (const read of /** @type {const} */ (['text', 'json', 'blob', 'arrayBuffer', 'formData'])) {
  Object.assign(Response.prototype, { [read]: new Proxy(Response.prototype[read], reading) });
}

/** @type {WeakMap<XMLHttpRequest, {method: unknown, address: string}>} */
const opened = new WeakMap();
XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
  apply(native, self, args) {
    apply(native, self, args);
    opened.set(self, { method: args[0], address: spell(args[1]) });
  },
});
XMLHttpRequest.prototype.send = new Proxy(XMLHttpRequest.prototype.send, {
  apply(native, self, args) {
    apply(native, self, args);
    noteMethod(opened.get(self)?.method);
    // A synchronous one is over by now.
    if (self.readyState === 1)
      apply(listen, self, ['loadend', startWork(`xhr ${opened.get(self)?.address}`), { once: true }]);
  },
});

window.open = new Proxy(window.open, {
  apply(native, self, args) {
    if (args[1] !== '_self' && args[1] !== '_top' && args[1] !== '_parent') report('popup', 0, spell(args[0]));
    return apply(native, self, args);
  },
});

window.WebSocket = new Proxy(WebSocket, {
  construct(native, args, target) {
    report('socket', 0, spell(args[0]));
    return construct(native, args, target);
  },
});
