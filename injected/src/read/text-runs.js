// Gathers visible text into runs: lines, or pieces of a long line, each with its distance from the screen.

import { isInlineFlow, keepsSpaces } from '../dom/css.js';
import { isTextInvisible } from '../dom/visibility.js';
import { EVERYWHERE } from '../geometry.js';
import { boxesOfPieces } from './text-boxes.js';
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

export const CELL_SEPARATOR = ' | ';
const NO_BREAK_SPACE = '\u00a0';
/** White space other than one plain space, which would be replaced by itself. */
const UNFOLDED_SPACE = /\s{2,}|[^\S ]/g;

/**
 * What separates an element's text from the text around it.
 * @param {string} display
 */
export function separatorFor(display) {
  if (display === 'table-cell') return CELL_SEPARATOR;
  if (isInlineFlow(display)) return '';
  return /^(inline|contents|ruby)/.test(display) ? ' ' : '\n';
}

/**
 * @param {string} data
 * @param {boolean} keepsLines a line break is a piece of its own
 * @returns {import('./text-boxes.js').Piece[]}
 */
function piecesOf(data, keepsLines) {
  if (data.length <= RUN_CHARACTERS && !keepsLines) return [{ 0: data, index: 0 }];
  // `matchAll` would copy the pattern for each text.
  const pattern = keepsLines ? PIECES_AND_LINE_BREAKS : PIECES;
  const pieces = [];
  for (let match; (match = pattern.exec(data));) pieces.push(match);
  return pieces;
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
    /** Of that run. Asking a long text that was built by appending would copy it. */
    this.endsInSpace = false;
    this.separator = '';
    /** What `whiteSpaceOf` has found. @type {Map<Element, string | null>} */
    this.spacings = new Map();
    /** White space that is drawn, and waits for the text after it. */
    this.indent = '';
    /** The row that is being kept on one line: its cells so far, and how many began since its last text. @type {{cells: number, bars: number} | null} */
    this.row = null;
  }

  endLine() {
    this.open = null;
    this.indent = '';
  }

  /**
   * Of several separators between two texts, the longest is used. Within a row, a line break is a space.
   * @param {string} separator
   */
  separate(separator) {
    if (this.row && separator) this.separator ||= ' ';
    else if (separator === '\n') this.endLine();
    else if (separator.length > this.separator.length) this.separator = separator;
  }

  startRow() {
    this.endLine();
    this.row = { cells: 0, bars: 0 };
  }

  /** An empty cell keeps its bar, so that every value stays under its heading. */
  startCell() {
    if (this.row?.cells) this.row.bars++;
    if (this.row) this.row.cells++;
    this.indent = '';
  }

  endRow() {
    this.row = null;
    this.endLine();
  }

  /**
   * Adds words of our own, for what the page shows without any.
   * @param {string} text
   * @param {Element} element
   * @param {number} distance
   * @param {number} depth
   */
  remark(text, element, distance, depth) {
    this.separate(' ');
    this.append(text, element, { node: new Text(), offset: 0 }, distance, depth);
  }

  /**
   * How an element's own texts keep their white space, or `null` if they leave no mark.
   * @param {Element} parent
   * @param {CSSStyleDeclaration} style
   */
  whiteSpaceOf(parent, style) {
    let whiteSpace = this.spacings.get(parent);
    if (whiteSpace === undefined) {
      whiteSpace = isTextInvisible(parent, style) ? null : style.whiteSpace;
      this.spacings.set(parent, whiteSpace);
    }
    return whiteSpace;
  }

  /**
   * @param {string} data nothing but white space
   * @param {CSSStyleDeclaration} style
   */
  addSpace(data, style) {
    if (data === ' ' && this.open) return this.separate(' ');
    const { whiteSpace } = style;
    const lastLine = data.slice(data.lastIndexOf('\n') + 1);
    if (lastLine !== data && /^(pre|break-spaces)/.test(whiteSpace)) this.endLine();
    else this.separate(' ');
    if (keepsSpaces(whiteSpace)) this.indent += lastLine;
    else if (data.includes(NO_BREAK_SPACE)) this.indent += data.replace(/[^\u00a0]/g, '');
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
    if (!/\S/.test(data)) return this.addSpace(data, style);
    const whiteSpace = this.whiteSpaceOf(parent, style);
    if (whiteSpace === null) return;
    const keepsLines = /^(pre|break-spaces)/.test(whiteSpace);
    const isVerbatim = keepsLines && keepsSpaces(whiteSpace);
    const usesParentBox =
      parentBox.height > 0 && parentBox.height < MAX_UNMEASURED_HEIGHT && data.length <= this.maxCharacters;
    const pieces = piecesOf(data, keepsLines);
    const texts = usesParentBox ? [] : pieces.filter(piece => piece[0] !== '\n');
    // Those who read whole lines do not ask which of them are on the screen.
    const isPlaced = this.maxCharacters !== Infinity;
    const boxes = usesParentBox
      ? null
      : boxesOfPieces(node, texts, isPlaced ? view : { ...view, scrollport: EVERYWHERE });
    let at = 0;
    for (const { 0: piece, index } of pieces) {
      if (piece === '\n') {
        this.endLine();
        continue;
      }
      const box = boxes ? boxes[at++] : parentBox;
      if (!box || !isReadable(box, view)) continue;
      const text = piece.trimStart();
      if (text.length < piece.length) {
        const lead = piece.slice(0, piece.length - text.length);
        this.separate(' ');
        this.indent += isVerbatim ? lead : lead.replace(/[^\u00a0]/g, '');
      }
      if (!text) continue;
      this.append(
        isVerbatim ? text : text.replace(UNFOLDED_SPACE, ' '),
        parent,
        { node, offset: index },
        distanceOf(box, view),
        depth,
      );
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
    const bars = this.row?.bars ?? 0;
    // One hard space is padding; more are an indent.
    const indent = this.indent === NO_BREAK_SPACE ? '' : this.indent && this.indent.replaceAll(NO_BREAK_SPACE, ' ');
    if (bars) text = `${run && !this.endsInSpace ? ' ' : ''}${'| '.repeat(bars)}${indent}${text}`;
    // Spaces between two texts become one, unless they are drawn as typed, as after a line's number.
    else if (!run || (indent.length > 1 && indent === this.indent)) text = indent + text;
    else text = (this.endsInSpace ? this.separator.trimStart() : this.separator) + text;
    this.separator = this.indent = '';
    this.endsInSpace = text.endsWith(' ');
    if (this.row) this.row.bars = 0;
    if (run && run.text.length + text.length <= this.maxCharacters) {
      run.text += text;
      run.distance = Math.min(run.distance, distance);
    } else {
      this.open = { kind: 'text', text, distance, depth, joins: run !== null, element, start };
      this.items.push(this.open);
    }
  }
}
