// A document's part of a snapshot. Names are costly, so only what can fit the budget is described.

import { contentOf, nameOf, statesOf, valueOf } from './aria.js';
import { fold, isFaded, parentOf, shorten, pageInfo } from './dom.js';
import { contentMap, frameNumber } from './frames.js';
import { textBeside } from './identity.js';
import { elementOf, numberAll, takeGoneNodes } from './nodes.js';
import { requestProbe } from './probe.js';
import { Walk } from './walk.js';

/** @typedef {import('./walk.js').Mark} Mark */

const NAME_CHARACTERS = 120;
const VALUE_CHARACTERS = 200;
const CONTEXT_CHARACTERS = 80;
const MAX_OPTIONS = 40;

/**
 * The distance within which items of this total weight lie.
 * @param {{far: number, weight: number}[]} items
 * @param {number} budget
 */
function reachOf(items, budget) {
  let spent = 0;
  return items.sort((a, b) => a.far - b.far).find(item => (spent += item.weight) > budget)?.far ?? Infinity;
}

/** @param {{characters: number, controls: number, whole: boolean, outline: boolean, textless: boolean, survey: boolean, node: number | null}} options */
export function scan({ characters, controls, whole, outline, textless, survey, node }) {
  const walk = new Walk({ whole, outline }).from(node ? elementOf(node) : document.documentElement);
  if (textless) walk.items = walk.items.filter(item => item.kind !== 'text');
  const textReach = reachOf(
    walk.items.flatMap(item => (item.kind === 'text' ? { far: item.far, weight: item.text.length } : [])),
    characters,
  );
  const controlReach = reachOf(
    walk.items.flatMap(item => (item.kind === 'control' ? { far: item.far, weight: 1 } : [])),
    controls,
  );
  const kept = walk.items.filter(
    item => item.kind === 'frame' || (!survey && item.far <= (item.kind === 'control' ? controlReach : textReach)),
  );

  const probeReach = Math.min(textReach, controlReach);
  // A survey is after closed roots alone, and far from the screen only their likely hosts are worth a lookup.
  const near = walk.plain.filter(
    ({ element, far }) =>
      (far <= probeReach && !(survey && far > 0 && element.hasChildNodes())) || element.localName.includes('-'),
  );
  for (const { element, box } of near.sort((a, b) => a.far - b.far)) requestProbe(element, box);

  const described = describeControls(/** @type {Mark[]} */ (kept.filter(item => item.kind === 'control')), walk.isCut);
  const items = kept.map(item => {
    const common = { kind: item.kind, far: Math.round(item.far), depth: item.depth };
    if (item.kind === 'text') return { ...common, text: item.text.toWellFormed(), joins: item.joins };
    if (item.kind === 'control') return { ...common, ...described.get(item) };
    // A group's own text follows it, so it is not named by its content; a heading is.
    const name = shorten(nameOf(item.element, item.role === 'heading' ? item.role : ''), NAME_CHARACTERS);
    if (item.kind === 'group') return { ...common, role: item.role, text: name };
    return { ...common, frame: frameNumber(item.element), text: name, map: contentMap(item.element) };
  });
  return { ...pageInfo(), items, cut: walk.isCut || kept.length < walk.items.length, gone: takeGoneNodes() };
}

/**
 * @param {Mark[]} marks
 * @param {boolean} mayHaveUnseenTwins
 */
function describeControls(marks, mayHaveUnseenTwins) {
  const elements = marks.map(mark => mark.element);
  const names = marks.map(mark => nameOf(mark.element, mark.role));
  const nodes = numberAll(elements, names);
  /** @type {Map<string, Element[]>} */
  const twins = new Map();
  marks.forEach(({ element, role }, index) => {
    const key = `${role} ${names[index]}`;
    twins.get(key)?.push(element) ?? twins.set(key, [element]);
  });
  const contexts = new Map(
    [...twins].flatMap(([key, group]) =>
      group.length > 1 || (key.endsWith(' ') && !mayHaveUnseenTwins) ? contextsOf(group) : [],
    ),
  );
  return new Map(
    marks.map((mark, index) => {
      const { element, role, box } = mark;
      const options = element instanceof HTMLSelectElement ? [...element.options].filter(option => !option.hidden) : [];
      const name =
        names[index] ||
        (role === 'generic' || role === 'cell' ? '' : fold(role === 'img' ? '' : unnamedCaption(element)));
      return [
        mark,
        {
          node: nodes[index],
          box: [box.left, box.top, box.width, box.height].map(Math.round),
          element: {
            tag: element.localName,
            role,
            text: shorten(name.toWellFormed(), NAME_CHARACTERS),
            value: shorten(valueOf(element, role).toWellFormed(), VALUE_CHARACTERS),
            state: statesOf(element),
            options: options
              .slice(0, MAX_OPTIONS)
              .map(option => shorten(fold(option.label), NAME_CHARACTERS))
              .concat(options.length > MAX_OPTIONS ? `… ${options.length - MAX_OPTIONS} more` : []),
            context: contexts.get(element) ?? '',
          },
        },
      ];
    }),
  );
}

/**
 * A clickable card or section has no accessible name, but a person would call it by its text.
 * @param {Element} element
 */
const unnamedCaption = element =>
  element.matches('input, select, textarea, [contenteditable], [role=listbox], [role=combobox]')
    ? ''
    : contentOf(element, element);

/** @param {Element} element */
const isUnseen = element =>
  isFaded(element, getComputedStyle(element)) || element.getBoundingClientRect().right < -1000;

/**
 * For each of several equal controls, the text of the largest part of the page that holds it and no other.
 * @param {Element[]} twins
 * @returns {[Element, string][]}
 */
export function contextsOf(twins) {
  /** @type {Map<Element, number>} */
  const held = new Map();
  for (const twin of twins)
    for (let outer = parentOf(twin); outer; outer = parentOf(outer)) held.set(outer, (held.get(outer) ?? 0) + 1);
  return twins.map(twin => {
    let context = '';
    for (
      let outer = parentOf(twin);
      outer && held.get(outer) === 1 && outer !== document.body;
      outer = parentOf(outer)
    ) {
      const text = fold(`${outer.getAttribute('aria-label') ?? ''} ${contentOf(outer, twin, isUnseen)}`);
      if (text !== nameOf(twin)) context = text || context;
      if (context && (twins.length === 1 || outer.matches('tr, li, article, fieldset, [role=row], [role=listitem]')))
        break;
    }
    return [twin, shorten((context || textBeside(twin)).toWellFormed(), CONTEXT_CHARACTERS)];
  });
}
