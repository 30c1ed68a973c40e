// Plain string helpers. No DOM access.

/**
 * Drops zero-width spaces and soft hyphens, makes each run of white space one space, and trims.
 * @param {string | null | undefined} text
 */
export function normalizeWhiteSpace(text) {
  // Most texts are attributes that are not there, or need no change.
  if (!text) return '';
  const isPlain = !/[\u200b\u00ad]|[^\S ]| {2}/.test(text);
  return (isPlain ? text : text.replace(/[\u200b\u00ad]/g, '').replace(/\s+/g, ' ')).trim();
}

/**
 * At most `length` UTF-16 units, ending in an ellipsis if any were cut. The cut leaves no half of a surrogate pair,
 * which the executor's JSON parser would reject.
 * @param {string} text
 * @param {number} length
 */
export const truncate = (text, length) =>
  text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;

/** How far an address is followed on each side of a cut. */
const MAX_ADDRESS_REACH = 300;

/**
 * How many characters of an address lie before and after a place in it; none if it is in no address.
 * @param {string} text
 * @param {number} at
 */
function addressAround(text, at) {
  const before = /(?<!\S)\S*$/.exec(text.slice(Math.max(0, at - MAX_ADDRESS_REACH), at))?.[0] ?? '';
  const after = /^\S*/.exec(text.slice(at, at + MAX_ADDRESS_REACH))?.[0] ?? '';
  return before && after && (before + after).includes('://') ? [before.length, after.length] : [0, 0];
}

/**
 * A part of the text, with an ellipsis at each cut. That is how the executor knows what is left of a password. An
 * address is kept whole, or the credentials in it would not be recognised.
 * @param {string} text
 * @param {number} from
 * @param {number} to
 */
export function excerpt(text, from, to) {
  const start = from > 0 ? from - addressAround(text, from)[0] : 0;
  const end = to + addressAround(text, to)[1];
  return `${start > 0 ? '…' : ''}${text.slice(start, end).toWellFormed()}${end < text.length ? '…' : ''}`;
}

/** @param {string} text */
export const escapeRegExp = text => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/**
 * The 32-bit FNV-1a hash.
 * @param {string} text
 */
export function digestOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** @param {string} base64 */
export const decodeBase64 = base64 => Uint8Array.from(atob(base64), character => character.charCodeAt(0));

/** A name that holds the other whole is nearer than one that is only spelt much like it. */
const CONTAINED_LIKENESS = 0.6;

/**
 * How alike two names are, from 0 to 1, whatever their letter case, accents and punctuation.
 * @param {string} one
 * @param {string} other
 */
export function likeness(one, other) {
  const [short, long] = [one, other]
    .map(text =>
      text
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, ''),
    )
    .sort((a, b) => a.length - b.length);
  if (!short) return 0;
  if (short === long) return 1;
  if (short.length === 1) return 0;
  if (long.includes(short)) return CONTAINED_LIKENESS + ((1 - CONTAINED_LIKENESS) * short.length) / long.length;
  const [these, those] = [short, long].map(
    text => new Set(Array.from({ length: text.length - 1 }, (_, index) => text.slice(index, index + 2))),
  );
  return (2 * [...these].filter(pair => those.has(pair)).length) / (these.size + those.size);
}

/**
 * Cuts texts to `length`. Those that would become equal keep their start and the place where they differ.
 * @param {string[]} texts
 * @param {number} length
 */
export function truncateApart(texts, length) {
  /** @type {Map<string, Set<string>>} */
  const groups = new Map();
  for (const text of texts)
    groups.set(truncate(text, length), (groups.get(truncate(text, length)) ?? new Set()).add(text));
  return texts.map(text => {
    const cut = truncate(text, length);
    let shared = 0;
    for (const rival of groups.get(cut) ?? []) {
      if (rival === text) continue;
      let at = 0;
      while (text[at] === rival[at]) at++;
      shared = Math.max(shared, at);
    }
    if (!shared) return cut;
    const from = Math.max(text.lastIndexOf(' ', shared) + 1, shared - Math.floor(length / 4));
    return truncate(truncate(text, Math.floor(length / 2)) + text.slice(from).toWellFormed(), length);
  });
}
