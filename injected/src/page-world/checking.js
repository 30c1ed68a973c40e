// Tells a page's own quiet check of a form from the browser's refusal to send it. As in `timers.js`, what runs after
// loading uses nothing that the page could replace.

const { apply } = Reflect;

let depth = 0;

export const isChecking = () => depth > 0;

export function instrumentChecks() {
  /** @type {ProxyHandler<Function>} */
  const handler = {
    apply(native, self, args) {
      depth++;
      try {
        return apply(native, self, args);
      } finally {
        depth--;
      }
    },
  };
  const owners = [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, ElementInternals];
  for (const { prototype } of owners)
    Reflect.set(prototype, 'checkValidity', new Proxy(prototype.checkValidity, handler));
}
