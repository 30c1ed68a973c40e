// A document's part of a snapshot. Names are costly, so only what can fit the budget is described.

import { nameOf } from '../aria/names.js';
import { isCustomElement } from '../dom/elements.js';
import { contentMap, forgetFrames, frameNumber } from '../dom/frames.js';
import { forgetProbes, queueProbes } from '../dom/probe.js';
import { contains } from '../dom/tree.js';
import { elementOf, numberOf, takeGoneNodes } from '../identity/nodes.js';
import { truncate } from '../text.js';
import { NAME_CHARACTERS, describeControls } from './controls.js';
import { modalNameOf, modalOf } from './modal.js';
import { pageInfo } from './page-info.js';
import { unseenIn } from './unseen.js';
import { distanceWithinBudget } from './view.js';
import { Walk } from './walk.js';

/** @import { ElementItem, Item } from './walk.js' */

/**
 * @param {object} request
 * @param {number} request.characters the budget for text
 * @param {number} request.controls the budget for controls
 * @param {number} request.contexts how many of the nearest controls need a context
 * @param {boolean} request.whole a large page is read to its end
 * @param {boolean} request.outline groups are listed too
 * @param {boolean} request.textless
 * @param {boolean} request.survey only frames are listed; the scan is there to find them and closed shadow roots
 * @param {number | null} request.node the subtree to scan
 * @param {boolean} [request.afresh] the backend holds no earlier lookups
 */
export function scan({ characters, controls, contexts, whole, outline, textless, survey, node, afresh }) {
  if (afresh) {
    forgetProbes();
    forgetFrames();
  }
  const walk = new Walk({ whole: whole && !survey, outline, skipsText: survey, seeksHosts: whole && survey }).from(
    node ? elementOf(node) : document.documentElement,
  );
  const found = textless ? walk.items.filter(item => item.kind !== 'text') : walk.items;

  const textCosts = found
    .filter(item => item.kind === 'text')
    .map(({ distance, text }) => ({ distance, cost: text.length }));
  const controlCosts = found.filter(item => item.kind === 'control').map(({ distance }) => ({ distance, cost: 1 }));
  const textDistance = distanceWithinBudget(textCosts, characters);
  const controlDistance = distanceWithinBudget(controlCosts, controls);
  const kept = found.filter(item => {
    if (item.kind === 'frame') return true;
    return !survey && item.distance <= (item.kind === 'control' ? controlDistance : textDistance);
  });
  requestProbes(walk.probeCandidates, Math.min(textDistance, controlDistance), survey);

  const keptControls = /** @type {ElementItem[]} */ (kept.filter(item => item.kind === 'control'));
  const described = describeControls(keptControls, distanceWithinBudget(controlCosts, contexts));
  const modal = survey || node ? null : modalOf(walk);
  const items = kept.map(item => {
    const isInModal = modal && item.kind !== 'text' && contains(modal, item.element);
    return isInModal ? { ...serialize(item, described), in_modal: true } : serialize(item, described);
  });
  return {
    ...pageInfo(),
    items,
    cut: walk.hasSkimmed || kept.length < found.length,
    modal: modal && { node: numberOf(modal), name: truncate(modalNameOf(modal).toWellFormed(), NAME_CHARACTERS) },
    unseen: survey ? [] : unseenIn(walk.sightings),
    gone: takeGoneNodes(),
  };
}

/**
 * Sets aside, nearest first, the elements that the backend should look up.
 * @param {Walk['probeCandidates']} candidates
 * @param {number} maxDistance
 * @param {boolean} survey
 */
function requestProbes(candidates, maxDistance, survey) {
  const wanted = candidates.filter(({ element, distance }) => {
    // A survey is after closed roots alone, and off screen only their likely hosts are worth a lookup.
    const isWorthLookup = distance <= maxDistance && !(survey && distance > 0 && element.hasChildNodes());
    return isWorthLookup || isCustomElement(element);
  });
  queueProbes(wanted.sort((a, b) => a.distance - b.distance));
}

/**
 * @param {Item} item
 * @param {ReturnType<typeof describeControls>} described
 */
function serialize(item, described) {
  const [far, depth] = [Math.round(item.distance), item.depth || undefined];
  // A page has thousands of texts, so what is the default is left out.
  if (item.kind === 'text') return { far, depth, text: item.text.toWellFormed(), joins: item.joins || undefined };
  const common = { kind: item.kind, far, depth };
  if (item.kind === 'control') return Object.assign(common, described.get(item));
  // A group's own text follows it, so it is not named by its content; a heading is.
  const name = truncate(nameOf(item.element, item.role === 'heading' ? item.role : '').toWellFormed(), NAME_CHARACTERS);
  if (item.kind === 'group') return { ...common, role: item.role.toWellFormed(), text: name };
  return { ...common, frame: frameNumber(item.element), text: name, map: contentMap(item.element) };
}
