// Drags: the path of one, and whether the page takes an HTML drop.

import { boundsOf } from '../dom/boxes.js';
import { elementAt } from '../dom/hit-test.js';
import { nextFrame } from '../dom/scheduling.js';
import { pointIn } from '../geometry.js';
import { elementOf } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { occlusionRefusal, receivesHit } from './hit-target.js';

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

let wasDropTaken = false;

/**
 * The browser opens a file that no page takes, so that is prevented.
 * @param {DragEvent} event
 */
function keepPage(event) {
  const [target] = event.composedPath();
  wasDropTaken = event.defaultPrevented || (target instanceof Element && target.matches('[type=file], :read-write'));
  if (!wasDropTaken) event.preventDefault();
}

/** A page that stops the drop from bubbling has taken it. */
const noteDrop = () => (wasDropTaken = true);

export function watchFileDrop() {
  wasDropTaken = false;
  addEventListener('drop', noteDrop, true);
  addEventListener('drop', keepPage);
  return watchDrop();
}

export function tookFileDrop() {
  removeEventListener('drop', noteDrop, true);
  removeEventListener('drop', keepPage);
  return wasDropTaken;
}
