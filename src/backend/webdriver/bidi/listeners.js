// For the page's own world. BiDi cannot list an element's listeners, so an element that is given one for clicks
// also answers `gormes:listens`, by cancelling it. A page that tampers with this can only hide its own controls.

(() => {
  const { apply } = Reflect;
  const { preventDefault, composedPath } = Event.prototype;
  const PageElement = Element;
  const CLICKS = { __proto__: null, click: true, mousedown: true, mouseup: true, pointerdown: true, pointerup: true };

  /** @param {Event} event */
  const affirm = event => apply(preventDefault, event, []);

  /** @param {Event} event */
  const affirmHandler = event => /** @type {HTMLElement} */ (apply(composedPath, event, [])[0]).onclick && affirm(event);

  addEventListener('gormes:listens', affirmHandler, true);
  EventTarget.prototype.addEventListener = new Proxy(EventTarget.prototype.addEventListener, {
    apply(native, self, args) {
      if (self instanceof PageElement && typeof args[0] === 'string' && args[0] in CLICKS) {
        apply(native, self, ['gormes:listens', affirm]);
      }
      return apply(native, self, args);
    },
  });
})();
