// Drags: where they can end, and whether the page takes the drop.

import { boundsOf, boxesOf } from '../dom/boxes.js';
import { elementAt } from '../dom/hit-test.js';
import { nextFrame } from '../dom/scheduling.js';
import { pointIn } from '../geometry.js';
import { elementOf } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { aimAt } from './aim.js';
import { occlusionRefusal, receivesHit, samplesOf } from './hit-target.js';

/**
 * Where to drop, once a drag is under way. The place was clear before, so what covers it now is the drag's own.
 * @param {{node: number}} request
 */
export async function dropPoints({ node }) {
  try {
    const { points } = await aimAt({ node, at: null, point: null, attempt: 0, lastTry: true, reveal: window !== top });
    return { points };
  } catch (error) {
    const isCovered = error instanceof Refusal && error.code === 'target_occluded';
    const points = isCovered ? boxesOf(elementOf(node)).flatMap(samplesOf) : [];
    if (!points.length) throw error;
    return { points: points.slice(0, 1) };
  }
}

/**
 * Brings every point of a path into view.
 * @param {{node: number, path: import('../geometry.js').Point[]}} request the points are fractions of the node's box
 */
export async function showPath({ node, path }) {
  const element = elementOf(node);
  /** What is hit in place of the element; `null` for a point off screen. */
  const misses = () =>
    path.map(at => elementAt(...pointIn(boundsOf(element), at))).filter(hit => !receivesHit(element, hit));
  if (!misses().length) return;
  element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  await nextFrame();
  const [miss] = misses();
  if (miss === null)
    throw new Refusal('target_hidden', 'is larger than the screen; draw a shorter path, or enlarge the viewport');
  if (miss) throw occlusionRefusal(element, miss);
}

/** @type {DragEvent | null} */
let lastDragOver = null;
/** @param {DragEvent} event */
const noteDragOver = event => (lastDragOver = event);

export function watchDrop() {
  lastDragOver = null;
  addEventListener('dragover', noteDragOver, true);
  return null;
}

/** Whether the page would take a drop where the drag now is; `null` if this is no HTML drag. */
export function acceptsDrop() {
  removeEventListener('dragover', noteDragOver, true);
  if (!lastDragOver) return null;
  // A page accepts by cancelling `dragover`. What is editable accepts by default.
  const { defaultPrevented, target } = lastDragOver;
  return defaultPrevented || (target instanceof Element && target.matches(':read-write'));
}
