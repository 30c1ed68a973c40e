// Roles, accessible names and states, after WAI-ARIA and HTML-AAM.

import { childrenOf, closest, focusedElement, fold, isNativeField, labelsOf, shownChildrenOf } from './dom.js';

/** @param {string} words */
const setOf = words => new Set(words.split(' '));

const WIDGET_ROLES = setOf(
  'button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio option radio searchbox slider spinbutton switch tab textbox treeitem',
);
const NAMED_BY_CONTENT = setOf(
  'button cell checkbox columnheader generic gridcell heading link listitem menuitem menuitemcheckbox menuitemradio option paragraph radio row rowheader switch tab tooltip treeitem',
);
const VALUE_ROLES = setOf('combobox listbox searchbox slider spinbutton textbox');
export const UNRENDERED = setOf('script style noscript template head title desc defs symbol metadata datalist');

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
export const isEditingHost = element =>
  element instanceof HTMLElement &&
  element.isContentEditable &&
  element !== document.documentElement &&
  (element === document.body || !element.parentElement?.isContentEditable);

/** @param {Element} element */
export function roleOf(element) {
  const [declared] = fold(element.getAttribute('role')).toLowerCase().split(' ');
  if (declared && declared !== 'none' && declared !== 'presentation') return declared;
  if (element instanceof HTMLInputElement) return INPUT_ROLES[element.type] ?? (element.list ? 'combobox' : 'textbox');
  if (element instanceof HTMLSelectElement) return element.multiple || element.size > 1 ? 'listbox' : 'combobox';
  if ((element.localName === 'a' || element.localName === 'area') && element.matches('[*|href]')) return 'link';
  if ((element.hasAttribute('contenteditable') || element === document.body) && isEditingHost(element))
    return 'textbox';
  if (element.localName === 'section' && element.matches('[aria-label],[aria-labelledby]')) return 'region';
  const implied = Object.hasOwn(TAG_ROLES, element.localName) ? TAG_ROLES[element.localName] : undefined;
  return implied && (!declared || implied === 'button') ? implied : 'generic';
}

/**
 * Whether the markup itself says that the element can be used.
 * @param {Element} element
 * @param {string} [role]
 */
export const isWidget = (element, role = roleOf(element)) =>
  WIDGET_ROLES.has(role) || isNativeField(element) || (element instanceof HTMLMediaElement && element.controls);

/** A "show password" button changes a field's type, not what it holds. @type {WeakSet<Element>} */
const passwordFields = new WeakSet();

/** @param {Element} element */
export function isPassword(element) {
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return false;
  const isMasked = /^(disc|circle|square)$/.test(getComputedStyle(element).getPropertyValue('-webkit-text-security'));
  const isCalledOne =
    [element.name, element.id].some(name => /(password|passwd|passphrase)\]?$/i.test(name)) && element.type === 'text';
  if (isMasked || isCalledOne || element.type === 'password' || /(current|new)-password/.test(element.autocomplete))
    passwordFields.add(element);
  return passwordFields.has(element);
}

/**
 * @param {Element} element
 * @param {string} [role]
 */
export function nameOf(element, role = roleOf(element)) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const sources = fold(element.getAttribute('aria-labelledby'))
    .split(' ')
    .flatMap(id => (id && root.getElementById?.(id)) || []);
  /** @param {Element} source */
  const spoken = source =>
    source.getAttribute('aria-label') ||
    nativeName(source) ||
    (isNativeField(source) ? source !== element && valueOf(source) : contentOf(source, element)) ||
    '';
  return (
    fold(sources.map(spoken).join(' ')) ||
    fold(element.getAttribute('aria-label')) ||
    fold(labelsOf(element).map(spoken).join(' ')) ||
    fold(nativeName(element)) ||
    (NAMED_BY_CONTENT.has(role) && fold(contentOf(element, element))) ||
    fold(
      element.getAttribute('title') || element.getAttribute('placeholder') || element.getAttribute('aria-placeholder'),
    )
  );
}

/** @param {Element} element */
function nativeName(element) {
  if (element instanceof HTMLInputElement) {
    if (element.type === 'image') return element.alt || element.value || 'Submit';
    if (element.type === 'submit' || element.type === 'reset')
      return element.getAttribute('value') ?? (element.type === 'reset' ? 'Reset' : 'Submit');
    return element.type === 'button' ? element.value : '';
  }
  if (element instanceof HTMLOptionElement || element instanceof HTMLOptGroupElement) return element.label;
  if (element instanceof HTMLImageElement || element instanceof HTMLAreaElement) return element.alt;
  const hasCaption = element instanceof SVGElement || ['fieldset', 'table', 'figure'].includes(element.localName);
  return hasCaption ? element.querySelector(':scope > :is(legend, caption, figcaption, title)')?.textContent : '';
}

/**
 * The text that `element` gives to the name of `named`.
 * @param {Element} element
 * @param {Element} named
 * @param {(element: Element) => boolean} [skips] what else to leave out
 * @returns {string}
 */
export function contentOf(element, named, skips) {
  let text = generated(element, '::before');
  for (const child of shownChildrenOf(element, getComputedStyle(element))) {
    if (child instanceof Text) text += child.data;
    if (!(child instanceof Element) || child === named || UNRENDERED.has(child.localName)) continue;
    const { display, visibility } = getComputedStyle(child);
    const isHidden =
      display === 'none' || (visibility !== 'visible' && visibility !== getComputedStyle(element).visibility);
    if (isHidden || child.getAttribute('aria-hidden') === 'true' || skips?.(child)) continue;
    const own = isNativeField(child)
      ? nativeName(child) || valueOf(child)
      : child.getAttribute('aria-label') ||
        nativeName(child) ||
        contentOf(child, named, skips) ||
        child.getAttribute('title');
    const isInline =
      (display === 'inline' || display === 'contents') && !['br', 'img', 'svg'].includes(child.localName);
    text += isInline ? (own ?? '') : ` ${own ?? ''} `;
    // A name is never this long; a clickable wrapper around a whole page could be.
    if (text.length > 2000) break;
  }
  return text + generated(element, '::after');
}

/**
 * @param {Element} element
 * @param {string} pseudo
 */
function generated(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  const text = !content.startsWith('url(') && /"((?:[^"\\]|\\.)*)"$/.exec(content)?.[1];
  // Icon fonts draw private-use characters, which say nothing.
  return text && style.display !== 'none' ? text.replace(/\\[0-9a-f]+ ?|\p{Co}/gu, '') : '';
}

/**
 * What an editor holds, without its placeholder and other decorations.
 * @param {Element} element
 * @returns {string}
 */
export function editedText(element) {
  const parts = childrenOf(element).map(child => {
    if (child instanceof Text) return child.data;
    if (!(child instanceof Element) || child.matches('style, [aria-hidden=true], [data-slate-placeholder]')) return '';
    const { display } = getComputedStyle(child);
    if (display === 'none') return '';
    return display === 'inline' && child.localName !== 'br' ? editedText(child) : `\n${editedText(child)}\n`;
  });
  return parts
    .join('')
    .replace(/\n+/g, '\n')
    .replace(/[\u200b\ufeff]/g, '');
}

/**
 * Never a password's.
 * @param {Element} element
 * @param {string} [role]
 */
export function valueOf(element, role = roleOf(element)) {
  if (element instanceof HTMLInputElement && element.type === 'file')
    return [...(element.files ?? [])].map(file => file.name).join(', ');
  if (element instanceof HTMLInputElement && element.type === 'color') return element.value;
  if (!VALUE_ROLES.has(role) || isPassword(element)) return '';
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map(option => fold(option.label)).join(', ');
  if (isNativeField(element)) return element.value;
  const declared = element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow');
  return declared ?? (role === 'listbox' ? '' : editedText(element).trim());
}

/** @param {Element} element */
export const isDisabled = element =>
  closest(element, outer => {
    // A disabled fieldset disables its controls, which match for themselves, and not its links or text.
    const isOff = outer.matches(':disabled') && outer.localName !== 'fieldset';
    return (
      isOff ||
      outer.getAttribute('aria-disabled') === 'true' ||
      (outer instanceof HTMLLabelElement && outer.control?.matches(':disabled'))
    );
  }) !== null;

/** @param {Element} element */
export const isReadOnly = element =>
  element.getAttribute('aria-readonly') === 'true' || (isNativeField(element) && element.hasAttribute('readonly'));

/**
 * `null` where the element has no such state.
 * @param {Element} element
 */
export function checkedOf(element) {
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio'))
    return element.checked;
  const declared = element.getAttribute('aria-checked') ?? element.getAttribute('aria-pressed');
  return declared === null ? null : declared === 'true';
}

/** @param {Element} element */
export function statesOf(element) {
  /** @param {string} name */
  const says = name => element.getAttribute(`aria-${name}`) === 'true';
  const states = {
    checked: checkedOf(element) && !says('pressed'),
    disabled: isDisabled(element),
    expanded: says('expanded') || element.matches('details[open] > summary'),
    selected: says('selected') || (element instanceof HTMLOptionElement && element.selected),
    focused: element === focusedElement(),
    readonly: isReadOnly(element),
    required: says('required') || element.matches(':required'),
    invalid:
      says('invalid') || (isNativeField(element) && element.matches(element.value ? ':invalid' : ':user-invalid')),
    pressed: says('pressed'),
  };
  return Object.entries(states).flatMap(([state, applies]) => (applies ? state : []));
}
