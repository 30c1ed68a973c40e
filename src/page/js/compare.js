// Whether a field kept what was typed. A mask may reformat text; it may not lose any.

import { fold } from './dom.js';

/** What masks add, move and drop. */
const SEPARATORS = /[\s\-‐–()/.,:_+']/g;
const DECIMAL = /^-?\d+(\.\d+)?$/;

/** @param {string} text */
const essence = text => text.normalize('NFC').replace(SEPARATORS, '').toLowerCase();

/**
 * The amounts that a formatted number may stand for, with either decimal mark.
 * @param {string} text
 */
function amountsOf(text) {
  const digits = text.replace('−', '-').replace(/[^\d.,-]/g, '');
  return [digits.replaceAll(',', ''), digits.replaceAll('.', '').replace(',', '.')].map(Number);
}

/**
 * @param {string} typed
 * @param {string} value what the field holds now
 * @param {string} before what it held first
 */
export function keepsText(typed, value, before) {
  if (fold(value) === fold(typed)) return true;
  const [wanted, held, old] = [typed, value, before].map(essence);
  if (!typed.trim()) return !/[\p{L}\p{N}]/u.test(value) || (value !== before && !/[\p{L}1-9]/u.test(value.replace(/^\+\d+/, '')));
  // In `-1.5` the sign and the point are not decoration.
  if (DECIMAL.test(typed) && amountsOf(value).includes(Number(typed)) && (!typed.startsWith('0') || held.includes(wanted))) return true;
  if (DECIMAL.test(typed) && /[.-]/.test(typed)) return false;
  // Nor is punctuation between letters, as in an address or a name, unless the mask put its own in.
  const lostPunctuation = /\p{L}/u.test(typed) && [...typed.replace(/[\s-]/g, '').matchAll(SEPARATORS)].some(([mark]) => !value.includes(mark));
  if (lostPunctuation || !wanted || !held.includes(wanted)) return false;
  const extra = held.replace(wanted, '');
  if (!extra) return !(DECIMAL.test(typed) && /^\D*\d+[.,]\d\d\D*$/.test(value));
  // A prefix or unit is the mask's; the old text, or more digits after a number, is not.
  return !(old && extra.includes(old) && /[\p{L}\p{N}]/u.test(old) && !/^\+/.test(before)) && extra.length <= 8 && !(/\d$/.test(wanted) && new RegExp(`${wanted.replace(/\W/g, '.')}\\d`).test(held));
}
