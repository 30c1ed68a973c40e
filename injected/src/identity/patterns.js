// What the numbers in a row's texts are: a counter, a clock, or what the row goes by. No DOM access.

import { lazily } from '../memo.js';

const anyNumber = lazily(() => /\p{Nd}+(?:[.,:]\p{Nd}+)*/gu);
/** Far cheaper to test than `anyNumber`: the digits of other scripts start at U+0660. */
const MAY_HOLD_NUMBER = /[0-9\u0660-\uffff]/;

/**
 * A text without its numbers: `3 left` and `12 left` are both `# left`.
 * @param {string} text
 */
export const templateOf = text => (MAY_HOLD_NUMBER.test(text) ? text.replace(anyNumber(), '#') : text);

/** A noun that is counted keeps at least this much, and changes at most this much of its ending. */
const MIN_STEM = 3;
const MAX_ENDING = 3;

/**
 * Whether two words differ as a singular and a plural may: `item` and `items`, `файла` and `файлов`. A word that has
 * lost more than its last letter is another word, and so is one with a capital, which may be a name, that lost any.
 * @param {string} one
 * @param {string} other
 */
function isInflection(one, other) {
  let stem = 0;
  while (stem < one.length && one[stem] === other[stem]) stem++;
  const [shorter, longer] = [Math.min(one.length, other.length), Math.max(one.length, other.length)];
  const mayLose = /^\p{Lu}/u.test(one) ? 0 : 1;
  return stem >= MIN_STEM && shorter - stem <= mayLose && longer - stem <= MAX_ENDING;
}

/** @param {string} text */
const tokensOf = text => text.match(new RegExp(`${anyNumber().source}|[\\p{L}\\p{M}]+|\\S`, 'gu')) ?? [];
/** @param {string} [token] */
const isNumber = (token = '') => /^\p{Nd}/u.test(token);

/**
 * Whether two texts differ only as a counter or a clock makes them.
 * @param {string} one
 * @param {string} other
 * @param {() => RegExp} clock
 */
export function isTick(one, other, clock) {
  if (templateOf(one) === templateOf(other)) return true;
  if (!/\p{Nd}/u.test(one) || !/\p{Nd}/u.test(other)) return false;
  /** @param {string[]} texts */
  const areAlike = texts => {
    const [these, those] = texts.map(tokensOf);
    /** @type {(token: string, index: number) => boolean} */
    const matches = (token, index) => {
      if (token === those[index] || (isNumber(token) && isNumber(those[index]))) return true;
      const isRecounted = isNumber(these[index - 1]) && these[index - 1] !== those[index - 1];
      return isRecounted && isInflection(token, those[index]);
    };
    return these.length === those.length && these.every(matches);
  };
  return areAlike([one, other]) || areAlike([one, other].map(text => text.replace(clock(), '0')));
}

/**
 * Such as `#1042` or `INV-1042`.
 * @param {string} text
 */
export const isSerialNumber = text => /^(#|\p{Lu}{2,}-?)\d{3,}$/u.test(text);

/**
 * The number or date that a row starts with, such as `Order 1042`, or the empty string.
 * @param {string[]} texts
 */
export const leadingNumberOf = texts =>
  /^(\p{L}+ ?[ #-]\d+|#\d+|\d{4,}|\d+[-/.]\d+[-/.]\d+)(?=$|[,:.]? )/u.exec(texts[0] ?? '')?.[0] ?? '';

/** @param {string} text */
const endsInWordOrHash = text => /(\p{L}[ -]?|#)$/u.test(text);

/**
 * Each number in a row, and whether it reads as a label (`Invoice 12`, `#12`) and not as an amount (`12 left`, `40%`)
 * or a time that passes.
 * @param {string[]} texts
 * @param {RegExp} clock
 */
export const numbersOf = (texts, clock) =>
  texts.flatMap((text, textIndex) => {
    const times = [...text.matchAll(clock)];
    return [...text.matchAll(anyNumber())].map(({ 0: value, index }) => {
      const isTime = times.some(time => index >= time.index && index < time.index + time[0].length);
      const isAmount = isTime || /^ ?(%|ms\b)/.test(text.slice(index + value.length));
      return { value, textIndex, isLabel: !isAmount && endsInWordOrHash(text.slice(0, index)) };
    });
  });
