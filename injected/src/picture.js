// Images: the page's list of them, and marks on a screenshot. The marks are drawn off the page, which stays as it is.

import { queryDeep, shorten } from './dom.js';

/** @param {{most: number}} request */
export const images = ({ most }) =>
  /** @type {HTMLImageElement[]} */ (queryDeep(document, 'img')).slice(0, most).map(image => ({
    src: shorten(image.currentSrc || image.src, (image.currentSrc || image.src).startsWith('data:') ? 100 : 2000),
    alt: shorten(image.alt, 300).toWellFormed(),
    width: image.complete ? image.naturalWidth : image.width,
    height: image.complete ? image.naturalHeight : image.height,
  }));

export const viewport = () => ({
  width: innerWidth,
  height: innerHeight,
  left: scrollX,
  top: scrollY,
  page_width: Math.max(innerWidth, document.scrollingElement?.scrollWidth ?? 0),
  page_height: Math.max(innerHeight, document.scrollingElement?.scrollHeight ?? 0),
  pixel_ratio: devicePixelRatio,
});

/**
 * Returns the PNG, resized by `zoom`, with a labelled box for each mark.
 * @param {{png: string, zoom: number, marks: {label: string, box: number[]}[]}} request boxes in the new image's pixels
 */
export async function redraw({ png, zoom, marks }) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), character => character.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(
    Math.max(1, Math.floor(bitmap.width * zoom)),
    Math.max(1, Math.floor(bitmap.height * zoom)),
  );
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  Object.assign(pen, { font: 'bold 12px sans-serif', textBaseline: 'top', strokeStyle: '#d00', lineWidth: 1.5 });
  for (const {
    label,
    box: [left, top, width, height],
  } of marks) {
    const y = top >= 14 ? top - 14 : top + height;
    pen.strokeRect(left, top, width, height);
    pen.fillStyle = '#d00';
    pen.fillRect(left, y, pen.measureText(label).width + 4, 14);
    pen.fillStyle = '#fff';
    pen.fillText(label, left + 2, y + 1);
  }
  // Firefox lets an isolated world read no bytes of the page's buffers.
  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob());
  await new Promise(resolve => reader.addEventListener('loadend', resolve));
  return String(reader.result).split(',')[1];
}
