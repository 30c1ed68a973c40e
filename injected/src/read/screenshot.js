// Resizes a screenshot and draws marks on it. The marks are drawn off the page, which stays as it is.

import { decodeBase64 } from '../text.js';

/** @typedef {{label: string, box: number[]}} Mark its box is in the new image's pixels */

/** A label is small enough to hide little of the page, and has a pixel of space above and below its text. */
const LABEL_FONT = 'bold 12px sans-serif';
const LABEL_HEIGHT = 14;
const LABEL_PADDING_X = 2;
const LABEL_PADDING_Y = 1;
const LABEL_COLOUR = '#fff';
const MARK_COLOUR = '#d00';
const OUTLINE_WIDTH = 1.5;

/**
 * Returns the PNG, resized by `zoom`, with a labelled box for each mark. Both PNGs are in base64.
 * @param {{png: string, zoom: number, marks: Mark[]}} request
 */
export async function redraw({ png, zoom, marks }) {
  const bitmap = await createImageBitmap(new Blob([decodeBase64(png)]));
  const [width, height] = [bitmap.width, bitmap.height].map(side => Math.max(1, Math.floor(side * zoom)));
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  Object.assign(context, { font: LABEL_FONT, textBaseline: 'top', strokeStyle: MARK_COLOUR, lineWidth: OUTLINE_WIDTH });
  for (const mark of marks) drawMark(context, mark);
  return encodeBase64(await canvas.convertToBlob());
}

/**
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {Mark} mark
 */
function drawMark(context, { label, box: [left, top, width, height] }) {
  // The label goes above the box, or below it at the top of the image.
  const labelTop = top >= LABEL_HEIGHT ? top - LABEL_HEIGHT : top + height;
  context.strokeRect(left, top, width, height);
  context.fillStyle = MARK_COLOUR;
  context.fillRect(left, labelTop, context.measureText(label).width + 2 * LABEL_PADDING_X, LABEL_HEIGHT);
  context.fillStyle = LABEL_COLOUR;
  context.fillText(label, left + LABEL_PADDING_X, labelTop + LABEL_PADDING_Y);
}

/**
 * By way of a `data:` address, since Firefox lets an isolated world read no bytes of the page's buffers.
 * @param {Blob} blob
 */
async function encodeBase64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise(resolve => reader.addEventListener('loadend', resolve));
  return String(reader.result).split(',')[1];
}
