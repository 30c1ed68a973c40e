// What no script can see: listeners, closed shadow roots, and which frame an iframe holds. A scan sets elements
// aside here; the backend looks them up through the browser, and reports back.

import { closedRoots } from './dom.js';

/** Each is a few hundred bytes on the wire. */
const MAX_PROBES = 2500;

/** @type {WeakMap<Element, {probe: number, shape: string}>} */
const probed = new WeakMap();
/** @type {Set<number>} */
let listening = new Set();
let lastProbe = 0;
let round = 0;
/** @type {[number, Element][]} */
let waiting = [];

/**
 * An element is looked up again if it changes in a way that a new shadow root would explain.
 * @param {Element} element
 * @param {DOMRect} box
 */
const shapeOf = (element, box) =>
  `${round} ${element.localName.includes('-') && element.matches(':defined')} ${element.childElementCount > 3 || element.firstElementChild?.firstElementChild ? '' : Math.round(box.height)}`;

/**
 * @param {Element} element
 * @param {DOMRect} box
 */
export function requestProbe(element, box) {
  const [known, shape] = [probed.get(element), shapeOf(element, box)];
  if (known?.shape === shape || waiting.length >= MAX_PROBES) return;
  const probe = known?.probe ?? ++lastProbe;
  probed.set(element, { probe, shape });
  waiting.push([probe, element]);
}

/** Has every element looked up again, under the number that it has. */
export function forgetProbes() {
  round++;
  waiting = [];
}

export function takeProbes() {
  const taken = waiting;
  waiting = [];
  return taken;
}

/** @param {number[]} probes the elements that listen for clicks */
export function setListening(probes) {
  listening = new Set(probes);
}

/** @param {Element} element */
export const hasClickListener = element =>
  listening.has(probed.get(element)?.probe ?? 0) || element.hasAttribute('onclick');

/** @param {ShadowRoot[]} roots */
export function adoptRoots(roots) {
  for (const root of roots) closedRoots.set(root.host, root);
}
