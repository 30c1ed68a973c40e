// How Markdown is written. No DOM access.

import { lazily } from '../memo.js';
import { normalizeWhiteSpace } from '../text.js';

/** Marks where a frame's own Markdown goes. The HTML parser never leaves this character in a page's text. */
export const FRAME_MARK = '\0';

/** What always has a meaning, an underscore at the edge of a word, and what would start a tag. */
const anySpecial = lazily(() => /[\\`*[\]]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=[a-z/!])/giu);

/** @param {string} text */
export const escapeText = text => text.replace(anySpecial(), '\\$&').replaceAll(FRAME_MARK, '');

/** Stands for a space of an indent, which no trimming may take. */
const INDENT_MARK = '\ufdd0';
/** Stands before what would open a heading, a quote, a list or a rule, should it come to start a line. */
const OPENER_MARK = '\ufdd1';
const OPENER = /^([ \ufdd0]*)(#{1,6}(?= |$)|>|[-+](?= |$)|-{2,})/gm;
/** The start of a line, after the marks of the lists and quotes that it is in. */
const MARKED_LINE_START = /^((?:[ >\ufdd0]|- |\d+\. )*)\ufdd1/gm;
const TAB_SPACES = 4;

/**
 * A text node as Markdown, with marks that `finish` resolves.
 * @param {string} data
 * @param {boolean} isVerbatim its style keeps spaces and line breaks
 */
export function prose(data, isVerbatim) {
  /** @param {string} spaces */
  const indent = spaces => INDENT_MARK.repeat(spaces.replaceAll('\t', ' '.repeat(TAB_SPACES)).length);
  const spaced = isVerbatim
    ? data.replace(/(?<=\n)[^\S\n]+|^(?:[^\S\n]{2,}|\t)/g, indent)
    : data.replace(/^\u00a0{2,}/, indent).replace(/\s+/g, ' ');
  return escapeText(spaced).replace(OPENER, `$1${OPENER_MARK}$2`);
}

/**
 * Resolves the marks of `prose`, now that the lines are known.
 * @param {string} text
 */
export const finish = text =>
  tidy(text.replace(/\ufdd0+$/gm, ''))
    .replace(MARKED_LINE_START, '$1\\')
    .replaceAll(OPENER_MARK, '')
    .replaceAll(INDENT_MARK, ' ');

/**
 * Percent-encodes what would end a link's destination.
 * @param {string} url
 */
export const escapeUrl = url => url.replace(/[() ]/g, character => `%${character.charCodeAt(0).toString(16)}`);

/** @param {string} text */
export const block = text => `\n\n${text.trim()}\n\n`;

/**
 * Drops spaces at the ends of lines, and all but one blank line between blocks.
 * @param {string} text
 */
export const tidy = text =>
  text
    .replace(/[ \t]+\n/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/**
 * Puts marks around a text. Its outer spaces go outside them, since `** a **` is not emphasis.
 * @param {string} text
 * @param {string} open
 * @param {string} [close]
 */
export function span(text, open, close = open) {
  const [before, after] = [/^\s/.test(text) ? ' ' : '', /\s$/.test(text) ? ' ' : ''];
  return before + open + normalizeWhiteSpace(text) + close + after;
}

/** Markdown has no deeper heading. */
const MAX_HEADING_LEVEL = 6;
/** What ARIA gives a heading that states none. */
const DEFAULT_HEADING_LEVEL = 2;

/**
 * @param {string} text
 * @param {number} level
 */
export function heading(text, level) {
  const marks = '#'.repeat(Math.min(MAX_HEADING_LEVEL, level >= 1 ? level : DEFAULT_HEADING_LEVEL));
  return block(`${marks} ${normalizeWhiteSpace(text)}`);
}

/** @param {string} text */
export const quote = text => block(tidy(text).replace(/^/gm, '> '));

/**
 * More backticks than any run of them in the code.
 * @param {string} code
 * @param {string} shortest
 */
function fenceFor(code, shortest) {
  const runs = code.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest.length));
}

/** @param {string} code */
export function codeSpan(code) {
  const fence = fenceFor(code, '`');
  return fence + code + fence;
}

/** @param {string} code */
export function codeBlock(code) {
  const fence = fenceFor(code, '```');
  return block(`${fence}\n${code.trimEnd()}\n${fence}`);
}

/**
 * @param {string[]} items
 * @param {number | null} start the first item's number, or `null` for bullets
 */
export function list(items, start) {
  const lines = items.map((item, index) => {
    const marker = start === null ? '- ' : `${start + index}. `;
    return marker + item.replace(/\n+/g, `\n${' '.repeat(marker.length)}`);
  });
  return block(lines.join('\n'));
}

/** @typedef {{text: string, rowSpan: number, colSpan: number}} Cell */

/**
 * Markdown has no spans, so spanned cells are filled and every value stays under its heading: the text is repeated
 * downwards, and followed by empty cells across.
 * @param {Cell[][]} rows
 */
function gridOf(rows) {
  /** @type {string[][]} */
  const grid = rows.map(() => []);
  rows.forEach((cells, y) => {
    for (const { text, rowSpan, colSpan } of cells) {
      const escaped = normalizeWhiteSpace(text).replaceAll('|', '\\|');
      let x = 0;
      while (grid[y][x] !== undefined) x++;
      for (let down = y; down < Math.min(y + (rowSpan || 1), rows.length); down++) {
        for (let across = 0; across < colSpan; across++) grid[down][x + across] = across ? '' : escaped;
      }
    }
  });
  return grid;
}

/**
 * A table with its first row as the header, or the empty string if it has no cells.
 * @param {Cell[][]} rows
 */
export function table(rows) {
  const grid = gridOf(rows);
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  if (!width) return '';
  /** @param {string[]} row */
  const line = row => `| ${Array.from({ length: width }, (_, x) => row[x] ?? '').join(' | ')} |`;
  return block([line(grid[0]), line(Array(width).fill('---')), ...grid.slice(1).map(line)].join('\n'));
}
