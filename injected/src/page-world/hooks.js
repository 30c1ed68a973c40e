// Learning of a page's calls to a built-in, without changing what they do.

const { apply, construct } = Reflect;

/**
 * @param {string} className
 * @param {string} method
 * @param {(self: any, result: any, args: unknown[]) => void} after
 */
export function afterEachCall(className, method, after) {
  const prototype = Reflect.get(window, className)?.prototype;
  if (!prototype) return;
  /** @type {ProxyHandler<Function>} */
  const handler = {
    apply(native, self, args) {
      const result = apply(native, self, args);
      after(self, result, args);
      return result;
    },
  };
  Reflect.set(prototype, method, new Proxy(prototype[method], handler));
}

/**
 * @param {string} className
 * @param {(instance: any) => void} after
 */
export function afterEachNew(className, after) {
  const builtIn = Reflect.get(window, className);
  if (!builtIn) return;
  /** @type {ProxyHandler<Function>} */
  const handler = {
    construct(native, args, subclass) {
      const instance = construct(native, args, subclass);
      after(instance);
      return instance;
    },
  };
  const watched = new Proxy(builtIn, handler);
  Reflect.set(window, className, watched);
  Reflect.set(builtIn.prototype, 'constructor', watched);
}
