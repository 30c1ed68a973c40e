// What no script can see: listeners, closed shadow roots, and which frame an iframe holds. A scan sets elements
// aside here; the backend looks them up through the browser, and reports back.

import { isCustomElement } from './elements.js';
import { closedRoots } from './tree.js';

/** Each probe costs a few hundred bytes of protocol messages. */
const MAX_PROBES = 2500;

/** @type {WeakMap<Element, {probe: number, signature: string}>} */
const probed = new WeakMap();
/** @type {Set<number>} */
let listening = new Set();
let lastProbe = 0;
let generation = 0;
/** @type {[number, Element][]} */
let waiting = [];
/** What the last scan wanted, beyond one batch. @type {{element: Element, box: DOMRect}[]} */
let backlog = [];

/** With more children than this, an element's height changes for reasons of their own. */
const MAX_HOST_CHILDREN = 3;

/**
 * What would change if the element got a shadow root: a custom element is upgraded, or a simple element changes its
 * height. The element is looked up again when this changes.
 * @param {Element} element
 * @param {DOMRect} box
 */
function signatureOf(element, box) {
  const isUpgraded = isCustomElement(element) && element.matches(':defined');
  const isContainer = element.childElementCount > MAX_HOST_CHILDREN || element.firstElementChild?.firstElementChild;
  return `${generation} ${isUpgraded} ${isContainer ? '' : Math.round(box.height)}`;
}

/** @param {typeof backlog} wanted the most urgent first */
export function queueProbes(wanted) {
  let next = 0;
  for (const { element, box } of wanted) {
    if (waiting.length >= MAX_PROBES) break;
    next++;
    const known = probed.get(element);
    const signature = signatureOf(element, box);
    if (known?.signature === signature) continue;
    const probe = known?.probe ?? ++lastProbe;
    probed.set(element, { probe, signature });
    waiting.push([probe, element]);
  }
  backlog = wanted.slice(next);
}

export const hasBacklog = () => backlog.length > 0;
export const queueBacklog = () => queueProbes(backlog);

/** Has every element looked up again, under the number that it has. */
export function forgetProbes() {
  generation++;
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
