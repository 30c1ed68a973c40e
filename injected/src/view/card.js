// One task in the live view.

import { send } from './link.js';
import { stamp, write } from './parts.js';
import { relayInput } from './relay.js';

/** A request that has only just appeared under the pointer was not the one that a click was meant for. */
const READING_MS = 600;
const STATES = { working: 'The agent has control', calling: 'Waiting for you', yours: 'You have control' };
const HOW_TO_TYPE = 'Click the picture and type. Shift+Escape leaves it. Passwords are hidden from the agent.';

export class TaskCard {
  /** How many things wait for the person. */
  waiting = 0;
  #isYours = false;
  #zoom = 1;
  #dialog = '';
  #actions = '';
  /** @type {Map<string, HTMLElement>} */
  #held = new Map();
  /** @type {object[]} */
  #gestures = [];

  /**
   * @param {string} desk
   * @param {number} pid
   * @param {string} task
   */
  constructor(desk, pid, task) {
    const { element, parts } = stamp('task');
    this.desk = desk;
    this.task = task;
    this.element = element;
    this.parts = parts;
    this.picture = /** @type {HTMLImageElement} */ (parts.picture);
    this.reply = /** @type {HTMLInputElement} */ (parts.reply);
    write(parts, { name: `task ${task} · process ${pid}` });
    parts.control.onclick = () => this.#order({ order: this.#isYours ? 'hand_back' : 'take_over' });
    parts.done.onclick = () => this.#order({ order: 'hand_back' });
    parts.accept.onclick = () => this.#gesture({ type: 'dialog', accept: true, text: this.reply.value });
    parts.dismiss.onclick = () => this.#gesture({ type: 'dialog', accept: false });
    relayInput({
      picture: this.picture,
      keys: /** @type {HTMLTextAreaElement} */ (parts.keys),
      isOn: () => this.#isYours,
      zoom: () => this.#zoom,
      send: gesture => this.#gesture(gesture),
      leave: () => parts.control.focus(),
    });
  }

  /** @param {import('./link.js').Card} card */
  show({ url, title, control, actions, held, dialog, is_scripted, no_picture }) {
    const { parts } = this;
    const [wasYours, isAsked] = [this.#isYours, control.by === 'nobody'];
    this.#isYours = control.by === 'person';
    this.waiting = held.length + Number(isAsked);
    const state = this.#isYours ? 'yours' : this.waiting ? 'calling' : 'working';
    this.element.dataset.state = state;
    write(parts, {
      title: title || 'Untitled',
      url,
      state: STATES[state],
      control: this.#isYours ? 'Hand back' : 'Take over',
      reason: control.reason ?? '',
      question: dialog?.message ?? '',
      hint: no_picture || (this.#isYours ? HOW_TO_TYPE : ''),
    });
    parts.control.classList.toggle('primary', isAsked || this.#isYours);
    parts.scripted.hidden = !is_scripted || control.by === 'agent';
    parts.done.hidden = !isAsked;
    parts.handoff.hidden = !control.reason;
    parts.keys.hidden = parts.replies.hidden = !this.#isYours;
    if (this.#isYours && !wasYours && document.activeElement === parts.control)
      parts.keys.focus({ preventScroll: true });
    parts.dialog.hidden = !dialog;
    this.reply.hidden = dialog?.type !== 'prompt';
    if (dialog && dialog.id !== this.#dialog)
      [this.#dialog, this.reply.value] = [dialog.id, dialog.default_prompt ?? ''];
    this.#showHeld(held);
    this.#showActions(actions);
  }

  /** @param {import('./link.js').Picture} picture */
  showPicture({ png, zoom }) {
    [this.picture.src, this.picture.hidden, this.#zoom] = [`data:image/png;base64,${png}`, false, zoom];
  }

  /** @param {import('./link.js').HeldWrite[]} held */
  #showHeld(held) {
    const before = [...this.#held.keys()].join();
    for (const [id, element] of this.#held) {
      if (held.some(write => write.id === id)) continue;
      if (element.contains(document.activeElement)) this.parts.control.focus({ preventScroll: true });
      element.remove();
      this.#held.delete(id);
    }
    for (const write of held.filter(({ id }) => !this.#held.has(id))) {
      this.#held.set(write.id, this.parts.held.appendChild(this.#heldElement(write)));
    }
    if (before !== [...this.#held.keys()].join()) pauseApprovals();
  }

  /** @param {import('./link.js').HeldWrite} held */
  #heldElement({ id, method, url, page, cause, fields, is_partial }) {
    const { element, parts } = stamp('held');
    write(parts, { method, url, page, cause: cause || 'the page, on its own' });
    for (const [name, value] of fields) {
      const row = /** @type {HTMLTableSectionElement} */ (parts.fields).insertRow();
      row.append(Object.assign(document.createElement('th'), { scope: 'row', textContent: name }));
      row.insertCell().textContent = value;
    }
    [parts.table.hidden, parts.partial.hidden] = [!fields.length, !is_partial];
    parts.approve.onclick = () => this.#order({ order: 'answer', request: id, approves: true });
    parts.deny.onclick = () => this.#order({ order: 'answer', request: id, approves: false });
    return element;
  }

  /** @param {import('./link.js').Line[]} actions */
  #showActions(actions) {
    if (this.#actions === (this.#actions = JSON.stringify(actions))) return;
    const rows = actions.toReversed().map(({ summary, elapsed_ms, code, message }) => {
      const { element, parts } = stamp('action');
      element.dataset.state = elapsed_ms === null ? 'running' : code ? 'failed' : 'done';
      // An accepted action's message is advice for the agent.
      write(parts, {
        summary,
        message: code ? message : '',
        outcome: elapsed_ms === null ? 'running' : code || `ok ${elapsed_ms} ms`,
      });
      return element;
    });
    this.parts.actions.replaceChildren(...rows);
    [this.parts.idle.hidden, this.parts.actions.hidden] = [rows.length > 0, !rows.length];
  }

  /** @param {object} order */
  #order(order) {
    void send(() => ({ desk: this.desk, task: this.task, ...order }));
  }

  /**
   * Those that come while an order is on its way go together in the next.
   * @param {object} gesture
   */
  #gesture(gesture) {
    if (this.#gestures.push(gesture) > 1) return;
    void send(() => ({ desk: this.desk, task: this.task, order: 'gestures', gestures: this.#gestures.splice(0) }));
  }
}

let pause = 0;

/** Any change moves the other requests' buttons too. */
function pauseApprovals() {
  /** @param {boolean} isPaused */
  const set = isPaused =>
    document.querySelectorAll('[data-part=approve]').forEach(button => button.toggleAttribute('disabled', isPaused));
  clearTimeout(pause);
  pause = setTimeout(set, READING_MS, false);
  // A new task's card is in the document by then.
  queueMicrotask(() => set(true));
}
