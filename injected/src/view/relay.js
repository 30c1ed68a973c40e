// Turns a person's mouse, touch, wheel, keys and paste on a task's picture into gestures for its tab.

const BUTTONS = ['left', 'middle', 'right'];
/** CSS pixels. A finger that moves further scrolls, and a press further from the last starts a new count. */
const SLOP = 6;
const DOUBLE_CLICK_MS = 400;
/** By a wheel event's `deltaMode`. */
const WHEEL_PIXELS = [1, 16, 600];
/** These are sent with the key that they modify, or come as text. */
const UNSENT_KEYS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'Dead', 'Process', 'Unidentified'];

/**
 * @typedef {object} Screen
 * @property {HTMLImageElement} picture
 * @property {HTMLTextAreaElement} keys an unseen field that has the focus for the picture
 * @property {() => boolean} isOn
 * @property {() => number} zoom the picture's pixels to a CSS pixel of the tab
 * @property {(gesture: object) => void} send
 * @property {() => void} leave moves the focus on
 */

/**
 * In the bits of `Modifiers`.
 * @param {MouseEvent | KeyboardEvent} event
 */
const modifiersOf = event =>
  [event.altKey, event.ctrlKey, event.metaKey, event.shiftKey].reduce((bits, isHeld, at) => bits | (+isHeld << at), 0);

/** @param {Screen} screen */
export function relayInput(screen) {
  relayPointer(screen);
  relayKeys(screen);
}

/** @param {Screen} screen */
function relayPointer({ picture, keys, isOn, zoom, send }) {
  /** @type {{at: number[], time: number, count: number, button: string}} */
  let press = { at: [0, 0], time: -Infinity, count: 0, button: 'left' };
  /** @type {'up' | 'down' | 'touching' | 'panning'} */
  let phase = 'up';
  let last = [0, 0];

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width } = picture.getBoundingClientRect();
    return [clientX - left, clientY - top].map(length => (length * picture.naturalWidth) / width / zoom());
  }
  /** @param {number[]} at */
  const isNearPress = at => Math.hypot(at[0] - press.at[0], at[1] - press.at[1]) <= SLOP;
  /**
   * @param {'down' | 'up'} type
   * @param {MouseEvent} event
   */
  const button = (type, event) =>
    send({ type, at: pointOf(event), button: press.button, count: press.count, modifiers: modifiersOf(event) });

  picture.onpointerdown = event => {
    if (!isOn() || phase !== 'up') return;
    const at = pointOf(event);
    const count = event.timeStamp - press.time < DOUBLE_CLICK_MS && isNearPress(at) ? (press.count % 3) + 1 : 1;
    [press, last] = [{ at, time: event.timeStamp, count, button: BUTTONS[event.button] ?? 'left' }, at];
    phase = event.pointerType === 'touch' ? 'touching' : 'down';
    picture.setPointerCapture(event.pointerId);
    send({ type: 'move', to: at });
    if (phase === 'down') button('down', event);
  };
  picture.onpointermove = event => {
    if (!isOn()) return;
    const to = pointOf(event);
    if (phase === 'touching' && !isNearPress(to)) phase = 'panning';
    if (phase === 'panning') send({ type: 'wheel', at: press.at, by: [last[0] - to[0], last[1] - to[1]] });
    else if (phase !== 'touching') send({ type: 'move', to, held: phase === 'down' ? press.button : null });
    last = to;
  };
  picture.onpointerup = picture.onpointercancel = event => {
    const isTap = phase === 'touching' && event.type === 'pointerup';
    if (isOn() && isTap) button('down', event);
    if (isOn() && (isTap || phase === 'down')) button('up', event);
    phase = 'up';
  };
  picture.oncontextmenu = picture.onmousedown = event => {
    if (!isOn()) return;
    event.preventDefault();
    keys.focus({ preventScroll: true });
  };
  picture.onwheel = event => {
    if (!isOn()) return;
    event.preventDefault();
    const by = [event.deltaX, event.deltaY].map(delta => delta * WHEEL_PIXELS[event.deltaMode]);
    send({ type: 'wheel', at: pointOf(event), by });
  };
}

/** @param {Screen} screen */
function relayKeys({ keys, send, leave }) {
  keys.onkeydown = event => {
    const { key } = event;
    const isPaste =
      ((event.ctrlKey || event.metaKey) && key.toLowerCase() === 'v') || (event.shiftKey && key === 'Insert');
    if (event.isComposing || isPaste || UNSENT_KEYS.includes(key)) return;
    event.preventDefault();
    // Tab belongs to the task's page, so the keyboard needs another way out.
    if (key === 'Escape' && event.shiftKey) return leave();
    // AltGr, and a Mac's Option, have already made the character.
    const isComposed = event.getModifierState('AltGraph') || (event.altKey && /^\P{ASCII}$/u.test(key));
    send({ type: 'key', key, modifiers: isComposed ? 0 : modifiersOf(event) });
  };
  // A paste, an input method and a phone's keyboard all arrive as text in the field.
  const flush = () => {
    if (keys.value) send({ type: 'text', text: keys.value.toWellFormed() });
    keys.value = '';
  };
  keys.addEventListener('input', event => void (/** @type {InputEvent} */ (event).isComposing || flush()));
  keys.addEventListener('compositionend', flush);
}
