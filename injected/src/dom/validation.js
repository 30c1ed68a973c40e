// The fields that the browser finds fault with when it holds a form back. Its bubble is no part of the page.

/** @type {Set<Element>} */
const refused = new Set();
/** Bounds the memory that a page which keeps validating can take. */
const MAX_FIELDS = 200;

/** @param {Event} event */
function onInvalid(event) {
  if (!event.isTrusted || !(event.target instanceof Element) || refused.size >= MAX_FIELDS) return;
  // `checkValidity` fires the same event and stops nothing. `timers.js` knows, and says so by cancelling.
  if (dispatchEvent(new Event('gormes:checking', { cancelable: true }))) refused.add(event.target);
}

/**
 * `invalid` does not leave a shadow root, so each root needs this.
 * @param {EventTarget} root
 */
export const listenForInvalid = root => root.addEventListener('invalid', onInvalid, true);

export function takeRefusedFields() {
  const fields = [...refused];
  refused.clear();
  return fields;
}
