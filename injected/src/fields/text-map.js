// The text that an element shows, with the way from a place in it to the nodes and back.

import { isDecoration, isPassword } from '../aria/values.js';
import { UNRENDERED, isInputOrTextArea } from '../dom/elements.js';
import { renderedChildrenOf } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';

/**
 * @typedef {object} Run
 * @property {Text | HTMLInputElement | HTMLTextAreaElement} node
 * @property {number} offset where it starts in the node
 * @property {number} start where it starts in the whole text
 * @property {number} end
 */

/** Editors pad their text with characters that have no width. */
const DRAWN_CHARACTERS = /[^\u200b\ufeff\u00ad]+/g;

export class TextMap {
  text = '';
  /** @type {Run[]} */
  runs = [];

  /** @param {Element} root */
  constructor(root) {
    this.#addContent(root, getComputedStyle(root), root instanceof HTMLElement && root.isContentEditable);
  }

  /**
   * @param {Element} element
   * @param {CSSStyleDeclaration} style
   * @param {boolean} isEditor
   */
  #addContent(element, style, isEditor) {
    for (const child of renderedChildrenOf(element, style)) {
      if (child instanceof Text && style.visibility === 'visible') {
        for (const { index, 0: part } of child.data.matchAll(DRAWN_CHARACTERS)) this.#addRun(child, index, part);
      }
      if (!(child instanceof Element) || UNRENDERED.has(child.localName) || (isEditor && isDecoration(child))) continue;
      const own = getComputedStyle(child);
      if (own.display === 'none' || child instanceof HTMLSelectElement) continue;
      const isField = isInputOrTextArea(child);
      const breaksLine = isField || child.localName === 'br' || !/^(inline|contents)/.test(own.display);
      if (breaksLine) this.#breakLine();
      if (!isField) this.#addContent(child, own, child instanceof HTMLElement && child.isContentEditable);
      else if (child.selectionStart !== null && !isPassword(child) && isVisible(child))
        this.#addRun(child, 0, child.value);
      if (breaksLine) this.#breakLine();
    }
  }

  /**
   * @param {Run['node']} node
   * @param {number} offset
   * @param {string} part
   */
  #addRun(node, offset, part) {
    this.runs.push({ node, offset, start: this.text.length, end: this.text.length + part.length });
    this.text += part;
  }

  #breakLine() {
    if (this.runs.at(-1)?.end === this.text.length) this.text += '\n';
  }

  /**
   * The runs that a part of the text lies in.
   * @param {{start: number, end: number}} part
   */
  runsOf({ start, end }) {
    return this.runs.filter(run => run.end > start && run.start < end);
  }

  /**
   * The arguments of `setBaseAndExtent` for a part of the text, which has to lie in some run.
   * @param {{start: number, end: number}} part
   * @returns {[Node, number, Node, number]}
   */
  endsOf(part) {
    const runs = this.runsOf(part);
    const [first, last] = [runs[0], runs[runs.length - 1]];
    const from = first.offset + Math.max(part.start - first.start, 0);
    return [first.node, from, last.node, last.offset + Math.min(part.end, last.end) - last.start];
  }

  /**
   * Where a point of the tree is in the text.
   * @param {Node} node
   * @param {number} offset
   */
  placeOf(node, offset) {
    const own = this.runs.findLast(run => run.node === node && run.offset <= offset);
    if (own) return Math.min(own.start + offset - own.offset, own.end);
    const point = document.createRange();
    point.setStart(node, offset);
    const root = node.getRootNode();
    const next = this.runs.find(
      run => run.node.getRootNode() === root && point.comparePoint(run.node, run.offset) >= 0,
    );
    return next?.start ?? this.text.length;
  }
}
