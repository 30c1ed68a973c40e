// What is in view but not in a result, and how to get at it.

import { nameOf } from '../aria/names.js';
import { dependsOnHover } from '../dom/hover.js';
import { truncate } from '../text.js';
import { isDeclaredPdf, isViewerPart, pdfAddress } from './pdf.js';

/**
 * @typedef {object} Sightings what a walk met on screen, besides text and controls
 * @property {Element[]} dialogs
 * @property {Element[]} layers positioned elements that fill the screen
 * @property {Element[]} embedded canvases, frames and plug-ins
 * @property {Element[]} concealed hidden elements whose parent is shown
 * @property {Element[]} gaps blank blocks that stand for an editor's undrawn lines
 * @property {Element[]} painted the fields of editors that paint their own text
 */

export const EMBEDDING_TAGS = new Set(['canvas', 'embed', 'object', 'iframe', 'frame']);
/** A canvas with a smaller area is an icon or a sparkline. */
const MIN_CANVAS_AREA = 10_000;
/** Rows repeat, so the first screenful of hidden elements tells as much as all would. */
const MAX_CONCEALED = 60;
const MAX_EXAMPLES = 4;
const QUOTED_CHARACTERS = 40;
const PDF_NOTE = 'the pages of a PDF; use read or find for their text, or vision';
const CONTROLS = 'a[href], button, [role=button], [role=link], [role=menuitem], [onclick]';

/** @param {string} name */
const quoted = name => `"${truncate(name.toWellFormed(), QUOTED_CHARACTERS)}"`;

/**
 * The table that a page keeps inside a canvas, for those who cannot see it.
 * @param {Element} canvas
 */
export const tableBehind = canvas => canvas.querySelector('table, [role=grid], [role=table]');

/** @param {Element} element */
function noteOnEmbedded(element) {
  const name = nameOf(element, '');
  const called = name ? ` ${quoted(name)}` : '';
  if (element instanceof HTMLCanvasElement) {
    if (element.clientWidth * element.clientHeight < MIN_CANVAS_AREA) return [];
    return `what a canvas${called} draws; use ${tableBehind(element) ? 'read for its table, or ' : ''}vision`;
  }
  if (isDeclaredPdf(element)) return PDF_NOTE;
  if (element.localName === 'embed' || element.localName === 'object')
    return `an embedded document${called}; use vision, or navigate to its address`;
  // Until its document arrives, a frame holds a blank one of its parent's origin.
  const { src, contentDocument } = /** @type {HTMLIFrameElement} */ (element);
  const isPending = /^https?:/.test(src) && contentDocument?.URL === 'about:blank' && !contentDocument.body?.firstChild;
  return isPending ? `a frame${called} that has not loaded; wait, then take a snapshot` : [];
}

/** @param {Element} field */
function noteOnPainted(field) {
  const name = nameOf(field);
  const editor = name ? `the editor ${quoted(name)}` : 'an editor';
  return `any lines of ${editor} that are out of its view, since its value may be only a part; scroll it to read them`;
}

/** @param {Element[]} concealed */
function noteOnHover(concealed) {
  const controls = concealed.slice(0, MAX_CONCEALED).flatMap(element => {
    const inner = element.matches(CONTROLS) ? [element] : [...element.querySelectorAll(CONTROLS)];
    return inner.length && dependsOnHover(element) ? inner.slice(0, MAX_EXAMPLES) : [];
  });
  if (!controls.length) return [];
  // Every heading may have the same mark, which would crowd out the controls that have words.
  const all = new Set(controls.slice(0, MAX_EXAMPLES * MAX_EXAMPLES).map(control => nameOf(control)));
  const names = [...all].filter(Boolean).slice(0, MAX_EXAMPLES);
  const examples = names.length ? `, such as ${names.map(quoted).join(', ')}` : '';
  return `controls that show only under the pointer${examples}; hover over their row or menu first`;
}

/** @param {Sightings} sightings */
export function unseenIn({ embedded, concealed, gaps, painted }) {
  if (pdfAddress() || isViewerPart()) return [PDF_NOTE];
  const lines = gaps.length ? ['lines that an editor has not drawn, marked […]; scroll the editor to them'] : [];
  return [
    ...new Set([embedded.flatMap(noteOnEmbedded), lines, painted.map(noteOnPainted), noteOnHover(concealed)].flat()),
  ];
}
