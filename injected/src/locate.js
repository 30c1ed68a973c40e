// From a `target` to elements, and back.

import { UNRENDERED, isWidget, nameOf, roleOf } from './aria.js';
import { Refusal, childrenOf, elementAt, facesOf, fold, holds, isFrame, isVisible, queryDeep } from './dom.js';
import { contentMap, frameNumber } from './frames.js';
import { describe, elementOf, numberAll, numberOf } from './nodes.js';
import { contextsOf } from './scan.js';

/** @typedef {{role?: string, name?: string | null, label?: string, text?: string, css?: string}} Target */

const MAX_CANDIDATES = 5;

/**
 * The innermost elements whose whole text is `wanted`.
 * @param {string} wanted
 */
function withText(wanted) {
  const squeezed = wanted.replaceAll(' ', '');
  /** @type {Element[]} */
  const found = [];
  /**
   * The element's text without white space, or `null` once it is too long to matter.
   * @param {Element} element
   * @returns {string | null}
   */
  const visit = element => {
    if (UNRENDERED.has(element.localName) || element.localName === 'textarea') return '';
    const before = found.length;
    /** @type {string | null} */
    let text =
      element instanceof HTMLInputElement && roleOf(element) === 'button' ? nameOf(element).replace(/\s/g, '') : '';
    for (const child of childrenOf(element)) {
      let part =
        child instanceof Element ? visit(child) : child instanceof Text ? fold(child.data).replaceAll(' ', '') : '';
      if (part !== '' && child instanceof Element && getComputedStyle(child).display === 'none') part = '';
      text = text === null || part === null || text.length + part.length > squeezed.length ? null : text + part;
    }
    if (text === squeezed && !found.slice(before).some(isVisible)) {
      const spaced = element instanceof HTMLElement ? [element.innerText, element.textContent] : [element.textContent];
      if ([...spaced, nameOf(element, 'generic')].some(spelling => fold(spelling) === wanted)) found.push(element);
    }
    return text;
  };
  visit(document.documentElement);
  return found;
}

/** @param {Target} target */
function matchesOf({ role, name, label, text, css }) {
  if (text !== undefined) return withText(fold(text));
  if (css !== undefined) {
    try {
      return queryDeep(document, css);
    } catch {
      throw new Refusal('invalid_request', 'is not a valid CSS selector');
    }
  }
  const wanted = label ?? name ?? null;
  const found = queryDeep(document).filter(element => {
    const own = roleOf(element);
    const isKind =
      label === undefined
        ? own === role?.toLowerCase()
        : isWidget(element, own) || element.matches('[aria-label], [aria-labelledby]');
    return isKind && (wanted === null || nameOf(element, own) === fold(wanted));
  });
  // A labelled section often shares its name with the control in it.
  return label !== undefined && found.some(element => isWidget(element))
    ? found.filter(element => isWidget(element))
    : found;
}

/** @param {Element} element */
function isOnOffer(element) {
  const list = element instanceof HTMLOptionElement && !element.hidden ? element.closest('select') : null;
  return facesOf(list ?? element).length > 0;
}

/** @param {{target: Target}} request */
export function locate({ target }) {
  const all = matchesOf(target);
  const visible = all.filter(isOnOffer);
  const shown = (visible.length ? visible : all).slice(0, MAX_CANDIDATES);
  const contexts = shown.length > 1 ? contextsOf(shown) : [];
  const candidates = numberAll(shown).map((node, index) => ({
    node,
    about: contexts[index]?.[1] || describe(shown[index]),
  }));
  return { visible: visible.length, hidden: all.length - visible.length, candidates };
}

/** @param {{point: [number, number]}} request */
export function locateAt({ point: [x, y] }) {
  const element = elementAt(x, y);
  if (!element)
    throw new Refusal('target_not_found', `is outside the viewport (${innerWidth} by ${innerHeight}); scroll first`);
  if (!isFrame(element)) return { node: numberOf(element), point: [x, y] };
  const inner = new DOMMatrix(contentMap(element)).inverse().transformPoint({ x, y });
  return { frame: frameNumber(element), point: [inner.x, inner.y] };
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
  const targets = name ? [role === 'generic' ? { text: name } : { role, name }] : [];
  const steps = [];
  for (let outer = /** @type {Element | null} */ (element); outer; outer = outer.parentElement) {
    const own = CSS.escape(outer.localName);
    const marked = ['data-testid', 'id', 'name'].find(attribute => outer?.getAttribute(attribute));
    if (marked)
      targets.push({
        css: [`${own}[${marked}="${CSS.escape(outer.getAttribute(marked) ?? '')}"]`, ...steps].join(' > '),
      });
    steps.unshift(
      `${own}:nth-child(${[...(outer.parentNode?.childNodes ?? [])].filter(child => child instanceof Element).indexOf(outer) + 1})`,
    );
  }
  targets.push({ css: steps.join(' > ') });
  return (
    targets.find(target => {
      const found = matchesOf(target).filter(isOnOffer);
      return found.length === 1 && holds(element, found[0]);
    }) ?? null
  );
}
