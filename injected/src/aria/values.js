// What a control holds, and which controls hold a password.

import { isInputOrTextArea, isNativeField } from '../dom/elements.js';
import { childrenOf } from '../dom/tree.js';
import { normalizeWhiteSpace } from '../text.js';
import { roleOf, roleSet } from './roles.js';

/** A "show password" button changes a field's type, not what it holds. @type {WeakSet<Element>} */
const passwordFields = new WeakSet();

/**
 * Whether the element is a password field, or was one when this was asked before.
 * @param {Element} element
 */
export function isPassword(element) {
  if (!isInputOrTextArea(element)) return false;
  const isMasked = /^(disc|circle|square)$/.test(getComputedStyle(element).getPropertyValue('-webkit-text-security'));
  const isNamedPassword =
    [element.name, element.id].some(name => /(password|passwd|passphrase)\]?$/i.test(name)) && element.type === 'text';
  if (isMasked || isNamedPassword || element.type === 'password' || /(current|new)-password/.test(element.autocomplete))
    passwordFields.add(element);
  return passwordFields.has(element);
}

/**
 * What an editor holds, without its placeholder and other decorations.
 * @param {Element} element
 * @returns {string}
 */
export function editorText(element) {
  const parts = childrenOf(element).map(child => {
    if (child instanceof Text) return child.data;
    if (!(child instanceof Element) || child.matches('style, [aria-hidden=true], [data-slate-placeholder]')) return '';
    const { display } = getComputedStyle(child);
    if (display === 'none') return '';
    return display === 'inline' && child.localName !== 'br' ? editorText(child) : `\n${editorText(child)}\n`;
  });
  return parts
    .join('')
    .replace(/\n+/g, '\n')
    .replace(/[\u200b\ufeff]/g, '');
}

const VALUE_ROLES = roleSet('combobox listbox searchbox slider spinbutton textbox');

/**
 * The value to show for a control. A password field's is empty.
 * @param {Element} element
 * @param {string} [role]
 */
export function valueOf(element, role = roleOf(element)) {
  if (element instanceof HTMLInputElement && element.type === 'file')
    return [...(element.files ?? [])].map(file => file.name).join(', ');
  if (element instanceof HTMLInputElement && element.type === 'color') return element.value;
  if (!VALUE_ROLES.has(role) || isPassword(element)) return '';
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map(option => normalizeWhiteSpace(option.label)).join(', ');
  if (isNativeField(element)) return element.value;
  const declared = element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow');
  return declared ?? (role === 'listbox' ? '' : editorText(element).trim());
}
