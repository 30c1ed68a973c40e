// Controls that the markup does not declare: elements that only a listener, a cursor or an attribute makes clickable.

import { UNRENDERED } from '../dom/elements.js';
import { hasClickListener } from '../dom/probe.js';
import { childrenOf, closest } from '../dom/tree.js';
import { hidesItself } from '../dom/visibility.js';

/**
 * @typedef {object} ClickScope what lies around an element
 * @property {string} cursor the parent's
 * @property {'' | 'widget' | 'clickable'} inside the kind of the nearest control around it
 * @property {Element | null} clickable that control, unless it is a widget
 */

const ITEMS = 'li, tr, [role=row], [role=listitem]';
const GRID_CELLS = '[role~=gridcell], [role=columnheader], [role=rowheader]';
const CLICKABLE_CURSOR = /^(pointer|grab|move|zoom-in|\w+-resize)$/;

/**
 * @param {Element} element
 * @param {string} cursor
 * @param {ClickScope} outer
 */
export function looksClickable(element, cursor, outer) {
  if (element instanceof HTMLLabelElement && element.control) return false;
  if (hasClickListener(element)) return !element.parentElement?.closest('a[href], button, label');
  if (outer.inside === 'widget') return false;
  if (outer.clickable && isDelegatedItem(element, outer.clickable)) return true;
  // `cursor` is inherited, so only the element that sets it counts.
  const setsCursor = CLICKABLE_CURSOR.test(cursor) && cursor !== outer.cursor && !element.closest('label');
  return setsCursor || element.getAttribute('draggable') === 'true' || takesFocus(element);
}

/** @param {Element} element */
function takesFocus(element) {
  const tabIndex = element.getAttribute('tabindex');
  // A grid's cells are reached by the arrow keys.
  return tabIndex !== null && (/^\d/.test(tabIndex) || element.matches(GRID_CELLS));
}

/**
 * Whether a listener on `owner` is there for each of its items, so that a click on its middle would pick one blindly.
 * @param {Element} item
 * @param {Element} owner
 */
function isDelegatedItem(item, owner) {
  const peer = item.nextElementSibling ?? item.previousElementSibling;
  if (peer?.localName !== item.localName) return false;
  if (item.matches(ITEMS)) {
    const list = item.closest('ul, ol, menu, table');
    return (
      owner === list ||
      owner === item.parentElement ||
      (owner === list?.parentElement && owner.childElementCount === 1) ||
      isListingItem(item)
    );
  }
  return owner === item.parentElement && item.className === peer.className && differInData(item, peer);
}

/**
 * Firefox computes `auto` for what follows its parent.
 * @param {Element} element
 */
function isUnselectable(element) {
  const decider = closest(element, outer => getComputedStyle(outer).userSelect !== 'auto');
  return decider !== null && getComputedStyle(decider).userSelect === 'none';
}

/**
 * An item to pick, as in a file manager, and not one to read: its text cannot be selected, or the arrow keys reach it.
 * @param {Element} item
 */
const isListingItem = item =>
  !item.querySelector('a[href], button, th, [role=columnheader]') &&
  (isUnselectable(item) || item.matches('[tabindex], :has(> [tabindex])'));

/**
 * A delegated listener tells its items apart by a `data-` attribute. One that is there for tests does not count.
 * @param {Element} item
 * @param {Element} peer
 */
const differInData = (item, peer) =>
  item.getAttributeNames().some(name => {
    const isData = name.startsWith('data-') && !name.includes('test');
    return isData && peer.hasAttribute(name) && peer.getAttribute(name) !== item.getAttribute(name);
  });

/** With more text than this, an element without controls is a region that listens, not something to click. */
const MAX_CLICKABLE_CHARACTERS = 500;
/** A wrapper adds at most a unit, a hint or a placeholder to its field. */
const FIELD_WRAPPER_CHARACTERS = 40;
/** A clickable card has a few buttons and a few lines of text; with more, it is a section. */
const MAX_CARD_CONTROLS = 4;
const MAX_CARD_CHARACTERS = 300;
/** What fills more of the screen than this is the page's shell. */
const MAX_CARD_SCREEN_SHARE = 0.5;

/**
 * Whether a listener is there only for what is inside the element, as on a list or a page's shell.
 * @param {Element} element
 * @param {DOMRect} box
 * @param {Element[]} controls those inside it
 */
export function isMereContainer(element, box, controls) {
  const hasCursor = CLICKABLE_CURSOR.test(getComputedStyle(element).cursor);
  if (!controls.length) {
    return (
      !hasCursor && element.localName !== 'canvas' && (element.textContent ?? '').length > MAX_CLICKABLE_CHARACTERS
    );
  }
  const ownCharacters = charactersOutside(element, new Set(controls));
  if (ownCharacters <= 0) return true;
  if (hasCursor) return false;
  if (controls.some(control => control.matches(ITEMS))) return true;
  const wrapsField =
    controls.some(control => control.matches('input:read-write, textarea, [role=combobox]')) &&
    ownCharacters < FIELD_WRAPPER_CHARACTERS &&
    !element.matches('tr, li');
  return (
    wrapsField ||
    controls.length > MAX_CARD_CONTROLS ||
    ownCharacters > MAX_CARD_CHARACTERS ||
    box.width * box.height > innerWidth * innerHeight * MAX_CARD_SCREEN_SHARE
  );
}

/** Counting stops here, above every limit that the count is compared with. */
const MAX_COUNTED_CHARACTERS = 500;

/**
 * How many characters a node shows outside these controls.
 * @param {Node} node
 * @param {Set<Element>} controls
 */
function charactersOutside(node, controls) {
  if (node instanceof Text) return node.data.trim().length;
  if (!(node instanceof Element) || controls.has(node) || UNRENDERED.has(node.localName)) return 0;
  // A field's label and the decorations around it are the field's.
  if ((node instanceof HTMLLabelElement && node.control) || node.matches('[aria-hidden=true], legend')) return 0;
  let count = 0;
  for (const child of childrenOf(node)) {
    count += charactersOutside(child, controls);
    if (count > MAX_COUNTED_CHARACTERS) break;
  }
  return count && hidesItself(node) ? 0 : count;
}
