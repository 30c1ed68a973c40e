// Uploads: finding the input, and giving it files that the browser's own machine lacks.

import { dispatchInputAndChange } from '../dom/events.js';
import { elementAt } from '../dom/hit-test.js';
import { nextFrame } from '../dom/scheduling.js';
import { closest, queryDeep } from '../dom/tree.js';
import { elementOf, numberOf } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { decodeBase64 } from '../text.js';
import { aimAt } from './aim.js';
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
 * @param {{node: number, names: string[]}} request
 */
export function uploadRoute({ node, names }) {
  const element = elementOf(node);
  const input = fileInputFor(element);
  clickedInput = null;
  if (!input) addEventListener('click', noteClickedInput, true);
  if (!input)
    return {
      input: null,
      button: closest(element, outer => outer.matches('button, a[href], input, summary')) !== null,
    };
  checkEnabled(input);
  checkNotInert(element);
  // A button in a modal dialog may label an input that lies outside it, but not one that the page has marked inert.
  if (input !== element) checkNotMarkedInert(input);
  if (names.length > 1 && !input.multiple)
    throw new Refusal('value_rejected', 'takes one file at a time; upload them one by one');
  return { input: numberOf(input), button: false, note: checkFilesFor(input, names) };
}

/** The file input that a button's script has clicked, where it is in the document. @type {HTMLInputElement | null} */
let clickedInput = null;

/** @param {Event} event */
function noteClickedInput(event) {
  const [target] = event.composedPath();
  if (target instanceof Element && isFileInput(target)) clickedInput = target;
}

/**
 * The checks of `uploadRoute`, on the input whose chooser has opened.
 * @param {{names: string[]}} request
 */
export const checkChooser = ({ names }) => clickedInput && checkFilesFor(clickedInput, names);

/**
 * Refuses a folder input. Returns a warning for files that the input's chooser would not offer, which a person can
 * still pick.
 * @param {HTMLInputElement} input
 * @param {string[]} names
 */
function checkFilesFor(input, names) {
  if (input.webkitdirectory)
    throw new Refusal(
      'value_rejected',
      'takes a whole folder, and only files can be given; look for a field for files',
    );
  const excluded = names.filter(name => isExcluded(name, input.accept));
  if (!excluded.length) return null;
  return `asks for ${input.accept}, which ${excluded.join(', ')} is not; it was given all the same, so see whether the page took it`;
}

/** @param {string} name */
const mimeTypeOf = name => MIME_TYPES.get(name.split('.').at(-1)?.toLowerCase() ?? '');

/**
 * A file of an unknown type may be of any type that the list names.
 * @param {string} name
 * @param {string} accept
 */
function isExcluded(name, accept) {
  const type = mimeTypeOf(name);
  const wanted = accept.toLowerCase().match(/[^\s,]*[./][^\s,]+/g) ?? [];
  /** @param {string} one */
  const admits = one =>
    one.startsWith('.') ? name.toLowerCase().endsWith(one) : !type || type.startsWith(one.replace(/\*.*/, ''));
  return wanted.length > 0 && !wanted.some(admits);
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
    transfer.items.add(new File([decodeBase64(base64)], name, { type: mimeTypeOf(name) }));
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

/** A zone may raise a veil as files come over it, and the veil a target of its own. */
const MAX_DROP_LAYERS = 3;

/**
 * Drops on whatever is in front of the element once the files are over it. Returns whether that accepted them.
 * @param {{node: number, files: SentFile[]}} request
 */
export async function dropFiles({ node, files }) {
  const { element, points } = await aimAt({ node, at: null, point: null, attempt: 0, lastTry: true, reveal: false });
  const [clientX, clientY] = points[0];
  const init = {
    dataTransfer: dataTransferOf(files),
    clientX,
    clientY,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  let target = elementAt(clientX, clientY) ?? element;
  /** @param {string} type */
  const dispatch = type => target.dispatchEvent(new DragEvent(type, init));
  let accepts;
  for (let layer = 1; ; layer++) {
    dispatch('dragenter');
    // A page accepts by cancelling `dragover`.
    accepts = !dispatch('dragover');
    await nextFrame();
    const front = elementAt(clientX, clientY) ?? target;
    if (front === target || layer === MAX_DROP_LAYERS) break;
    target = front;
  }
  dispatch(accepts ? 'drop' : 'dragleave');
  return accepts;
}
