// A control's labels.

import { isNativeField } from './elements.js';

/**
 * Each tree's labels by their control, until the next microtask.
 * @type {Map<Node, Map<Element, HTMLLabelElement[]>>}
 */
const labelIndex = new Map();

/** @param {Document | ShadowRoot} root */
function indexLabels(root) {
  if (!labelIndex.size) Promise.resolve().then(() => labelIndex.clear());
  /** @type {Map<Element, HTMLLabelElement[]>} */
  const index = new Map();
  labelIndex.set(root, index);
  for (const label of root.querySelectorAll('label')) {
    if (label.control) index.set(label.control, [...(index.get(label.control) ?? []), label]);
  }
  return index;
}

/**
 * `element.labels` searches the whole tree for each element, which makes a large page quadratic.
 * @param {Element} element
 * @returns {HTMLLabelElement[]}
 */
export function labelsOf(element) {
  if (!isNativeField(element) && !(element instanceof HTMLButtonElement)) return [];
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const index = labelIndex.get(root) ?? indexLabels(root);
  return [...(index.get(element) ?? [])];
}
