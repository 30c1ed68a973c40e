// What a control holds, and which controls hold a password.

import { isEditingHost, isInputOrTextArea, isNativeField } from '../dom/elements.js';
import { childrenOf } from '../dom/tree.js';
import { normalizeWhiteSpace } from '../text.js';
import { roleOf, roleSet } from './roles.js';

/** A "show password" button changes a field's type, not what it holds. @type {WeakSet<Element>} */
const passwordFields = new WeakSet();

/**
 * Whether the element is a password field, or was one when this was asked before.
 * @param {Element} element
 */
export function isPasswordField(element) {
  if (!isInputOrTextArea(element)) return false;
  const isMasked = /^(disc|circle|square)$/.test(getComputedStyle(element).getPropertyValue('-webkit-text-security'));
  const isNamedPassword =
    [element.name, element.id].some(name => /(password|passwd|passphrase)\]?$/i.test(name)) && element.type === 'text';
  if (isMasked || isNamedPassword || element.type === 'password' || /(current|new)-password/.test(element.autocomplete))
    passwordFields.add(element);
  return passwordFields.has(element);
}

/** The fields that were given a secret by name. @type {WeakSet<Element>} */
const entrusted = new WeakSet();

/** @param {Element} element */
export const holdSecret = element => void entrusted.add(element);

/**
 * Whether what the element holds is never shown.
 * @param {Element} element
 */
export const isPassword = element => entrusted.has(element) || isPasswordField(element);

/**
 * Notes a tree's password fields, hidden ones too, in case the page reveals their text before they are seen.
 * @param {Document | ShadowRoot} root
 */
export function notePasswords(root) {
  for (const field of root.querySelectorAll('input[type=password]')) passwordFields.add(field);
}

/** Stands for the lines that an editor has not drawn. */
export const GAP_MARK = '[…]';
/** An empty block that is taller than this is no blank line. */
export const MIN_GAP_HEIGHT = 100;

/**
 * Whether the element is a blank block that holds the place of undrawn lines.
 * @param {Element} element
 */
export const isEditorGap = element =>
  !element.firstChild &&
  element.localName === 'div' &&
  element.clientHeight > MIN_GAP_HEIGHT &&
  Boolean(element.parentElement?.isContentEditable) &&
  element.parentElement?.childElementCount !== 1;

/**
 * Whether a part of an editor is none of its text.
 * @param {Element} element
 */
export const isDecoration = element => element.matches('style, [aria-hidden=true], [data-slate-placeholder]');

/**
 * What an editor holds, without its placeholder and other decorations.
 * @param {Element} element
 * @param {boolean} [marksGaps]
 * @returns {string}
 */
export function editorText(element, marksGaps = false) {
  const parts = childrenOf(element).map(child => {
    if (child instanceof Text) return child.data;
    if (marksGaps && child instanceof Element && isEditorGap(child)) return `\n${GAP_MARK}\n`;
    if (!(child instanceof Element) || isDecoration(child)) return '';
    const { display } = getComputedStyle(child);
    if (display === 'none') return '';
    const text = editorText(child, marksGaps);
    return display === 'inline' && child.localName !== 'br' ? text : `\n${text}\n`;
  });
  return parts
    .join('')
    .replace(/\n+/g, '\n')
    .replace(/[\u200b\ufeff]/g, '');
}

/**
 * What a drawn combobox shows as chosen: its text, without the choices that it offers.
 * @param {Element} element
 * @returns {string}
 */
function choiceText(element) {
  const parts = childrenOf(element).map(child => {
    if (child instanceof Text) return child.data;
    if (!(child instanceof Element) || child.matches(NOT_THE_CHOICE)) return '';
    const { display } = getComputedStyle(child);
    if (display === 'none') return '';
    return display === 'inline' ? choiceText(child) : ` ${choiceText(child)} `;
  });
  return parts.join('');
}

const NOT_THE_CHOICE = 'style, [aria-hidden=true], [role=listbox], [role=menu], [role=option], [role=tree]';
const VALUE_ROLES = roleSet('combobox listbox searchbox slider spinbutton textbox');

/** @param {string} role */
export const holdsValue = role => VALUE_ROLES.has(role);

/**
 * The value to show for a control. A password field's is empty.
 * @param {Element} element
 * @param {string} [role]
 */
export function valueOf(element, role = roleOf(element)) {
  if (element instanceof HTMLInputElement && element.type === 'file')
    return [...(element.files ?? [])].map(file => file.name).join(', ');
  if (element instanceof HTMLInputElement && element.type === 'color') return element.value;
  if (!(VALUE_ROLES.has(role) || isEditingHost(element)) || isPassword(element)) return '';
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map(option => normalizeWhiteSpace(option.label)).join(', ');
  if (isNativeField(element)) return element.value;
  const declared = element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow');
  if (declared !== null) return declared;
  if (role === 'combobox') return normalizeWhiteSpace(choiceText(element));
  if (role !== 'listbox') return editorText(element, true).trim();
  const chosen = [...element.querySelectorAll('[role=option][aria-selected=true]')];
  return chosen.map(option => normalizeWhiteSpace(choiceText(option))).join(', ');
}
