// The modal dialog in front of the page, native or drawn.

import { nameOf } from '../aria/names.js';
import { elementAt } from '../dom/hit-test.js';
import { closest, contains, parentOf, topModal } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { clipToViewport, samplePoints } from '../geometry.js';

/** @import { Walk } from './walk.js' */

/** A backdrop may leave a scroll bar or a thin toolbar free. */
const MIN_BACKDROP_SHARE = 0.9;

/** @param {DOMRect} box */
export function fillsScreen(box) {
  const { width, height } = clipToViewport(box, innerWidth, innerHeight);
  return width >= innerWidth * MIN_BACKDROP_SHARE && height >= innerHeight * MIN_BACKDROP_SHARE;
}

/**
 * Whether the page shows through a layer, dimmed or blurred.
 * @param {Element} layer
 */
function dims(layer) {
  const { backgroundColor, opacity, backdropFilter, position } = getComputedStyle(layer);
  const alpha = Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1) * Number(opacity);
  return position === 'fixed' && ((alpha > 0 && alpha < 1) || backdropFilter !== 'none');
}

/** Near the corners, and clear of scroll bars. */
const EDGE_FRACTIONS = [0.04, 0.96];

/**
 * Whether the pointer meets one of these layers, and not the page, at a corner of the screen.
 * @param {Element[]} layers
 */
const blocksPointer = layers =>
  EDGE_FRACTIONS.some(x =>
    EDGE_FRACTIONS.some(y => {
      const hit = elementAt(x * innerWidth, y * innerHeight);
      return hit && fillsScreen(hit.getBoundingClientRect()) && layers.some(layer => contains(layer, hit));
    }),
  );

/** @param {Element} dialog */
function isOnTop(dialog) {
  const [middle] = samplePoints(clipToViewport(dialog.getBoundingClientRect(), innerWidth, innerHeight));
  return middle && contains(dialog, elementAt(...middle));
}

/**
 * The panel that floats over a backdrop, where the markup does not call it a dialog.
 * @param {Walk} walk
 */
function panelOverBackdrop({ items }) {
  const controls = items.flatMap(item => (item.kind === 'control' ? item.element : []));
  // A short panel sits in the middle of the screen or in its upper part.
  for (const y of [innerHeight / 2, innerHeight / 4]) {
    const panel = closest(elementAt(innerWidth / 2, y), element => {
      const parent = parentOf(element);
      return !parent || parent === document.body || fillsScreen(parent.getBoundingClientRect());
    });
    if (!panel || fillsScreen(panel.getBoundingClientRect())) continue;
    const floats = closest(panel, outer => getComputedStyle(outer).position === 'fixed');
    if (floats && controls.some(control => control !== panel && contains(panel, control))) return panel;
  }
  return null;
}

/**
 * A dialog that leaves the page usable, such as a cookie bar, is no modal, whatever its markup claims.
 * @param {Walk} walk
 */
export function modalOf(walk) {
  const { dialogs, layers } = walk.sightings;
  if (!dialogs.length && !layers.length) return null;
  const native = dialogs.length ? topModal() : null;
  if (native) return native;
  const isDimmed = layers.some(dims);
  const declared = dialogs.filter(dialog => isDimmed || dialog.getAttribute('aria-modal') === 'true');
  if (!declared.length && !isDimmed) return null;
  const front = declared.findLast(isOnTop);
  if (front && fillsScreen(front.getBoundingClientRect())) return front;
  return blocksPointer(layers) ? (front ?? (isDimmed ? panelOverBackdrop(walk) : null)) : null;
}

/**
 * A person calls an unlabelled dialog by its heading.
 * @param {Element} modal
 */
export function modalNameOf(modal) {
  const heading = [...modal.querySelectorAll('h1, h2, h3, h4, h5, h6, [role=heading]')].find(isVisible);
  return nameOf(modal, 'dialog') || (heading ? nameOf(heading) : '');
}
