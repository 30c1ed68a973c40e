// Keeps away the browser's own prompts that an action sets off, since they block the tab and cannot be answered.

/** Later than this after an action or the page's load, a prompt is the doing of a person at the window, who can answer it. */
const ACTION_MS = 10_000;
const BROWSER_SCHEME = /^(https?|file|blob|data|about|javascript|filesystem|view-source|chrome[\w-]*|moz-[\w-]+):/;

/** @type {Set<'app' | 'passkey'>} */
const declined = new Set();
let actionStart = 0;

/**
 * @param {'app' | 'passkey'} prompt
 * @param {Event} event
 */
function decline(prompt, event) {
  if (!event.cancelable || event.defaultPrevented || performance.now() - actionStart > ACTION_MS) return;
  event.preventDefault();
  declined.add(prompt);
}

export function listenForPrompts() {
  Reflect.get(window, 'navigation')?.addEventListener('navigate', (/** @type {Event} */ event) => {
    if (!BROWSER_SCHEME.test(Reflect.get(event, 'destination').url)) decline('app', event);
  });
  // `timers.js` asks from the page's own world.
  addEventListener('gormes:passkey', event => {
    // The CDP backend sets it.
    if (!Reflect.get(globalThis, 'hasVirtualAuthenticator')) decline('passkey', event);
  });
}

export function expectPrompts() {
  actionStart = performance.now();
  declined.clear();
}

export function takeDeclinedPrompts() {
  const prompts = [...declined];
  declined.clear();
  return prompts;
}
