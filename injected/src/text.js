// Plain string helpers. No DOM access.

/**
 * Drops zero-width spaces and soft hyphens, makes each run of white space one space, and trims.
 * @param {string | null | undefined} text
 */
export const normalizeWhiteSpace = text =>
  (text ?? '')
    .replace(/[\u200b\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/**
 * At most `length` UTF-16 units, ending in an ellipsis if any were cut. The cut leaves no half of a surrogate pair,
 * which the executor's JSON parser would reject.
 * @param {string} text
 * @param {number} length
 */
export const truncate = (text, length) =>
  text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;

/** @param {string} text */
export const escapeRegExp = text => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** @param {string} base64 */
export const decodeBase64 = base64 => Uint8Array.from(atob(base64), character => character.charCodeAt(0));
