// The hit target check: at which points input reaches an element, and what intercepts it elsewhere.

import { describe } from '../aria/names.js';
import { isWidget } from '../aria/roles.js';
import { boundsOf, boxesOf } from '../dom/boxes.js';
import { elementAt } from '../dom/hit-test.js';
import { hasClickListener } from '../dom/probe.js';
import { hitTargetsOf } from '../dom/retarget.js';
import { closest, contains, parentOf } from '../dom/tree.js';
import { clipToViewport, pointIn, samplePoints } from '../geometry.js';
import { Refusal } from '../refusal.js';
import { controlsIn } from './checks.js';

/** @import { Point } from '../geometry.js' */

/**
 * A drawing's caption lets the pointer through to the shape that it names, which is in the same group.
 * @param {Element} element
 */
function groupOfCaption(element) {
  if (!(element instanceof SVGTextContentElement) || getComputedStyle(element).pointerEvents !== 'none') return null;
  const group = closest(element, outer => getComputedStyle(outer).pointerEvents !== 'none');
  return group instanceof SVGGElement ? group : null;
}

/** @param {Element} element */
const receiversOf = element => [...hitTargetsOf(element), groupOfCaption(element) ?? element];

/** A part that takes up more of a shape than this is the shape itself, and no handle or port on it. */
const MIN_BODY_SHARE = 0.4;

/** @param {Element} element */
function areaOf(element) {
  const { width, height } = element.getBoundingClientRect();
  return width * height;
}

/**
 * @param {Element} part
 * @param {Element} shape
 */
const isBodyOf = (part, shape) =>
  part instanceof SVGElement && shape instanceof SVGElement && areaOf(part) > areaOf(shape) * MIN_BODY_SHARE;

/** A canvas and the frame around it differ by a border and a scroll bar. */
const MAX_FRAME_MARGIN = 24;

/** @param {Element} element */
function drawsNothing(element) {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const isClear = backgroundColor === 'rgba(0, 0, 0, 0)' && backgroundImage === 'none';
  return isClear && !isWidget(element) && !element.textContent?.trim() && element.matches('div, canvas');
}

/**
 * Whether `hit` is a clear sheet that takes the pointer for a canvas, inside a frame that holds just the two.
 * @param {Element | null} hit
 * @param {Element} canvas
 */
function isSheetOver(hit, canvas) {
  const frame = canvas instanceof HTMLCanvasElement && closest(hit, outer => contains(outer, canvas));
  if (!frame || frame === hit) return false;
  const [outer, inner] = [frame.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const fits = outer.width - inner.width <= MAX_FRAME_MARGIN && outer.height - inner.height <= MAX_FRAME_MARGIN;
  return fits && closest(hit, layer => layer === frame || !drawsNothing(layer)) === frame;
}

/**
 * Whether input on `hit` goes to `element`.
 * @param {Element} element
 * @param {Element | null} hit
 */
export const receivesHit = (element, hit) =>
  receiversOf(element).some(target => contains(target, hit)) || isSheetOver(hit, element);

/**
 * The other control that `hit` belongs to inside the element, such as a card's Delete button or a label's link.
 * @param {Element} element
 * @param {Element | null} hit
 */
export function innerControlAt(element, hit) {
  const targets = receiversOf(element);
  const owner = closest(hit, outer => targets.includes(outer) || isWidget(outer) || hasClickListener(outer));
  if (!owner || targets.includes(owner)) return null;
  if (!isWidget(owner) && isBodyOf(owner, element)) return null;
  // A mere listener inside a link or a button, as for a ripple effect, is part of it.
  return element.matches('a, button, summary') && !isWidget(owner) ? null : owner;
}

/**
 * The points to try in the part of a box that is on screen.
 * @param {DOMRect} box
 */
export const samplesOf = box => samplePoints(clipToViewport(box, innerWidth, innerHeight));

/** A link that wraps has a box for each line; if its first lines are covered, so is the rest. */
const MAX_SAMPLED_BOXES = 8;
/** In a frame, spare points are needed, since a document above may cover some. */
const POINTS_IN_FRAME = 12;

/**
 * @param {Element} element
 * @param {Element[]} targets what a person would point at
 * @param {{at: Point | null, point: Point | null, whole?: boolean}} aim
 * @returns {{points: Point[], obstacle: Element | null}}
 */
export function findPoints(element, targets, { at, point, whole }) {
  /** @type {Point[]} */
  const points = [];
  /** @type {Point[]} */
  const pointsOnInner = [];
  /** @type {Set<Element>} */
  const innerControls = new Set();
  let obstacle = null;
  const wanted = window === top ? 1 : POINTS_IN_FRAME;
  for (const target of targets) {
    const chosen = point ?? (at && pointIn(boundsOf(target), at));
    const samples = chosen ? [chosen] : boxesOf(target).slice(0, MAX_SAMPLED_BOXES).flatMap(samplesOf);
    for (const sample of samples) {
      const hit = elementAt(...sample);
      if (!hit || !receivesHit(element, hit)) {
        obstacle ??= hit;
        continue;
      }
      // The caller's own point may be meant for a control inside.
      const inner = !chosen && !whole && innerControlAt(element, hit);
      if (inner) {
        pointsOnInner.push(sample);
        innerControls.add(inner);
      } else {
        points.push(sample);
        if (points.length >= wanted) return { points, obstacle };
      }
    }
  }
  if (!points.length && pointsOnInner.length) {
    // A wrapper that one control fills is that control; an editor's inside is the editor.
    const isWrapper = innerControls.size === 1 && !obstacle;
    if (isWrapper || element.matches('[contenteditable]')) return { points: pointsOnInner, obstacle };
  }
  return { points, obstacle: obstacle ?? [...innerControls][0] ?? null };
}

/**
 * The dialog or the outermost positioned box that `hit` is in and the element is not: the whole banner says more
 * than the word of it that the point fell on.
 * @param {Element} element
 * @param {Element} hit
 */
function overlayOf(element, hit) {
  const dialog = closest(hit, outer => outer.matches('dialog, [role=dialog], [role=alertdialog]'));
  if (dialog && !contains(dialog, element)) return dialog;
  let overlay = hit;
  for (let outer = /** @type {Element | null} */ (hit); outer && !contains(outer, element); outer = parentOf(outer)) {
    if (/^(fixed|absolute|sticky)$/.test(getComputedStyle(outer).position)) overlay = outer;
  }
  return overlay;
}

/**
 * The refusal for an element whose input would go to `hit`.
 * @param {Element} element
 * @param {Element | null} hit
 */
export function occlusionRefusal(element, hit) {
  if (!hit) return new Refusal('target_hidden', 'cannot be scrolled into view; open what holds it');
  if (contains(hit, element)) {
    return new Refusal(
      'target_occluded',
      `takes no pointer input: ${describe(hit)} gets it instead; close what is open, or use the keyboard`,
    );
  }
  const overlay = overlayOf(element, hit);
  return new Refusal(
    'target_occluded',
    `is covered by ${describe(overlay)}; close or answer it first`,
    controlsIn(overlay),
  );
}
