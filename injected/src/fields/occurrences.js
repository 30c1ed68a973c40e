// Where a text occurs in another, and which occurrence is meant. No DOM access.

import { Refusal } from '../refusal.js';
import { escapeRegExp, normalizeWhiteSpace, truncate } from '../text.js';

/** @typedef {{start: number, end: number, isWord: boolean}} Occurrence `isWord` if it cuts no word or number */

/**
 * @param {string} text
 * @param {number} at
 */
const cutsWord = (text, at) =>
  /[\p{L}\p{N}_]$/u.test(text.slice(Math.max(at - 2, 0), at)) && /^[\p{L}\p{N}_]/u.test(text.slice(at, at + 2));

/**
 * White space inside `wanted` stands for any. At its ends it is counted, so that an indent can be selected.
 * @param {string} text
 * @param {string} wanted
 * @param {boolean} [ignoresCase]
 * @returns {Occurrence[]}
 */
export function occurrencesOf(text, wanted, ignoresCase = false) {
  const parts = wanted.replaceAll('\r\n', '\n').split(/(\s+)/).filter(Boolean);
  const pattern = parts.map((part, index) => {
    if (part.trim()) return escapeRegExp(part);
    if (index > 0 && index < parts.length - 1) return '\\s+';
    return part.replace(/[^\n]/g, '[^\\S\\n]');
  });
  return [...text.matchAll(new RegExp(pattern.join(''), ignoresCase ? 'gi' : 'g'))].map(({ index, 0: found }) => {
    const end = index + found.length;
    return { start: index, end, isWord: !cutsWord(text, index) && !cutsWord(text, end) };
  });
}

const QUOTED_CHARACTERS = 60;

/**
 * The `nth` occurrence. Without one it is the only occurrence, or the only one that is not part of a longer word.
 * @template {{isWord: boolean}} T
 * @param {T[]} found
 * @param {string} wanted
 * @param {number | null} nth from 1
 */
export function chooseOccurrence(found, wanted, nth) {
  const words = found.filter(({ isWord }) => isWord);
  const chosen = nth ? found[nth - 1] : [found, words].find(some => some.length === 1)?.[0];
  if (chosen) return chosen;
  const quoted = `"${truncate(normalizeWhiteSpace(wanted), QUOTED_CHARACTERS)}"`;
  if (!found.length) throw new Refusal('target_not_found', `does not hold ${quoted}; give the text as it is written`);
  if (nth)
    throw new Refusal('target_not_found', `holds ${quoted} fewer than ${nth} times; nth is at most ${found.length}`);
  throw new Refusal('target_ambiguous', `holds ${quoted} ${found.length} times; give nth, or more of the text`);
}

/**
 * How many presses of an arrow key pass over a text.
 * @param {string} text
 */
export const caretStepsIn = text => [...new Intl.Segmenter().segment(text)].length;
