// Whether an editor or a terminal that draws its own text shows what was typed. No DOM access.

import { addsClosers } from './compare.js';

/**
 * Without white space, since a long line wraps anywhere.
 * @param {string} text
 */
export const squash = text => text.replace(/[\s\u200b\ufeff\u00ad]/g, '');

/**
 * Whether text from `before` is still shown. Line numbers and a bare prompt are no text.
 * @param {string} before
 * @param {string} now
 */
export const keepsOldText = (before, now) => /\p{L}/u.test(now) && squash(before).includes(squash(now));

/**
 * Whether the last line of a display ends in this text.
 * @param {string} shown
 * @param {string} text
 */
export const endsIn = (shown, text) => squash(text) !== '' && squash(shown).endsWith(squash(text));

/**
 * A tab is drawn as any number of spaces, so only spaces are compared.
 * @param {string} line
 * @param {string[]} shownLines
 */
function isIndentedOtherwise(line, shownLines) {
  const twins = shownLines.filter(shown => shown.trim() === line.trim());
  return !line.includes('\t') && twins.length > 0 && twins.every(twin => twin.search(/\S/) !== line.search(/\S/));
}

/**
 * - `whole`: every line is shown as it was typed.
 * - `added`: so it is, but beside text that was there before.
 * - `part`: the last line is shown, and some before it are not drawn.
 * - `altered`: the indentation, the brackets or the words differ.
 * - `unchanged`: the display is as it was.
 * @param {string} typed
 * @param {string} shown
 * @param {string} rest what was shown once the old text had been deleted
 * @returns {'whole' | 'added' | 'part' | 'altered' | 'unchanged'}
 */
export function judgeDisplay(typed, shown, rest) {
  const lines = typed.split('\n').filter(squash);
  const all = squash(shown);
  if (lines.length && all === squash(rest)) return 'unchanged';
  const shownLines = shown.split('\n');
  const hasOldText = /\p{L}/u.test(rest) && all.includes(squash(rest));
  if (addsClosers(typed + rest, shown) && addsClosers(typed, shown)) return 'altered';
  if (lines.some(line => isIndentedOtherwise(line, shownLines))) return 'altered';
  const isJoined = lines.some((line, index) => index > 0 && shown.includes(lines[index - 1] + line));
  if (isJoined) return 'altered';
  const isShown = lines.map(line => all.includes(squash(line)));
  if (isShown.every(Boolean)) return hasOldText ? 'added' : 'whole';
  return isShown.at(-1) ? 'part' : 'altered';
}
