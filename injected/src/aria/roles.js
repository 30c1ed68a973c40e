// Roles, after WAI-ARIA and HTML-AAM.

import { isEditingHost, isNativeField } from '../dom/elements.js';
import { normalizeWhiteSpace } from '../text.js';

/** @param {string} roles separated by spaces */
export const roleSet = roles => new Set(roles.split(' '));

const WIDGET_ROLES = roleSet(
  'button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio option radio searchbox slider ' +
    'spinbutton switch tab textbox treeitem',
);

/** @type {Record<string, string | undefined>} */
const TAG_ROLES = {
  article: 'article',
  aside: 'complementary',
  blockquote: 'blockquote',
  button: 'button',
  details: 'group',
  dialog: 'dialog',
  fieldset: 'group',
  figure: 'figure',
  footer: 'contentinfo',
  form: 'form',
  h1: 'heading',
  h2: 'heading',
  h3: 'heading',
  h4: 'heading',
  h5: 'heading',
  h6: 'heading',
  header: 'banner',
  hr: 'separator',
  img: 'img',
  li: 'listitem',
  main: 'main',
  menu: 'list',
  meter: 'meter',
  nav: 'navigation',
  ol: 'list',
  optgroup: 'group',
  option: 'option',
  output: 'status',
  p: 'paragraph',
  progress: 'progressbar',
  search: 'search',
  summary: 'button',
  table: 'table',
  td: 'cell',
  textarea: 'textbox',
  th: 'columnheader',
  tr: 'row',
  ul: 'list',
};

/** @type {Record<string, string | undefined>} */
const INPUT_ROLES = {
  button: 'button',
  checkbox: 'checkbox',
  color: 'button',
  file: 'button',
  image: 'button',
  number: 'spinbutton',
  radio: 'radio',
  range: 'slider',
  reset: 'button',
  search: 'searchbox',
  submit: 'button',
};

/** @param {Element} element */
export function roleOf(element) {
  const declared = element.getAttribute('role');
  const explicit = declared && normalizeWhiteSpace(declared).toLowerCase().split(' ')[0];
  const isPresentational = explicit === 'none' || explicit === 'presentation';
  if (explicit && !isPresentational) return explicit;
  const tag = element.localName;
  if (tag === 'input' && element instanceof HTMLInputElement)
    return INPUT_ROLES[element.type] ?? (element.list ? 'combobox' : 'textbox');
  if (tag === 'select' && element instanceof HTMLSelectElement)
    return element.multiple || element.size > 1 ? 'listbox' : 'combobox';
  if ((tag === 'a' || tag === 'area') && element.matches('[*|href]')) return 'link';
  if ((tag === 'body' || element.hasAttribute('contenteditable')) && isEditingHost(element)) return 'textbox';
  if (tag === 'section' && element.matches('[aria-label],[aria-labelledby]')) return 'region';
  const implicit = Object.hasOwn(TAG_ROLES, tag) ? TAG_ROLES[tag] : undefined;
  // A button can take the focus, so it keeps its role when marked as presentational.
  return implicit && (!isPresentational || implicit === 'button') ? implicit : 'generic';
}

/**
 * Whether the markup itself says that the element can be used.
 * @param {Element} element
 * @param {string} [role]
 */
export const isWidget = (element, role = roleOf(element)) =>
  WIDGET_ROLES.has(role) ||
  isNativeField(element) ||
  (element.hasAttribute('contenteditable') && isEditingHost(element)) ||
  (element instanceof HTMLMediaElement && element.controls);
