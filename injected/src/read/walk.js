// One pass over what a person can see, in reading order.

import { isWidget, roleOf, roleSet } from '../aria/roles.js';
import { isPassword } from '../aria/values.js';
import { seenRoots } from '../dom/animations.js';
import { boxesOf } from '../dom/boxes.js';
import { hidesContent, isInlineFlow, isOutOfFlow } from '../dom/css.js';
import { UNRENDERED, isCustomElement, isFrame, isNativeField, isPageRoot } from '../dom/elements.js';
import { visibleTargetsOf } from '../dom/retarget.js';
import { renderedChildrenOf, shadowOf } from '../dom/tree.js';
import { isFixedToViewport, isTransparent, mayBeTransparent } from '../dom/visibility.js';
import { EVERYWHERE, isLargerThanPixel } from '../geometry.js';
import { isMereContainer, looksClickable } from './clickable.js';
import { fixedView, pageView, paneView } from './panes.js';
import { TextRuns, separatorFor } from './text-runs.js';
import { distanceOf, isWithinReach } from './view.js';

/** @import { View } from './view.js' */

/**
 * @typedef {object} ElementItem
 * @property {'control' | 'frame' | 'group'} kind
 * @property {Element} element
 * @property {string} role
 * @property {DOMRect} box
 * @property {number} distance how much scrolling away it is; 0 is on screen
 * @property {number} depth how many other items it is inside
 *
 * @typedef {import('./text-runs.js').Run | ElementItem} Item
 *
 * @typedef {object} LayoutScope
 * @property {View} view
 * @property {View} absoluteView the view of an absolutely positioned child
 * @property {number} depth
 *
 * @typedef {LayoutScope & import('./clickable.js').ClickScope} Scope what an element hands down to its children
 */

/** The roles that give an outline its structure. */
const GROUP_ROLES = roleSet(
  'alert alertdialog article banner complementary contentinfo dialog form grid group heading img list main menu ' +
    'menubar navigation radiogroup region row search status table tablist tabpanel toolbar tree',
);

/** A page with more elements than this is read closely only within a few screens, which keeps a snapshot fast. */
const LARGE_PAGE_ELEMENTS = 2000;
const HORIZON_SCREENS = 3;
/** A small frame would otherwise be read only a few lines deep. */
const MIN_SCREEN_HEIGHT = 600;

/** The distance beyond which the page is only skimmed. */
function horizonOfPage() {
  const isLarge = document.getElementsByTagName('*').length > LARGE_PAGE_ELEMENTS;
  return isLarge ? HORIZON_SCREENS * Math.max(innerHeight, MIN_SCREEN_HEIGHT) : Infinity;
}

export class Walk {
  /**
   * @param {object} options
   * @param {boolean} [options.whole] a large page is read to its end
   * @param {boolean} [options.outline] groups are listed, and each listed element ends a line of text
   * @param {boolean} [options.wholeLines] a line is one run, however long
   */
  constructor({ whole = false, outline = false, wholeLines = false }) {
    this.outline = outline;
    /** @type {Item[]} */
    this.items = [];
    this.text = new TextRuns(this.items, wholeLines);
    /**
     * Elements that may have a listener or a closed root.
     * @type {{element: Element, box: DOMRect, distance: number}[]}
     */
    this.probeCandidates = [];
    this.hasSkimmed = false;
    this.horizon = whole ? Infinity : horizonOfPage();
    this.fixedView = fixedView();
    const view = pageView();
    /** @type {Scope} */
    this.pageScope = { view, absoluteView: view, cursor: '', inside: '', clickable: null, depth: 0 };
  }

  /** @param {Element | null} root */
  from(root) {
    if (!root) return this;
    // The panes around a subtree are not visited, so any part of it may be within their reach.
    const view = { ...this.pageScope.view, reach: EVERYWHERE };
    this.visit(
      root,
      root === document.documentElement ? this.pageScope : { ...this.pageScope, view, absoluteView: view },
    );
    return this;
  }

  /**
   * This runs for every element, and each read of a style or a box is a call into the browser. So each is read once
   * and handed on.
   * @param {Element} element
   * @param {Scope} outer
   */
  visit(element, outer) {
    const tag = element.localName;
    if (UNRENDERED.has(tag)) return;
    const box = element.getBoundingClientRect();
    if (element instanceof HTMLAreaElement) return this.addField(element, box, outer.view, outer.depth, false);
    const style = getComputedStyle(element);
    const position = style.position;
    const view = this.viewOf(element, position, outer);
    const distance = distanceOf(box, view);
    if (distance > this.horizon && this.isContentPastHorizon(element, box, view)) return this.skim(element);

    const shadow = shadowOf(element);
    if (shadow) seenRoots.add(shadow);
    const display = style.display;
    const isClear = isTransparent(element, style);
    const isShown = style.visibility === 'visible';
    if (isNativeField(element)) {
      // A password field is noted even while it is hidden, in case the page reveals its text first.
      if (element.type === 'password') isPassword(element);
      const isDrawn =
        display !== 'none' && isShown && !hidesContent(style, box) && (!isClear || mayBeTransparent(element));
      return this.addField(element, box, view, outer.depth, isDrawn);
    }
    if (display === 'none' || isClear) return;
    if (tag === 'br') return this.text.endLine();

    const separator = separatorFor(display);
    this.text.separate(separator);
    const isRoot = isPageRoot(element);
    const isCollapsed = !isRoot && hidesContent(style, box);
    // An element with no size of its own may hold content that lies elsewhere.
    const isInView = !view.isCollapsed && (isWithinReach(box, view) || !box.width || !box.height);
    const index = this.items.length;
    /** @type {Scope} */
    const scope = { ...outer, view, cursor: style.cursor };
    const item = isShown && isInView && !isCollapsed ? this.addElement(element, box, distance, outer, scope) : null;

    if (isCollapsed) scope.view = { ...view, isCollapsed };
    else if (!isRoot && !isInlineFlow(display) && style.overflow !== 'visible')
      scope.view = paneView(element, style, box, view);
    // A positioned or transformed element is the containing block of its absolutely positioned children.
    if (position !== 'static' || (scope.view !== outer.absoluteView && style.transform !== 'none'))
      scope.absoluteView = scope.view;
    // Unlike `overflow`, a clip lets nothing escape.
    if (isCollapsed && (style.clipPath !== 'none' || style.clip !== 'auto')) return this.text.separate(separator);

    for (const child of renderedChildrenOf(element, style)) {
      if (child instanceof Element) this.visit(child, scope);
      else if (child instanceof Text && isShown) this.text.add(child, element, style, box, scope);
    }
    this.text.separate(separator);
    if (item && this.outline) this.text.endLine();
    if (item?.kind === 'control' && scope.inside === 'clickable') this.dropIfMereContainer(item, index);
  }

  /**
   * The view that an element is laid out in.
   * @param {Element} element
   * @param {string} position
   * @param {Scope} outer
   */
  viewOf(element, position, outer) {
    if (!isOutOfFlow(position)) return outer.view;
    if (isFixedToViewport(element, position)) return this.fixedView;
    // Nothing clips the top layer.
    if (position === 'absolute' && element.matches(':modal, [popover]')) return this.pageScope.view;
    return outer.absoluteView;
  }

  /**
   * An element far above the screen may have content that overflows down to it.
   * @param {Element} element
   * @param {DOMRect} box
   * @param {View} view
   */
  isContentPastHorizon(element, box, view) {
    return box.height && distanceOf({ ...box.toJSON(), bottom: box.top + element.scrollHeight }, view) > this.horizon;
  }

  /**
   * Lists a visible element if it is a frame, a control or a group, and notes that in the scope of its children.
   * @param {Element} element
   * @param {DOMRect} box
   * @param {number} distance
   * @param {Scope} outer
   * @param {Scope} scope with the element's own view and cursor
   */
  addElement(element, box, distance, outer, scope) {
    const role = roleOf(element);
    const isDeclared = isWidget(element, role);
    if (!isDeclared || isCustomElement(element)) this.probeCandidates.push({ element, box, distance });
    const isControl = isDeclared || (!isPageRoot(element) && looksClickable(element, scope.cursor, outer));
    const kind = this.kindOf(element, role, isControl);
    if (!kind || (kind === 'frame' && !isLargerThanPixel(box))) return null;
    const drawn = kind === 'control' && !(box.width && box.height) ? boxesOf(element)[0] : box;
    if (!drawn) return null;

    /** @type {ElementItem} */
    const item = { kind, element, role, box: drawn, distance: distanceOf(drawn, scope.view), depth: outer.depth };
    if (this.outline || kind === 'frame') this.text.endLine();
    this.items.push(item);
    scope.depth++;
    if (kind === 'control') {
      scope.inside = isDeclared ? 'widget' : 'clickable';
      scope.clickable = isDeclared ? null : element;
    }
    return item;
  }

  /**
   * @param {Element} element
   * @param {string} role
   * @param {boolean} isControl
   * @returns {ElementItem['kind'] | null}
   */
  kindOf(element, role, isControl) {
    if (isFrame(element)) return 'frame';
    if (isControl) return 'control';
    return this.outline && GROUP_ROLES.has(role) ? 'group' : null;
  }

  /**
   * @param {ElementItem} item a clickable element whose children have been visited
   * @param {number} index where in `items` it is
   */
  dropIfMereContainer(item, index) {
    const controls = this.items.slice(index + 1).flatMap(inner => (inner.kind === 'control' ? inner.element : []));
    if (isMereContainer(item.element, item.box, controls)) this.items.splice(index, 1);
  }

  /**
   * Lists a native field or an image map's area, at its own box or else at what the page draws for it.
   * @param {Element} element
   * @param {DOMRect} box
   * @param {View} view
   * @param {number} depth
   * @param {boolean} isDrawn
   */
  addField(element, box, view, depth, isDrawn) {
    const usesOwnBox = isDrawn && isLargerThanPixel(box) && isWithinReach(box, view);
    const drawn = usesOwnBox ? box : visibleTargetsOf(element).flatMap(boxesOf).at(-1);
    if (!drawn || !isWithinReach(drawn, view)) return;
    this.text.separate(' ');
    if (this.outline) this.text.endLine();
    this.items.push({
      kind: 'control',
      element,
      role: roleOf(element),
      box: drawn,
      distance: distanceOf(drawn, view),
      depth,
    });
  }

  /**
   * Far from the screen, only frames and what is fixed to the screen matter.
   * @param {Element} root
   */
  skim(root) {
    this.hasSkimmed = true;
    if (isFrame(root))
      this.items.push({
        kind: 'frame',
        element: root,
        role: '',
        box: root.getBoundingClientRect(),
        distance: this.horizon,
        depth: 0,
      });
    const shadow = shadowOf(root);
    const parent = shadow && !shadow.querySelector('slot') ? shadow : root;
    for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
      if (!element.checkVisibility() && getComputedStyle(element).display !== 'contents') continue;
      if (getComputedStyle(element).position === 'fixed') this.visit(element, this.pageScope);
      else this.skim(element);
    }
  }
}
