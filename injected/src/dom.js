// The tree as it is rendered: through shadow roots and slots.

/** Closed roots that the backend has handed over. @type {WeakMap<Element, ShadowRoot>} */
export const closedRoots = new WeakMap();

/** The shadow roots that a scan has passed. @type {Set<ShadowRoot>} */
export const seenRoots = new Set();

/** A document's own list leaves out those in shadow trees. */
export function allAnimations() {
  for (const root of seenRoots) if (!root.isConnected) seenRoots.delete(root);
  return [document, ...seenRoots].flatMap(root => root.getAnimations());
}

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
export const fold = text =>
  (text ?? '')
    .replace(/[\u200b\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/**
 * @param {string} text
 * @param {number} length
 */
export const shorten = (text, length) => (text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text);

export const pageInfo = () => ({ url: location.href, title: shorten(document.title.toWellFormed(), 300) });

/** @param {Element} element */
export const shadowOf = element => element.shadowRoot ?? closedRoots.get(element);

/**
 * A form's fields replace its properties of the same name. Where that breaks what we read, the tree is walked as
 * if the form were not there.
 * @param {Node | null} node
 * @returns {node is HTMLFormElement}
 */
const isShadowedForm = node =>
  node instanceof HTMLFormElement &&
  ['localName', 'matches', 'closest', 'parentNode', 'parentElement', 'firstChild', 'nextSibling'].some(name =>
    Object.hasOwn(node, name),
  );

/**
 * @param {Node} node
 * @param {'parentNode' | 'nextSibling' | 'firstChild'} link
 * @returns {Node | null}
 */
const follow = (node, link) => Reflect.get(Node.prototype, link, node);

/**
 * @param {Node} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  const parent = node.parentNode;
  if (isShadowedForm(parent)) return /** @type {Element | null} */ (follow(parent, 'parentNode'));
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  if (parent.shadowRoot) return /** @type {Element | Text} */ (node).assignedSlot ?? parent;
  const slots = closedRoots.get(parent)?.querySelectorAll('slot') ?? [];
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
  /** @type {Node[]} */
  const children = [];
  for (let child = follow(shadowOf(element) ?? element, 'firstChild'); child; child = follow(child, 'nextSibling')) {
    if (!isShadowedForm(child)) children.push(child);
    else if (child.checkVisibility()) children.push(...childrenOf(child));
  }
  return children;
}

/**
 * Without what a closed `details` folds away, and without fallback content.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export function shownChildrenOf(element, style) {
  if (
    style.contentVisibility === 'hidden' ||
    /^(iframe|frame|canvas|video|audio|object|progress|meter)$/.test(element.localName)
  )
    return [];
  const children = childrenOf(element);
  return element instanceof HTMLDetailsElement && !element.open
    ? children.filter(child => child.nodeName === 'SUMMARY').slice(0, 1)
    : children;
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
    if (isShadowedForm(element)) continue;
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
  for (let inner; element && (inner = shadowOf(element)?.activeElement);) element = inner;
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
  if (node instanceof HTMLAreaElement) return areaBoxes(node);
  const boxes = [...node.getClientRects()].filter(box => box.width > 0 && box.height > 0);
  if (boxes.length) return boxes;
  const { display, overflow } = getComputedStyle(node);
  return display === 'none' || overflow !== 'visible' ? [] : childrenOf(node).flatMap(boxesOf);
}

/** @param {Element} area */
export function imageOf(area) {
  const map = area.closest('map');
  const images = /** @type {Document | ShadowRoot} */ (area.getRootNode()).querySelectorAll('img[usemap]');
  return map && [...images].find(image => [`#${map.name}`, `#${map.id}`].includes(image.getAttribute('usemap') ?? ''));
}

/**
 * An image map's area has no box of its own.
 * @param {HTMLAreaElement} area
 */
function areaBoxes(area) {
  const image = imageOf(area);
  if (!(image instanceof HTMLImageElement) || !image.offsetWidth) return [];
  const box = image.getBoundingClientRect();
  const numbers = (area.coords.match(/-?[\d.]+/g) ?? []).map(
    number => (Number(number) * box.width) / image.offsetWidth,
  );
  if (numbers.length < 3) return [box];
  const [x, y, radius] = numbers;
  const corners = /^circ/i.test(area.shape) ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const [xs, ys] = [0, 1].map(axis => corners.filter((_, index) => index % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [new DOMRect(box.left + left, box.top + top, Math.max(...xs) - left, Math.max(...ys) - top)];
}

/**
 * Transparent, and not on its way in.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export const isFaded = (element, style) =>
  (style.opacity === '0' || style.filter === 'opacity(0)') &&
  !element.getAnimations().some(animation => animation.playState === 'running');

/**
 * Whether an element's own text leaves no mark.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export function isInkless(element, style) {
  if (parseFloat(style.fontSize) < 2 || parseFloat(style.textIndent) < -900) return true;
  const ink = style.webkitTextFillColor;
  if (element instanceof SVGElement || !(/^rgba\(.*, 0\)$/.test(ink) || ink === style.backgroundColor)) return false;
  const isPainted =
    closest(element, outer => getComputedStyle(outer).backgroundClip === 'text') ||
    (ink === style.backgroundColor && style.backgroundImage !== 'none');
  return !isPainted && style.textShadow === 'none' && !parseFloat(style.webkitTextStrokeWidth);
}

/** @param {string} path a computed `clip-path` */
function clipsAll(path) {
  if (path === 'none') return false;
  const inset = /^inset\(([^)]*?)( round .*)?\)$/.exec(path)?.[1];
  if (!inset) return /^(circle|ellipse)\(0(px|%)[ )]/.test(path) || /^polygon\(([^,]+)(, \1)+\)$/.test(path);
  const [top, right = top, bottom = top, left = right] = inset
    .split(' ')
    .map(side => (side.endsWith('%') ? parseFloat(side) : 0));
  return top + bottom >= 100 || left + right >= 100;
}

/**
 * Text for screen readers only, and collapsed panels: boxes that show nothing of their content.
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 */
export function showsNothing(style, box) {
  // Each read of a style is a call into the browser, so the cheapest test comes first.
  const isShut =
    (box.width <= 1 && style.overflowX !== 'visible') || (box.height <= 1 && style.overflowY !== 'visible');
  if (isShut && !/^(inline|contents)$/.test(style.display)) return true;
  if (
    !(box.width && box.height) &&
    (/^matrix\((0, 0,|[^,]+, 0, 0, 0,)/.test(style.transform) || /(^| )0( |$)/.test(style.scale))
  )
    return true;
  return (
    (/^rect\(([01]px,? ?){4}\)$/.test(style.clip) && /^(absolute|fixed)$/.test(style.position)) ||
    clipsAll(style.clipPath)
  );
}

/** @param {DOMRect} box */
const isOffScreen = box => box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;

/**
 * Forms often lay a transparent native control over a drawn one. A transparent text field in the flow, or one that
 * is hidden from every kind of user, is a trap for robots or a widget's store.
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field
 */
export function mayBeTransparent(field) {
  if (field.matches('[aria-hidden=true][tabindex="-1"]')) return false;
  return (
    /^(checkbox|radio|file|range|color|select-)/.test(field.type) ||
    field.matches('[role=combobox]') ||
    getComputedStyle(field).position === 'absolute'
  );
}

/**
 * Whether a person can see the element, if they scroll to it.
 * @param {Element} element
 */
export function isVisible(element) {
  const image = element instanceof HTMLAreaElement && imageOf(element);
  if (image) element = image;
  const boxed = closest(element, outer => getComputedStyle(outer).display !== 'contents');
  const opaque = isNativeField(element) && mayBeTransparent(element) ? parentOf(element) : boxed;
  if (!boxed?.checkVisibility() || getComputedStyle(element).visibility !== 'visible') return false;
  if (closest(opaque, outer => isFaded(outer, getComputedStyle(outer)))) return false;
  if (!boxesOf(element).length) return false;
  let escapes = '';
  let canScrollTo = false;
  for (let outer = /** @type {Element | null} */ (boxed); outer && outer !== document.body; outer = parentOf(outer)) {
    const style = getComputedStyle(outer);
    if (escapes === 'absolute' && style.position === 'static') continue;
    if (showsNothing(style, outer.getBoundingClientRect())) return false;
    canScrollTo ||= Boolean(outer.scrollTop || outer.scrollLeft);
    escapes = style.position;
    if (escapes !== 'fixed' || (outer instanceof HTMLElement && outer.offsetParent)) continue;
    // No scrolling brings in a drawer that is parked beside the screen.
    if (boxesOf(outer).every(isOffScreen) && boxesOf(element).every(isOffScreen)) return false;
    break;
  }
  const box = boxed.getBoundingClientRect();
  const [left, top] = [
    Math.min(-scrollX, innerWidth - document.documentElement.scrollWidth),
    -scrollY - (document.body?.scrollTop ?? 0),
  ];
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

/** Each tree's labels by their control, for one turn. @type {Map<Node, Map<Element, HTMLLabelElement[]>>} */
const labelIndex = new Map();

/**
 * `element.labels` searches the whole tree for each element, which makes a large page quadratic.
 * @param {Element} element
 * @returns {HTMLLabelElement[]}
 */
export function labelsOf(element) {
  if (!isNativeField(element) && !(element instanceof HTMLButtonElement)) return [];
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  if (!labelIndex.size) Promise.resolve().then(() => labelIndex.clear());
  let index = labelIndex.get(root);
  if (!index) {
    labelIndex.set(root, (index = new Map()));
    for (const label of root.querySelectorAll('label'))
      if (label.control) index.set(label.control, [...(index.get(label.control) ?? []), label]);
  }
  return [...(index.get(element) ?? [])];
}

/**
 * What takes the pointer for an element that cannot: the drawn box around a custom select's sliver of an input,
 * the thumb around a slider's concealed one, or the button around a caption that lets the pointer through.
 * @param {Element} element
 */
export function standInOf(element) {
  if (element.matches('input[role=combobox]')) {
    const box = closest(
      element,
      outer => outer.getBoundingClientRect().width > 8 && outer.getBoundingClientRect().height > 8,
    );
    const isOwn =
      box && box !== element && box.querySelectorAll('input:not([type=hidden])').length === 1 && box.clientHeight < 200;
    return isOwn && element.checkVisibility({ visibilityProperty: true }) ? box : null;
  }
  if (element.matches('input[type=range]')) {
    const isConcealed =
      element.checkVisibility({ visibilityProperty: true }) &&
      showsNothing(getComputedStyle(element), element.getBoundingClientRect());
    return isConcealed ? parentOf(element) : null;
  }
  if (element.matches('a, button, input, select, textarea, [role]:not([role=img]), [onclick]')) return null;
  const taker = closest(element, outer => getComputedStyle(outer).pointerEvents !== 'none');
  return taker !== element &&
    taker?.matches('a, button, label, summary, [role=button], [role=link], [role=tab], [role=option], [role^=menuitem]')
    ? taker
    : null;
}

/**
 * What a person points at to use a control: itself, and its labels where the page draws it by them.
 * @param {Element} element
 * @returns {Element[]}
 */
export function facesOf(element) {
  const box = isNativeField(element) && standInOf(element);
  const own = (box ? [box] : [element]).filter(isVisible);
  const isDrawnByLabel = element instanceof HTMLInputElement && ['checkbox', 'radio', 'file'].includes(element.type);
  return isDrawnByLabel ? [...own, ...labelsOf(element).filter(isVisible)] : own;
}

/** The modal dialog that makes the rest of the page inert. It holds the focus, which finds it in a shadow root too. */
export const topModal = () =>
  closest(focusedElement(), outer => outer.matches('dialog:modal')) ??
  [...document.querySelectorAll('dialog:modal')].at(-1);

/** Whether our listeners run here. In a document sandboxed without scripts, that depends on the browser. */
export function isScriptable() {
  let ran = false;
  const target = document.createTextNode('');
  target.addEventListener('probe', () => (ran = true));
  target.dispatchEvent(new Event('probe'));
  return ran;
}
