// How a snapshot describes its controls.

import { contentOf, nameOf } from '../aria/names.js';
import { roleOf } from '../aria/roles.js';
import { statesOf } from '../aria/states.js';
import { valueOf } from '../aria/values.js';
import { numberAll } from '../identity/nodes.js';
import { normalizeWhiteSpace, truncate } from '../text.js';
import { contextsOf } from './context.js';
import { columnOf, hintOf } from './hints.js';
import { showsTick } from './ticks.js';

/** @import { ElementItem } from './walk.js' */

/** These keep one control from taking a large share of a snapshot. `docs/pages.md` states them. */
export const NAME_CHARACTERS = 120;
export const VALUE_CHARACTERS = 200;
const MAX_OPTIONS = 40;

/**
 * A page has thousands of controls, so the reply leaves out what the executor takes as its default.
 * @template {string | string[]} Value
 * @param {Value} value
 */
const unlessEmpty = value => (value.length ? value : undefined);

/**
 * Numbers and describes each control.
 * @param {ElementItem[]} controls
 * @param {number} contextDistance those farther from the screen get no context
 */
export function describeControls(controls, contextDistance) {
  const elements = controls.map(({ element }) => element);
  const names = controls.map(({ element, role }) => nameOf(element, role));
  const nodes = numberAll(elements, names);
  const listed = controls.map(({ element, role }, index) => listedNameOf(element, role, names[index]));
  const hints = elements.map((element, index) => (listed[index] ? '' : columnOf(element) || hintOf(element)));
  const contexts = contextsOfAmbiguous(controls, names, hints, contextDistance);
  return new Map(
    controls.map((control, index) => {
      const { element, role, box } = control;
      const description = {
        node: nodes[index],
        box: [box.left, box.top, box.width, box.height].map(Math.round),
        element: {
          tag: element.localName,
          role,
          text: listed[index],
          hint: unlessEmpty(hints[index]),
          value: unlessEmpty(truncate(valueOf(element, role).toWellFormed(), VALUE_CHARACTERS)),
          state: unlessEmpty(showsTick(element) ? ['checked', ...statesOf(element)] : statesOf(element)),
          options: unlessEmpty(optionLabelsOf(element)),
          context: unlessEmpty(contexts.get(element) ?? ''),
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
 * @param {string[]} hints
 * @param {number} maxDistance
 */
function contextsOfAmbiguous(controls, names, hints, maxDistance) {
  const near = new Set(controls.filter(({ distance }) => distance <= maxDistance).map(({ element }) => element));
  /** @type {Map<string, {name: string, twins: Element[]}>} */
  const groups = new Map();
  controls.forEach(({ element, role }, index) => {
    const key = `${role} ${names[index]} ${hints[index]}`;
    const group = groups.get(key);
    if (group) group.twins.push(element);
    else groups.set(key, { name: names[index], twins: [element] });
  });
  const ambiguous = [...groups.values()].filter(({ name, twins }) => twins.length > 1 || !name);
  return new Map(
    ambiguous.flatMap(({ twins }) =>
      contextsOf(
        twins,
        twins.filter(twin => near.has(twin)),
      ),
    ),
  );
}

/**
 * The name under which a snapshot lists a control.
 * @param {Element} element
 * @param {string} [role]
 * @param {string} [name] its accessible name
 */
export const listedNameOf = (element, role = roleOf(element), name = nameOf(element, role)) =>
  truncate((name || fallbackNameOf(element, role)).toWellFormed(), NAME_CHARACTERS);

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
    .map(option => truncate(normalizeWhiteSpace(option.label).toWellFormed(), NAME_CHARACTERS));
  return options.length > MAX_OPTIONS ? [...labels, `… ${options.length - MAX_OPTIONS} more`] : labels;
}
