// Tells an element that changed a little from a node that the page recycled for other content.
// Where the signs leave a doubt, the answer is "recycled": a stale ref costs a snapshot, a wrong one an order.

import { UNRENDERED, contentOf, isPassword, nameOf } from './aria.js';
import { childrenOf, fold, isNativeField, parentOf } from './dom.js';

/**
 * @typedef {object} Fingerprint
 * @property {Element | null} row the repeated item that the element belongs to
 * @property {string[]} parts the row's texts in order, with the element's name among them
 * @property {number} own where in `parts` the name is
 * @property {string} key what the page itself calls the row, or the picture that is all it has
 * @property {string} place what a virtual list changes when it reuses a row
 */

const ROWS =
  'tr, li, article, dialog, [role=row], [role=listitem], [role=article], [role=treeitem], [role=dialog], [role=alertdialog]';
const BUTTONS = 'button, [role=button]';
const KEY_ATTRIBUTE = /^data-((row|item|record|product|order|user)-?)?(id|key|sku|uid|uuid)$/;
const STATUS =
  /^(\p{L}{3,}(ed|ing)|(in)?active|(un)?(paid|read)|(on|off)(line)?|done|error|idle|ok|open|ready|sent|up|down|(in|out of) (stock|progress))[.…]*$/iu;
const SERIAL = /^(#|\p{Lu}{2,}-?)\d{3,}$/u;
const LEADING_NUMBER = /^(\p{L}+ ?[ #-]\d+|#\d+|\d{4,}|\d+[-/.]\d+[-/.]\d+)(?=$|[,:.]? )/u;
const MAX_PARTS = 24;
const MAX_PEERS = 40;

/** What we typed is not the page's content. @type {WeakMap<Element, {typed: string, before: string}>} */
const typedValues = new WeakMap();
/** Each row's texts when last shown. @type {WeakMap<Element, string[]>} */
const shownParts = new WeakMap();
/** The same as one string, for the rows that are nothing but a control. @type {WeakMap<Element, string | null>} */
const shownCaptions = new WeakMap();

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
  // The buttons of a clickable row come and go with the pointer.
  if (element.querySelector(BUTTONS) && !element.matches('[aria-label], [aria-labelledby]'))
    name = fold(contentOf(element, element, inner => inner.matches(BUTTONS))) || name;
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
  const beside = parts.length === 1 ? textBeside(element) : '';
  if (beside) parts.unshift(beside);
  /** @param {string[]} names */
  const attributes = names =>
    names.map(attribute => row?.getAttribute(attribute) ?? element.getAttribute(attribute) ?? '').join('');
  const picture =
    parts.length === 1 && row && row !== element
      ? [...row.querySelectorAll('img')].find(image => !element.contains(image))?.src
      : '';
  const style = row instanceof HTMLElement ? row.style : null;
  return {
    row,
    parts: parts.map(part => part ?? name),
    own: parts.indexOf(null),
    key:
      attributes(
        [...(row?.getAttributeNames() ?? []), ...element.getAttributeNames()]
          .filter(attribute => KEY_ATTRIBUTE.test(attribute))
          .sort(),
      ) + (picture ?? '').slice(-200),
    place:
      attributes(['data-index', 'aria-rowindex', 'aria-posinset', 'href']) +
      (style?.top ?? '') +
      (style?.transform ?? ''),
  };
}

/**
 * In a flat run of equal controls, each belongs to the text before it, or after it if the run starts with a control.
 * @param {Element} element
 */
export function textBeside(element) {
  /** @param {Node} node fields and icons have no text, so their names decide */
  const isTwin = node =>
    node instanceof Element &&
    node.nodeName === element.nodeName &&
    node.textContent === element.textContent &&
    (node.textContent !== '' || nameOf(node) === nameOf(element));
  let first = element.parentNode?.firstElementChild;
  for (let step = 0; first && !isTwin(first) && step < MAX_PEERS; step++) first = first.nextElementSibling;
  if (!first || !peersOf(element, 16).some(isTwin)) return '';
  /** @type {(from: Element, way: 'previousSibling' | 'nextSibling') => string} */
  const textFrom = (from, way) => {
    const texts = [];
    for (let node = from[way]; node && !isTwin(node) && texts.length < 4; node = node[way]) {
      const isText =
        node instanceof Text || (node instanceof HTMLElement && !node.matches('button') && node.checkVisibility());
      if (isText && fold(node.textContent)) texts.push(fold(node.textContent).slice(0, 200));
    }
    return (way === 'nextSibling' ? texts : texts.reverse()).join(' ');
  };
  const leads = element.matches('[type=checkbox], [type=radio]') || !textFrom(first, 'previousSibling');
  return (leads && textFrom(element, 'nextSibling')) || textFrom(element, 'previousSibling');
}

/** @param {Fingerprint} print */
export function noteShown(print) {
  if (print.row) shownParts.set(print.row, print.parts);
  if (print.row && print.parts.length === 1) shownCaptions.set(print.row, print.row.textContent);
}

/**
 * A click renames one button; a list that is reused renames them all.
 * @param {Element} row
 */
function werePeersRenamed(row) {
  const shown = peersOf(row, MAX_PEERS).filter(peer => shownCaptions.has(peer));
  return shown.filter(peer => shownCaptions.get(peer) !== peer.textContent).length * 2 > shown.length;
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
      isLabel:
        /(\p{L}[ -]?|#)$/u.test(part.slice(0, at)) &&
        !/^(%| ?(s|m|h|ms|secs?|seconds?|mins?|minutes?)\b)/.test(part.slice(at + value.length)),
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
  const isExtended =
    isNativeField(element) && (name.startsWith(oldName) || oldName.startsWith(name)) && !/\d/.test(oldName + name);
  if (isRenamed && (wasUsed || isExtended || element.getAttribute('role') === 'combobox')) {
    if (parts.length === 1 && now.row && (wasAnothersName(name) || werePeersRenamed(now.row))) return false;
    parts = parts.with(was.own, name);
  } else if (isRenamed && skeleton(oldName) !== skeleton(name)) return false;

  const lost = parts.filter(part => !now.parts.includes(part));
  // `Oslo to Lima` is not `Lima to Oslo`.
  if (!lost.length) return parts.length !== now.parts.length || parts.every((part, index) => part === now.parts[index]);
  if (was.place !== now.place && now.row) return false;
  const peers = (now.row ? peersOf(now.row, MAX_PEERS) : []).map(row => ({
    row,
    parts: parts.length === 1 ? [nameOf(row, 'generic')] : /** @type {string[]} */ (partsOf(row, null)),
  }));
  const skeletons = now.parts.map(skeleton);
  if (
    lost.some(part => SERIAL.test(part)) ||
    isRenumbered(
      parts,
      now.parts,
      peers.map(peer => peer.parts),
    )
  )
    return false;
  /** @param {{row: Element, parts: string[]}} peer */
  const wasReused = peer => {
    const distinct = shownParts.get(peer.row)?.filter(part => !parts.includes(part)) ?? [];
    return (
      !distinct.some(part => peer.parts.includes(part)) &&
      distinct.some(part => !peer.parts.map(skeleton).includes(skeleton(part)))
    );
  };
  const reworded = lost.filter(part => !skeletons.includes(skeleton(part)));
  if (reworded.length) {
    // What other rows said too never told this one apart.
    const gained = now.parts.filter(part => !parts.includes(part) && !parts.map(skeleton).includes(skeleton(part)));
    const statuses = reworded.filter(
      part =>
        peers.some(peer => shownParts.get(peer.row)?.includes(part)) ||
        (STATUS.test(part) && gained.every(one => STATUS.test(one))),
    );
    const hasMoved = peers.some(peer =>
      reworded.some(
        part => !statuses.includes(part) && peer.parts.includes(part) && !shownParts.get(peer.row)?.includes(part),
      ),
    );
    /** @param {string} part */
    const isDistinct = part => /\p{L}/u.test(part) && !peers.some(peer => peer.parts.includes(part));
    // Blocks that only look alike are no list: each has its own button, whose name says which it is.
    const standsAlone =
      peers.length > 0 && !now.row?.matches(ROWS) && fold(element.textContent) === oldName && isDistinct(name);
    if (standsAlone && !hasMoved && !peers.some(wasReused)) return true;
    const anchor = parts.find(
      (part, index) => isDistinct(part) && !statuses.includes(part) && !(isRenamed && index === was.own),
    );
    if (hasMoved || !anchor || !now.parts.includes(anchor)) return false;
    if (statuses.length === reworded.length && anchor !== name) return true;
    // Only a title vouches for the rest of its row: not the element's own caption, and not a mere `Slot 3`.
    const isTitle = !peers.some(peer => peer.parts.some(part => skeleton(part) === skeleton(anchor)));
    const isKnownStatus = now.parts.every(
      part => parts.includes(part) || peers.some(peer => peer.parts.includes(part)),
    );
    return (anchor !== name || peers.length > 0) && (isTitle || isKnownStatus || wasUsed);
  }
  // In a list that is being reused, another number is another item.
  return (
    !peers.some(wasReused) &&
    onlyCountersTicked(
      parts,
      now,
      peers.map(peer => peer.parts),
    )
  );
}

/**
 * Whether every row starts with a number that it goes by, such as `Order 1042`, and this row's has changed.
 * @param {string[]} before
 * @param {string[]} after
 * @param {string[][]} peers
 */
function isRenumbered(before, after, peers) {
  const [old, fresh, ...others] = [before, after, ...peers].map(
    parts => LEADING_NUMBER.exec(parts[0] ?? '')?.[0] ?? '',
  );
  return old !== '' && old !== fresh && others.length > 0 && others.every(other => skeleton(other) === skeleton(old));
}

/**
 * @param {string[]} parts
 * @param {Fingerprint} now
 * @param {string[][]} peers
 */
function onlyCountersTicked(parts, now, peers) {
  const [before, after] = [numbersOf(parts), numbersOf(now.parts)];
  /** @param {string[]} texts */
  const words = texts =>
    texts
      .filter(text => text !== now.parts[now.own] || /\p{Nd}/u.test(text))
      .map(skeleton)
      .join('');
  const alike = peers.filter(peer => words(peer) === words(now.parts)).map(numbersOf);
  if (alike.length) {
    // Nothing but numbers tells these rows apart, so the first that does is the row's identity.
    const varying = before
      .map((_, index) => index)
      .filter(index => alike.some(peer => peer[index]?.value !== after[index]?.value));
    const identity = varying.find(index => before[index].isLabel) ?? varying[0];
    return identity === undefined || before[identity].value === after[identity]?.value;
  }
  const isLoneTitle = now.row && !peers.length && before[0]?.part === 0 && before[0].isLabel && parts.length > 1;
  return !isLoneTitle || before[0].value === after[0]?.value;
}
