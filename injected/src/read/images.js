// The page's list of images.

import { queryDeep } from '../dom/tree.js';
import { truncate } from '../text.js';

/** Nearly every address that can be fetched fits. */
const URL_CHARACTERS = 2000;
/** A `data:` address is the image itself; its start tells the type. */
const DATA_URL_CHARACTERS = 100;
/** A few sentences. */
const ALT_CHARACTERS = 300;

/** @param {HTMLImageElement} image */
function describeImage(image) {
  const url = image.currentSrc || image.src;
  return {
    src: truncate(url, url.startsWith('data:') ? DATA_URL_CHARACTERS : URL_CHARACTERS),
    alt: truncate(image.alt, ALT_CHARACTERS).toWellFormed(),
    width: image.complete ? image.naturalWidth : image.width,
    height: image.complete ? image.naturalHeight : image.height,
  };
}

/** @param {{most: number}} request */
export const images = ({ most }) =>
  /** @type {HTMLImageElement[]} */ (queryDeep(document, 'img')).slice(0, most).map(describeImage);
