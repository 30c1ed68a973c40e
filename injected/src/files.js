// Uploads: finding the input, and giving it files that the browser's own machine lacks.

import { checkNotInert, checkNotMarkedInert } from './aim.js';
import { isDisabled } from './aria.js';
import { Refusal, closest, queryDeep } from './dom.js';
import { elementOf, numberOf } from './nodes.js';

/** @typedef {{name: string, base64: string}} SentFile */

/**
 * @param {Element | null} element
 * @returns {element is HTMLInputElement}
 */
const isFileInput = element => element instanceof HTMLInputElement && element.type === 'file';

/**
 * The file input that an element is, labels or alone holds; otherwise whether it looks like a button.
 * @param {{node: number, count: number}} request
 */
export function uploadRoute({ node, count }) {
  const element = elementOf(node);
  const label = closest(element, outer => outer instanceof HTMLLabelElement);
  const inner = queryDeep(element).filter(isFileInput);
  const input = [
    element,
    label instanceof HTMLLabelElement ? label.control : null,
    inner.length === 1 ? inner[0] : null,
  ].find(isFileInput);
  if (!input)
    return {
      input: null,
      button: closest(element, outer => outer.matches('button, a[href], input, summary')) !== null,
    };
  if (isDisabled(input)) throw new Refusal('target_disabled', 'is disabled; do what the page needs first');
  checkNotInert(element);
  // A button in a modal dialog may label an input that lies outside it, but not one that the page has switched off.
  if (input !== element) checkNotMarkedInert(input);
  if (count > 1 && !input.multiple)
    throw new Refusal('value_rejected', 'takes one file at a time; upload them one by one');
  return { input: numberOf(input), button: false };
}

/** @param {SentFile[]} files */
export function transferOf(files) {
  const transfer = new DataTransfer();
  for (const { name, base64 } of files) {
    const extension = name.split('.').at(-1)?.toLowerCase() ?? '';
    const types = {
      png: 'image/png',
      jpg: 'image/jpeg',
      jpeg: 'image/jpeg',
      gif: 'image/gif',
      webp: 'image/webp',
      pdf: 'application/pdf',
      txt: 'text/plain',
      csv: 'text/csv',
      json: 'application/json',
      zip: 'application/zip',
    };
    const type = Object.entries(types).find(([known]) => known === extension)?.[1];
    transfer.items.add(new File([Uint8Array.from(atob(base64), character => character.charCodeAt(0))], name, { type }));
  }
  return transfer;
}

/**
 * @param {HTMLInputElement} input
 * @param {SentFile[]} files
 */
export function giveFiles(input, files) {
  input.files = transferOf(files).files;
  for (const type of ['input', 'change'])
    input.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
  return null;
}

/**
 * @param {{node: number, files: SentFile[]}} request
 */
export function dropFiles({ node, files }) {
  const [element, dataTransfer] = [elementOf(node), transferOf(files)];
  /** @param {string} type */
  const isTaken = type =>
    !element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true, composed: true }));
  isTaken('dragenter');
  const accepts = isTaken('dragover');
  isTaken(accepts ? 'drop' : 'dragleave');
  return accepts;
}

/** @type {DragEvent | null} */
let lastDragOver = null;
/** @param {DragEvent} event */
const noteDragOver = event => (lastDragOver = event);

export function watchDrop() {
  lastDragOver = null;
  addEventListener('dragover', noteDragOver, true);
  return null;
}

/** Whether the page would take a drop where the drag now is; `null` if this is no HTML drag. */
export function acceptsDrop() {
  removeEventListener('dragover', noteDragOver, true);
  const over = lastDragOver?.target;
  return lastDragOver && (lastDragOver.defaultPrevented || (over instanceof Element && over.matches(':read-write')));
}
