// Rows: the repeated item, card or dialog that an element belongs to, and the texts in it.

import { nameOf } from '../aria/names.js';
import { isPassword } from '../aria/values.js';
import { UNRENDERED, isCustomElement, isNativeField } from '../dom/elements.js';
import { childrenOf, isClobberedForm, parentOf } from '../dom/tree.js';
import { memoized } from '../memo.js';
import { normalizeWhiteSpace } from '../text.js';
import { templateOf } from './patterns.js';

const ROWS =
  'tr, li, article, dialog, [role=row], [role=listitem], [role=article], [role=treeitem], ' +
  '[role=dialog], [role=alertdialog]';

/** Whether the markup itself says that the element is a row. */
export const isSemanticRow = memoized((/** @type {Element} */ element) => element.matches(ROWS));

/** About a screenful of rows. Looking at all siblings would make a long list quadratic. */
export const MAX_PEERS = 40;

/**
 * The siblings of the same tag, among the `most` nearest.
 * @param {Element} row
 * @param {number} most
 */
export function peersOf(row, most) {
  const peers = [];
  const tag = row.localName;
  let before = row.previousElementSibling;
  let after = row.nextElementSibling;
  for (let step = 0; step < most / 2 && (before || after); step++) {
    if (before?.localName === tag) peers.push(before);
    if (after?.localName === tag) peers.push(after);
    before &&= before.previousElementSibling;
    after &&= after.nextElementSibling;
  }
  return tag === 'form' ? peers.filter(peer => !isClobberedForm(peer)) : peers;
}

/** What we typed is not the page's content. @type {WeakMap<Element, {typed: string, before: string}>} */
const typedValues = new WeakMap();

/**
 * @param {Element} field
 * @param {string} before what it held before the typing
 */
export function noteTyped(field, before) {
  if (!isNativeField(field)) return;
  const earlier = typedValues.get(field);
  typedValues.set(field, { typed: field.value, before: earlier?.typed === before ? earlier.before : before });
}

/**
 * The text that the page itself put in an input.
 * @param {HTMLInputElement} input
 */
function pageValueOf(input) {
  const typed = typedValues.get(input);
  const value = normalizeWhiteSpace(typed?.typed === input.value ? typed.before : input.value);
  return value && ['text', 'email', 'url', 'tel'].includes(input.type) && !isPassword(input) ? value : '';
}

/** The choices that a field or a menu offers say nothing of the row that it is in. */
const isPopup = memoized((/** @type {Element} */ element) => {
  const role = element.getAttribute('role');
  return role === 'listbox' || role === 'menu';
});

/** A row is known by how it starts, and its texts are kept for every numbered element, so both are bounded. */
const MAX_TEXTS = 24;
const TEXT_CHARACTERS = 200;

/** An element's child elements, and the texts between them. */
const partsOf = memoized((/** @type {Element} */ element) => {
  /** @type {(Element | string)[]} */
  const parts = [];
  if (UNRENDERED.has(element.localName) || isNativeField(element)) return parts;
  let texts = 0;
  for (const child of childrenOf(element)) {
    if (child instanceof Element) parts.push(child);
    else if (child instanceof Text && child.data.trim()) {
      parts.push(normalizeWhiteSpace(child.data).slice(0, TEXT_CHARACTERS));
      if (++texts === MAX_TEXTS) break;
    }
  }
  return parts;
});

/**
 * A row's texts in order.
 * @param {Element} root
 * @param {Element | null} own stands as `null` in the list
 * @param {(string | null)[]} [texts]
 */
export function textsOf(root, own, texts = []) {
  if (root === own) {
    texts.push(null);
  } else if (root instanceof HTMLInputElement) {
    const value = pageValueOf(root);
    if (value) texts.push(value);
  } else if (root instanceof HTMLImageElement && root.alt) {
    texts.push(normalizeWhiteSpace(root.alt));
  } else {
    for (const part of partsOf(root)) {
      if (texts.length >= MAX_TEXTS) break;
      if (typeof part === 'string') texts.push(part);
      else if (!isPopup(part) || part.contains(own)) textsOf(part, own, texts);
    }
  }
  return texts;
}

/** Three siblings on each side reach past a heading or a divider between rows. */
const REPEAT_PEERS = 6;
/** A row has only a few controls of one tag; a peer with more is not searched to its end. */
const MAX_CONTROLS_COMPARED = 8;

const captionTemplateOf = memoized((/** @type {Element} */ control) => {
  const caption = control.getAttribute('aria-label') ?? control.getAttribute('placeholder') ?? control.textContent;
  return templateOf((caption ?? '').slice(0, TEXT_CHARACTERS));
});

/** The captions of an element's first controls, by their tag. @type {(peer: Element) => Map<string, string[]>} */
const knownCaptions = memoized(() => new Map());

/**
 * @param {Element} peer
 * @param {string} tag
 */
function captionsIn(peer, tag) {
  // Searching makes a list, which is slow even when it is empty.
  const only = peer.firstElementChild;
  if (!only || (!only.nextElementSibling && !only.firstElementChild))
    return only?.localName === tag ? [captionTemplateOf(only)] : [];
  const known = knownCaptions(peer);
  const captions =
    known.get(tag) ??
    Array.prototype.slice.call(peer.querySelectorAll(CSS.escape(tag)), 0, MAX_CONTROLS_COMPARED).map(captionTemplateOf);
  known.set(tag, captions);
  return captions;
}

const nearPeersOf = memoized((/** @type {Element} */ row) => peersOf(row, REPEAT_PEERS));
/**
 * Reading `classList` would make an object that lives as long as the element.
 * @param {Element} element
 */
const firstClassOf = element => /[^\t\n\f\r ]+/.exec(element.getAttribute('class') ?? '')?.[0] ?? '';

/**
 * Whether `candidate`, which is or holds `element`, is one of several alike.
 * @param {Element} candidate
 * @param {Element} element
 */
function isRepeated(candidate, element) {
  if (isSemanticRow(candidate)) return true;
  const firstClass = firstClassOf(candidate);
  // Two bare `div`s have the same shape by chance; they must also hold the same control.
  const isKnownByShape = firstClass !== '' || isCustomElement(candidate);
  return nearPeersOf(candidate).some(peer => {
    if (candidate === element) return firstClassOf(peer) === firstClass;
    if (isKnownByShape && firstClassOf(peer) === firstClass && peer.childElementCount === candidate.childElementCount)
      return true;
    const captions = captionsIn(peer, element.localName);
    return captions.length > 0 && captions.includes(captionTemplateOf(element));
  });
}

/**
 * A card says by its own texts which it is, wherever it lies and whatever lies beside it.
 * @param {Element} element
 */
const isCard = element =>
  element.firstElementChild !== null &&
  !element.matches('a, button, td, [role=gridcell]') &&
  element.querySelector('a[href], h1, h2, h3, h4, h5, h6') !== null &&
  element.matches('[draggable=true], :has(h1, h2, h3, h4, h5, h6)') &&
  textsOf(element, null).length > 1;

/** Further up than this, what repeats is the page's layout. */
const MAX_ROW_LEVELS = 10;
/** One sibling on each side. */
const ADJACENT_PEERS = 2;

/**
 * The nearest repeated ancestor that says which item the element belongs to, and its texts.
 * @param {Element} element stands as `null` among the texts
 * @param {string} name
 */
export function findRow(element, name) {
  let row = /** @type {Element | null} */ (null);
  /** @type {(string | null)[]} */
  let rowTexts = [null];
  if (name && isCard(element)) return { row: element, texts: rowTexts };
  let outer = /** @type {Element | null} */ (element);
  for (let level = 0; outer && outer !== document.body && level < MAX_ROW_LEVELS; level++, outer = parentOf(outer)) {
    if (!isRepeated(outer, element)) continue;
    const texts = textsOf(outer, element);
    // Past a semantic row, a wrapper is the list itself.
    if (row && isSemanticRow(row) && !isSemanticRow(outer)) break;
    const hasOtherText = texts.some(text => text !== null && text !== name);
    if (hasOtherText || !row || peersOf(outer, ADJACENT_PEERS).length) [row, rowTexts] = [outer, texts];
    // A group of buttons says nothing about which row it is in.
    if (hasOtherText && (isSemanticRow(outer) || texts.length > outer.querySelectorAll('a, button').length)) break;
  }
  return { row, texts: rowTexts };
}

/** Eight siblings on each side: in a flat run, texts and line breaks stand between the controls. */
const FLAT_RUN_PEERS = 16;
/** A caption is a few nodes long; more of them are the text around the run. */
const MAX_TEXTS_BESIDE = 4;

/**
 * @param {Node} node
 * @param {Element} element
 */
function isTwinOf(node, element) {
  if (!(node instanceof Element) || node.nodeName !== element.nodeName) return false;
  // Fields and icons have no text, so their names decide.
  return node.textContent === element.textContent && (node.textContent !== '' || nameOf(node) === nameOf(element));
}

/**
 * The text on one side of `start`, up to the next twin of `element`.
 * @param {Element} start
 * @param {'previousSibling' | 'nextSibling'} direction
 * @param {Element} element
 */
function textUpToTwin(start, direction, element) {
  const texts = [];
  for (
    let node = start[direction];
    node && !isTwinOf(node, element) && texts.length < MAX_TEXTS_BESIDE;
    node = node[direction]
  ) {
    const isText =
      node instanceof Text || (node instanceof HTMLElement && !node.matches('button') && node.checkVisibility());
    const text =
      isText &&
      normalizeWhiteSpace(node instanceof HTMLElement && node.firstElementChild ? node.innerText : node.textContent);
    if (text) texts.push(text.slice(0, TEXT_CHARACTERS));
  }
  return (direction === 'nextSibling' ? texts : texts.reverse()).join(' ');
}

/**
 * In a flat run of equal controls, each belongs to the text before it, or after it if the run starts with a control.
 * @param {Element} element
 */
export function textBeside(element) {
  let first = element.parentNode?.firstElementChild;
  for (let step = 0; first && !isTwinOf(first, element) && step < MAX_PEERS; step++) first = first.nextElementSibling;
  if (!first || !peersOf(element, FLAT_RUN_PEERS).some(peer => isTwinOf(peer, element))) return '';
  const precedesText =
    element.matches('[type=checkbox], [type=radio]') || !textUpToTwin(first, 'previousSibling', element);
  return (
    (precedesText && textUpToTwin(element, 'nextSibling', element)) || textUpToTwin(element, 'previousSibling', element)
  );
}
