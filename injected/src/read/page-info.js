// The document's address, title and size.

import { truncate } from '../text.js';

/** The title is in every result, and a page can make it any length. */
const TITLE_CHARACTERS = 300;

export const pageInfo = () => ({
  url: location.href,
  title: truncate(document.title.toWellFormed(), TITLE_CHARACTERS),
});

export const viewport = () => ({
  width: innerWidth,
  height: innerHeight,
  left: scrollX,
  top: scrollY,
  page_width: Math.max(innerWidth, document.scrollingElement?.scrollWidth ?? 0),
  page_height: Math.max(innerHeight, document.scrollingElement?.scrollHeight ?? 0),
  pixel_ratio: devicePixelRatio,
});
