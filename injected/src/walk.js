// One pass over what a person can see, in reading order.

import { UNRENDERED, isPassword, isWidget, roleOf } from './aria.js';
import {
  boxesOf,
  childrenOf,
  facesOf,
  isFaded,
  isFrame,
  isInkless,
  isNativeField,
  mayBeTransparent,
  seenRoots,
  shadowOf,
  shownChildrenOf,
  showsNothing,
} from './dom.js';
import { hasClickListener } from './probe.js';

/**
 * `far` is how much scrolling away an item is; 0 is on screen.
 * @typedef {{kind: 'text', text: string, far: number, depth: number, joins: boolean, element: Element, start: Place}} Run
 * @typedef {{node: Text, offset: number}} Place
 * @typedef {{kind: 'control' | 'frame' | 'group', element: Element, role: string, box: DOMRect, far: number, depth: number}} Mark
 * @typedef {Run | Mark} Item
 *
 * @typedef {{left: number, top: number, right: number, bottom: number}} Area
 * @typedef {object} View the pane that an element scrolls in
 * @property {Area} window the part on screen
 * @property {Area} reach all that scrolling can bring there
 * @property {Area} [clip] what is outside is cut off, with no way for a person to scroll there
 * @property {number} far
 * @property {boolean} [isShut] it has no size, so only what escapes it shows
 *
 * @typedef {object} Scope
 * @property {View} view
 * @property {View} placedView the view of an absolutely positioned child
 * @property {string} cursor
 * @property {'' | 'widget' | 'clickable'} inside
 * @property {Element | null} clickable the nearest element around that only a listener or a cursor makes a control
 * @property {number} depth
 */

const GROUP_ROLES =
  /^(alert|alertdialog|article|banner|complementary|contentinfo|dialog|form|grid|group|heading|img|list|main|menu|menubar|navigation|radiogroup|region|row|search|status|table|tablist|tabpanel|toolbar|tree)$/;
const CLICKABLE_CURSOR = /^(pointer|grab|move|zoom-in)$/;
/** A page with more elements than this is read closely only within a few screens. */
const LARGE_PAGE = 2000;
const HORIZON_SCREENS = 3;
const RUN_CHARACTERS = 400;
/** @type {Area} */
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/**
 * What is ahead matters more than what was scrolled past.
 * @param {Area} box
 * @param {View} view
 */
function farFrom(box, { window, far }) {
  const vertical = Math.max(0, box.top - window.bottom + 1, 3 * (window.top - box.bottom + 1));
  return far + vertical + Math.max(0, box.left - window.right + 1, window.left - box.right + 1);
}

/**
 * @param {Area} box
 * @param {Area} area
 */
const overlaps = (box, area) =>
  box.right > area.left && box.bottom > area.top && box.left < area.right && box.top < area.bottom;

/**
 * @param {Area} box
 * @param {View} view
 */
const isWithinReach = (box, { reach, isShut }) => !isShut && overlaps(box, reach);

/**
 * Text that is cut off is left out. A control is not: the focus, and so an action, scrolls it in.
 * @param {Area} box
 * @param {View} view
 */
const isReadable = (box, view) => isWithinReach(box, view) && (!view.clip || overlaps(box, view.clip));

/**
 * Whether a listener on `owner` is there for each of its items, so that a click on its middle would pick one blindly.
 * @param {Element} item
 * @param {Element} owner
 */
function isItemOf(item, owner) {
  const peer = item.nextElementSibling ?? item.previousElementSibling;
  if (peer?.localName !== item.localName) return false;
  if (item.matches('li, tr')) {
    const list = item.closest('ul, ol, menu, table');
    return (
      owner === list || owner === item.parentElement || (owner === list?.parentElement && owner.childElementCount === 1)
    );
  }
  const differs = (/** @type {string} */ name) =>
    name.startsWith('data-') && peer.hasAttribute(name) && peer.getAttribute(name) !== item.getAttribute(name);
  return (
    owner === item.parentElement &&
    item.className === peer.className &&
    item.getAttributeNames().some(name => !/test/.test(name) && differs(name))
  );
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 * @param {View} outer
 * @returns {View}
 */
function paneOf(element, style, box, outer) {
  const far = farFrom(box, outer);
  const edge = far > outer.far ? box : outer.window;
  const window = {
    left: Math.max(box.left, edge.left),
    top: Math.max(box.top, edge.top),
    right: Math.min(box.right, edge.right),
    bottom: Math.min(box.bottom, edge.bottom),
  };
  const scale = Math.max(1, box.height / (element.clientHeight || box.height || 1));
  // A chat log or right-to-left text starts at its far end.
  const isReversed =
    style.direction === 'rtl' || style.flexDirection.endsWith('reverse') || style.writingMode === 'vertical-rl';
  const [left, top] = isReversed
    ? [element.scrollWidth, element.scrollHeight]
    : [element.scrollLeft, element.scrollTop];
  const [x, y] = [style.overflowX, style.overflowY];
  const reach = {
    left: x === 'visible' ? outer.reach.left : box.left - left * scale,
    top: y === 'visible' ? outer.reach.top : box.top - top * scale,
    right: Infinity,
    bottom: Infinity,
  };
  const around = outer.clip ?? EVERYWHERE;
  /** @type {(overflow: string, side: keyof Area, tighter: (...edges: number[]) => number) => number} */
  const cut = (overflow, side, tighter) =>
    /auto|scroll/.test(overflow)
      ? EVERYWHERE[side]
      : overflow === 'visible'
        ? around[side]
        : tighter(box[side], around[side]);
  // A shell as tall as the screen is locked while a dialog is open, or scrolled by a script.
  const down = box.height >= innerHeight && y === 'hidden' ? 'auto' : y;
  const clip = {
    left: cut(x, 'left', Math.max),
    top: cut(down, 'top', Math.max),
    right: cut(x, 'right', Math.min),
    bottom: cut(down, 'bottom', Math.min),
  };
  return { window, reach, clip: overlaps(box, around) ? clip : around, far, isShut: !isWithinReach(box, outer) };
}

/**
 * How many characters a node holds outside these controls, counted up to a few hundred.
 * @param {Node} node
 * @param {Set<Element>} controls
 */
function textOutside(node, controls) {
  if (node instanceof Text) return node.data.trim().length;
  if (!(node instanceof Element) || controls.has(node) || UNRENDERED.has(node.localName)) return 0;
  // A field's label and the decorations around it are the field's.
  if ((node instanceof HTMLLabelElement && node.control) || node.matches('[aria-hidden=true], legend')) return 0;
  let count = 0;
  for (const child of childrenOf(node)) if ((count += textOutside(child, controls)) > 500) break;
  return count;
}

export class Walk {
  /** @param {{whole?: boolean, outline?: boolean, wholeLines?: boolean}} options */
  constructor({ whole = false, outline = false, wholeLines = false }) {
    this.outline = outline;
    this.runCharacters = wholeLines ? Infinity : RUN_CHARACTERS;
    /** @type {Item[]} */
    this.items = [];
    /** Elements that may have a listener or a closed root. @type {{element: Element, box: DOMRect, far: number}[]} */
    this.plain = [];
    /** @type {Run | null} */
    this.run = null;
    this.gap = '';
    this.isCut = false;
    this.horizon =
      !whole && document.getElementsByTagName('*').length > LARGE_PAGE
        ? HORIZON_SCREENS * Math.max(innerHeight, 600)
        : Infinity;
    const window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    /** @type {View} */
    this.fixedView = { window, reach: window, far: 0 };
    const left =
      Math.min(-scrollX, innerWidth - (document.documentElement?.scrollWidth ?? 0)) - (document.body?.scrollLeft ?? 0);
    const isNarrowed = [document.documentElement, document.body].some(
      root => root && /hidden|clip/.test(getComputedStyle(root).overflowX),
    );
    const reach = { ...EVERYWHERE, left, top: -scrollY - (document.body?.scrollTop ?? 0) };
    const view = { window, reach, clip: isNarrowed ? { ...EVERYWHERE, right: innerWidth } : undefined, far: 0 };
    /** @type {Scope} */
    this.top = { view, placedView: view, cursor: '', inside: '', clickable: null, depth: 0 };
  }

  /** @param {Element | null} root */
  from(root) {
    const view = { ...this.top.view, reach: EVERYWHERE };
    if (root) this.visit(root, root === document.documentElement ? this.top : { ...this.top, view, placedView: view });
    return this;
  }

  /**
   * @param {Element} element
   * @param {Scope} outer
   */
  visit(element, outer) {
    const tag = element.localName;
    if (UNRENDERED.has(tag)) return;
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const position = style.position;
    const isFixed = position === 'fixed' && !(element instanceof HTMLElement && element.offsetParent);
    if (element instanceof HTMLAreaElement) return this.field(element, box, outer.view, outer, false);
    let view = isFixed
      ? this.fixedView
      : position === 'absolute' || position === 'fixed'
        ? outer.placedView
        : outer.view;
    // Nothing clips the top layer.
    if (position === 'absolute' && element.matches(':modal, [popover]')) view = this.top.view;
    const far = farFrom(box, view);
    if (
      far > this.horizon &&
      box.height &&
      farFrom({ ...box.toJSON(), bottom: box.top + element.scrollHeight }, view) > this.horizon
    ) {
      return this.skim(element);
    }
    const shadow = shadowOf(element);
    if (shadow) seenRoots.add(shadow);
    const display = style.display;
    const isClear = isFaded(element, style);
    const isShown = style.visibility === 'visible';
    if (isNativeField(element)) {
      // Noted even while it is hidden or far away, in case the page reveals it first.
      if (element.type === 'password') isPassword(element);
      return this.field(
        element,
        box,
        view,
        outer,
        display !== 'none' && isShown && !showsNothing(style, box) && (!isClear || mayBeTransparent(element)),
      );
    }
    if (display === 'none' || isClear) return;
    if (tag === 'br') return this.separate('\n');

    const isBlock = !/^(inline|contents|ruby)/.test(display);
    const gap =
      display === 'table-cell' ? ' | ' : isBlock ? '\n' : display === 'inline' || display === 'contents' ? '' : ' ';
    const isRoot = element === document.body || element === document.documentElement;
    const isSeen = isShown && (isWithinReach(box, view) || !box.width || !box.height) && !view.isShut;
    const isShut = !isRoot && showsNothing(style, box);
    const role = roleOf(element);
    const cursor = style.cursor;
    const start = this.items.length;
    /** @type {Scope} */
    const scope = { ...outer, cursor };
    this.separate(gap);

    /** @type {Mark | null} */
    let mark = null;
    if (isSeen && !isShut) {
      const isControl = isWidget(element, role);
      if (!isControl || tag.includes('-')) this.plain.push({ element, box, far });
      const isClickable = !isControl && !isRoot && this.looksClickable(element, cursor, outer);
      const kind = isFrame(element)
        ? 'frame'
        : isControl || isClickable
          ? 'control'
          : this.outline && GROUP_ROLES.test(role)
            ? 'group'
            : null;
      const drawn = kind === 'control' && !(box.width && box.height) ? boxesOf(element)[0] : box;
      if (kind && drawn && (kind !== 'frame' || (box.width > 1 && box.height > 1))) {
        mark = { kind, element, role, box: drawn, far: farFrom(drawn, view), depth: outer.depth };
        if (this.outline || kind === 'frame') this.run = null;
        this.items.push(mark);
        scope.depth++;
        if (kind === 'control') [scope.inside, scope.clickable] = isControl ? ['widget', null] : ['clickable', element];
      }
    }
    if (isShut) view = { ...view, isShut };
    else if (!isRoot && display !== 'inline' && display !== 'contents' && style.overflow !== 'visible')
      view = paneOf(element, style, box, view);
    scope.view = view;
    if (position !== 'static' || (view !== outer.placedView && style.transform !== 'none')) scope.placedView = view;
    // Unlike `overflow`, a clip lets nothing escape.
    if (isShut && (style.clipPath !== 'none' || style.clip !== 'auto')) return this.separate(gap);

    for (const child of shownChildrenOf(element, style)) {
      if (child instanceof Element) this.visit(child, scope);
      else if (child instanceof Text && isShown) this.text(child, element, style, box, scope);
    }
    this.separate(gap);
    if (mark && this.outline) this.run = null;
    if (mark?.kind === 'control' && scope.inside === 'clickable' && this.isMereContainer(mark, start)) {
      this.items.splice(this.items.indexOf(mark, start), 1);
    }
  }

  /**
   * @param {Element} element
   * @param {string} cursor
   * @param {Scope} outer
   */
  looksClickable(element, cursor, outer) {
    if (element instanceof HTMLLabelElement && element.control) return false;
    if (hasClickListener(element)) return !element.parentElement?.closest('a[href], button, label');
    if (outer.inside === 'widget') return false;
    if (outer.clickable && isItemOf(element, outer.clickable)) return true;
    const isPointed = CLICKABLE_CURSOR.test(cursor) && cursor !== outer.cursor && !element.closest('label');
    return (
      isPointed || element.getAttribute('draggable') === 'true' || /^\d/.test(element.getAttribute('tabindex') ?? '')
    );
  }

  /**
   * A listener on a list or a page's shell is there for the controls inside it.
   * @param {Mark} mark
   * @param {number} start
   */
  isMereContainer({ element, box }, start) {
    const inner = this.items.slice(start + 1).flatMap(item => (item.kind === 'control' ? item.element : []));
    const isPointed = CLICKABLE_CURSOR.test(getComputedStyle(element).cursor);
    if (!inner.length) return !isPointed && element.localName !== 'canvas' && (element.textContent ?? '').length > 500;
    const ownText = textOutside(element, new Set(inner));
    const wrapsField =
      inner.some(control => control.matches('input:read-write, textarea, [role=combobox]')) &&
      ownText < 40 &&
      !element.matches('tr, li');
    return (
      ownText <= 0 ||
      (!isPointed &&
        (wrapsField || inner.length > 4 || ownText > 300 || box.width * box.height > (innerWidth * innerHeight) / 2))
    );
  }

  /**
   * @param {Element} element
   * @param {DOMRect} box
   * @param {View} view
   * @param {Scope} scope
   * @param {boolean} isDrawn
   */
  field(element, box, view, scope, isDrawn) {
    const drawn =
      isDrawn && box.width > 1 && box.height > 1 && isWithinReach(box, view)
        ? box
        : facesOf(element).flatMap(boxesOf).at(-1);
    if (!drawn || !isWithinReach(drawn, view)) return;
    this.separate(' ');
    if (this.outline) this.run = null;
    this.items.push({
      kind: 'control',
      element,
      role: roleOf(element),
      box: drawn,
      far: farFrom(drawn, view),
      depth: scope.depth,
    });
  }

  /**
   * Far from the screen, only what is pinned to it and frames matter.
   * @param {Element} root
   */
  skim(root) {
    this.isCut = true;
    if (isFrame(root))
      this.items.push({
        kind: 'frame',
        element: root,
        role: '',
        box: root.getBoundingClientRect(),
        far: this.horizon,
        depth: 0,
      });
    for (
      let element = (shadowOf(root)?.querySelector('slot') ? root : (shadowOf(root) ?? root)).firstElementChild;
      element;
      element = element.nextElementSibling
    ) {
      if (!element.checkVisibility() && getComputedStyle(element).display !== 'contents') continue;
      if (getComputedStyle(element).position === 'fixed') this.visit(element, this.top);
      else this.skim(element);
    }
  }

  /** @param {string} gap */
  separate(gap) {
    if (gap === '\n') this.run = null;
    else if (gap.length > this.gap.length) this.gap = gap;
  }

  /**
   * @param {Text} node
   * @param {Element} element
   * @param {CSSStyleDeclaration} style
   * @param {DOMRect} outerBox
   * @param {Scope} scope
   */
  text(node, element, style, outerBox, { view, depth }) {
    const data = node.data;
    if (!/\S/.test(data)) return this.separate(data.includes('\n') && style.whiteSpace.startsWith('pre') ? '\n' : ' ');
    if (isInkless(element, style)) return;
    const keepsLines = /^(pre|break-spaces)/.test(style.whiteSpace);
    const isPlacedByParent = outerBox.height > 0 && outerBox.height < 200 && data.length <= this.runCharacters;
    const pieces = keepsLines ? /[^\n]{1,400}(?:[^\s]{0,40})|\n/g : /[^]{1,400}(?:[^\s]{0,40})/g;
    for (const { 0: piece, index } of data.matchAll(pieces)) {
      if (piece === '\n') {
        this.separate('\n');
        continue;
      }
      let box = outerBox;
      if (!isPlacedByParent) {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + piece.length);
        box = range.getBoundingClientRect();
        if (!box.width && !box.height && piece.trim()) continue;
      }
      if (isReadable(box, view))
        this.append(
          keepsLines ? piece : piece.replace(/\s+/g, ' '),
          element,
          { node, offset: index },
          farFrom(box, view),
          depth,
        );
    }
  }

  /**
   * @param {string} text
   * @param {Element} element
   * @param {Place} start
   * @param {number} far
   * @param {number} depth
   */
  append(text, element, start, far, depth) {
    const run = this.run;
    if (run) text = (this.gap + text).replace(/^ +/, run.text.endsWith(' ') ? '' : ' ');
    this.gap = '';
    if (run && run.text.length + text.length <= this.runCharacters) {
      run.text += text;
      run.far = Math.min(run.far, far);
    } else {
      this.run = {
        kind: 'text',
        text: run ? text : text.replace(/^ (?! )/, ''),
        far,
        depth,
        joins: run !== null,
        element,
        start,
      };
      this.items.push(this.run);
    }
  }
}
