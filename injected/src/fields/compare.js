// Whether a field kept what was typed. A mask may reformat text; it may not lose any. No DOM access.

import { normalizeWhiteSpace } from '../text.js';

/** What masks add, move and drop. */
const SEPARATORS = /[\s\-‐–()/.,:_+']/g;
const DECIMAL = /^-?\d+(\.\d+)?$/;
const DECIMAL_WITH_COMMA = /^-?\d+,\d\d?$/;

/** @param {string} text */
const hasLetter = text => /\p{L}/u.test(text);
/** @param {string} text */
const hasLetterOrDigit = text => /[\p{L}\p{N}]/u.test(text);

/**
 * A text without what a mask may change: separators and letter case.
 * @param {string} text
 */
const unmask = text => text.normalize('NFC').replace(SEPARATORS, '').toLowerCase();

/**
 * @typedef {object} Comparison
 * @property {string} typed
 * @property {string} value
 * @property {string} before
 * @property {string} wanted `typed`, unmasked
 * @property {string} held `value`, unmasked
 */

/**
 * @param {string} typed
 * @param {string} value what the field holds now
 * @param {string} before what it held first
 * @returns {boolean}
 */
export function keepsText(typed, value, before) {
  if (joinsLines(typed, value) || addsClosers(typed, value)) return false;
  if (normalizeWhiteSpace(value) === normalizeWhiteSpace(typed)) return true;
  if (DECIMAL_WITH_COMMA.test(typed)) return keepsText(typed.replace(',', '.'), value, before);
  if (!typed.trim()) return isCleared(value, before);

  const [wanted, held] = [unmask(typed), unmask(value)];
  const comparison = { typed, value, before, wanted, held };
  const isNumber = DECIMAL.test(typed);
  if (isNumber && hasStrayLetters(comparison)) return false;
  if (isNumber && isSameAmount(comparison)) return true;
  if (isNumber && hasSignOrPoint(comparison)) return false;
  if (!wanted || !held.includes(wanted) || losesPunctuation(comparison) || joinsWords(comparison)) return false;

  const extra = held.replace(wanted, '');
  if (!extra) return !(isNumber && hasDecimals(value));
  if (isNumber && makesAnotherNumber(comparison, extra)) return false;
  return !isLeftOver(comparison, extra) && isMaskAffix(comparison, extra);
}

/**
 * @param {string} typed
 * @param {string} value
 */
const joinsLines = (typed, value) => linesOf(typed).length > Math.max(linesOf(value).length, 1);

/** What an editor closes by itself: each opening mark, then its closing one. */
const PAIRS = ['()', '[]', '{}', '""', "''", '``'];

/**
 * Whether an editor has closed a bracket or a quote that the text closes itself, or leaves open. Brackets around
 * digits alone are a mask's.
 * @param {string} typed
 * @param {string} value
 */
export const addsClosers = (typed, value) =>
  hasLetter(typed) &&
  PAIRS.some(([open, close]) => typed.includes(open) && value.split(close).length > typed.split(close).length);

/**
 * Letters inside a number break it, and a word beside it may scale it. A short unit does neither, nor does a word
 * that the mask showed before.
 * @param {Comparison} comparison
 */
function hasStrayLetters({ value, before }) {
  if (/\d\P{N}*\p{L}\P{N}*\d/u.test(value)) return true;
  const words = value.match(/\p{L}+/gu) ?? [];
  return words.some(word => word.length > MAX_UNIT_CHARACTERS && !before.includes(word));
}

/**
 * An emptied mask still shows its separators, and perhaps zeros or a dialling code.
 * @param {string} value
 * @param {string} before
 */
function isCleared(value, before) {
  if (!hasLetterOrDigit(value)) return true;
  return value !== before && !/[\p{L}1-9]/u.test(value.replace(/^\+\d+/, ''));
}

/** Digits with a decimal point, plain or in groups of three (or of two, as in India). */
const GROUPED_NUMBER = /^-?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?$/;

/**
 * The amounts that a formatted number may stand for, with either decimal mark.
 * @param {string} text
 */
function amountsOf(text) {
  const digits = text.replace('−', '-').replace(/[^\d.,-]/g, '');
  const swapped = digits.replace(/[.,]/g, mark => (mark === '.' ? ',' : '.'));
  return [digits, swapped]
    .filter(one => GROUPED_NUMBER.test(one) && /\d/.test(one))
    .map(one => Number(one.replaceAll(',', '')));
}

/**
 * Leading zeros make a number a code, which has to keep them.
 * @param {Comparison} comparison
 */
const isSameAmount = ({ typed, value, wanted, held }) =>
  amountsOf(value).includes(Number(typed)) && (!typed.startsWith('0') || held.includes(wanted));

/**
 * In `-1.5` the sign and the point are not decoration, so such a number is kept only as the same amount.
 * @param {Comparison} comparison
 */
const hasSignOrPoint = ({ typed, value }) => /[.-]/.test(typed) || /^[\p{Sc}\s]*[-−]/u.test(value);

/**
 * Punctuation among letters, as in an address or a name, is not decoration either. Spaces and hyphens may change.
 * @param {Comparison} comparison
 */
function losesPunctuation({ typed, value }) {
  if (!hasLetter(typed)) return false;
  return [...typed.replace(/[\s-]/g, '').matchAll(SEPARATORS)].some(([mark]) => !value.includes(mark));
}

/** @param {string} text */
const wordCount = text => text.split(SEPARATORS).filter(Boolean).length;

/**
 * Codes are regrouped; words that run together are not the same words.
 * @param {Comparison} comparison
 */
const joinsWords = ({ typed, value }) => !/\d/.test(typed) && wordCount(value) < wordCount(typed);

/**
 * As when a money mask turns `1234` into `12.34`.
 * @param {string} value
 */
const hasDecimals = value => /^\D*\d+[.,]\d\d?\D*$/.test(value);

/** A number this long may be a phone number, to which a mask adds a dialling code. */
const MIN_PHONE_DIGITS = 7;

/**
 * More digits make another number, unless they are a dialling code or pad a time or a code.
 * @param {Comparison} comparison
 * @param {string} extra what the field holds besides the typed text
 */
function makesAnotherNumber({ typed, value }, extra) {
  const isPadding = /^0+$/.test(extra) && !/\d[.,]\d/.test(value);
  const mayBePhone = value.includes('+') || typed.length >= MIN_PHONE_DIGITS;
  return /\d/.test(extra) && !isPadding && !mayBePhone;
}

/** A unit or a currency code, such as `kg` or `USD`. */
const MAX_UNIT_CHARACTERS = 3;

/**
 * Words after the text, or in a field that did not change, are left over from something else.
 * @param {Comparison} comparison
 * @param {string} extra
 */
function isLeftOver({ typed, value, before, wanted, held }, extra) {
  if (!hasLetter(extra)) return false;
  if (/\d/.test(typed)) return value === before && extra.length > MAX_UNIT_CHARACTERS;
  return value === before || !held.endsWith(wanted);
}

/** Room for a mask's own prefix or suffix, such as `https` or a dialling code. */
const MAX_AFFIX_CHARACTERS = 8;

/**
 * A short prefix or unit is the mask's; the old text, or more digits after a number, is not.
 * @param {Comparison} comparison
 * @param {string} extra
 */
function isMaskAffix({ before, wanted, held }, extra) {
  const old = unmask(before);
  // A dialling code is in the field before the typing, and stays.
  const keepsOldText = extra.includes(old) && hasLetterOrDigit(old) && !before.startsWith('+');
  if (keepsOldText || extra.length > MAX_AFFIX_CHARACTERS) return false;
  const hasDigitsAfter = /\d$/.test(wanted) && new RegExp(`${wanted.replace(/\W/g, '.')}\\d`).test(held);
  return !hasDigitsAfter;
}

/** @param {string} text */
export const linesOf = text => text.split('\n').map(normalizeWhiteSpace).filter(Boolean);

/**
 * Whether an editor that draws only the lines near its caret shows the end of this text, and nothing else.
 * @param {string} typed
 * @param {string} drawn
 */
export function showsEndOf(typed, drawn) {
  const [typedLines, drawnLines] = [linesOf(typed), linesOf(drawn)];
  if (drawnLines.length <= 1 || drawnLines.at(-1) !== typedLines.at(-1)) return false;
  let next = 0;
  for (const line of drawnLines) {
    const index = typedLines.indexOf(line, next);
    if (index < 0) return false;
    next = index + 1;
  }
  return true;
}
