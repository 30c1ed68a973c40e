// Actionability: one ordered list of checks, which every kind of input passes.

import { isDisabled, isWidget } from './aria.js';
import {
  Refusal,
  boxesOf,
  closest,
  elementAt,
  facesOf,
  holds,
  imageOf,
  isVisible,
  labelsOf,
  parentOf,
  queryDeep,
  standInOf,
  topModal,
} from './dom.js';
import { contentMap, frameElement } from './frames.js';
import { describe, elementOf } from './nodes.js';
import { hasClickListener } from './probe.js';
import { movesThings, nextFrame } from './settle.js';

/**
 * @typedef {[number, number]} Point
 * @typedef {object} Aim
 * @property {number} node
 * @property {Point | null} at fractions of the element's box
 * @property {Point | null} point an exact point that the caller chose
 * @property {number} attempt how many times this has been tried
 * @property {boolean} lastTry time is up: a target that never stops moving is taken as it is
 * @property {boolean} reveal a frame above said that the target is out of its sight
 */

const SAMPLES = [0.5, 0.25, 0.75, 0.08, 0.92];
const MAX_POINTS = 12;
/** @type {ScrollLogicalPosition[]} */
const ALIGNMENTS = ['center', 'end', 'start'];

/** @param {Element} element */
const controlsIn = element =>
  queryDeep(element)
    .filter(inner => isWidget(inner) && isVisible(inner))
    .slice(0, 4);

/**
 * Attached (by `elementOf`), visible, enabled, not inert. Returns what a person would point at.
 * @param {Element} element
 */
export function checkUsable(element) {
  const faces = facesOf(element);
  if (!faces.length)
    throw new Refusal('target_hidden', 'is not visible; open or hover over what hides it, or take a fresh snapshot');
  if (isDisabled(element)) throw new Refusal('target_disabled', 'is disabled; do what the page needs first');
  checkNotInert(element);
  return faces;
}

/** @param {Element} element */
export function checkNotInert(element) {
  const modal = topModal();
  if (modal && !holds(modal, element) && !closest(element, outer => outer.matches('dialog:modal'))) {
    throw new Refusal('target_inert', `is behind ${describe(modal)}; answer it first`, controlsIn(modal));
  }
  checkNotMarkedInert(element);
}

/** @param {Element} element */
export function checkNotMarkedInert(element) {
  if (closest(element, outer => outer.hasAttribute('inert') || outer.matches('dialog:modal'))?.hasAttribute('inert')) {
    throw new Refusal('target_inert', 'is in an inert part of the page; close what is open over it');
  }
}

/**
 * The elements whose input is this one's.
 * @param {Element} element
 */
export const takersOf = element => [element, ...labelsOf(element), standInOf(element) ?? element];

/**
 * Whether input on `hit` goes to `element`.
 * @param {Element} element
 * @param {Element | null} hit
 */
export const leadsTo = (element, hit) => takersOf(element).some(face => holds(face, hit));

/**
 * The other control that `hit` belongs to inside the element, such as a card's Delete button or a label's link.
 * @param {Element} element
 * @param {Element | null} hit
 */
export function innerControlAt(element, hit) {
  const takers = takersOf(element);
  const owner = closest(hit, outer => takers.includes(outer) || isWidget(outer) || hasClickListener(outer));
  return !owner || takers.includes(owner) || (element.matches('a, button, summary') && !isWidget(owner)) ? null : owner;
}

/** @param {Element} face */
const boundsOf = face => (face instanceof HTMLAreaElement && boxesOf(face)[0]) || face.getBoundingClientRect();

/**
 * @param {DOMRect} box
 * @param {Point} at fractions
 * @returns {Point}
 */
const pointIn = ({ left, top, width, height }, [x, y]) => [
  left + Math.min(x * width, width - 1),
  top + Math.min(y * height, height - 1),
];

/**
 * An element with no box of its own is brought in by what draws it.
 * @param {Element} face
 */
const drawnBy = face =>
  face.getClientRects().length
    ? face
    : (imageOf(face) ?? queryDeep(face).find(inner => inner.getClientRects().length) ?? parentOf(face) ?? face);

/**
 * @param {DOMRect} box
 * @returns {Point[]}
 */
function samplesOf(box) {
  const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
  const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
  if (width <= 0 || height <= 0) return [];
  // Firefox rounds the pointer's position, which could carry it over an edge that the test here fell short of.
  const along = (/** @type {number} */ start, /** @type {number} */ size, /** @type {number} */ part) =>
    size < 2 ? start + size * part : Math.max(Math.ceil(start), Math.floor(start + size * part));
  return SAMPLES.flatMap(y => SAMPLES.map(x => /** @type {Point} */ ([along(left, width, x), along(top, height, y)])));
}

/**
 * @param {Element} element
 * @param {Element[]} faces
 * @param {Aim} aim
 * @returns {{points: Point[], obstacle: Element | null}}
 */
function findPoints(element, faces, { at, point }) {
  /** @type {[Point[], Point[]]} */
  const [points, onInner] = [[], []];
  let obstacle = null;
  /** @type {Set<Element | null>} */
  const inner = new Set();
  const most = window === top ? 1 : MAX_POINTS;
  for (const face of faces) {
    const chosen = point ?? (at && pointIn(boundsOf(face), at));
    for (const sample of chosen ? [chosen] : boxesOf(face).slice(0, 8).flatMap(samplesOf)) {
      const hit = elementAt(...sample);
      if (!hit || !leadsTo(element, hit)) obstacle ??= hit;
      else if (chosen || !innerControlAt(element, hit)) points.push(sample);
      else {
        onInner.push(sample);
        inner.add(innerControlAt(element, hit));
      }
      if (points.length >= most) return { points, obstacle };
    }
  }
  // A wrapper that one control fills is that control; an editor's inside is the editor.
  if (!points.length && onInner.length && ((inner.size === 1 && !obstacle) || element.matches('[contenteditable]')))
    return { points: onInner, obstacle };
  return { points, obstacle: obstacle ?? [...inner][0] ?? null };
}

/**
 * @param {Element} element
 * @param {Element | null} hit
 */
export function occlusion(element, hit) {
  if (!hit) return new Refusal('target_hidden', 'cannot be scrolled into view; open what holds it');
  if (holds(hit, element)) {
    return new Refusal(
      'target_occluded',
      `takes no pointer input: ${describe(hit)} gets it instead; close what is open, or use the keyboard`,
    );
  }
  // The whole banner says more than the word of it that the point fell on.
  let cover = hit;
  closest(
    hit,
    outer =>
      holds(outer, element) ||
      (/^(fixed|absolute|sticky)$/.test(getComputedStyle(outer).position) && (cover = outer) && false),
  );
  const dialog = closest(hit, outer => outer.matches('dialog, [role=dialog], [role=alertdialog]'));
  if (dialog && !holds(dialog, element)) cover = dialog;
  return new Refusal(
    'target_occluded',
    `is covered by ${describe(cover)}; close or answer it first`,
    controlsIn(cover),
  );
}

/** @param {Element} element */
const isAnimated = element =>
  closest(element, outer =>
    outer.getAnimations().some(animation => animation.playState === 'running' && movesThings(animation)),
  ) !== null;

/**
 * @param {Element} element
 * @param {number} frames
 */
async function staysPut(element, frames) {
  const before = element.getBoundingClientRect();
  for (let frame = 0; frame < frames; frame++) await nextFrame();
  const after = element.getBoundingClientRect();
  return (
    Math.hypot(
      after.left + after.right - before.left - before.right,
      after.top + after.bottom - before.top - before.bottom,
    ) < 1
  );
}

const moving = () => new Refusal('target_occluded', 'keeps moving; wait for the page to rest');

/**
 * Runs every check once. Returns the element and the points, in this viewport, where input reaches it.
 * @param {Aim} aim
 */
export async function aimAt(aim) {
  let element = elementOf(aim.node);
  let faces = checkUsable(element);
  // Waiting a frame for every click would double its time. A miss on a moving target is caught by the guard.
  if (aim.attempt > 0 || isAnimated(element)) {
    if (!(await staysPut(faces[0], 2)) && !aim.lastTry) throw moving();
    faces = checkUsable((element = elementOf(aim.node)));
  }
  let found = findPoints(element, faces, aim);
  const box = faces[0].getBoundingClientRect();
  const isCutOff = box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth;
  if (!aim.point && (!found.points.length || aim.reveal || (aim.at && isCutOff))) {
    const face = drawnBy(faces[faces.length - 1]);
    const before = face.getBoundingClientRect();
    // Under a pinned bar, another alignment may free it.
    const isPinned =
      aim.reveal || closest(found.obstacle, outer => /^(fixed|sticky)$/.test(getComputedStyle(outer).position));
    const block = ALIGNMENTS[isPinned && aim.attempt < 6 ? Math.floor(aim.attempt / 2) : 0];
    face.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
    const after = face.getBoundingClientRect();
    if (aim.reveal || after.top !== before.top || after.left !== before.left) {
      // Scrolling makes virtual lists reuse rows and bars slide in, so everything is checked again.
      if (!(await staysPut(face, 2)) && !aim.lastTry) throw moving();
      faces = checkUsable((element = elementOf(aim.node)));
      found = findPoints(element, faces, aim);
    }
  }
  if (!found.points.length) throw occlusion(element, found.obstacle);
  return { element, points: found.points };
}

/**
 * Where to drop, once a drag is under way. The place was clear before, so what covers it now is the drag's own.
 * @param {{node: number}} request
 */
export async function dropPoints({ node }) {
  try {
    return {
      points: (await aimAt({ node, at: null, point: null, attempt: 0, lastTry: true, reveal: window !== top })).points,
    };
  } catch (error) {
    const points =
      error instanceof Refusal && error.code === 'target_occluded' ? boxesOf(elementOf(node)).flatMap(samplesOf) : [];
    if (!points.length) throw error;
    return { points: points.slice(0, 1) };
  }
}

/**
 * Brings every point of a path into view.
 * @param {{node: number, path: Point[]}} request
 */
export async function showPath({ node, path }) {
  const element = elementOf(node);
  const strays = () =>
    path.map(at => elementAt(...pointIn(boundsOf(element), at))).filter(hit => !leadsTo(element, hit));
  if (!strays().length) return;
  element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  await nextFrame();
  const [stray] = strays();
  if (stray === null)
    throw new Refusal('target_hidden', 'is larger than the screen; draw a shorter path, or enlarge the viewport');
  if (stray) throw occlusion(element, stray);
}

/**
 * The pointer's own arrival can change the target: recycle it, switch it off, or put a row's Delete button under
 * the pointer. Returns the check that the guard makes as the press comes, which throws a refusal.
 * @param {Aim} aim
 * @param {Element} element
 * @param {Point[]} points
 * @returns {(hit: Element | null) => void}
 */
export function vetterOf({ node, at, point }, element, points) {
  const meant = points.map(sample => innerControlAt(element, elementAt(...sample)));
  return hit => {
    elementOf(node);
    if (isDisabled(element)) throw new Refusal('target_disabled', 'is switched off as the pointer arrives');
    const inner = !at && !point && innerControlAt(element, hit);
    if (inner && !meant.includes(inner)) throw occlusion(element, inner);
  };
}

/**
 * Carries points from a frame into this document, keeping those where the frame is on top.
 * @param {{frame: number, points: Point[], attempt: number}} request
 */
export async function lift({ frame, points, attempt }) {
  const element = frameElement(frame);
  checkUsable(element);
  if ((attempt > 0 || isAnimated(element)) && !(await staysPut(element, 1))) throw moving();
  const map = new DOMMatrix(contentMap(element));
  const lifted = points.map(([x, y]) => map.transformPoint({ x, y })).map(({ x, y }) => /** @type {Point} */ ([x, y]));
  const clear = lifted.filter(point => elementAt(...point) === element);
  if (!clear.length) throw occlusion(element, elementAt(...lifted[0]));
  return { points: clear };
}
