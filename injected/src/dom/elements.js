// Kinds of element.

/** Tags whose content is never drawn. */
export const UNRENDERED = new Set(
  'script style noscript template head title desc defs symbol metadata datalist'.split(' '),
);

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
export function isNativeField(element) {
  // This is asked of every element, and the tag is quicker to test than three classes.
  const tag = element.localName;
  return (tag === 'input' || tag === 'select' || tag === 'textarea') && element instanceof HTMLElement;
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
export const isInputOrTextArea = element =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/** @param {Element} element */
export const isFrame = element => element.localName === 'iframe' || element.localName === 'frame';

/** @param {Element} element */
export const isCustomElement = element => element.localName.includes('-');

/** Reading `document.body` is slow, so the tag is looked at first. */
const ROOT_TAGS = new Set(['html', 'body', 'frameset', 'svg']);

/**
 * @param {Element} element
 * @param {string} [tag]
 */
export const isPageRoot = (element, tag = element.localName) =>
  ROOT_TAGS.has(tag) && (element === document.body || element === document.documentElement);

/**
 * The outermost element of an editable region. In design mode that is taken to be the body.
 * @param {Element} element
 */
export const isEditingHost = element =>
  element instanceof HTMLElement &&
  element.isContentEditable &&
  element !== document.documentElement &&
  (element === document.body || !element.parentElement?.isContentEditable);
