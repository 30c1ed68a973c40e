// From a `target` to elements, and back.

import { describe, nameOf } from '../aria/names.js';
import { isWidget, roleOf } from '../aria/roles.js';
import { holdsValue } from '../aria/values.js';
import { UNRENDERED, isFrame } from '../dom/elements.js';
import { contentMap, frameNumber } from '../dom/frames.js';
import { elementAt } from '../dom/hit-test.js';
import { visibleTargetsOf } from '../dom/retarget.js';
import { childrenOf, closest, contains, parentOf, queryDeep } from '../dom/tree.js';
import { isVisible } from '../dom/visibility.js';
import { elementOf, isNumbered, numberAll, numberOf } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { normalizeWhiteSpace } from '../text.js';
import { contextsOf } from './context.js';
import { listedNameOf } from './controls.js';
import { modalOf } from './modal.js';
import { Walk } from './walk.js';

/** @typedef {{role?: string, name?: string | null, label?: string, text?: string, css?: string, placeholder?: string, test_id?: string}} Target */

/**
 * Whether an element's whole text, with its spaces, is `wanted`: as drawn, as written or as its name.
 * @param {Element} element
 * @param {string} wanted
 */
function hasText(element, wanted) {
  const texts = element instanceof HTMLElement ? [element.innerText, element.textContent] : [element.textContent];
  return [...texts, nameOf(element, 'generic')].some(text => normalizeWhiteSpace(text) === wanted);
}

/**
 * The innermost elements whose whole text is `wanted`. Texts are first compared without white space, which needs
 * no layout.
 * @param {string} wanted
 */
function byText(wanted) {
  const unspaced = wanted.replaceAll(' ', '');
  /** @type {Element[]} */
  const found = [];
  /**
   * The element's text without white space, or `null` once it is too long to matter.
   * @param {Element} element
   * @returns {string | null}
   */
  const visit = element => {
    if (UNRENDERED.has(element.localName) || element.localName === 'textarea') return '';
    const foundBefore = found.length;
    const isInputButton = element instanceof HTMLInputElement && roleOf(element) === 'button';
    /** @type {string | null} */
    let text = isInputButton ? nameOf(element).replace(/\s/g, '') : '';
    for (const child of childrenOf(element)) {
      /** @type {string | null} */
      let part = '';
      if (child instanceof Element) {
        part = visit(child);
        if (part !== '' && getComputedStyle(child).display === 'none') part = '';
      } else if (child instanceof Text) {
        part = normalizeWhiteSpace(child.data).replaceAll(' ', '');
      }
      text = text === null || part === null || text.length + part.length > unspaced.length ? null : text + part;
    }
    const isInnermost = text === unspaced && !found.slice(foundBefore).some(isVisible);
    if (isInnermost && hasText(element, wanted)) found.push(element);
    return text;
  };
  visit(document.documentElement);
  return found;
}

/** @param {string} selector */
function byCss(selector) {
  try {
    return queryDeep(document, selector);
  } catch {
    throw new Refusal('invalid_request', 'is not a valid CSS selector');
  }
}

/**
 * @param {string | null} name `null` for any
 * @param {(element: Element, role: string) => boolean} isWantedKind
 */
function byName(name, isWantedKind) {
  const wanted = normalizeWhiteSpace(name);
  return queryDeep(document).filter(element => {
    const role = roleOf(element);
    if (!isWantedKind(element, role)) return false;
    if (name === null) return true;
    const own = nameOf(element, role);
    // A snapshot cuts a long name, and calls a control without one by its text.
    const mayBeListed = own ? wanted.endsWith('…') : isNumbered(element) || element.matches('[tabindex], [onclick]');
    return own === wanted || (mayBeListed && listedNameOf(element, role, own) === wanted);
  });
}

/**
 * Plain elements take their name from their content, so wrappers share it. Of each such nest, this keeps the one that
 * was listed, or else the innermost.
 * @param {Element[]} matches
 */
function withoutWrappers(matches) {
  /** @type {(elements: Element[]) => Set<Element | null>} */
  const ancestorsOf = elements => {
    const ancestors = new Set();
    for (const element of elements) closest(parentOf(element), outer => ancestors.has(outer) || !ancestors.add(outer));
    return ancestors;
  };
  const listed = new Set(matches.filter(isNumbered));
  const kept = matches.filter(element => listed.has(element) || !closest(element, outer => listed.has(outer)));
  const wrappers = ancestorsOf(kept);
  return kept.filter(element => !wrappers.has(element));
}

/** @param {string | null} label */
function byLabel(label) {
  const found = byName(
    label,
    (element, role) => isWidget(element, role) || element.matches('[aria-label], [aria-labelledby]'),
  );
  // A labelled section often shares its name with the control in it.
  const widgets = found.filter(element => isWidget(element));
  return widgets.length ? widgets : found;
}

/** @param {string} placeholder */
function byPlaceholder(placeholder) {
  const attributes = ['placeholder', 'aria-placeholder', 'data-placeholder'];
  const wanted = normalizeWhiteSpace(placeholder);
  const found = queryDeep(document, attributes.map(name => `[${name}]`).join()).filter(element =>
    attributes.some(name => normalizeWhiteSpace(element.getAttribute(name)) === wanted),
  );
  // A component passes its placeholder on to the field in it.
  return found.filter(element => !found.some(inner => inner !== element && contains(element, inner)));
}

/** Test tools differ in the attribute that they read. A page's is the first of these that has the id. */
const TEST_ID_ATTRIBUTES = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];

/** @param {string} id */
function byTestId(id) {
  const marked = queryDeep(document, TEST_ID_ATTRIBUTES.map(name => `[${name}]`).join());
  const found = TEST_ID_ATTRIBUTES.map(name => marked.filter(element => element.getAttribute(name) === id));
  return found.find(elements => elements.length) ?? [];
}

/** What a form puts after a label, and a person leaves out. */
const LABEL_ENDING = /\s*[:：]$/;

/**
 * The controls that a person would call so, though it is not their whole name: a field by its label without the colon,
 * and a link or a button by its first line or, where it shows only an icon, by its name.
 * @param {Target} target
 */
function looseMatchesOf({ role, name, label, text }) {
  const wanted = normalizeWhiteSpace(name ?? label ?? text);
  if (!wanted) return [];
  return queryDeep(document).filter(element => {
    const own = roleOf(element);
    if (!isWidget(element, own) || (role && own !== role)) return false;
    const fullName = nameOf(element, own);
    if (!fullName.startsWith(wanted)) return false;
    if (text === undefined && fullName.replace(LABEL_ENDING, '') === wanted) return true;
    if (!/^(link|button)$/.test(own) || !(element instanceof HTMLElement)) return false;
    const [firstLine] = element.innerText.trim().split('\n');
    return normalizeWhiteSpace(firstLine) === wanted || (fullName === wanted && !/[\p{L}\p{N}]/u.test(firstLine));
  });
}

/** @param {Target} target */
function matchesOf({ role, name = null, label, text, css, placeholder, test_id: testId }) {
  if (placeholder !== undefined) return byPlaceholder(placeholder);
  if (testId !== undefined) return byTestId(testId);
  if (text !== undefined) return byText(normalizeWhiteSpace(text));
  if (css !== undefined) return byCss(css);
  if (label !== undefined) return byLabel(label ?? name);
  const found = byName(name, (_, own) => own === role?.toLowerCase());
  return role === 'generic' && name ? withoutWrappers(found) : found;
}

/**
 * An option of a closed select is not drawn, but counts as visible if the select is.
 * @param {Element} element
 */
function countsAsVisible(element) {
  const select = element instanceof HTMLOptionElement && !element.hidden ? element.closest('select') : null;
  return visibleTargetsOf(select ?? element).length > 0;
}

/** As many as a message about an ambiguous target has room for. */
const MAX_CANDIDATES = 5;

/**
 * The matches that pass a test, or all if none does.
 * @param {Element[]} matches
 * @param {(element: Element) => boolean} test
 */
const preferring = (matches, test) => (matches.some(test) ? matches.filter(test) : matches);

/**
 * A twin behind a modal dialog is no rival, and for typing neither is one that takes no value.
 * @param {Element[]} matches
 * @param {boolean} wantsField
 */
function withoutFalseRivals(matches, wantsField) {
  if (matches.length < 2) return matches;
  const modal = modalOf(new Walk({}).from(document.documentElement));
  const reachable = modal ? preferring(matches, element => contains(modal, element) || isAbove(element)) : matches;
  return wantsField ? preferring(reachable, element => holdsValue(roleOf(element))) : reachable;
}

/**
 * A dialog's menus and pickers often lie outside it in the markup, and over it on screen.
 * @param {Element} element
 */
function isAbove(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return contains(element, elementAt(left + width / 2, top + height / 2));
}

/** @param {{target: Target, field?: boolean, scope?: number | null, skip?: number}} request */
export function locate({ target, field = false, scope = null, skip = 0 }) {
  const outer = scope === null ? null : elementOf(scope);
  const isInScope = (/** @type {Element} */ element) => !outer || contains(outer, parentOf(element));
  const exact = matchesOf(target).filter(element => isInScope(element) || (element === outer && target.text));
  // A hidden match is what was meant, unless it is the caption of a loose one.
  const mayBeMeant = (/** @type {Element} */ element) =>
    isInScope(element) && exact.every(hidden => contains(element, hidden));
  const loose = exact.some(countsAsVisible) ? [] : looseMatchesOf(target).filter(mayBeMeant);
  const all = loose.length ? loose : exact;
  const visible = withoutFalseRivals(all.filter(countsAsVisible), field);
  const shown = (visible.length ? visible : all).slice(skip, skip + MAX_CANDIDATES);
  const contexts = shown.length > 1 ? contextsOf(shown) : [];
  const candidates = numberAll(shown).map((node, index) => ({
    node,
    about: contexts[index]?.[1] || describe(shown[index]),
  }));
  const frames = outer ? [outer, ...queryDeep(outer)].filter(isFrame).map(frameNumber) : [];
  return { visible: visible.length, hidden: all.length - visible.length, candidates, frames };
}

/**
 * The element at a point, or the frame there and the point in that frame's viewport.
 * @param {{point: import('../geometry.js').Point}} request
 */
export function locateAt({ point: [x, y] }) {
  const element = elementAt(x, y);
  if (!element)
    throw new Refusal('target_not_found', `is outside the viewport (${innerWidth} by ${innerHeight}); scroll first`);
  if (!isFrame(element)) return { node: numberOf(element), point: [x, y] };
  const inner = new DOMMatrix(contentMap(element)).inverse().transformPoint({ x, y });
  return { frame: frameNumber(element), point: [inner.x, inner.y] };
}

/** The attributes that a page keeps from one load to the next, the most deliberate first. */
const STABLE_ATTRIBUTES = ['data-testid', 'id', 'name'];

/** @param {Element} element */
function childPositionOf(element) {
  const siblings = [...(element.parentNode?.childNodes ?? [])].filter(child => child instanceof Element);
  return siblings.indexOf(element) + 1;
}

/**
 * Selectors for an element: from each ancestor with a stable attribute, nearest first, and last from the root.
 * @param {Element} element
 */
function selectorsFor(element) {
  const selectors = [];
  const steps = [];
  for (let outer = /** @type {Element | null} */ (element); outer; outer = outer.parentElement) {
    const tag = CSS.escape(outer.localName);
    const attribute = STABLE_ATTRIBUTES.find(name => outer?.getAttribute(name));
    if (attribute) {
      const anchor = `${tag}[${attribute}="${CSS.escape(outer.getAttribute(attribute) ?? '')}"]`;
      selectors.push([anchor, ...steps].join(' > '));
    }
    steps.unshift(`${tag}:nth-child(${childPositionOf(outer)})`);
  }
  return [...selectors, steps.join(' > ')];
}

/**
 * A target that finds the element again in another run, if there is one.
 * @param {{node: number}} request
 * @returns {Target | null}
 */
export function lastingTarget({ node }) {
  const element = elementOf(node);
  const [role, name] = [roleOf(element), nameOf(element)];
  /** @type {Target[]} */
  const targets = selectorsFor(element).map(css => ({ css }));
  if (name) targets.unshift(role === 'generic' ? { text: name } : { role, name });
  /** @param {Target} target */
  const findsOnlyElement = target => {
    const found = matchesOf(target).filter(countsAsVisible);
    return found.length === 1 && contains(element, found[0]);
  };
  return targets.find(findsOnlyElement) ?? null;
}
