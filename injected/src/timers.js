// The one script in the page's own world: it counts the short timers that an action starts. It keeps its own
// references to the built-ins, and a page that tampers with it can change only how long we wait.

(() => {
  const SHORT_MS = 500;
  /** A callback that keeps scheduling itself for longer than this is a loop, not a consequence. */
  const CHAIN_MS = 1200;
  const FRAME_CHAIN_MS = 500;
  const MAX_KINDS = 500;

  const { apply } = Reflect;
  const { create } = Object;
  const { toString } = Function.prototype;
  const PageEvent = Event;
  const PageUIEvent = UIEvent;
  const dispatch = dispatchEvent.bind(window);
  const now = performance.now.bind(performance);

  /** @typedef {{first: number, last: number, count: number}} Use */
  /** How each kind of timer was used since the action began, and before. @type {Record<string, Use | undefined>} */
  let uses = create(null);
  /** @type {typeof uses} */
  let earlierUses = create(null);
  let kinds = 0;
  let began = 0;
  /** @type {Record<string, true | undefined>} */
  let pending = create(null);
  let pendingCount = 0;
  let isInBackground = false;

  /**
   * @param {Function} callback
   * @param {number} delay -1 for an animation frame
   */
  function isConsequence(callback, delay) {
    if (isInBackground || !(delay <= SHORT_MS)) return false;
    const event = window.event;
    if (
      event &&
      (event instanceof PageUIEvent || event.type === 'input' || event.type === 'change' || event.type === 'submit')
    )
      return true;
    const kind = `${delay} ${apply(toString, callback, [])}`;
    if (!uses[kind] && kinds++ > MAX_KINDS) return false;
    const use = (uses[kind] ??= { first: now(), last: 0, count: 0 });
    use.last = now();
    use.count++;
    const habit = earlierUses[kind];
    if (habit && habit.count >= 3 && began - habit.last < CHAIN_MS) return use.count === 1;
    return use.last - use.first < (delay < 0 ? FRAME_CHAIN_MS : CHAIN_MS);
  }

  /** @param {string} id */
  function finish(id) {
    if (!pending[id]) return;
    delete pending[id];
    if (--pendingCount === 0) dispatch(new PageEvent('gormes:idle'));
  }

  /**
   * @param {'setTimeout' | 'setInterval' | 'requestAnimationFrame' | 'requestIdleCallback'} starter
   * @param {'clearTimeout' | 'clearInterval' | 'cancelAnimationFrame' | 'cancelIdleCallback'} stopper
   * @param {string} series timeouts and intervals share their ids; frames have their own
   */
  function watch(starter, stopper, series) {
    /** @type {ProxyHandler<Function>} */
    const start = {
      apply(native, self, args) {
        const callback = args[0];
        if (typeof callback !== 'function') return apply(native, self, args);
        const delay =
          series === 'frame' ? -1 : typeof args[1] === 'number' || typeof args[1] === 'string' ? +args[1] || 0 : 0;
        const counts = isConsequence(callback, delay);
        const startedAt = now();
        let id = '';
        /** @this {unknown} */
        args[0] = function () {
          const was = isInBackground;
          isInBackground = !pending[id];
          try {
            return apply(callback, this, arguments);
          } finally {
            isInBackground = was;
            if (starter !== 'setInterval' || now() - startedAt + delay > CHAIN_MS) finish(id);
          }
        };
        const handle = apply(native, self, args);
        id = series + handle;
        if (counts) {
          pending[id] = true;
          pendingCount++;
        }
        return handle;
      },
    };
    /** @type {ProxyHandler<Function>} */
    const end = {
      apply(native, self, args) {
        if (typeof args[0] === 'number') finish(series + args[0]);
        return apply(native, self, args);
      },
    };
    Object.assign(window, { [starter]: new Proxy(window[starter], start), [stopper]: new Proxy(window[stopper], end) });
  }

  watch('setTimeout', 'clearTimeout', 'timer');
  watch('setInterval', 'clearInterval', 'timer');
  watch('requestAnimationFrame', 'cancelAnimationFrame', 'frame');
  if (typeof requestIdleCallback === 'function') watch('requestIdleCallback', 'cancelIdleCallback', 'idle');

  const scheduler = Reflect.get(window, 'scheduler');
  const { then } = Promise.prototype;
  let tasks = 0;
  if (scheduler?.postTask) {
    scheduler.postTask = new Proxy(scheduler.postTask, {
      apply(native, self, args) {
        const task = apply(native, self, args);
        if (typeof args[0] === 'function' && isConsequence(args[0], +args[1]?.delay || 0)) {
          const id = `task${++tasks}`;
          pending[id] = true;
          pendingCount++;
          apply(then, task, [() => finish(id), () => finish(id)]);
        }
        return task;
      },
    });
  }
  const { preventDefault } = Event.prototype;
  addEventListener('gormes:timers', event => pendingCount && apply(preventDefault, event, []));
  addEventListener('gormes:begin', () => {
    earlierUses = uses;
    uses = create(null);
    pending = create(null);
    kinds = pendingCount = 0;
    began = now();
  });
})();
