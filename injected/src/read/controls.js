// How a snapshot describes its controls.

import { contentOf, nameOf } from '../aria/names.js';
import { statesOf } from '../aria/states.js';
import { valueOf } from '../aria/values.js';
import { numberAll } from '../identity/nodes.js';
import { normalizeWhiteSpace, truncate } from '../text.js';
import { contextsOf } from './context.js';

/** @import { ElementItem } from './walk.js' */

/** These keep one control from taking a large share of a snapshot. `docs/pages.md` states them. */
export const NAME_CHARACTERS = 120;
const VALUE_CHARACTERS = 200;
const MAX_OPTIONS = 40;

/**
 * Numbers and describes each control.
 * @param {ElementItem[]} controls
 * @param {boolean} mayHaveUnseenTwins part of the page was only skimmed
 */
export function describeControls(controls, mayHaveUnseenTwins) {
  const elements = controls.map(({ element }) => element);
  const names = controls.map(({ element, role }) => nameOf(element, role));
  const nodes = numberAll(elements, names);
  const contexts = contextsOfAmbiguous(controls, names, mayHaveUnseenTwins);
  return new Map(
    controls.map((control, index) => {
      const { element, role, box } = control;
      const name = names[index] || fallbackNameOf(element, role);
      const description = {
        node: nodes[index],
        box: [box.left, box.top, box.width, box.height].map(Math.round),
        element: {
          tag: element.localName,
          role,
          text: truncate(name.toWellFormed(), NAME_CHARACTERS),
          value: truncate(valueOf(element, role).toWellFormed(), VALUE_CHARACTERS),
          state: statesOf(element),
          options: optionLabelsOf(element),
          context: contexts.get(element) ?? '',
        },
      };
      return [control, description];
    }),
  );
}

/**
 * A context for each control that shares its role and name with another, or has no name.
 * @param {ElementItem[]} controls
 * @param {string[]} names
 * @param {boolean} mayHaveUnseenTwins
 */
function contextsOfAmbiguous(controls, names, mayHaveUnseenTwins) {
  /** @type {Map<string, {name: string, twins: Element[]}>} */
  const groups = new Map();
  controls.forEach(({ element, role }, index) => {
    const key = `${role} ${names[index]}`;
    const group = groups.get(key);
    if (group) group.twins.push(element);
    else groups.set(key, { name: names[index], twins: [element] });
  });
  const ambiguous = [...groups.values()].filter(
    ({ name, twins }) => twins.length > 1 || (!name && !mayHaveUnseenTwins),
  );
  return new Map(ambiguous.flatMap(({ twins }) => contextsOf(twins)));
}

/**
 * A clickable card or section has no accessible name, but a person would call it by its text.
 * @param {Element} element
 * @param {string} role
 */
function fallbackNameOf(element, role) {
  // A generic element or a cell is named by its content already, and an image's content is not its name.
  if (role === 'generic' || role === 'cell' || role === 'img') return '';
  const holdsValue = element.matches('input, select, textarea, [contenteditable], [role=listbox], [role=combobox]');
  return holdsValue ? '' : normalizeWhiteSpace(contentOf(element, element));
}

/** @param {Element} element */
function optionLabelsOf(element) {
  if (!(element instanceof HTMLSelectElement)) return [];
  const options = [...element.options].filter(option => !option.hidden);
  const labels = options
    .slice(0, MAX_OPTIONS)
    .map(option => truncate(normalizeWhiteSpace(option.label), NAME_CHARACTERS));
  return options.length > MAX_OPTIONS ? [...labels, `… ${options.length - MAX_OPTIONS} more`] : labels;
}
