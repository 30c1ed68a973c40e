// Tells an element that changed a little from a node that the page recycled for other content.
// Where the signs leave a doubt, the answer is "recycled": a stale ref costs a snapshot, a wrong one an order.

import { UNRENDERED, isPassword, nameOf } from './aria.js';
import { childrenOf, fold, isNativeField, parentOf } from './dom.js';

/**
 * @typedef {object} Fingerprint
 * @property {Element | null} row the repeated item that the element belongs to
 * @property {string[]} parts the row's texts in order, with the element's name among them
 * @property {number} own where in `parts` the name is
 * @property {string} key what the page itself calls the row
 * @property {string} place what a virtual list changes when it reuses a row
 */

const ROWS = 'tr, li, article, dialog, [role=row], [role=listitem], [role=article], [role=treeitem], [role=dialog], [role=alertdialog]';
const MAX_PARTS = 24;
const MAX_PEERS = 40;

/** What we typed is not the page's content. @type {WeakMap<Element, {typed: string, before: string}>} */
const typedValues = new WeakMap();
/** Each row's texts when last shown. @type {WeakMap<Element, string[]>} */
const shownParts = new WeakMap();

/**
 * @param {Element} field
 * @param {string} before
 */
export function noteTyped(field, before) {
  if (!isNativeField(field)) return;
  const earlier = typedValues.get(field);
  typedValues.set(field, { typed: field.value, before: earlier?.typed === before ? earlier.before : before });
}

/**
 * @param {Element} root
 * @param {Element | null} own stands as `null` in the list
 * @param {(string | null)[]} [parts]
 */
function partsOf(root, own, parts = []) {
  if (root === own) parts.push(null);
  else if (root instanceof HTMLInputElement) {
    const typed = typedValues.get(root);
    const value = fold(typed?.typed === root.value ? typed.before : root.value);
    if (value && ['text', 'email', 'url', 'tel'].includes(root.type) && !isPassword(root)) parts.push(value);
  } else if (root instanceof HTMLImageElement && root.alt) parts.push(fold(root.alt));
  else if (!UNRENDERED.has(root.localName) && !isNativeField(root)) {
    for (const child of childrenOf(root)) {
      if (parts.length >= MAX_PARTS) break;
      if (child instanceof Element) partsOf(child, own, parts);
      else if (child instanceof Text && child.data.trim()) parts.push(fold(child.data).slice(0, 200));
    }
  }
  return parts;
}

/**
 * The nearest siblings of the same tag.
 * @param {Element} row
 * @param {number} most
 */
function peersOf(row, most) {
  const peers = [];
  let [before, after] = [row.previousElementSibling, row.nextElementSibling];
  for (let step = 0; step < most / 2 && (before || after); step++) {
    for (const peer of [before, after]) if (peer?.localName === row.localName) peers.push(peer);
    [before, after] = [before?.previousElementSibling ?? null, after?.nextElementSibling ?? null];
  }
  return peers;
}

/**
 * @param {Element} candidate
 * @param {Element} element
 */
function repeats(candidate, element) {
  if (candidate.matches(ROWS)) return true;
  /** @param {Element} control */
  const caption = control => control.getAttribute('aria-label') ?? control.textContent;
  const tag = CSS.escape(element.localName);
  return peersOf(candidate, 6).some(peer => {
    const isSameKind = candidate.classList[0] === peer.classList[0];
    if (candidate === element) return isSameKind;
    const isSameShape = isSameKind && peer.childElementCount === candidate.childElementCount;
    if (isSameShape && (candidate.classList.length || candidate.localName.includes('-'))) return true;
    const twins = [...peer.querySelectorAll(tag)].slice(0, 8);
    return twins.some(twin => skeleton(caption(twin) ?? '') === skeleton(caption(element) ?? ''));
  });
}

/**
 * @param {Element} element
 * @param {string} [name]
 * @returns {Fingerprint}
 */
export function fingerprintOf(element, name = nameOf(element)) {
  let row = /** @type {Element | null} */ (null);
  /** @type {(string | null)[]} */
  let parts = [null];
  let outer = /** @type {Element | null} */ (element);
  for (let level = 0; outer && outer !== document.body && level < 10; level++, outer = parentOf(outer)) {
    if (!repeats(outer, element)) continue;
    const texts = partsOf(outer, element);
    // Past a real row, a wrapper is the list itself.
    if (row?.matches(ROWS) && !outer.matches(ROWS)) break;
    const says = texts.some(text => text !== null && text !== name);
    if (says || !row || peersOf(outer, 2).length) [row, parts] = [outer, texts];
    // A group of buttons says nothing about which row it is in.
    if (says && (outer.matches(ROWS) || texts.length > outer.querySelectorAll('a, button').length)) break;
  }
  if (!parts.includes(null)) parts.push(null);
  const before = parts.length === 1 ? textBefore(element) : '';
  if (before) parts.unshift(before);
  /** @param {string[]} names */
  const attributes = names => names.map(attribute => row?.getAttribute(attribute) ?? element.getAttribute(attribute) ?? '').join('');
  const style = row instanceof HTMLElement ? row.style : null;
  return {
    row,
    parts: parts.map(part => part ?? name),
    own: parts.indexOf(null),
    key: attributes(['data-id', 'data-key', 'data-row-key', 'data-item-id']),
    place: attributes(['data-index', 'aria-rowindex', 'aria-posinset', 'href']) + (style?.top ?? '') + (style?.transform ?? ''),
  };
}

/**
 * In a flat run of equal controls, each belongs to the text before it.
 * @param {Element} element
 */
export function textBefore(element) {
  if (!peersOf(element, 8).some(peer => peer.textContent === element.textContent)) return '';
  for (let node = element.previousSibling; node && node.nodeName !== element.nodeName; node = node.previousSibling) {
    const text = node instanceof Text || (node instanceof HTMLElement && node.checkVisibility()) ? fold(node.textContent) : '';
    if (text) return text.slice(0, 200);
  }
  return '';
}

/** @param {Fingerprint} print */
export function noteShown(print) {
  if (print.row) shownParts.set(print.row, print.parts);
}

/**
 * A text without what a counter or a clock changes.
 * @param {string} text
 */
const skeleton = text =>
  text
    .replace(/\b(just now|(an?|a few|\d+) ?(s|m|h|d|secs?|seconds?|mins?|minutes?|hours?|days?) ago)\b/gi, '#')
    .replace(/\p{Nd}+([.,:]\p{Nd}+)*/gu, '#')
    .replace(/(# ?\p{L}+?)s\b/gu, '$1');

/**
 * Each number in a row, and whether it reads as a label (`Invoice 12`, `#12`) and not as an amount (`12 left`).
 * @param {string[]} parts
 */
const numbersOf = parts =>
  parts.flatMap((part, index) =>
    [...part.matchAll(/\p{Nd}+([.,:]\p{Nd}+)*/gu)].map(({ 0: value, index: at }) => ({
      value,
      part: index,
      isLabel: /(\p{L}[ -]?|#)$/u.test(part.slice(0, at)) && !/^(%| ?(s|m|h|ms|secs?|seconds?|mins?|minutes?)\b)/.test(part.slice(at + value.length)),
    })),
  );

/**
 * @param {Element} element
 * @param {Fingerprint} was
 * @param {Fingerprint} now
 * @param {boolean} wasUsed the last action was on this element, so it may have renamed itself
 * @param {(name: string) => boolean} wasAnothersName
 */
export function isSameElement(element, was, now, wasUsed, wasAnothersName) {
  if (was.key && now.key && was.key !== now.key) return false;
  const [oldName, name] = [was.parts[was.own], now.parts[now.own]];
  let parts = was.parts;
  const isRenamed = oldName !== name;
  // A field's name grows by its error message or its value.
  const isExtended = isNativeField(element) && (name.startsWith(oldName) || oldName.startsWith(name)) && !/\d/.test(oldName + name);
  if (isRenamed && (wasUsed || isExtended || element.getAttribute('role') === 'combobox')) {
    if (parts.length === 1 && now.row && wasAnothersName(name)) return false;
    parts = parts.with(was.own, name);
  } else if (isRenamed && skeleton(oldName) !== skeleton(name)) return false;

  const lost = parts.filter(part => !now.parts.includes(part));
  if (!lost.length) return true;
  if (was.place !== now.place && now.row) return false;
  const peers = (now.row ? peersOf(now.row, MAX_PEERS) : []).map(row => ({ row, parts: /** @type {string[]} */ (partsOf(row, null)) }));
  const skeletons = now.parts.map(skeleton);
  const reworded = lost.filter(part => !skeletons.includes(skeleton(part)));
  if (reworded.length) {
    const hasMoved = peers.some(peer => reworded.some(part => peer.parts.includes(part) && !shownParts.get(peer.row)?.includes(part)));
    const anchor = parts.find(part => /\p{L}/u.test(part) && !peers.some(peer => peer.parts.includes(part)));
    if (hasMoved || !anchor || !now.parts.includes(anchor)) return false;
    // Only a title vouches for the rest of its row: not the element's own caption, and not a mere `Slot 3`.
    const isTitle = !peers.some(peer => peer.parts.some(part => skeleton(part) === skeleton(anchor)));
    const isKnownStatus = now.parts.every(part => parts.includes(part) || peers.some(peer => peer.parts.includes(part)));
    return (anchor !== name || peers.length > 0) && (isTitle || isKnownStatus || wasUsed);
  }
  return onlyCountersTicked(parts, now, peers.map(peer => peer.parts));
}

/**
 * @param {string[]} parts
 * @param {Fingerprint} now
 * @param {string[][]} peers
 */
function onlyCountersTicked(parts, now, peers) {
  const [before, after] = [numbersOf(parts), numbersOf(now.parts)];
  /** @param {string[]} texts */
  const words = texts => texts.filter(text => text !== now.parts[now.own] || /\p{Nd}/u.test(text)).map(skeleton).join('');
  const alike = peers.filter(peer => words(peer) === words(now.parts)).map(numbersOf);
  if (alike.length) {
    // Nothing but numbers tells these rows apart, so the first that does is the row's identity.
    const varying = before.map((_, index) => index).filter(index => alike.some(peer => peer[index]?.value !== after[index]?.value));
    const identity = varying.find(index => before[index].isLabel) ?? varying[0];
    return identity === undefined || before[identity].value === after[identity]?.value;
  }
  const isLoneTitle = now.row && !peers.length && before[0]?.part === 0 && before[0].isLabel && parts.length > 1;
  return !isLoneTitle || before[0].value === after[0]?.value;
}
