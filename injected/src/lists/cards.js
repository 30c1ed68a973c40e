// A list of like cards as a sheet. A card's fields are told apart by where they are in its markup, so one that a
// card lacks leaves an empty cell.

import { isNativeField } from '../dom/elements.js';
import { childrenOf, closest, queryDeep } from '../dom/tree.js';
import { hasArea } from '../geometry.js';
import { isRendered, isRenderedElement, shownChildrenOf } from '../read/rendered.js';
import { cellTextOf } from './cell-text.js';
import { countIn, once } from './sheet.js';

/** @import { Row, Sheet } from './sheet.js' */

const DECLARED_LIST = 'ul, ol, [role=list], [role=feed], [role=listbox]';
const DECLARED_ITEM = 'li, article, [role=listitem], [role=article], [role=option]';
/** Lists that lead elsewhere, and are not what a page is about. */
const FURNITURE = 'nav, header, footer, aside, select, [role=navigation], [role=menu], [role=menubar], [role=tablist]';
const MERE_MARKUP = ':is(a, b, strong, em, mark):not([class], [itemprop])';
/** So many cards tell what the rest are like. */
const SAMPLE_SIZE = 8;
/** Cards are alike if at least this share of their fields is in most of them. */
const MIN_LIKENESS = 0.5;

/** @param {Element} element */
const stepOf = element => `${element.localName}.${element.getAttribute('itemprop') ?? element.classList[0] ?? ''}`;

/**
 * The elements that hold a card's texts, each with its key, and its name if the page gives one.
 * @param {Element} card
 */
function fieldsOf(card) {
  /** @type {Map<string, {element: Element, name: string}>} */
  const fields = new Map();
  /** @type {(element: Element, path: string, name: string) => void} */
  const visit = (element, path, name) => {
    const children = shownChildrenOf(element);
    if (isNativeField(element) || children.some(child => child instanceof Text && child.data.trim())) {
      let key = path;
      while (fields.has(key)) key += '+';
      return void fields.set(key, { element, name });
    }
    let term = '';
    for (const child of children) {
      if (!(child instanceof Element) || !isRendered(child)) continue;
      if (child.localName === 'dt') term = cellTextOf(child);
      else if (child.localName === 'dd' && term) visit(child, `dd ${term}`, term);
      // A title is the same field with and without a link or emphasis around it.
      else if (children.length === 1 && child.matches(MERE_MARKUP)) visit(child, path, name);
      else visit(child, `${path}>${stepOf(child)}`, child.getAttribute('itemprop') ?? name);
    }
  };
  visit(card, '', '');
  return fields;
}

/** @param {Element} element */
const kindOf = element => `${element.localName} ${element.getAttribute('role')}`;

/**
 * A container's children of the commonest kind. Where most of them share a class, the others are a list's heading,
 * spinner or spacers.
 * @param {Element} container
 */
function likeChildrenOf(container) {
  const children = shownChildrenOf(container).filter(isRenderedElement);
  const groups = [...Map.groupBy(children, kindOf).values()];
  const alike = groups.reduce((most, group) => (group.length > most.length ? group : most), []);
  if (alike[0]?.matches(DECLARED_ITEM)) return alike;
  const classes = Map.groupBy(alike, child => child.classList[0] ?? '');
  const [name, most] = [...classes].reduce((one, other) => (other[1].length > one[1].length ? other : one), ['', []]);
  const usual = new Set(most.slice(0, SAMPLE_SIZE).flatMap(child => [...fieldsOf(child).keys()]));
  const fits = (/** @type {Element} */ child) => [...fieldsOf(child).keys()].some(key => key && usual.has(key));
  const isLine = usual.size === 1 && usual.has('');
  const isOdd = (/** @type {Element} */ child) =>
    (child.classList[0] ?? '') !== name && !child.classList.contains(name);
  return alike.filter(child => !isOdd(child) || (isLine ? most.length <= alike.length / 2 + 1 : fits(child)));
}

/**
 * How many fields most of these cards have, or 0 if they are not alike.
 * @param {Element[]} cards
 */
function sharedFieldsOf(cards) {
  const sample = cards.slice(0, SAMPLE_SIZE);
  const keys = sample.flatMap(card => [...fieldsOf(card).keys()]);
  const shared = [...Map.groupBy(keys, key => key).values()].filter(uses => uses.length > sample.length / 2);
  return shared.flat().length >= MIN_LIKENESS * keys.length ? shared.length : 0;
}

/**
 * The cards in a container, through the wrappers that set several side by side.
 * @param {Element} container
 */
function cardsIn(container) {
  const children = likeChildrenOf(container);
  const inner = children[0] && !children[0].matches(DECLARED_ITEM) ? likeChildrenOf(children[0]) : [];
  const isShelf =
    inner.length > 1 &&
    inner.length === children[0].childElementCount &&
    inner.every(card => stepOf(card) === stepOf(inner[0])) &&
    sharedFieldsOf(inner) > 1;
  return isShelf ? children.flatMap(likeChildrenOf) : children;
}

/**
 * How much of a list of cards a container is: 0 for none at all.
 * @param {Element} container
 */
function weightOf(container) {
  if (childrenOf(container).filter(child => child instanceof Element).length < 2) return 0;
  if (!hasArea(container.getBoundingClientRect()) && getComputedStyle(container).display !== 'contents') return 0;
  if (childrenOf(container).some(child => child instanceof Text && child.data.trim())) return 0;
  const cards = cardsIn(container);
  const fields = cards.length > 1 && !cards[0].matches('p, tr, td, option') ? sharedFieldsOf(cards) : 0;
  // Cards with several fields outweigh any list of lines.
  return fields > 1 ? cards.length * Math.min(fields, SAMPLE_SIZE) : (fields * cards.length) / (cards.length + 1);
}

/**
 * The container of the cards that an element stands for: itself, the weightiest within it, or one around it.
 * @param {Element} element
 */
export function cardListAt(element) {
  if (element.matches(DECLARED_LIST) && element.querySelector(':scope > li')) return element;
  const isAside = (/** @type {Element} */ list) => {
    const around = list.closest(FURNITURE);
    return around && around !== element && element.contains(around);
  };
  const weighed = [element, ...queryDeep(element)].map(list => ({ list, weight: isAside(list) ? 0 : weightOf(list) }));
  const best = weighed.reduce((most, other) => (other.weight > most.weight ? other : most));
  if (best.weight >= 1) return best.list;
  const around = closest(element, outer => weightOf(outer) >= 1);
  if (around && !element.matches(DECLARED_LIST)) return around;
  if (best.weight) return best.list;
  return closest(element, outer => outer.matches(DECLARED_LIST));
}

/**
 * @param {Element} root
 * @returns {Sheet}
 */
export function cardSheet(root) {
  /** @type {Map<string, string>} */
  const names = new Map();
  /** @param {Element} card */
  const read = card => {
    const fields = [...fieldsOf(card)];
    for (const [key, { name }] of fields) names.set(key, name.toWellFormed());
    return new Map(fields.map(([key, { element }]) => [key, cellTextOf(element)]));
  };
  const draw = () => {
    /** @type {Row[]} */
    const rows = cardsIn(root).flatMap(element => {
      const [box, index] = [element.getBoundingClientRect(), countIn(element, 'aria-posinset')];
      const row = { element, box, index, read: once(() => read(element)) };
      const isSpacer = !element.firstElementChild && !element.shadowRoot && index === null && !row.read().size;
      return isSpacer ? [] : row;
    });
    return {
      rows,
      readNames: () => names,
      total: rows[0] ? countIn(rows[0].element, 'aria-setsize') : null,
      width: null,
    };
  };
  return { root, hasColumns: false, draw, isPinned: () => false };
}
