// The entry of `dist/view.js`, the script of the live view. What comes from a page is only ever set as text.

import { TaskCard } from './card.js';
import { follow } from './link.js';
import { byId } from './parts.js';

/** By desk and task. @type {Map<string, TaskCard>} */
const cards = new Map();
/** @type {import('./link.js').LinkState | null} */
let link = null;

/** @param {import('./link.js').News} line */
function onNews({ desk, pid, news }) {
  /** @param {string} task */
  const keyOf = task => `${desk} ${task}`;
  if (news?.picture) return cards.get(keyOf(news.picture.task))?.showPicture(news.picture);
  const tasks = news?.board?.tasks ?? [];
  dropCards(card => card.desk === desk && !tasks.some(({ task }) => task === card.task));
  for (const state of tasks) {
    const card = cards.get(keyOf(state.task)) ?? new TaskCard(desk, pid, state.task);
    if (!card.element.isConnected) byId('tasks').append(card.element);
    cards.set(keyOf(state.task), card);
    card.show(state);
  }
  showSummary();
}

/** @param {(card: TaskCard) => boolean} isGone */
function dropCards(isGone) {
  for (const [key, card] of cards) if (isGone(card) && cards.delete(key)) card.element.remove();
}

function showSummary() {
  const waiting = [...cards.values()].reduce((count, card) => count + card.waiting, 0);
  const live = `Live · ${cards.size} ${cards.size === 1 ? 'task' : 'tasks'}${waiting ? ` · ${waiting} waiting for you` : ''}`;
  byId('link').textContent = link === 'live' ? live : 'Not connected';
  document.title = `${waiting && link === 'live' ? `(${waiting}) ` : ''}Live view`;
  byId('empty').hidden = link !== 'live' || cards.size > 0;
  byId('lost').hidden = link !== 'lost';
  byId('locked').hidden = link !== 'locked';
  byId('tasks').inert = link !== 'live';
}

void follow(onNews, state => {
  if (state !== 'lost') dropCards(() => true);
  link = state;
  showSummary();
});
