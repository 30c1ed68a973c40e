// The tree as it is rendered: through shadow roots and slots.

/** Closed roots that the backend has handed over. @type {WeakMap<Element, ShadowRoot>} */
export const closedRoots = new WeakMap();

/** A reason not to act. The executor puts the element's name before `detail`, and refs for `nodes` after it. */
export class Refusal {
  /**
   * @param {string} code
   * @param {string} detail
   * @param {Element[]} [elements]
   */
  constructor(code, detail, elements = []) {
    this.code = code;
    this.detail = detail;
    this.elements = elements;
  }
}

/** @param {string | null | undefined} text */
export const fold = text => (text ?? '').replace(/[\u200b\u00ad]/g, '').replace(/\s+/g, ' ').trim();

/**
 * @param {string} text
 * @param {number} length
 */
export const shorten = (text, length) => (text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text);

/** @param {Element} element */
export const shadowOf = element => element.shadowRoot ?? closedRoots.get(element);

/**
 * @param {Node} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  const slots = shadowOf(parent)?.querySelectorAll('slot') ?? [];
  for (const slot of slots) if (slot.assignedNodes().includes(node)) return slot;
  return parent;
}

/**
 * @param {Element} element
 * @returns {Node[]}
 */
export function childrenOf(element) {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length) return assigned;
  const children = [];
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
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
 * @param {Element} outer
 * @param {Element | null} inner
 */
export const holds = (outer, inner) => closest(inner, element => element === outer) !== null;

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
    if (selector === '*' || element.matches(selector)) found.push(element);
    const shadow = shadowOf(element);
    if (shadow) queryDeep(shadow, selector, found);
  }
  return found;
}

/**
 * @param {number} x
 * @param {number} y
 */
export function elementAt(x, y) {
  let element = document.elementFromPoint(x, y);
  while (element) {
    const inner = shadowOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element) return element.localName === 'slot' ? element : (slotAt(element, x, y) ?? element);
    element = inner;
  }
  return null;
}

/**
 * A point on slotted text is reported as on the host, though it is drawn inside the shadow tree.
 * @param {Element} host
 * @param {number} x
 * @param {number} y
 */
function slotAt(host, x, y) {
  const range = document.createRange();
  /** @param {Node} node */
  const isUnder = node => {
    range.selectNode(node);
    return [...range.getClientRects()].some(box => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
  };
  const slots = [...(shadowOf(host)?.querySelectorAll('slot') ?? [])];
  return slots.find(slot => slot.assignedNodes().some(node => node instanceof Text && isUnder(node)));
}

export function focusedElement() {
  let element = document.activeElement;
  for (let inner; element && (inner = shadowOf(element)?.activeElement); ) element = inner;
  return element;
}

/**
 * The boxes that an element is drawn in: its lines, or its content's where it has no size of its own.
 * @param {Node} node
 * @returns {DOMRect[]}
 */
export function boxesOf(node) {
  if (!(node instanceof Element)) {
    const range = document.createRange();
    range.selectNode(node);
    return [...range.getClientRects()].filter(box => box.width > 0 && box.height > 0);
  }
  const boxes = [...node.getClientRects()].filter(box => box.width > 0 && box.height > 0);
  if (boxes.length) return boxes;
  const { display, overflow } = getComputedStyle(node);
  return display === 'none' || overflow !== 'visible' ? [] : childrenOf(node).flatMap(boxesOf);
}

/**
 * Text for screen readers only, and collapsed panels: boxes that show nothing of their content.
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 */
export function showsNothing(style, box) {
  const clips = style.display !== 'inline' && style.display !== 'contents';
  if (clips && ((box.width <= 1 && style.overflowX !== 'visible') || (box.height <= 1 && style.overflowY !== 'visible'))) return true;
  const isPlaced = style.position === 'absolute' || style.position === 'fixed';
  return isPlaced && (/^rect\(([01]px,? ?){4}\)$/.test(style.clip) || /^inset\((50|100)%\)$/.test(style.clipPath));
}

/**
 * Whether a person can see the element, if they scroll to it.
 * @param {Element} element
 */
export function isVisible(element) {
  const boxed = closest(element, outer => getComputedStyle(outer).display !== 'contents');
  // Forms often lay a transparent native control over a drawn one.
  const opaque = isNativeField(element) ? parentOf(element) : boxed;
  if (!boxed?.checkVisibility() || getComputedStyle(element).visibility !== 'visible') return false;
  if (closest(opaque, outer => getComputedStyle(outer).opacity === '0' && !outer.getAnimations().length)) return false;
  if (!boxesOf(element).length) return false;
  let escapes = '';
  let canScrollTo = false;
  for (let outer = /** @type {Element | null} */ (boxed); outer && outer !== document.body; outer = parentOf(outer)) {
    const style = getComputedStyle(outer);
    if (escapes === 'absolute' && style.position === 'static') continue;
    if (showsNothing(style, outer.getBoundingClientRect())) return false;
    canScrollTo ||= Boolean(outer.scrollTop || outer.scrollLeft);
    escapes = style.position;
    if (escapes === 'fixed') break;
  }
  const box = boxed.getBoundingClientRect();
  const [left, top] = [Math.min(-scrollX, innerWidth - document.documentElement.scrollWidth), -scrollY - (document.body?.scrollTop ?? 0)];
  return canScrollTo || !(box.width && (box.right <= left || box.bottom <= top));
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
export const isNativeField = element =>
  element instanceof HTMLInputElement || element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement;

/** @param {Element} element */
export const isFrame = element => element.localName === 'iframe' || element.localName === 'frame';

/** @param {Element} element */
export const labelsOf = element => (isNativeField(element) || element instanceof HTMLButtonElement ? [...(element.labels ?? [])] : []);

/**
 * What a person points at to use a control: itself, and its labels where the page draws it by them.
 * @param {Element} element
 * @returns {Element[]}
 */
export function facesOf(element) {
  const own = isVisible(element) ? [element] : [];
  const isDrawnByLabel = element instanceof HTMLInputElement && ['checkbox', 'radio', 'file'].includes(element.type);
  return isDrawnByLabel ? [...own, ...labelsOf(element).filter(isVisible)] : own;
}

/** The modal dialog that makes the rest of the page inert. */
export const topModal = () => [...document.querySelectorAll('dialog:modal')].at(-1);

/** Whether callbacks run here: in a frame sandboxed without scripts, no timer or listener does. */
export function isScriptable() {
  let ran = false;
  const target = document.createTextNode('');
  target.addEventListener('probe', () => (ran = true));
  target.dispatchEvent(new Event('probe'));
  return ran;
}
