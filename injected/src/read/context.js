// The text that tells equal controls apart, such as the row of each Delete button.

import { contentOf, nameOf } from '../aria/names.js';
import { parentOf } from '../dom/tree.js';
import { isTransparent } from '../dom/visibility.js';
import { textBeside } from '../identity/rows.js';
import { normalizeWhiteSpace, truncate } from '../text.js';

/** The start of a row is enough to tell it from the others. */
const CONTEXT_CHARACTERS = 80;
/** Pages hide text by placing it thousands of pixels to the left. Nearer text may only be scrolled away. */
const HIDDEN_LEFT_OF = -1000;
const ITEMS = 'tr, li, article, fieldset, [role=row], [role=listitem]';

/** @param {Element} element */
const isUnseen = element =>
  isTransparent(element, getComputedStyle(element)) || element.getBoundingClientRect().right < HIDDEN_LEFT_OF;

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
  return twins.map(twin => {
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
    return [twin, truncate((context || textBeside(twin)).toWellFormed(), CONTEXT_CHARACTERS)];
  });
}
