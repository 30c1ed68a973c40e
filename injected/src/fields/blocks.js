// Editors of one block, as each paragraph of a block editor is.

import { editorText } from '../aria/values.js';
import { isInlineFlow } from '../dom/css.js';
import { nextFrame } from '../dom/scheduling.js';
import { parentOf } from '../dom/tree.js';
import { paste } from './clipboard.js';
import { linesOf } from './compare.js';

/**
 * Whether an editor holds its text itself, with no paragraphs inside.
 * @param {Element} editor
 */
export const isOneBlock = editor => [...editor.children].every(child => isInlineFlow(getComputedStyle(child).display));

/**
 * Readies a block for the keys that clear it. Select-all in a block that is selected already takes the other blocks
 * too, so the text is selected only as Backspace comes. Returns the listener that does so.
 * @param {Element} block
 */
export function selectOnBackspace(block) {
  getSelection()?.collapse(block, block.childNodes.length);
  return (/** @type {Event} */ event) => {
    const isBackspace = event instanceof KeyboardEvent && event.type === 'keydown' && event.key === 'Backspace';
    if (isBackspace) getSelection()?.selectAllChildren(block);
  };
}

/**
 * The text as markup, so that an editor does not take it for Markdown. A blank line starts a paragraph.
 * @param {string} text
 */
function markupOf(text) {
  const paragraphs = text.split(/\n{2,}/).map((lines, _, all) => {
    const paragraph = document.createElement(all.length > 1 ? 'p' : 'span');
    paragraph.innerText = lines;
    return paragraph.outerHTML;
  });
  return paragraphs.join('');
}

/** Each block of an editor may have a few wrappers of its own inside the list of blocks. */
const MAX_BLOCK_LEVELS = 4;

/** @param {Element} block */
function regionAround(block) {
  let region = block;
  for (let level = 0; level < MAX_BLOCK_LEVELS && region !== document.body; level++)
    region = parentOf(region) ?? region;
  return region;
}

/**
 * Pastes several lines into an editor of one block, which would join them if they were inserted. If the page takes
 * them, this returns a test of whether they now show, since it may spread them over new blocks.
 * @param {Element} block
 * @param {string} text
 */
export async function pasteIntoBlock(block, text) {
  const region = regionAround(block);
  const shown = () => linesOf(editorText(region)).join('\n');
  /** @param {string} whole */
  const timesIn = whole => whole.split(linesOf(text).join('\n')).length;
  const before = shown();
  if (paste(block, text, markupOf(text))) await nextFrame();
  // A page may claim a paste only to forbid it.
  if (block.isConnected && shown() === before) return null;
  return () => timesIn(shown()) > timesIn(before);
}
