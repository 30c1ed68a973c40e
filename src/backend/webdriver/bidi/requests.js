// For the page's own world. Firefox reports a request from another process, so its events say little about when the
// page has the answer. A request, and the reading of its body, therefore count as a timer does (see `timers.js`).

(() => {
  const { apply } = Reflect;
  const { preventDefault } = Event.prototype;
  const { then } = Promise.prototype;
  const listen = EventTarget.prototype.addEventListener;
  const PageEvent = Event;
  const dispatch = dispatchEvent.bind(window);
  /** Each action counts its own. */
  let action = { pending: 0 };

  /** Returns what to call when the request has been answered. */
  function begin() {
    const owner = action;
    owner.pending++;
    return () => --owner.pending || dispatch(new PageEvent('gormes:idle'));
  }

  /** @type {ProxyHandler<Function>} */
  const counted = {
    apply(native, self, args) {
      const promise = apply(native, self, args);
      const end = begin();
      // The page gets the chained promise, so that a rejection that it ignores is still reported.
      return apply(then, promise, [
        (/** @type {unknown} */ value) => (end(), value),
        (/** @type {unknown} */ error) => {
          end();
          throw error;
        },
      ]);
    },
  };
  Object.assign(window, { fetch: new Proxy(fetch, counted) });
  for (const read of /** @type {const} */ (['text', 'json', 'blob', 'arrayBuffer', 'formData'])) {
    Object.assign(Response.prototype, { [read]: new Proxy(Response.prototype[read], counted) });
  }
  XMLHttpRequest.prototype.send = new Proxy(XMLHttpRequest.prototype.send, {
    apply(native, self, args) {
      apply(native, self, args);
      // A synchronous one is over by now.
      if (self.readyState === 1) apply(listen, self, ['loadend', begin(), { once: true }]);
    },
  });
  addEventListener('gormes:timers', event => action.pending && apply(preventDefault, event, []));
  addEventListener('gormes:begin', () => (action = { pending: 0 }));
})();
