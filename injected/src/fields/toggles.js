// Finding a checkbox again after the page has drawn it anew.

import { nameOf } from '../aria/names.js';
import { checkedOf } from '../aria/states.js';
import { visibleTargetsOf } from '../dom/retarget.js';
import { closest, queryDeep } from '../dom/tree.js';
import { numberOf } from '../identity/nodes.js';
import { normalizeWhiteSpace } from '../text.js';

/** The mark of the toggle that was last inspected. */
let lastMark = '';

/**
 * What a person knows a box by: its name, and the nearest text around it.
 * @param {Element} toggle
 */
function markOf(toggle) {
  const captioned = closest(toggle, outer => outer.textContent?.trim());
  return JSON.stringify([toggle.localName, nameOf(toggle), normalizeWhiteSpace(captioned?.textContent)]);
}

/** @param {Element} toggle */
export function noteToggle(toggle) {
  lastMark = markOf(toggle);
}

/** The one toggle that now looks as the last one did, if there is one. */
export function redrawnToggle() {
  const twins = queryDeep(document, 'input, [aria-checked], [aria-pressed]').filter(
    one => checkedOf(one) !== null && markOf(one) === lastMark && visibleTargetsOf(one).length > 0,
  );
  return twins.length === 1 ? numberOf(twins[0]) : null;
}
