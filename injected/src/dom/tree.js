// The flat tree: the document as it is rendered, through shadow roots and slots.

import { memoized } from '../memo.js';

/** Closed roots that the backend has handed over. @type {WeakMap<Element, ShadowRoot>} */
export const closedRoots = new WeakMap();

/** @param {Element} element */
export const shadowOf = element => element.shadowRoot ?? closedRoots.get(element);

/** What a walk of the tree reads from each element. */
const TRAVERSAL_PROPERTIES = (
  'localName matches closest contains parentNode parentElement firstChild nextSibling firstElementChild shadowRoot ' +
  'nextElementSibling previousElementSibling getAttribute getAttributeNames hasAttribute querySelector classList ' +
  'querySelectorAll getBoundingClientRect getClientRects getRootNode getAnimations checkVisibility textContent'
).split(' ');

/**
 * A form's fields replace its properties of the same name (DOM clobbering). Where that breaks what we read, the
 * tree is walked as if the form were not there.
 * @param {Node | null} node
 * @returns {node is HTMLFormElement}
 */
export const isClobberedForm = node => node instanceof HTMLFormElement && isClobbered(node);

const isClobbered = memoized((/** @type {Node} */ form) =>
  TRAVERSAL_PROPERTIES.some(name => Object.hasOwn(form, name)),
);

/**
 * Reads a link by the prototype's getter, which no field can clobber. It is slower than reading the property.
 * @param {Node} node
 * @param {'parentNode' | 'nextSibling' | 'firstChild'} link
 * @returns {Node | null}
 */
const follow = (node, link) => Reflect.get(Node.prototype, link, node);

/** @type {(node: Node) => Element | null} */
export const parentOf = memoized((/** @type {Node} */ node) => {
  const parent = node.parentNode;
  if (isClobberedForm(parent)) return /** @type {Element | null} */ (follow(parent, 'parentNode'));
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  if (parent.shadowRoot) return /** @type {Element | Text} */ (node).assignedSlot ?? parent;
  // `assignedSlot` does not tell of a slot in a closed root.
  const slots = closedRoots.get(parent)?.querySelectorAll('slot') ?? [];
  for (const slot of slots) if (slot.assignedNodes().includes(node)) return slot;
  return parent;
});

/**
 * @param {Element} element
 * @returns {Node[]}
 */
export function childrenOf(element) {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length) return assigned;
  /** @type {Node[]} */
  const children = [];
  const parent = shadowOf(element) ?? element;
  for (let child = parent instanceof HTMLFormElement ? follow(parent, 'firstChild') : parent.firstChild; child;) {
    if (isClobberedForm(child)) {
      if (Element.prototype.checkVisibility.call(child)) children.push(...childrenOf(child));
      child = follow(child, 'nextSibling');
    } else {
      children.push(child);
      child = child.nextSibling;
    }
  }
  return children;
}

/** The children of these are fallback content, for browsers that lack the element. */
const FALLBACK_HOLDERS = new Set('iframe frame canvas video audio object progress meter'.split(' '));

/**
 * The children without fallback content, and without what a closed `details` hides.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {string} [display] the style's, if the caller has read it
 */
export function renderedChildrenOf(element, style, display) {
  // `content-visibility` does not apply to inline text.
  const mayBeSkipped = display !== 'inline' || !(element instanceof HTMLElement);
  if ((mayBeSkipped && style.contentVisibility === 'hidden') || FALLBACK_HOLDERS.has(element.localName)) return [];
  const children = childrenOf(element);
  const isClosedDetails = element instanceof HTMLDetailsElement && !element.open;
  return isClosedDetails ? children.filter(child => child.nodeName === 'SUMMARY').slice(0, 1) : children;
}

/**
 * The element itself, or its nearest ancestor, that passes `test`.
 * @param {Element | null} element
 * @param {(element: Element) => unknown} test
 */
export function closest(element, test) {
  while (element && !test(element)) element = parentOf(element);
  return element;
}

/**
 * As `Node.contains`, in the flat tree.
 * @param {Element} outer
 * @param {Element | null} inner
 */
export const contains = (outer, inner) => closest(inner, element => element === outer) !== null;

/**
 * Every element under `root` that matches, in shadow roots too.
 * @param {Element | Document | ShadowRoot} root
 * @param {string} [selector]
 * @param {Element[]} [found]
 */
export function queryDeep(root, selector = '*', found = []) {
  const own = root instanceof Element && shadowOf(root);
  if (own) queryDeep(own, selector, found);
  for (const element of root.querySelectorAll('*')) {
    if (isClobberedForm(element)) continue;
    if (selector === '*' || element.matches(selector)) found.push(element);
    const shadow = shadowOf(element);
    if (shadow) queryDeep(shadow, selector, found);
  }
  return found;
}

export function focusedElement() {
  let element = document.activeElement;
  for (let inner; element && (inner = shadowOf(element)?.activeElement);) element = inner;
  return element;
}

/** The modal dialog that makes the rest of the page inert. It holds the focus, which finds it in a shadow root too. */
export const topModal = () =>
  closest(focusedElement(), outer => outer.matches('dialog:modal')) ??
  [...document.querySelectorAll('dialog:modal')].at(-1);
