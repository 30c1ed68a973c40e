// Scrolling until a text shows, in lists that draw or load their rows as they go.

import { valueOf } from '../aria/values.js';
import { UNRENDERED, isInputOrTextArea } from '../dom/elements.js';
import { nextFrame } from '../dom/scheduling.js';
import { childrenOf } from '../dom/tree.js';
import { hasArea } from '../geometry.js';
import { elementOf } from '../identity/nodes.js';
import { stepFor, tracksFor } from '../input/scroll.js';
import { find } from '../read/search.js';
import { normalizeWhiteSpace } from '../text.js';
import { Doubts } from './doubts.js';
import { BRIEF_MS, LONG_MS, Patience, setOut } from './journey.js';
import { awaitLoaded } from './loading.js';

/** @import { Track } from '../dom/scrolling.js' */
/** @import { Journey } from './journey.js' */
/** @typedef {{start: number, end: number, texts: Map<number, string>}} Line measured from the content's origin */

/** A blank stretch of more than this share of the pane is where the drawn rows end. */
const GAP_SHARE = 0.5;
/** What is drawn further ahead than this many screens is no virtual list's, and may load as it comes into view. */
const MAX_LEAP_SCREENS = 3;

/**
 * The texts in a pane, line by line in the track's direction.
 * @param {Track} track
 */
function linesIn(track) {
  const { offset } = track;
  /** @type {{start: number, end: number, text: string}[]} */
  const pieces = [];
  /** @param {Element} element */
  const visit = element => {
    if (UNRENDERED.has(element.localName)) return;
    let text = isInputOrTextArea(element) ? valueOf(element) : '';
    for (const child of childrenOf(element)) {
      if (child instanceof Element) visit(child);
      else if (child instanceof Text) text += child.data;
    }
    const box = text.trim() && element.getBoundingClientRect();
    if (box && hasArea(box)) pieces.push({ ...track.spanOf(box), text });
  };
  visit(track.pane);
  /** @type {Line[]} */
  const lines = [];
  for (const { start, end, text } of pieces.sort((a, b) => a.start - b.start)) {
    const line = lines.at(-1);
    if (line && Math.abs(line.start - start - offset) < 1) line.texts.set(line.texts.size, text);
    else lines.push({ start: start + offset, end: end + offset, texts: new Map([[0, text]]) });
  }
  return lines;
}

/**
 * The lines that go on from a place without a gap.
 * @param {Track} track
 * @param {number} place
 */
function linesFrom(track, place) {
  const gap = GAP_SHARE * track.view.size;
  let reach = place;
  return linesIn(track).filter(({ start, end }) => {
    if (end <= place + 1 || start > reach + gap) return false;
    reach = Math.max(reach, end);
    return true;
  });
}

/**
 * All the text under a node, drawn or not, which is cheap to get.
 * @param {Node} node
 * @returns {string}
 */
function rawTextOf(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (UNRENDERED.has(node.localName)) return '';
  return isInputOrTextArea(node) ? valueOf(node) : childrenOf(node).map(rawTextOf).join('');
}

/**
 * Brings the text into view if it is drawn. The search is slow, so it runs only if each word is there.
 * @param {string} text
 * @param {Element} root
 * @param {string} raw the root's raw text
 */
function reveal(text, root, raw) {
  const haystack = normalizeWhiteSpace(raw).toLowerCase();
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.every(word => haystack.includes(word)) && find({ text, reveal: 0 }, root).count > 0;
}

/** @param {{text: string, node: number | null}} request */
export function revealText({ text, node }) {
  const root = node ? elementOf(node) : document.documentElement;
  return reveal(text, root, rawTextOf(root));
}

/** @param {Line} line */
const wordsOf = line => [...line.texts.values()].join();

/**
 * A list that has grown pushes on what stood after it, such as a tall footer, and the view with that. Goes back to the
 * list's new end, which must show for it to grow again.
 * @param {Track} track
 * @param {Line[]} before
 * @param {Line[]} lines
 */
function returnToGrowth(track, before, lines) {
  const known = new Set(before.map(wordsOf));
  const last = lines.findLast(line => !known.has(wordsOf(line)));
  const behind = last ? track.offset + track.view.start - last.start : 0;
  if (behind > 0) track.hurryBy(-behind - track.view.size / 2);
}

/**
 * Returns whether the text was found before the track's end.
 * @param {Track} track
 * @param {string} text
 * @returns {Journey<boolean>}
 */
async function* seekAlong(track, text) {
  const { pane } = track;
  // A list may load more only when its end is on the screen.
  if (!track.isPage) pane.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const doubts = new Doubts();
  let searched = '';
  let changes = -1;
  const isFound = () => {
    const raw = rawTextOf(pane);
    if (raw === searched) return false;
    searched = raw;
    changes++;
    return reveal(text, pane, raw);
  };
  /** @param {Line[]} lines */
  const endOf = lines => lines.reduce((end, line) => Math.max(end, line.end), -Infinity);
  const inView = () => ({ start: track.offset + track.view.start, end: track.offset + track.view.end });

  if (isFound()) return true;
  const first = linesFrom(track, inView().start);
  doubts.trust(first);
  /** All that lies before this has been searched. */
  let frontier = Math.max(endOf(first), inView().start);
  const extentOf = () => (track.isVertical ? pane.scrollHeight : pane.scrollWidth);
  const firstExtent = extentOf();
  let [extent, known] = [firstExtent, linesIn(track)];
  for (;;) {
    if (extentOf() > extent) {
      const lines = linesIn(track);
      extent = extentOf();
      returnToGrowth(track, known, lines);
      [known, frontier] = [lines, Math.max(endOf(linesFrom(track, inView().start)), inView().start)];
      await nextFrame();
    }
    extent = Math.min(extent, extentOf());
    const [step, { size }] = [stepFor(pane, track.isVertical), track.view];
    const ahead = frontier - inView().start;
    const mayLeap = changes > 0 && extent === firstExtent && ahead < MAX_LEAP_SCREENS * size;
    const hasMoved = track.hurryBy(mayLeap ? Math.max(step, ahead - (size - step) / 2) : step) > 0;
    const changesBefore = changes;
    if (hasMoved && inView().end < frontier) {
      await nextFrame();
      if (isFound()) return true;
      yield 'moving';
      continue;
    }

    const patience = new Patience();
    /** @type {Line[]} */
    let lines = [];
    // A pane that shows nothing is about to draw, and one at its end may be about to grow.
    const allowance = () => {
      if (!hasMoved) return BRIEF_MS;
      return changes > 0 && !linesFrom(track, inView().start).length ? LONG_MS : 0;
    };
    while (yield* patience.pause(patience.hasDrawn ? allowance() : 0)) {
      if (isFound()) return true;
      lines = linesFrom(track, frontier);
      if (hasMoved ? lines.length && (changes > changesBefore || !changes) : extentOf() > extent) break;
    }
    if (!hasMoved && extentOf() <= extent) return false;
    if (changes > changesBefore) {
      lines = (yield* awaitLoaded(doubts, lines, () => linesFrom(track, frontier))).rows;
      if (isFound()) return true;
    }
    frontier = lines.length ? endOf(lines) : inView().end;
  }
}

/**
 * @param {Track[]} tracks
 * @param {string} text
 * @returns {Journey<string>}
 */
async function* seek(tracks, text) {
  for (const track of tracks) if (yield* seekAlong(track, text)) return 'found';
  return 'ended';
}

/**
 * Returns whether anything here scrolls that way.
 * @param {{text: string, direction: import('../input/scroll.js').Direction, node: number | null}} request
 */
export function startSeeking({ text, direction, node }) {
  const tracks = tracksFor(direction, node);
  setOut(seek(tracks, text));
  return tracks.length > 0;
}
