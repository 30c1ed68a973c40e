// The caret and the selection of a field or an editor whose text is in the document.

import { isInputOrTextArea } from '../dom/elements.js';
import { nextFrame } from '../dom/scheduling.js';
import { contains, parentOf } from '../dom/tree.js';
import { mayHoldUndrawnLines, moveToEnd } from './steering.js';
import { TextMap } from './text-map.js';

/** @typedef {{head: string, selected: string, tail: string}} Split a text, cut at the ends of its selection */

/**
 * The document's selection, if it lies inside an element.
 * @param {Element} element
 * @returns {AbstractRange | null}
 */
export function selectionIn(element) {
  const [selection, root] = [getSelection(), element.getRootNode()];
  if (!selection?.rangeCount) return null;
  // From outside a shadow root, a selection in it is reported as around the host.
  const isInShadow = root instanceof ShadowRoot && 'getComposedRanges' in selection;
  const range = isInShadow ? selection.getComposedRanges({ shadowRoots: [root] })[0] : selection.getRangeAt(0);
  const isInside = (/** @type {Node} */ node) => contains(element, node instanceof Element ? node : parentOf(node));
  return range && isInside(range.startContainer) && isInside(range.endContainer) ? range : null;
}

/**
 * It is `null` where the browser does not tell, as for an email or a number field.
 * @param {Element} field
 * @returns {Split | null}
 */
export function splitAtSelection(field) {
  /** @type {(text: string, start: number, end: number) => Split} */
  const split = (text, start, end) => ({
    head: text.slice(0, start),
    selected: text.slice(start, end),
    tail: text.slice(end),
  });
  if (isInputOrTextArea(field)) {
    const { value, selectionStart, selectionEnd } = field;
    return selectionStart === null || selectionEnd === null ? null : split(value, selectionStart, selectionEnd);
  }
  const range = selectionIn(field);
  if (!range) return null;
  const map = new TextMap(field);
  const start = map.placeOf(range.startContainer, range.startOffset);
  return split(map.text, start, map.placeOf(range.endContainer, range.endOffset));
}

/**
 * Puts the caret of a focused editor after its last line.
 * @param {Element} editor
 */
export async function placeCaretAtEnd(editor) {
  // An editor may put back its own selection just after it gets the focus.
  await nextFrame();
  if (!(mayHoldUndrawnLines(editor) && moveToEnd(editor))) {
    getSelection()?.selectAllChildren(editor);
    getSelection()?.collapseToEnd();
    // From after the last block to the end of its last line.
    getSelection()?.modify('move', 'forward', 'lineboundary');
  }
  // It learns of a new selection by an event.
  await nextFrame();
}
