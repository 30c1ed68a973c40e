// The text that tells equal controls apart, such as the row of each Delete button.

import { contentOf, nameOf } from '../aria/names.js';
import { hidesContent } from '../dom/css.js';
import { isNativeField } from '../dom/elements.js';
import { parentOf } from '../dom/tree.js';
import { isTransparent, isVisible } from '../dom/visibility.js';
import { MAX_PEERS, textBeside } from '../identity/rows.js';
import { normalizeWhiteSpace, truncateApart } from '../text.js';

/** The start of a row is enough to tell it from the others. */
const CONTEXT_CHARACTERS = 40;
/** A part of the page with more text than this is a section, and says nothing of one control in it. */
const MAX_SHARED_CHARACTERS = 300;
const ITEMS = 'tr, li, article, fieldset, [role=row], [role=listitem]';

/** @param {Element} element */
function isUnseen(element) {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  return isTransparent(element, style) || hidesContent(style, box) || (box.right < 0 && !isVisible(element));
}

/**
 * The nearest text around a control that shares its row with a twin.
 * @param {Element} twin
 */
function sharedContextOf(twin) {
  for (let outer = parentOf(twin); outer && outer !== document.body; outer = parentOf(outer)) {
    if (outer.childElementCount > MAX_PEERS || normalizeWhiteSpace(outer.textContent).length > MAX_SHARED_CHARACTERS)
      break;
    const text = normalizeWhiteSpace(contentOf(outer, twin, inner => isNativeField(inner) || isUnseen(inner)));
    if (text) return text;
  }
  return '';
}

/**
 * For each of several equal controls, the text of the largest part of the page that holds it and no other.
 * @param {Element[]} twins
 * @returns {[Element, string][]}
 */
export function contextsOf(twins) {
  /** How many of the twins each ancestor holds. @type {Map<Element, number>} */
  const counts = new Map();
  for (const twin of twins) {
    for (let outer = parentOf(twin); outer; outer = parentOf(outer)) counts.set(outer, (counts.get(outer) ?? 0) + 1);
  }
  const contexts = twins.map(twin => {
    let context = '';
    for (
      let outer = parentOf(twin);
      outer && counts.get(outer) === 1 && outer !== document.body;
      outer = parentOf(outer)
    ) {
      const text = normalizeWhiteSpace(`${outer.getAttribute('aria-label') ?? ''} ${contentOf(outer, twin, isUnseen)}`);
      if (text !== nameOf(twin)) context = text || context;
      // No twin bounds a lone control's context, so it is the nearest text.
      if (context && (twins.length === 1 || outer.matches(ITEMS))) break;
    }
    return (context || textBeside(twin) || (nameOf(twin) ? '' : sharedContextOf(twin))).toWellFormed();
  });
  return truncateApart(contexts, CONTEXT_CHARACTERS).map((context, index) => [twins[index], context]);
}
