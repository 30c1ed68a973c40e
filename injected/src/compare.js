// Whether a field kept what was typed. A mask may reformat text; it may not lose any.

import { fold } from './dom.js';

/** What masks add, move and drop. */
const SEPARATORS = /[\s\-‐–()/.,:_+']/g;
const DECIMAL = /^-?\d+(\.\d+)?$/;

/** @param {string} text */
const essence = text => text.normalize('NFC').replace(SEPARATORS, '').toLowerCase();

/** @param {string} text */
const wordsIn = text => text.split(SEPARATORS).filter(Boolean).length;

/**
 * Whether an editor that draws only the lines near its caret shows the end of this text, and nothing else.
 * @param {string} typed
 * @param {string} drawn
 */
export function showsEndOf(typed, drawn) {
  const [all, some] = [typed, drawn].map(text => text.split('\n').map(fold).filter(Boolean));
  let next = 0;
  return some.length > 1 && some.at(-1) === all.at(-1) && some.every(line => (next = all.indexOf(line, next) + 1) > 0);
}

/**
 * The amounts that a formatted number may stand for, with either decimal mark.
 * @param {string} text
 */
function amountsOf(text) {
  const digits = text.replace('−', '-').replace(/[^\d.,-]/g, '');
  const swapped = digits.replace(/[.,]/g, mark => (mark === '.' ? ',' : '.'));
  return [digits, swapped]
    .filter(one => /^-?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?$/.test(one) && /\d/.test(one))
    .map(one => Number(one.replaceAll(',', '')));
}

/**
 * @param {string} typed
 * @param {string} value what the field holds now
 * @param {string} before what it held first
 */
export function keepsText(typed, value, before) {
  if (fold(value) === fold(typed)) return true;
  // A decimal comma.
  if (/^-?\d+,\d\d?$/.test(typed)) return keepsText(typed.replace(',', '.'), value, before);
  const [wanted, held, old] = [typed, value, before].map(essence);
  if (!typed.trim())
    return !/[\p{L}\p{N}]/u.test(value) || (value !== before && !/[\p{L}1-9]/u.test(value.replace(/^\+\d+/, '')));
  // In `-1.5` the sign and the point are not decoration.
  if (
    DECIMAL.test(typed) &&
    amountsOf(value).includes(Number(typed)) &&
    (!typed.startsWith('0') || held.includes(wanted))
  )
    return true;
  if (DECIMAL.test(typed) && (/[.-]/.test(typed) || /^[\p{Sc}\s]*[-−]/u.test(value))) return false;
  // Nor is punctuation between letters, as in an address or a name, unless the mask put its own in.
  const lostPunctuation =
    /\p{L}/u.test(typed) &&
    [...typed.replace(/[\s-]/g, '').matchAll(SEPARATORS)].some(([mark]) => !value.includes(mark));
  if (lostPunctuation || !wanted || !held.includes(wanted)) return false;
  // Codes are regrouped; words that run together are not the same words.
  if (!/\d/.test(typed) && wordsIn(value) < wordsIn(typed)) return false;
  const extra = held.replace(wanted, '');
  if (!extra) return !(DECIMAL.test(typed) && /^\D*\d+[.,]\d\d?\D*$/.test(value));
  // Digits before a number make another number, unless they are a dialling code or pad a time or a code.
  const isPadded = /^0+$/.test(extra) && !/\d[.,]\d/.test(value);
  if (DECIMAL.test(typed) && /\d/.test(extra) && !isPadded && !value.includes('+') && typed.length < 7) return false;
  // Words after the text, or in a field that did not change, are left over from something else.
  if (
    /\p{L}/u.test(extra) &&
    (/\d/.test(typed) ? value === before && extra.length > 3 : value === before || !held.endsWith(wanted))
  )
    return false;
  // A prefix or unit is the mask's; the old text, or more digits after a number, is not.
  return (
    !(old && extra.includes(old) && /[\p{L}\p{N}]/u.test(old) && !/^\+/.test(before)) &&
    extra.length <= 8 &&
    !(/\d$/.test(wanted) && new RegExp(`${wanted.replace(/\W/g, '.')}\\d`).test(held))
  );
}
