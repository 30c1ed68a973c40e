// What the markup says of a control that has no name, such as an icon.

import { normalizeWhiteSpace, truncate } from '../text.js';

const HINT_CHARACTERS = 40;
/** An icon is the control itself or lies just inside it. */
const MAX_PARTS = 4;
/** The attributes that authors fill with a word for what a control does. */
const TELLING_DATA = /^data-(.*-)?(icon|action|command|cmd|tooltip|tip|title|testid|name)$/;
/**
 * Whether a person chose the word: generated names and utility classes have digits or punctuation.
 * @param {string} word
 */
const isChosen = word => /^(?=.*\p{L}{3})[\p{L}_ -]+$/u.test(word);

/**
 * The last part of an address, without its extension or a trailing size.
 * @param {string | null} address
 */
function stemOf(address) {
  if (!address || /^(data|blob|javascript):/.test(address)) return '';
  const last =
    address
      .replace(/\?[^#]*/, '')
      .split(/[/#]/)
      .findLast(Boolean) ?? '';
  return last.replace(/\..*/, '').replace(/[-_]?\d+$/, '');
}

/** @param {Element} part */
const deliberateWordsOf = part => [
  ...part.getAttributeNames().flatMap(name => (TELLING_DATA.test(name) && part.getAttribute(name)) || []),
  part.localName === 'use' ? stemOf(part.getAttribute('href') ?? part.getAttribute('xlink:href')) : '',
  part.localName === 'img' ? stemOf(part.getAttribute('src')) : '',
  part.getAttribute('name') ?? '',
];

/**
 * The most telling words first: attributes and pictures, then classes from the innermost and last, then the id and
 * the address.
 * @param {Element} element
 */
export function hintOf(element) {
  const parts = [element, ...[...element.querySelectorAll(':not(path, g, option)')].slice(0, MAX_PARTS - 1)];
  const words = [
    ...parts.flatMap(deliberateWordsOf),
    ...parts.flatMap(part => [...part.classList]).reverse(),
    element.getAttribute('id') ?? '',
    stemOf(element.getAttribute('href')),
  ].filter(isChosen);
  // `icon` adds nothing to `icon-print`.
  const telling = [...new Set(words)].filter(word => !words.some(other => other !== word && other.includes(word)));
  return truncate(telling.join(' '), HINT_CHARACTERS);
}

/** @param {string} place */
const headingAt = place => `[role=columnheader][aria-colindex="${CSS.escape(place)}"]`;

/**
 * The heading above a field or an empty cell in a table, which is all the label that a person has for it.
 * @param {Element} element
 */
export function columnOf(element) {
  const place = element.getAttribute('aria-colindex');
  const declared = place && element.closest('[role$=grid]')?.querySelector(headingAt(place));
  if (declared) return truncate(normalizeWhiteSpace(declared.textContent), HINT_CHARACTERS);
  const cell = element.matches('input, select, textarea, td') ? element.closest('td') : null;
  const headings = cell?.closest('table')?.tHead?.rows[0]?.cells;
  // Where cells span columns, counting them does not find the heading.
  if (!cell || !headings || headings.length !== cell.parentElement?.childElementCount) return '';
  return truncate(normalizeWhiteSpace(headings[cell.cellIndex].innerText), HINT_CHARACTERS);
}
