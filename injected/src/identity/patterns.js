// What the words and numbers in a row's texts are: a counter, a status, or what the row goes by. No DOM access.

const RELATIVE_TIME = /\b(just now|(an?|a few|\d+) ?(s|m|h|d|secs?|seconds?|mins?|minutes?|hours?|days?) ago)\b/gi;
const NUMBER = /\p{Nd}+([.,:]\p{Nd}+)*/gu;
const PLURAL_AFTER_NUMBER = /(# ?\p{L}+?)s\b/gu;

/**
 * A text without what a counter or a clock changes: `3 items` and `1 item` are both `# item`.
 * @param {string} text
 */
export const templateOf = text =>
  text.replace(RELATIVE_TIME, '#').replace(NUMBER, '#').replace(PLURAL_AFTER_NUMBER, '$1');

const STATUS_WORDS = [
  /\p{L}{3,}(ed|ing)/u,
  /(in)?active|(un)?(paid|read)|(on|off)(line)?/,
  /done|error|idle|ok|open|ready|sent|up|down/,
  /(in|out of) (stock|progress)/,
];
const STATUS = new RegExp(`^(${STATUS_WORDS.map(words => words.source).join('|')})[.…]*$`, 'iu');

/** @param {string} text */
export const isStatusWord = text => STATUS.test(text);

/**
 * Such as `#1042` or `INV-1042`.
 * @param {string} text
 */
export const isSerialNumber = text => /^(#|\p{Lu}{2,}-?)\d{3,}$/u.test(text);

const LEADING_NUMBER = /^(\p{L}+ ?[ #-]\d+|#\d+|\d{4,}|\d+[-/.]\d+[-/.]\d+)(?=$|[,:.]? )/u;

/**
 * The number or date that a row starts with, such as `Order 1042`, or the empty string.
 * @param {string[]} texts
 */
export const leadingNumberOf = texts => LEADING_NUMBER.exec(texts[0] ?? '')?.[0] ?? '';

const ENDS_IN_WORD_OR_HASH = /(\p{L}[ -]?|#)$/u;
const STARTS_WITH_UNIT = /^(%| ?(s|m|h|ms|secs?|seconds?|mins?|minutes?)\b)/;

/**
 * Each number in a row, and whether it reads as a label (`Invoice 12`, `#12`) and not as an amount (`12 left`).
 * @param {string[]} texts
 */
export const numbersOf = texts =>
  texts.flatMap((text, textIndex) =>
    [...text.matchAll(NUMBER)].map(({ 0: value, index }) => ({
      value,
      textIndex,
      isLabel:
        ENDS_IN_WORD_OR_HASH.test(text.slice(0, index)) && !STARTS_WITH_UNIT.test(text.slice(index + value.length)),
    })),
  );
