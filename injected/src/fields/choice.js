// Which option a value names, and whether a picker shows it. No DOM access.

import { normalizeWhiteSpace } from '../text.js';

/**
 * The options that have this name, in the surest way in which any has it.
 * @template T
 * @param {T[]} options
 * @param {string} value
 * @param {(option: T) => string[]} namesOf the surest first
 */
export function optionsNamed(options, value, namesOf) {
  const wanted = normalizeWhiteSpace(value);
  const ranks = options.map(option => (wanted ? namesOf(option).indexOf(wanted) : -1));
  const best = ranks.reduce((least, rank) => (rank < 0 ? least : Math.min(least, rank)), Infinity);
  return options.filter((_, index) => ranks[index] === best);
}

/**
 * Whether one of the texts, or an item of a list in one, is one of the names.
 * @param {string[]} texts
 * @param {string[]} names
 */
export const showsName = (texts, names) =>
  [...texts, texts.join(' ')].some(text =>
    names.some(
      name =>
        name && `, ${text.replace(/\s*[,;、，]\s*/g, ', ')}, `.includes(`, ${name.replace(/\s*[,;、，]\s*/g, ', ')}, `),
    ),
  );

/**
 * - `shown`: the picker shows the option's name, alone or among words of its own.
 * - `abridged`: it has come to show a part of that name, such as a country's dialling code.
 * - `absent`: it shows nothing of it, or another option.
 * @param {string[]} names the option's
 * @param {string[]} texts what the picker shows
 * @param {string[]} before what it showed first
 * @param {string[]} rivals the labels of its other options
 * @returns {'shown' | 'abridged' | 'absent'}
 */
export function judgeChoice(names, texts, before, rivals) {
  if (showsName(texts, names)) return 'shown';
  const [label] = names;
  const fresh = texts.filter(text => !before.includes(text));
  if (showsName(fresh, rivals)) return 'absent';
  const holdsLabel = (/** @type {string} */ text) =>
    text.includes(label) && !rivals.some(rival => rival.includes(label) && text.includes(rival));
  if (texts.some(holdsLabel)) return 'shown';
  return fresh.some(text => label.includes(text)) ? 'abridged' : 'absent';
}
