// How a language writes a time that passes, such as `5 minutes ago`. The wording is the browser's own. No DOM access.

import { escapeRegExp } from '../text.js';

/** @type {Intl.RelativeTimeFormatUnit[]} */
const CLOCK_UNITS = ['second', 'minute', 'hour'];
/** @type {Intl.RelativeTimeFormatUnit[]} */
const UNITS = [...CLOCK_UNITS, 'day'];
const STYLES = /** @type {const} */ (['long', 'short', 'narrow']);
/** Between them these take every plural form, the dual and the Slavic and Arabic ones included. */
const AMOUNTS = [1, 2, 3, 5, 11, 21];

/** @param {string} language */
function phrasesOf(language) {
  try {
    return STYLES.flatMap(style => {
      const relative = new Intl.RelativeTimeFormat(language, { style });
      const durations = CLOCK_UNITS.map(
        unit => new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: style }),
      );
      return AMOUNTS.flatMap(amount => [
        ...UNITS.flatMap(unit => [relative.format(-amount, unit), relative.format(amount, unit)]),
        ...durations.map(duration => duration.format(amount)),
      ]);
    });
  } catch {
    // A page may declare anything as its language.
    return [];
  }
}

/** @type {Map<string, RegExp>} */
const clocks = new Map();

/**
 * A pattern for every such time in these languages.
 * @param {string[]} languages
 */
export function clockOf(languages) {
  const known = clocks.get(languages.join());
  if (known) return known;
  const sources = [...new Set(languages)].flatMap(phrasesOf).map(phrase =>
    escapeRegExp(phrase)
      .replace(/\p{Nd}+/gu, '\\p{Nd}+')
      .replace(/\s/g, ' ?')
      .replaceAll('\\.', '\\.?'),
  );
  const longestFirst = [...new Set(sources)].sort((a, b) => b.length - a.length);
  // In a script with letter case, words are spaced, so a phrase must end where a word does.
  const clock = new RegExp(`(?:${longestFirst.join('|') || '(?!)'})(?!\\p{Ll}|\\p{Lu})`, 'gu');
  clocks.set(languages.join(), clock);
  return clock;
}
