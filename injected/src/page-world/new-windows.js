// A window that a page opens can be used by that page before any script of ours has run in it.

const { apply } = Reflect;
const PageProxy = Proxy;

/**
 * Guards this global scope, and each window that it opens.
 * @param {(scope: any) => void} guard
 * @param {any} scope
 */
export function guardWithNewWindows(guard, scope = globalThis) {
  guard(scope);
  /** @type {ProxyHandler<Function> & {__proto__: null}} */
  const onOpen = {
    __proto__: null,
    apply(native, self, args) {
      const opened = /** @type {any} */ (apply(native, self, args));
      try {
        if (opened && opened.window === opened) guardWithNewWindows(guard, opened);
      } catch {
        // It has another origin, so the page cannot reach into it either.
      }
      return opened;
    },
  };
  if (!scope.Document) return;
  scope.open = new PageProxy(scope.open, onOpen);
  // With three arguments, this opens a window too.
  scope.Document.prototype.open = new PageProxy(scope.Document.prototype.open, onOpen);
}
