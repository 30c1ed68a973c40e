// The browser's passkey prompt takes all input from the tab, and no protocol can answer it.

const { apply } = Reflect;
const PageException = DOMException;
const reject = Promise.reject.bind(Promise);

/**
 * A request that would prompt is declined, as by a person who presses Cancel.
 * @param {() => boolean} shouldDecline
 */
export function instrumentPasskeys(shouldDecline) {
  const prototype = Reflect.get(window, 'CredentialsContainer')?.prototype;
  /** @type {ProxyHandler<Function>} */
  const onRequest = {
    apply(native, self, args) {
      const prompts = args[0]?.publicKey && args[0].mediation !== 'conditional';
      if (!prompts || !shouldDecline()) return apply(native, self, args);
      return reject(new PageException('The operation either timed out or was not allowed.', 'NotAllowedError'));
    },
  };
  if (!prototype) return;
  for (const method of /** @type {const} */ (['get', 'create'])) {
    Reflect.set(prototype, method, new Proxy(prototype[method], onRequest));
  }
}
