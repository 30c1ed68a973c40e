// Where the pieces of a text are. Measuring one takes time in proportion to the whole text, so a long text is measured
// in a few large parts.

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

/**
 * Whether whatever lies in the box can be read, and is all on the screen or all above or below it.
 * @param {Edges} box
 * @param {View} view
 */
function isAllAlike(box, { scrollport, reach, clip }) {
  if (!encloses(reach, box) || (clip && !encloses(clip, box))) return false;
  return box.bottom <= scrollport.top || box.top >= scrollport.bottom || encloses(scrollport, box);
}

/**
 * Each piece's box, or `null` for one that is not drawn. Where it makes no difference to what is on the screen, a box
 * is only the piece's share of a larger one.
 * @param {Text} node
 * @param {Piece[]} pieces
 * @param {View} view
 * @returns {(Edges | null)[]}
 */
export function boxesOfPieces(node, pieces, view) {
  if (pieces.length <= FEW_PIECES) {
    return pieces.map(piece => {
      const box = measure(node, piece, piece);
      return box.width || box.height || !piece[0].trim() ? box : null;
    });
  }
  const box = measure(node, pieces[0], pieces[pieces.length - 1]);
  if (!box.width && !box.height) return pieces.map(() => null);
  if (isAllAlike(box, view)) {
    const { left, top, right } = box;
    const share = box.height / pieces.length;
    return pieces.map((_, at) => ({ left, right, top: top + at * share, bottom: top + (at + 1) * share }));
  }
  const half = pieces.length >> 1;
  return boxesOfPieces(node, pieces.slice(0, half), view).concat(boxesOfPieces(node, pieces.slice(half), view));
}
