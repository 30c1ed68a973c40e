// Copying from an editor and pasting into it by events of our own. The system's clipboard is left alone.

import { isInputOrTextArea } from '../dom/elements.js';

/**
 * What copying would take. With nothing selected, most editors give the caret's line.
 * @param {Element} editor
 */
export function copiedText(editor) {
  const init = { clipboardData: new DataTransfer(), bubbles: true, cancelable: true, composed: true };
  const copy = new ClipboardEvent('copy', init);
  editor.dispatchEvent(copy);
  const own = isInputOrTextArea(editor) ? editor.value.slice(editor.selectionStart ?? 0, editor.selectionEnd ?? 0) : '';
  return (copy.clipboardData?.getData('text/plain') || own).replaceAll('\r\n', '\n');
}

/**
 * Returns whether the editor said that it took the text, by cancelling the event or keeping it to itself.
 * @param {Element} editor
 * @param {string} text
 * @param {string} [html]
 */
export function paste(editor, text, html) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  if (html) clipboardData.setData('text/html', html);
  // Firefox takes the text as `data`.
  const init = { clipboardData, dataType: 'text/plain', data: text, bubbles: true, cancelable: true, composed: true };
  const event = new ClipboardEvent('paste', init);
  let hasBubbled = false;
  const note = () => (hasBubbled = true);
  addEventListener('paste', note);
  editor.dispatchEvent(event);
  removeEventListener('paste', note);
  return event.defaultPrevented || !hasBubbled;
}
