// The live view's own elements.

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A copy of a template, with its elements by their `data-part`.
 * @param {string} id
 */
export function stamp(id) {
  const template = /** @type {HTMLTemplateElement} */ (byId(id));
  const element = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
  /** @type {Record<string, HTMLElement>} */
  const parts = {};
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll('[data-part]')))
    parts[part.dataset.part ?? ''] = part;
  return { element, parts };
}

/**
 * A text that has not changed is left alone, so that a selection in it stays and no screen reader repeats it.
 * @param {Record<string, HTMLElement>} parts
 * @param {Record<string, string>} texts
 */
export function write(parts, texts) {
  for (const [name, text] of Object.entries(texts))
    if (parts[name].textContent !== text) parts[name].textContent = text;
}
