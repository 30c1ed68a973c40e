// What is remembered of an element, to tell later whether its node still stands for the same thing.

import { contentOf, nameOf } from '../aria/names.js';
import { normalizeWhiteSpace } from '../text.js';
import { findRow, textBeside } from './rows.js';

/**
 * @typedef {object} Fingerprint
 * @property {Element | null} row the repeated item that the element belongs to
 * @property {string[]} texts the row's texts in order, with the element's name among them
 * @property {number} nameIndex where in `texts` the name is
 * @property {string} key what the page itself calls the row, or the picture that is all it has
 * @property {string} position what a virtual list changes when it recycles a row
 */

const BUTTONS = 'button, [role=button]';
const LABELLED = '[aria-label], [aria-labelledby]';
const KEY_ATTRIBUTE = /^data-((row|item|record|product|order|user)-?)?(id|key|sku|uid|uuid)$/;
const POSITION_ATTRIBUTES = ['data-index', 'aria-rowindex', 'aria-posinset', 'href'];
/** Pictures' addresses differ at the end, and a `data:` address is too long to keep. */
const PICTURE_URL_CHARACTERS = 200;

/**
 * The name without what comes and goes with the pointer: the buttons inside a clickable row, and the labels that
 * tooltips put on the words of a card.
 * @param {Element} element
 * @param {string} name
 */
function stableNameOf(element, name) {
  if (!element.firstElementChild || element.matches(LABELLED)) return name;
  const isUnsteady =
    element.querySelector(BUTTONS) ||
    (element.querySelector(LABELLED) && name === normalizeWhiteSpace(contentOf(element, element)));
  if (!isUnsteady) return name;
  return normalizeWhiteSpace(contentOf(element, element, inner => inner.matches(BUTTONS), 'fallback')) || name;
}

/**
 * The values of these attributes, on the row or else on the element, as one string.
 * @param {string[]} names
 * @param {Element | null} row
 * @param {Element} element
 */
const attributeValues = (names, row, element) =>
  names.map(name => row?.getAttribute(name) ?? element.getAttribute(name) ?? '').join('');

/**
 * @param {Element | null} row
 * @param {Element} element
 */
function keyOf(row, element) {
  const names = [...(row?.getAttributeNames() ?? []), ...element.getAttributeNames()];
  return attributeValues(names.filter(name => KEY_ATTRIBUTE.test(name)).sort(), row, element);
}

/**
 * The address of the row's picture, leaving out the element's own icon.
 * @param {Element | null} row
 * @param {Element} element
 */
function pictureOf(row, element) {
  if (!row || row === element) return '';
  const picture = [...row.querySelectorAll('img')].find(image => !element.contains(image));
  return (picture?.src ?? '').slice(-PICTURE_URL_CHARACTERS);
}

/**
 * @param {Element | null} row
 * @param {Element} element
 */
function positionOf(row, element) {
  const style = row instanceof HTMLElement ? row.style : null;
  return attributeValues(POSITION_ATTRIBUTES, row, element) + (style?.top ?? '') + (style?.transform ?? '');
}

/**
 * @param {Element} element
 * @param {string} [accessibleName]
 * @returns {Fingerprint}
 */
export function fingerprintOf(element, accessibleName = nameOf(element)) {
  const name = stableNameOf(element, accessibleName);
  const { row, texts } = findRow(element, name);
  // A long row's texts are cut off before the element.
  if (!texts.includes(null)) texts.push(null);
  const beside = texts.length === 1 ? textBeside(element) : '';
  if (beside) texts.unshift(beside);
  return {
    row,
    texts: texts.map(text => text ?? name),
    nameIndex: texts.indexOf(null),
    key: keyOf(row, element) + (texts.length === 1 ? pictureOf(row, element) : ''),
    position: positionOf(row, element),
  };
}

/** @param {Fingerprint} fingerprint */
export const nameIn = ({ texts, nameIndex }) => texts[nameIndex];
