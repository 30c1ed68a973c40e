// Gathers visible text into runs: lines, or pieces of a long line, each with its distance from the screen.

import { isInlineFlow } from '../dom/css.js';
import { isTextInvisible } from '../dom/visibility.js';
import { distanceOf, isReadable } from './view.js';

/**
 * @typedef {object} Run
 * @property {'text'} kind
 * @property {string} text
 * @property {number} distance
 * @property {number} depth
 * @property {boolean} joins it goes on with the line of the run before
 * @property {Element} element the parent of its first text node
 * @property {{node: Text, offset: number}} start
 */

/** A budget keeps or drops whole runs, so a long paragraph is cut into several. */
const RUN_CHARACTERS = 400;
/** A piece may run on by this much to finish its last word. */
const WORD_CHARACTERS = 40;
const PIECES = new RegExp(`[^]{1,${RUN_CHARACTERS}}\\S{0,${WORD_CHARACTERS}}`, 'g');
const PIECES_AND_LINE_BREAKS = new RegExp(`[^\\n]{1,${RUN_CHARACTERS}}\\S{0,${WORD_CHARACTERS}}|\\n`, 'g');
/** Measuring text is slow. In a parent lower than this, the parent's box says well enough where the text is. */
const MAX_UNMEASURED_HEIGHT = 200;

/**
 * What separates an element's text from the text around it.
 * @param {string} display
 */
export function separatorFor(display) {
  if (display === 'table-cell') return ' | ';
  if (isInlineFlow(display)) return '';
  return /^(inline|contents|ruby)/.test(display) ? ' ' : '\n';
}

/**
 * @param {Text} node
 * @param {number} start
 * @param {number} length
 */
function measure(node, start, length) {
  const range = document.createRange();
  range.setStart(node, start);
  range.setEnd(node, start + length);
  return range.getBoundingClientRect();
}

export class TextRuns {
  /**
   * @param {{push: (run: Run) => unknown}} items where each new run goes
   * @param {boolean} wholeLines a line is one run, however long
   */
  constructor(items, wholeLines) {
    this.items = items;
    this.maxCharacters = wholeLines ? Infinity : RUN_CHARACTERS;
    /** The run that text on the same line is added to. @type {Run | null} */
    this.open = null;
    this.separator = '';
  }

  endLine() {
    this.open = null;
  }

  /**
   * Of several separators between two texts, the longest is used.
   * @param {string} separator
   */
  separate(separator) {
    if (separator === '\n') this.endLine();
    else if (separator.length > this.separator.length) this.separator = separator;
  }

  /**
   * @param {Text} node
   * @param {Element} parent
   * @param {CSSStyleDeclaration} style the parent's
   * @param {DOMRect} parentBox
   * @param {{view: import('./view.js').View, depth: number}} scope
   */
  add(node, parent, style, parentBox, { view, depth }) {
    const data = node.data;
    if (!/\S/.test(data)) return this.separate(data.includes('\n') && style.whiteSpace.startsWith('pre') ? '\n' : ' ');
    if (isTextInvisible(parent, style)) return;
    const keepsLines = /^(pre|break-spaces)/.test(style.whiteSpace);
    const usesParentBox =
      parentBox.height > 0 && parentBox.height < MAX_UNMEASURED_HEIGHT && data.length <= this.maxCharacters;
    for (const { 0: piece, index } of data.matchAll(keepsLines ? PIECES_AND_LINE_BREAKS : PIECES)) {
      if (piece === '\n') {
        this.endLine();
        continue;
      }
      const box = usesParentBox ? parentBox : measure(node, index, piece.length);
      const isUnrendered = !usesParentBox && !box.width && !box.height && piece.trim();
      if (isUnrendered || !isReadable(box, view)) continue;
      const text = keepsLines ? piece : piece.replace(/\s+/g, ' ');
      this.append(text, parent, { node, offset: index }, distanceOf(box, view), depth);
    }
  }

  /**
   * @param {string} text
   * @param {Element} element
   * @param {Run['start']} start
   * @param {number} distance
   * @param {number} depth
   */
  append(text, element, start, distance, depth) {
    const run = this.open;
    // Spaces between two texts become one. At the start of a line, a single space goes and an indent stays.
    if (run) text = (this.separator + text).replace(/^ +/, run.text.endsWith(' ') ? '' : ' ');
    else text = text.replace(/^ (?! )/, '');
    this.separator = '';
    if (run && run.text.length + text.length <= this.maxCharacters) {
      run.text += text;
      run.distance = Math.min(run.distance, distance);
    } else {
      this.open = { kind: 'text', text, distance, depth, joins: run !== null, element, start };
      this.items.push(this.open);
    }
  }
}
