// Uploads: finding the input, and giving it files that the browser's own machine lacks.

import { dispatchInputAndChange } from '../dom/events.js';
import { closest, queryDeep } from '../dom/tree.js';
import { elementOf, numberOf } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { decodeBase64 } from '../text.js';
import { checkEnabled, checkNotInert, checkNotMarkedInert } from './checks.js';

/** @typedef {{name: string, base64: string}} SentFile */

/**
 * @param {Element | null} element
 * @returns {element is HTMLInputElement}
 */
const isFileInput = element => element instanceof HTMLInputElement && element.type === 'file';

/**
 * The file input that an element is, labels or alone holds.
 * @param {Element} element
 */
function fileInputFor(element) {
  const label = closest(element, outer => outer instanceof HTMLLabelElement);
  const labelled = label instanceof HTMLLabelElement ? label.control : null;
  const inner = queryDeep(element).filter(isFileInput);
  return [element, labelled, inner.length === 1 ? inner[0] : null].find(isFileInput);
}

/**
 * How files get to an element: by its file input, or else by a file chooser if it looks like a button.
 * @param {{node: number, count: number}} request
 */
export function uploadRoute({ node, count }) {
  const element = elementOf(node);
  const input = fileInputFor(element);
  if (!input)
    return {
      input: null,
      button: closest(element, outer => outer.matches('button, a[href], input, summary')) !== null,
    };
  checkEnabled(input);
  checkNotInert(element);
  // A button in a modal dialog may label an input that lies outside it, but not one that the page has marked inert.
  if (input !== element) checkNotMarkedInert(input);
  if (count > 1 && !input.multiple)
    throw new Refusal('value_rejected', 'takes one file at a time; upload them one by one');
  return { input: numberOf(input), button: false };
}

/** Pages check a file's type, which the browser does not work out for a file that a script makes. */
const MIME_TYPES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['pdf', 'application/pdf'],
  ['txt', 'text/plain'],
  ['csv', 'text/csv'],
  ['json', 'application/json'],
  ['zip', 'application/zip'],
]);

/** @param {SentFile[]} files */
function dataTransferOf(files) {
  const transfer = new DataTransfer();
  for (const { name, base64 } of files) {
    const extension = name.split('.').at(-1)?.toLowerCase() ?? '';
    transfer.items.add(new File([decodeBase64(base64)], name, { type: MIME_TYPES.get(extension) }));
  }
  return transfer;
}

/**
 * @param {HTMLInputElement} input
 * @param {SentFile[]} files
 */
export function giveFiles(input, files) {
  input.files = dataTransferOf(files).files;
  dispatchInputAndChange(input);
  return null;
}

/**
 * Returns whether the element took the drop.
 * @param {{node: number, files: SentFile[]}} request
 */
export function dropFiles({ node, files }) {
  const element = elementOf(node);
  const dataTransfer = dataTransferOf(files);
  /** @param {string} type */
  const dispatch = type =>
    element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true, composed: true }));
  dispatch('dragenter');
  // A page accepts by cancelling `dragover`.
  const accepts = !dispatch('dragover');
  dispatch(accepts ? 'drop' : 'dragleave');
  return accepts;
}
