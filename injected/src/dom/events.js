// Events that a script sends.

/** Whether our listeners run here. In a document sandboxed without scripts, that depends on the browser. */
export function isScriptable() {
  let ran = false;
  const target = document.createTextNode('');
  target.addEventListener('probe', () => (ran = true));
  target.dispatchEvent(new Event('probe'));
  return ran;
}

/**
 * Tells the page of a new value as the browser would, though with untrusted events.
 * @param {Element} field
 */
export function dispatchInputAndChange(field) {
  for (const type of ['input', 'change'])
    field.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
}
