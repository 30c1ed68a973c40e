// What the executor calls. Each function takes one JSON argument, so no text is ever spliced into source.

import { holdSecret, isPasswordField } from './aria/values.js';
import { takeNewFrames } from './dom/frames.js';
import { hasBacklog, queueBacklog, setListening, takeProbes } from './dom/probe.js';
import {
  checkChoice,
  excuseMissing,
  isPickerAsFound,
  noteMarks,
  pickerState,
  seekOption,
  startChoosing,
  surplusOption,
} from './fields/choosing.js';
import { openedEditor } from './fields/entering.js';
import { focus, focusIsPlain, focusedPassword, focusThief, locateFocus } from './fields/focus.js';
import { inspect, inspectAndAim } from './fields/inspect.js';
import { leftOnLine, offerPaste, readDisplay, startPainting } from './fields/painted.js';
import { checkSelected, countText, locateText, selectText } from './fields/selecting.js';
import { checkStaged, commitStaged, stageChoice, stageLastStep, stageValue } from './fields/staging.js';
import { redrawnToggle } from './fields/toggles.js';
import { pasteAtCaret, readBack, startTyping, unlistedEdit } from './fields/typing.js';
import { elementOf, noteUsed, numberAll } from './identity/nodes.js';
import { lift } from './input/aim.js';
import { acceptsDrop, showPath, tookFileDrop, watchDrop, watchFileDrop } from './input/drag.js';
import { dropOutcome, dropPoints, hasDropShifted, planDrop } from './input/drop.js';
import { checkChooser, dropFiles, uploadRoute } from './input/files.js';
import { arm, disarm } from './input/guard.js';
import { aim, pointerVerdict } from './input/pointer.js';
import { hasWheelMoved, holdEdge, scroll, watchWheel } from './input/scroll.js';
import { tableCandidates } from './lists/choose.js';
import { travel } from './lists/journey.js';
import { revealText, startSeeking } from './lists/seek.js';
import { startTable, takeTable } from './lists/table.js';
import { images } from './read/images.js';
import { lastingTarget, locate, locateAt } from './read/locate.js';
import { markdown } from './read/markdown.js';
import { nearMatches } from './read/near.js';
import { pageInfo, viewport } from './read/page-info.js';
import { pdfAddress, pdfFile } from './read/pdf.js';
import { spellRegion } from './read/region.js';
import { scan } from './read/scan.js';
import { redraw } from './read/screenshot.js';
import { contentDigest, find, shows } from './read/search.js';
import { whileStill } from './memo.js';
import { Refusal } from './refusal.js';
import { begin, pause, rest, settle } from './settle.js';
import { readStorage, writeStorage } from './storage/storage.js';

/** @type {Record<string, (argument: any) => unknown>} */
const functions = {
  // Starting an action, and waiting for its effects.
  /** @param {{scrolls: boolean, resumes?: boolean}} request */
  begin: ({ scrolls, resumes = false }) => {
    disarm();
    // After a scroll, a new name is a recycled row's and not the last click's doing.
    if (scrolls) noteUsed(null);
    begin(resumes);
  },
  pause,
  rest,
  settle,

  // Reading the page.
  contentDigest,
  find,
  images,
  markdown: request => whileStill(() => markdown(request)),
  origin: () => self.origin,
  pageInfo,
  pdfAddress,
  pdfFile,
  redraw,
  scan: request => whileStill(() => scan(request)),
  /** @param {{probes: number[]}} request */
  setListening: ({ probes }) => setListening(probes),
  shows,
  spellRegion,
  viewport,

  // Tables and long lists.
  holdEdge,
  revealText,
  startSeeking,
  startTable,
  tableCandidates,
  takeTable,
  travel,

  // Finding elements.
  lastingTarget,
  locate,
  locateAt,
  locateFocus,
  nearMatches,

  // Guards.
  disarm: () => void disarm(),
  /** @param {{input: 'pointer' | 'keys' | 'click', ms: number}} request */
  refuseInput: ({ input, ms }) => arm(input, null, { ms }),

  // Pointer input.
  acceptsDrop,
  aim,
  dropOutcome,
  dropPoints,
  hasDropShifted,
  hasWheelMoved,
  lift,
  planDrop,
  pointerVerdict,
  scroll,
  showPath,
  watchDrop,
  watchWheel,

  // Fields.
  checkStaged,
  commitStaged,
  focus,
  focusIsPlain,
  focusedPassword,
  focusThief,
  /** @param {{node: number}} request */
  holdSecret: ({ node }) => holdSecret(elementOf(node)),
  /** @param {{node: number}} request */
  isPasswordField: ({ node }) => isPasswordField(elementOf(node)),
  inspect,
  inspectAndAim,
  leftOnLine,
  offerPaste,
  openedEditor,
  pasteAtCaret,
  readBack,
  readDisplay,
  redrawnToggle,
  stageChoice,
  stageValue,
  stageLastStep,
  startPainting,
  startTyping,
  unlistedEdit,

  // Drawn pickers.
  checkChoice,
  excuseMissing,
  isPickerAsFound,
  noteMarks,
  pickerState,
  seekOption,
  startChoosing,
  surplusOption,

  // Selecting text.
  checkSelected,
  countText,
  locateText,
  selectText,

  // Files and storage.
  checkChooser,
  dropFiles,
  readStorage,
  tookFileDrop,
  uploadRoute,
  watchFileDrop,
  writeStorage,
};

/**
 * Resolves to `{value}` or `{refusal}`.
 * @param {string} name
 * @param {unknown} argument
 */
export async function call(name, argument) {
  try {
    return { value: (await functions[name](argument)) ?? null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { code: error.code, detail: error.detail.toWellFormed(), nodes: numberAll(error.elements) } };
  }
}

/** The elements that the backend should look up, each with its number. */
export const takeLookups = () => ({ probes: takeProbes(), frames: takeNewFrames() });

/** The backend's handles keep what is returned alive, so every batch is given in the same array. @type {unknown[]} */
const batch = [];

/**
 * A reply as JSON, the numbers of the lookups as JSON, and then their elements.
 * @param {unknown} reply
 * @param {boolean} [goesOn] the next batch of the same scan is wanted
 */
export function withLookups(reply, goesOn) {
  if (goesOn) queueBacklog();
  const { probes, frames } = takeLookups();
  /** @param {[number, Element][]} lookups */
  const numbersOf = lookups => lookups.map(([number]) => number);
  const numbers = { probes: numbersOf(probes), frames: numbersOf(frames), has_more: hasBacklog() };
  const elements = [...probes, ...frames].map(([, element]) => element);
  batch.splice(0, Infinity, JSON.stringify(reply), JSON.stringify(numbers), ...elements);
  return batch;
}
