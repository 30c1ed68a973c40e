// A page or a subtree as Markdown, with its links and tables.

import { roleOf } from '../aria/roles.js';
import { sortOf } from '../aria/states.js';
import { GAP_MARK, isEditorGap, valueOf } from '../aria/values.js';
import { isInlineFlow, keepsSpaces } from '../dom/css.js';
import { isFrame, isNativeField } from '../dom/elements.js';
import { frameNumber } from '../dom/frames.js';
import { isTextInvisible, isVisible } from '../dom/visibility.js';
import { elementOf } from '../identity/nodes.js';
import {
  FRAME_MARK,
  block,
  codeBlock,
  codeSpan,
  escapeText,
  escapeUrl,
  finish,
  heading,
  list,
  prose,
  quote,
  span,
  table,
  tidy,
} from './markdown-syntax.js';
import { embeddedAddressOf, pdfAddress } from './pdf.js';
import { CELLS, isRendered, isRenderedElement, shownChildrenOf } from './rendered.js';
import { tableBehind } from './unseen.js';
import { Walk } from './walk.js';

/** Whether the Markdown that is being written has the addresses of links and images. */
let hasAddresses = true;

/**
 * Returns text by turns with what stands within it: a frame's number, or an address that may be a PDF's.
 * @param {{node: number | null, links?: boolean}} request
 */
export function markdown({ node, links = true }) {
  const pdf = pdfAddress();
  if (pdf) return ['', pdf];
  hasAddresses = links;
  const root = node ? elementOf(node) : document.documentElement;
  return finish(render(root)).toWellFormed().split(FRAME_MARK);
}

/**
 * @param {Element} element
 * @returns {string}
 */
function render(element) {
  if (!isRendered(element)) return '';
  const [tag, role] = [element.localName, roleOf(element)];
  const leaf = renderLeaf(element, tag);
  if (leaf !== null) return leaf;
  // A table that holds tables is there for layout.
  if (/^(table|grid|treegrid)$/.test(role) && !element.querySelector('table')) return renderTable(element);
  if (tag === 'ul' || tag === 'ol') return renderList(element);
  const code = codeLinesOf(element);
  if (code.includes('\n')) return codeBlock(code);
  return markUp(renderChildren(element), element, tag, role);
}

/**
 * The lines of a block that is set as code, as an editor's is: in a fixed-width font, and not reflowed.
 * @param {Element} element
 */
function codeLinesOf(element) {
  const style = getComputedStyle(element);
  const isSetAsCode = /^(pre|nowrap|break-spaces)/.test(style.whiteSpace) && style.fontFamily.includes('monospace');
  if (!isSetAsCode || isInlineFlow(style.display) || element.querySelector('a[href], table, iframe, pre')) return '';
  const { items } = new Walk({ whole: true, wholeLines: true }).from(element);
  return items.flatMap(item => (item.kind === 'text' ? item.text.replaceAll(FRAME_MARK, '') : [])).join('\n');
}

/**
 * An element whose children are not rendered one by one, or `null` for any other.
 * @param {Element} element
 * @param {string} tag
 */
function renderLeaf(element, tag) {
  if (isFrame(element)) return isVisible(element) ? block(FRAME_MARK + frameNumber(element) + FRAME_MARK) : '';
  const embedded = embeddedAddressOf(element);
  if (embedded) return isVisible(element) ? block(FRAME_MARK + embedded + FRAME_MARK) : '';
  const isReplaced = isNativeField(element) || element instanceof HTMLImageElement;
  if (isReplaced && getComputedStyle(element).visibility !== 'visible') return '';
  if (element.matches('input:is([type=checkbox], [type=radio])')) return element.matches(':checked') ? '[x] ' : '[ ] ';
  if (isNativeField(element)) return renderValue(valueOf(element).replaceAll(FRAME_MARK, ''));
  if (element instanceof HTMLImageElement) return renderImage(element);
  if (tag === 'canvas') return renderCanvas(element);
  if (isEditorGap(element)) return block(GAP_MARK);
  if (tag === 'br') return '\n';
  if (tag === 'hr') return block('---');
  if (element instanceof HTMLElement && (tag === 'pre' || tag === 'code')) {
    const code = element.innerText.replaceAll(FRAME_MARK, '');
    return tag === 'pre' ? codeBlock(code) : codeSpan(code);
  }
  return null;
}

/**
 * An agent may select a field's text or type it back, so it is set as code rather than escaped.
 * @param {string} value
 */
function renderValue(value) {
  if (value.trim().includes('\n')) return codeBlock(value);
  return ` ${escapeText(value) === value ? value : codeSpan(value)} `;
}

/** @param {Element} canvas */
function renderCanvas(canvas) {
  const rows = isVisible(canvas) ? [...(tableBehind(canvas)?.querySelectorAll('tr, [role=row]') ?? [])] : [];
  /** @param {Element} cell */
  const cellOf = cell => ({ text: escapeText(cell.textContent ?? ''), rowSpan: 1, colSpan: 1 });
  return table(rows.map(row => [...row.querySelectorAll(CELLS)].map(cellOf)));
}

/** @param {HTMLImageElement} image */
function renderImage(image) {
  if (!image.alt) return '';
  if (!hasAddresses) return `[${escapeText(image.alt)}]`;
  return `![${escapeText(image.alt)}](${image.src.startsWith('data:') ? '' : escapeUrl(image.src)})`;
}

/**
 * @param {Element} element
 * @returns {string}
 */
function renderChildren(element) {
  const style = getComputedStyle(element);
  let [text, endsInSpace] = ['', false];
  for (const child of shownChildrenOf(element, style)) {
    let part = '';
    if (child instanceof Element) part = render(child);
    else if (child instanceof Text) part = renderText(child, element, style);
    if (endsInSpace) part = part.replace(/^ +/, '');
    if (part) endsInSpace = /\s/.test(part.slice(-1));
    text += part;
  }
  return text;
}

/**
 * @param {Text} node
 * @param {Element} parent
 * @param {CSSStyleDeclaration} style the parent's
 */
function renderText(node, parent, style) {
  const isShown = style.visibility === 'visible' && (!node.data.trim() || !isTextInvisible(parent, style));
  return isShown ? prose(node.data, keepsSpaces(style.whiteSpace)) : '';
}

/**
 * Puts an element's own marks around the Markdown of its children.
 * @param {string} text
 * @param {Element} element
 * @param {string} tag
 * @param {string} role
 */
function markUp(text, element, tag, role) {
  if (!text.trim()) return text && ' ';
  if (role === 'heading') return heading(text, Number(element.getAttribute('aria-level') ?? tag[1]));
  if (hasAddresses && element instanceof HTMLAnchorElement && /^(https?|mailto|tel):/.test(element.href))
    return span(text, '[', `](${escapeUrl(element.href)})`);
  if (tag === 'blockquote') return quote(text);
  if (tag === 'strong' || tag === 'b') return span(text, '**');
  if (tag === 'em') return span(text, '*');
  if (tag === 'del' || tag === 's') return span(text, '~~');
  const { display } = getComputedStyle(element);
  if (isInlineFlow(display)) return text;
  return display.startsWith('inline') ? ` ${text} ` : block(text);
}

/**
 * @param {Element} element
 * @returns {Element[]}
 */
const rowsIn = element =>
  shownChildrenOf(element).flatMap(child => {
    if (!isRenderedElement(child)) return [];
    return roleOf(child) === 'row' ? [child] : rowsIn(child);
  });

/**
 * A row's cells, through the wrappers that a grid puts around groups of them.
 * @param {Element} element
 * @returns {import('./markdown-syntax.js').Cell[]}
 */
const cellsOf = element =>
  shownChildrenOf(element)
    .filter(isRenderedElement)
    .flatMap(cell => {
      if (!cell.matches(CELLS) && cell.querySelector(CELLS)) return cellsOf(cell);
      const { rowSpan = 1, colSpan = 1 } = /** @type {Partial<HTMLTableCellElement>} */ (cell);
      const sort = sortOf(cell);
      return { text: renderChildren(cell) + (sort && ` (sorted ${sort})`), rowSpan, colSpan };
    });

/** @param {Element} element */
function renderTable(element) {
  const body = table(rowsIn(element).map(cellsOf));
  const caption = element instanceof HTMLTableElement && element.caption ? block(renderChildren(element.caption)) : '';
  return body && caption + body;
}

/** @param {Element} element */
function renderList(element) {
  const items = shownChildrenOf(element).flatMap(
    child => (isRenderedElement(child) && tidy(renderChildren(child))) || [],
  );
  return list(items, element instanceof HTMLOListElement ? element.start : null);
}
