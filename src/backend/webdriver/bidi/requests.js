// For the page's own world. Firefox reports a request from another process, and so possibly after the page has said
// that it is at rest. Until its response begins, a request therefore counts as a timer does (see `timers.js`).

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
    let isPending = true;
    owner.pending++;
    return () => {
      if (isPending && --owner.pending === 0) dispatch(new PageEvent('gormes:idle'));
      isPending = false;
    };
  }

  window.fetch = new Proxy(fetch, {
    apply(native, self, args) {
      const response = apply(native, self, args);
      const end = begin();
      // The page gets the chained promise, so that a rejection that it ignores is still reported.
      return apply(then, response, [
        (/** @type {unknown} */ value) => (end(), value),
        (/** @type {unknown} */ error) => {
          end();
          throw error;
        },
      ]);
    },
  });
  XMLHttpRequest.prototype.send = new Proxy(XMLHttpRequest.prototype.send, {
    apply(native, self, args) {
      apply(native, self, args);
      // A synchronous one is over by now.
      if (self.readyState === 1) apply(listen, self, ['readystatechange', begin(), { once: true }]);
    },
  });
  addEventListener('gormes:timers', event => action.pending && apply(preventDefault, event, []));
  addEventListener('gormes:begin', () => (action = { pending: 0 }));
})();
