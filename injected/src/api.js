// What the executor calls. Each function takes one JSON argument, so no text is ever spliced into source.

import { aimAt, dropPoints, lift, showPath, vetterOf } from './aim.js';
import { isPassword } from './aria.js';
import { Refusal, focusedElement, isFrame, pageInfo } from './dom.js';
import {
  checkStaged,
  commitStaged,
  inspect,
  readBack,
  stageChoice,
  stageValue,
  startTyping,
  takeFocus,
} from './edit.js';
import { acceptsDrop, dropFiles, giveFiles, uploadRoute, watchDrop } from './files.js';
import { forgetFrames, frameElement, takeNewFrames } from './frames.js';
import { arm, disarm, listen, pointerVerdict } from './guard.js';
import { lastingTarget, locate, locateAt } from './locate.js';
import { markdown } from './markdown.js';
import { elementOf, noteUsed, numberAll, numberOf } from './nodes.js';
import { images, redraw, viewport } from './picture.js';
import { adoptRoots, forgetProbes, setListening, takeProbes } from './probe.js';
import { scan } from './scan.js';
import { scroll } from './scroll.js';
import { find, shows } from './search.js';
import { begin, pause, rest, settle } from './settle.js';
import { readStorage, writeStorage } from './storage.js';

/**
 * Checks the element and, given `guard`, arms the guard in the same turn.
 * @param {import('./aim.js').Aim & {guard: {ms: number, clicks: number} | null, picks: boolean}} request
 */
async function aim(request) {
  const option = request.picks ? elementOf(request.node) : null;
  const list = option instanceof HTMLOptionElement && option.closest('select');
  if (list) return { points: [], list: numberOf(list) };
  const { element, points } = await aimAt(request);
  if (request.guard) {
    noteUsed(element);
    arm('pointer', element, { ...request.guard, vet: vetterOf(request, element, points) });
  }
  const { left, top, width, height } = element.getBoundingClientRect();
  return { points, box: [left, top, width, height] };
}

/**
 * Saves a round trip where a field of the top document is ready for keys. `aim` deals with every other case.
 * @param {{node: number, point: import('./aim.js').Point | null}} request
 */
async function inspectAndAim({ node, point }) {
  const control = inspect({ node });
  if (!control.field || control.field.kind === 'select' || window !== top) return control;
  try {
    await aimAt({ node, point, at: null, attempt: 0, lastTry: false, reveal: false });
    return { ...control, reached: true };
  } catch (error) {
    if (error instanceof Refusal) return control;
    throw error;
  }
}

/** @type {Record<string, (argument: any) => unknown>} */
const functions = {
  acceptsDrop,
  aim,
  checkStaged,
  commitStaged,
  dropFiles,
  dropPoints,
  find,
  images,
  inspect,
  inspectAndAim,
  lastingTarget,
  lift,
  locate,
  locateAt,
  markdown,
  pause,
  pointerVerdict,
  readBack,
  redraw,
  rest,
  scroll,
  settle,
  showPath,
  shows,
  stageChoice,
  stageValue,
  startTyping,
  uploadRoute,
  viewport,
  watchDrop,
  /** @param {{scrolls: boolean}} request */
  begin: ({ scrolls }) => {
    disarm();
    // After a scroll, a new name is a recycled row's and not the last click's doing.
    if (scrolls) noteUsed(null);
    begin();
  },
  /** @param {Parameters<typeof scan>[0] & {afresh?: boolean}} request `afresh`: the backend holds no earlier lookups */
  scan: request => {
    if (request.afresh) {
      forgetProbes();
      forgetFrames();
    }
    return scan(request);
  },
  disarm: () => void disarm(),
  /** @param {{node: number, ms: number}} request */
  focus: ({ node, ms }) => {
    takeFocus(elementOf(node));
    arm('keys', elementOf(node), { ms });
  },
  /** @param {{input: 'pointer' | 'keys' | 'click', ms: number}} request */
  refuseInput: ({ input, ms }) => arm(input, null, { ms }),
  /** @param {{probes: number[]}} request */
  setListening: ({ probes }) => setListening(probes),
  pageInfo,
  focusIsPlain: () => {
    const focused = focusedElement();
    noteUsed(focused);
    return !focused || !(isPassword(focused) || isFrame(focused));
  },
  readStorage,
  writeStorage,
};

/**
 * Resolves to `{value}` or `{refusal}`.
 * @param {string} name
 * @param {unknown} argument
 */
async function call(name, argument) {
  try {
    return { value: (await functions[name](argument)) ?? null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { code: error.code, detail: error.detail.toWellFormed(), nodes: numberAll(error.elements) } };
  }
}

/** The elements that the backend should look up, after their numbers: probes, then frames. */
function takeLookups() {
  const [probes, frames] = [takeProbes(), takeNewFrames()];
  if (!probes.length && !frames.length) return null;
  const numbers = JSON.stringify([probes, frames].map(list => list.map(([number]) => number)));
  return [numbers, ...[...probes, ...frames].map(([, element]) => element)];
}

listen();
// The rest pass DOM nodes, which JSON cannot.
Object.defineProperty(globalThis, 'gormes', {
  value: { call, takeLookups, adoptRoots, elementOf, frameElement, giveFiles },
});
