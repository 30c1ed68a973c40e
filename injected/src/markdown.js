// A page or a subtree as Markdown, with its links and tables.

import { UNRENDERED, roleOf, valueOf } from './aria.js';
import {
  childrenOf,
  fold,
  isFaded,
  isFrame,
  isInkless,
  isNativeField,
  isVisible,
  shownChildrenOf,
  showsNothing,
} from './dom.js';
import { frameNumber } from './frames.js';
import { elementOf } from './nodes.js';

/** Marks where a frame's own Markdown goes. The parser never leaves this character in a page's text. */
const FRAME_MARK = '\0';

/** @param {string} text */
const escapeMarkdown = text =>
  text.replace(/[\\`*[\]]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=[a-z/!])/giu, '\\$&').replaceAll(FRAME_MARK, '');
/** @param {string} url */
const destination = url => url.replace(/[() ]/g, character => `%${character.charCodeAt(0).toString(16)}`);
/** @param {string} text */
const block = text => `\n\n${text.trim()}\n\n`;
/** @param {string} text */
const tidy = text =>
  text
    .replace(/[ \t]+\n/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** @param {Element} element */
function isRendered(element) {
  const style = getComputedStyle(element);
  if (UNRENDERED.has(element.localName) || style.display === 'none' || isFaded(element, style)) return false;
  if (element === document.body || element === document.documentElement) return true;
  return (
    !showsNothing(style, element.getBoundingClientRect()) &&
    (!/^(absolute|fixed)$/.test(style.position) || isVisible(element))
  );
}

/**
 * @param {Element} element
 * @returns {string}
 */
function inside(element) {
  const style = getComputedStyle(element);
  let text = '';
  for (const child of shownChildrenOf(element, style)) {
    const isShown =
      child instanceof Text && style.visibility === 'visible' && (!child.data.trim() || !isInkless(element, style));
    const part =
      child instanceof Element ? render(child) : isShown ? escapeMarkdown(child.data.replace(/\s+/g, ' ')) : '';
    text += /\s$/.test(text.slice(-1)) ? part.replace(/^ +/, '') : part;
  }
  return text;
}

/** @param {Element} table */
function renderTable(table) {
  /** @type {(element: Element) => Element[]} */
  const rowsIn = element =>
    childrenOf(element).flatMap(child =>
      !(child instanceof Element) || !isRendered(child) ? [] : roleOf(child) === 'row' ? [child] : rowsIn(child),
    );
  /** @type {string[][]} */
  const grid = [];
  const rows = rowsIn(table);
  rows.forEach((row, y) => {
    grid[y] ??= [];
    for (const cell of childrenOf(row)) {
      if (!(cell instanceof Element) || !isRendered(cell)) continue;
      const { rowSpan = 1, colSpan = 1 } = /** @type {Partial<HTMLTableCellElement>} */ (cell);
      const text = fold(inside(cell)).replaceAll('|', '\\|');
      let x = 0;
      while (grid[y][x] !== undefined) x++;
      // Spanned cells are filled, so that every value stays under its heading.
      for (let down = y; down < Math.min(y + (rowSpan || 1), rows.length); down++) {
        for (let across = 0; across < colSpan; across++) (grid[down] ??= [])[x + across] = across ? '' : text;
      }
    }
  });
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  /** @param {string[]} row */
  const line = row => `| ${Array.from({ length: width }, (_, x) => row[x] ?? '').join(' | ')} |`;
  const caption = table instanceof HTMLTableElement && table.caption ? block(inside(table.caption)) : '';
  return width
    ? caption + block([line(grid[0]), line(Array(width).fill('---')), ...grid.slice(1).map(line)].join('\n'))
    : '';
}

/** @param {Element} list */
function renderList(list) {
  const items = childrenOf(list).flatMap(child =>
    child instanceof Element && isRendered(child) ? tidy(inside(child)) || [] : [],
  );
  const lines = items.map((item, index) => {
    const marker = list instanceof HTMLOListElement ? `${list.start + index}. ` : '- ';
    return marker + item.replace(/\n+/g, `\n${' '.repeat(marker.length)}`);
  });
  return block(lines.join('\n'));
}

/**
 * @param {Element} element
 * @returns {string}
 */
function render(element) {
  if (!isRendered(element)) return '';
  const [tag, role] = [element.localName, roleOf(element)];
  if (isFrame(element)) return isVisible(element) ? block(FRAME_MARK + frameNumber(element) + FRAME_MARK) : '';
  if (
    (isNativeField(element) || element instanceof HTMLImageElement) &&
    getComputedStyle(element).visibility !== 'visible'
  )
    return '';
  if (element.matches('input:is([type=checkbox], [type=radio])')) return element.matches(':checked') ? '[x] ' : '[ ] ';
  if (isNativeField(element)) return ` ${escapeMarkdown(valueOf(element))} `;
  if (element instanceof HTMLImageElement)
    return (
      element.alt &&
      `![${escapeMarkdown(element.alt)}](${element.src.startsWith('data:') ? '' : destination(element.src)})`
    );
  if (tag === 'br') return '\n';
  if (tag === 'hr') return block('---');
  if (element instanceof HTMLElement && (tag === 'pre' || tag === 'code')) {
    const code = element.innerText.replaceAll(FRAME_MARK, '');
    const fence = '`'.repeat(
      (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), tag === 'pre' ? 3 : 1),
    );
    return tag === 'pre' ? block(`${fence}\n${code.trimEnd()}\n${fence}`) : fence + code + fence;
  }
  // A table that holds tables is there for layout.
  if ((role === 'table' || role === 'grid') && !element.querySelector('table')) return renderTable(element);
  if (tag === 'ul' || tag === 'ol') return renderList(element);
  const text = inside(element);
  if (!text.trim()) return text && ' ';
  /** @type {(before: string, after: string) => string} */
  const wrap = (before, after) =>
    `${/^\s/.test(text) ? ' ' : ''}${before}${fold(text)}${after}${/\s$/.test(text) ? ' ' : ''}`;
  if (role === 'heading')
    return block(`${'#'.repeat(Math.min(6, Number(element.getAttribute('aria-level') ?? tag[1]) || 2))} ${fold(text)}`);
  if (element instanceof HTMLAnchorElement && /^(https?|mailto|tel):/.test(element.href))
    return wrap('[', `](${destination(element.href)})`);
  if (tag === 'blockquote') return block(tidy(text).replace(/^/gm, '> '));
  if (tag === 'strong' || tag === 'b') return wrap('**', '**');
  if (tag === 'em') return wrap('*', '*');
  if (tag === 'del' || tag === 's') return wrap('~~', '~~');
  const { display } = getComputedStyle(element);
  return display === 'inline' || display === 'contents'
    ? text
    : display.startsWith('inline')
      ? ` ${text} `
      : block(text);
}

/**
 * Text and frame numbers by turns.
 * @param {{node: number | null}} request
 */
export const markdown = ({ node }) =>
  tidy(render(node ? elementOf(node) : document.documentElement))
    .toWellFormed()
    .split(FRAME_MARK);
