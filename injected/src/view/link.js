// The live view's connection to `gormes-browser watch`. The types are those of `src/desk`.

import { byId } from './parts.js';

/**
 * @typedef {{number: number, summary: string, elapsed_ms: number | null, code: string, message: string}} Line
 * @typedef {{id: string, method: string, url: string, page: string, cause: string, fields: string[][], is_partial: boolean}} HeldWrite
 * @typedef {{task: string, png: string, zoom: number}} Picture
 * @typedef {object} Card
 * @property {string} task
 * @property {string} url
 * @property {string} title
 * @property {{by: 'agent' | 'nobody' | 'person', reason?: string}} control
 * @property {Line[]} actions
 * @property {HeldWrite[]} held
 * @property {{id: string, type: string, message: string, default_prompt?: string} | null} dialog
 * @property {boolean} is_scripted
 * @property {string} no_picture
 * @typedef {{desk: string, pid: number, news: {board?: {tasks: Card[]}, picture?: Picture} | null}} News
 * @typedef {'live' | 'lost' | 'locked'} LinkState
 */

const RETRY_MS = 1000;
const COMPLAINT_MS = 6000;

/** It leaves the address, so that it is in no history and on no shared screen, and stays with this tab alone. */
function headers() {
  if (location.hash) {
    sessionStorage.setItem('token', location.hash.slice(1));
    history.replaceState(null, '', '/');
  }
  return { authorization: `Bearer ${encodeURIComponent(sessionStorage.getItem('token') ?? '')}` };
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @param {(line: News) => void} onNews
 */
async function readLines(body, onNews) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line) onNews(JSON.parse(line));
  }
}

/**
 * @param {(line: News) => void} onNews
 * @param {(state: LinkState) => void} onState
 */
export async function follow(onNews, onState) {
  for (;;) {
    const response = await fetch('/news', { headers: headers() }).catch(() => null);
    if (response?.ok && response.body) {
      onState('live');
      await readLines(response.body, onNews).catch(() => {});
    }
    onState(response?.status === 401 ? 'locked' : 'lost');
    await new Promise(resolve => setTimeout(resolve, RETRY_MS));
  }
}

/** Orders arrive as they were given, so that a hand-back never overtakes the last keys. */
let lastOrder = Promise.resolve(true);

/**
 * Resolves to whether it was carried out, and says so if not.
 * @param {() => object} order asked for when its turn has come
 */
export function send(order) {
  return (lastOrder = lastOrder.then(async () => {
    const request = { method: 'POST', headers: headers(), body: JSON.stringify(order()) };
    const response = await fetch('/orders', request).catch(() => null);
    if (response?.ok) return true;
    byId('complaint').textContent = (await response?.text().catch(() => '')) || 'The view is disconnected.';
    setTimeout(() => byId('complaint').replaceChildren(), COMPLAINT_MS);
    return false;
  }));
}
