// Where the pieces of a text are. Measuring one takes time in proportion to the whole text, so a long text is measured
// in a few large parts, and a very long one by the ends of those.

import { encloses } from '../geometry.js';

/** @import { Edges } from '../geometry.js' */
/** @import { View } from './view.js' */
/** @typedef {{0: string, index: number}} Piece */

/** Up to this many pieces are measured one by one. */
const FEW_PIECES = 8;

/**
 * @param {Text} node
 * @param {Piece} first
 * @param {Piece} last
 */
function measure(node, first, last) {
  const range = document.createRange();
  range.setStart(node, first.index);
  range.setEnd(node, last.index + last[0].length);
  return range.getBoundingClientRect();
}

/** Measuring a range takes about a microsecond for each of its lines, so more pieces than this go by their ends. */
const MANY_PIECES = 500;

/**
 * A box around a long run of pieces, if they lie one under another in a block that they do not overflow.
 * @param {Text} node
 * @param {Piece} first
 * @param {Piece} last
 */
function spanOf(node, first, last) {
  const block = node.parentElement;
  if (!block?.clientWidth || block.scrollWidth > block.clientWidth || block.getClientRects().length !== 1) return null;
  const { columnCount, columnWidth } = getComputedStyle(block);
  if (columnCount !== 'auto' || columnWidth !== 'auto') return null;
  const [upper, lower] = [measure(node, first, first), measure(node, last, last)];
  if (!upper.height || !lower.height || lower.top < upper.bottom) return null;
  const { left, width } = block.getBoundingClientRect();
  return new DOMRect(left, upper.top, width, lower.bottom - upper.top);
}

/**
 * @param {Edges} box
 * @param {View} view
 */
const isAllReadable = (box, { reach, clip }) => encloses(reach, box) && (!clip || encloses(clip, box));

/**
 * Whether whatever lies in the box can be read, and is all on the screen or all above or below it.
 * @param {Edges} box
 * @param {View} view
 */
function isAllAlike(box, view) {
  if (!isAllReadable(box, view)) return false;
  const { scrollport } = view;
  return box.bottom <= scrollport.top || box.top >= scrollport.bottom || encloses(scrollport, box);
}

/** How often the place of the screen's edges is estimated. Lines of very unequal height are then halved instead. */
const MAX_ESTIMATES = 4;

/**
 * The piece at which an edge of the screen would cross the box if all were equally high, or else `null`.
 * @param {DOMRect} box
 * @param {number} count
 * @param {View} view
 */
function pieceAtEdge(box, count, { scrollport }) {
  const edge = [scrollport.top, scrollport.bottom].find(y => y > box.top && y < box.bottom);
  return edge === undefined ? null : Math.floor(((edge - box.top) / box.height) * count);
}

/**
 * Each piece's box, or `null` for one that is not drawn. Where it makes no difference to what is on the screen, a box
 * is only the piece's share of a larger one.
 * @param {Text} node
 * @param {Piece[]} pieces
 * @param {View} view
 * @param {number} [estimates] how many are left
 * @returns {(Edges | null)[]}
 */
export function boxesOfPieces(node, pieces, view, estimates = MAX_ESTIMATES) {
  if (pieces.length <= FEW_PIECES) {
    return pieces.map(piece => {
      const box = measure(node, piece, piece);
      return box.width || box.height || !piece[0].trim() ? box : null;
    });
  }
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  const span = pieces.length > MANY_PIECES ? spanOf(node, first, last) : null;
  // A block may reach past what can be read where its text does not.
  const box = span && isAllReadable(span, view) ? span : measure(node, first, last);
  if (!box.width && !box.height) return pieces.map(() => null);
  if (isAllAlike(box, view)) {
    const { left, top, right } = box;
    const share = box.height / pieces.length;
    return pieces.map((_, at) => ({ left, right, top: top + at * share, bottom: top + (at + 1) * share }));
  }
  const at = (estimates > 0 ? pieceAtEdge(box, pieces.length, view) : null) ?? pieces.length >> 1;
  /** @type {(start: number, end?: number) => (Edges | null)[]} */
  const part = (start, end) => boxesOfPieces(node, pieces.slice(start, end), view, estimates - 1);
  return part(0, at).concat(part(at, at + 1), part(at + 1));
}
