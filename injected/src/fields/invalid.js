// Why the browser held a form back, field by field.

import { nameOf } from '../aria/names.js';
import { visibleTargetsOf } from '../dom/retarget.js';
import { queryDeep } from '../dom/tree.js';
import { takeRefusedFields } from '../dom/validation.js';
import { numberAll } from '../identity/nodes.js';
import { truncate } from '../text.js';

const MAX_FIELDS = 10;
const MESSAGE_CHARACTERS = 200;

/**
 * A custom element keeps its message from us, but the field that it wraps has one.
 * @param {Element} element
 */
const nativeFieldOf = element =>
  'validationMessage' in element ? element : (queryDeep(element, ':is(input, select, textarea):invalid')[0] ?? element);

/**
 * @param {Element} one
 * @param {Element} other
 */
const isSameChoice = (one, other) =>
  one === other ||
  (one instanceof HTMLInputElement &&
    other instanceof HTMLInputElement &&
    [one, other].every(({ type, name, form }) => type === 'radio' && name && name === one.name && form === one.form));

/**
 * A hidden field is in no snapshot, and the browser shows no bubble for it, so it is named.
 * @param {Element} field
 */
function faultOf(field) {
  const fault = truncate(Reflect.get(field, 'validationMessage') || 'Its value is not valid.', MESSAGE_CHARACTERS);
  if (visibleTargetsOf(field).length) return fault;
  const name = nameOf(field) || field.getAttribute('name') || field.id || field.localName;
  return `${fault} (The field ${JSON.stringify(truncate(name, MESSAGE_CHARACTERS))} is hidden.)`;
}

/** Those that have been mended or removed since are left out. */
export function takeInvalidFields() {
  const fields = takeRefusedFields()
    .filter(field => field.isConnected && field.matches(':invalid'))
    .map(nativeFieldOf)
    .filter((field, index, all) => all.findIndex(other => isSameChoice(field, other)) === index)
    .slice(0, MAX_FIELDS);
  return numberAll(fields).map((node, index) => ({ node, message: faultOf(fields[index]).toWellFormed() }));
}
