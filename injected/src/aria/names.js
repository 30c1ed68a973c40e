// Accessible names, after the W3C's name computation and HTML-AAM.

import { isInlineFlow, textOfContent } from '../dom/css.js';
import { UNRENDERED, isNativeField } from '../dom/elements.js';
import { labelsOf } from '../dom/labels.js';
import { renderedChildrenOf } from '../dom/tree.js';
import { memoized } from '../memo.js';
import { normalizeWhiteSpace, truncate } from '../text.js';
import { roleOf, roleSet } from './roles.js';
import { valueOf } from './values.js';

/**
 * What the ARIA labels of an element's parts count for. With `own`, `aria-labelledby` is not followed, so that it
 * cannot loop. With `fallback`, a part that shows words goes by those.
 * @typedef {'all' | 'own' | 'fallback'} Labelling
 */

const NAMED_BY_CONTENT = roleSet(
  'button cell checkbox columnheader generic gridcell heading link listitem menuitem menuitemcheckbox menuitemradio ' +
    'option paragraph radio row rowheader switch tab tooltip treeitem',
);

/**
 * @param {Element} element
 * @param {string} [role]
 */
export function nameOf(element, role = roleOf(element)) {
  return (
    textOfLabels(ariaLabelsOf(element), element, 'own') ||
    normalizeWhiteSpace(element.getAttribute('aria-label')) ||
    textOfLabels(labelsOf(element), element, 'all') ||
    normalizeWhiteSpace(nativeName(element)) ||
    (NAMED_BY_CONTENT.has(role) && normalizeWhiteSpace(contentOf(element, element))) ||
    normalizeWhiteSpace(
      element.getAttribute('title') || element.getAttribute('placeholder') || element.getAttribute('aria-placeholder'),
    )
  );
}

/**
 * The elements that `aria-labelledby` points to.
 * @param {Element} element
 */
function ariaLabelsOf(element) {
  if (!element.hasAttribute('aria-labelledby')) return [];
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const ids = normalizeWhiteSpace(element.getAttribute('aria-labelledby')).split(' ');
  // A detached element's root has no `getElementById`.
  return ids.flatMap(id => (id && root.getElementById?.(id)) || []);
}

/**
 * @param {Element[]} labels
 * @param {Element} named
 * @param {Labelling} labelling
 */
function textOfLabels(labels, named, labelling) {
  const texts = labels.map(label => {
    const own = label.getAttribute('aria-label') || nativeName(label);
    if (own) return own;
    if (!isNativeField(label)) return contentOf(label, named, undefined, labelling);
    // A field that labels another gives its value; one that labels itself does not.
    return label === named ? '' : valueOf(label);
  });
  return normalizeWhiteSpace(texts.join(' '));
}

/**
 * The name that HTML or SVG gives, apart from labels.
 * @param {Element} element
 */
function nativeName(element) {
  if (element instanceof HTMLInputElement) {
    if (element.type === 'image') return element.alt || element.value || element.title || 'Submit';
    if (element.type === 'submit') return element.getAttribute('value') ?? 'Submit';
    if (element.type === 'reset') return element.getAttribute('value') ?? 'Reset';
    return element.type === 'button' ? element.value : '';
  }
  if (element instanceof HTMLOptionElement || element instanceof HTMLOptGroupElement) return element.label;
  if (element instanceof HTMLImageElement || element instanceof HTMLAreaElement) return element.alt;
  const hasCaption = element instanceof SVGElement || ['fieldset', 'table', 'figure'].includes(element.localName);
  return hasCaption ? element.querySelector(':scope > :is(legend, caption, figcaption, title)')?.textContent : '';
}

const VALUE_IN_NAME = roleSet('combobox listbox slider spinbutton');

/**
 * What an element inside a label or a control gives to the name. A widget gives its value.
 * @param {Element} child
 * @param {Element} named
 * @param {((element: Element) => boolean) | undefined} skips
 * @param {Labelling} labelling
 * @param {number} room
 * @returns {string | null}
 */
function partOfName(child, named, skips, labelling, room) {
  if (isNativeField(child)) return nativeName(child) || valueOf(child);
  if (VALUE_IN_NAME.has(child.getAttribute('role') ?? '') && !child.contains(named)) return valueOf(child);
  const shown = labelling === 'fallback' ? contentOf(child, named, skips, labelling, room) : null;
  if (shown && /[\p{L}\p{N}]/u.test(shown)) return shown;
  const labels = labelling === 'own' ? [] : ariaLabelsOf(child);
  return (
    (labels.length > 0 && textOfLabels(labels, named, 'own')) ||
    child.getAttribute('aria-label') ||
    nativeName(child) ||
    (shown ?? contentOf(child, named, skips, labelling, room)) ||
    child.getAttribute('title')
  );
}

// A row is read again for each of its controls.
const appearanceOf = memoized((/** @type {Element} */ element) => {
  const style = getComputedStyle(element);
  return { style, display: style.display, visibility: style.visibility };
});

const contentPartsOf = memoized((/** @type {Element} */ element) => {
  const { style, display } = appearanceOf(element);
  return {
    before: generatedContent(element, '::before'),
    children: renderedChildrenOf(element, style, display),
    after: generatedContent(element, '::after'),
  };
});

/** A name is never this long; a clickable wrapper around a whole page could be. */
const MAX_CONTENT_CHARACTERS = 2000;

/**
 * The text that `element` gives to the name of `named`.
 * @param {Element} element
 * @param {Element} named
 * @param {(element: Element) => boolean} [skips] what else to leave out
 * @param {Labelling} [labelling]
 * @param {number} [room] after about this many characters, the rest is left out
 * @returns {string}
 */
export function contentOf(element, named, skips, labelling = 'all', room = MAX_CONTENT_CHARACTERS) {
  const { before, children, after } = contentPartsOf(element);
  let text = before;
  let used = 0;
  for (const child of children) {
    if (used > room) return text;
    if (child instanceof Text) {
      text += child.data;
      used += child.data.trim().length;
    }
    // A field parts the words of the label around it.
    if (child === named) text += ' ';
    if (!(child instanceof Element) || child === named || UNRENDERED.has(child.localName)) continue;
    const { display, visibility } = appearanceOf(child);
    // A hidden label still names its control, so `visibility` that is only inherited does not count.
    const isHidden =
      display === 'none' || (visibility !== 'visible' && visibility !== appearanceOf(element).visibility);
    if (isHidden || child.getAttribute('aria-hidden') === 'true' || skips?.(child)) continue;
    const own = partOfName(child, named, skips, labelling, room - used);
    const isInline = isInlineFlow(display) && !['br', 'img', 'svg'].includes(child.localName);
    text += isInline ? (own ?? '') : ` ${own ?? ''} `;
    used += normalizeWhiteSpace(own).length;
  }
  return text + after;
}

/**
 * The text of a pseudo-element that is shown.
 * @param {Element} element
 * @param {string} pseudo
 */
function generatedContent(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (content === 'none' || content === 'normal' || style.display === 'none') return '';
  if (style.visibility !== 'visible' && style.visibility !== appearanceOf(element).visibility) return '';
  return textOfContent(content, name => element.getAttribute(name) ?? '');
}

/** Enough to recognise an element by, in a message of one line. */
const DESCRIPTION_CHARACTERS = 80;

/**
 * How a message names an element: `dialog "Cookies"`, or `div#overlay` for one without text.
 * @param {Element} element
 */
export function describe(element) {
  const role = roleOf(element);
  // A text box's text is what was typed into it, not what it is called.
  const isKnownByText = element instanceof HTMLElement && role !== 'textbox';
  const name = nameOf(element, role) || (isKnownByText ? normalizeWhiteSpace(element.innerText) : '');
  const kind = role === 'generic' ? element.localName : role;
  if (name) return `${kind} "${truncate(name, DESCRIPTION_CHARACTERS)}"`.toWellFormed();
  return truncate(kind + idOrClassSelector(element), DESCRIPTION_CHARACTERS).toWellFormed();
}

/** @param {Element} element */
function idOrClassSelector(element) {
  if (element.getAttribute('id')) return `#${element.getAttribute('id')}`;
  return element.classList[0] ? `.${element.classList[0]}` : '';
}
