// One pass over what a person can see, in reading order.

import { isWidget, roleOf, roleSet } from '../aria/roles.js';
import { sortOf } from '../aria/states.js';
import { GAP_MARK, MIN_GAP_HEIGHT, isEditorGap, notePasswords } from '../aria/values.js';
import { seenRoots } from '../dom/animations.js';
import { boxesOf } from '../dom/boxes.js';
import { hidesContent, isInlineFlow, isOutOfFlow } from '../dom/css.js';
import { UNRENDERED, isCustomElement, isFrame, isNativeField, isPageRoot } from '../dom/elements.js';
import { inOrderShown } from '../dom/order.js';
import { faceOf } from '../dom/faces.js';
import { visibleTargetsOf } from '../dom/retarget.js';
import { renderedChildrenOf, shadowOf } from '../dom/tree.js';
import { isFixedToViewport, isTransparent, isVisible, mayBeTransparent } from '../dom/visibility.js';
import { EVERYWHERE, isLargerThanPixel } from '../geometry.js';
import { isMereContainer, looksClickable } from './clickable.js';
import { DrawnRows } from './drawn-rows.js';
import { fillsScreen } from './modal.js';
import { fixedView, pageView, paneView } from './panes.js';
import { joinSplitRows, splitRowsOf } from './split-rows.js';
import { CELL_SEPARATOR, TextRuns, separatorFor } from './text-runs.js';
import { EMBEDDING_TAGS } from './unseen.js';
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
 * @property {boolean} isOnScreen the parent is shown, and on screen
 *
 * @typedef {LayoutScope & import('./clickable.js').ClickScope} Scope what an element hands down to its children
 */

/** The roles that give an outline its structure. */
const GROUP_ROLES = roleSet(
  'alert alertdialog article banner complementary contentinfo dialog form grid group heading img list main menu ' +
    'menubar navigation radiogroup region row search status table tablist tabpanel toolbar tree',
);

const LINING_UP = new Set(['flex', 'grid', 'inline-flex', 'inline-grid']);
const GRID_ROLES = roleSet('grid table treegrid');
const CELL_ROLES = roleSet('cell columnheader gridcell rowheader');
/** A taller row lays out a page, and its cells keep their lines. */
const MAX_ROW_HEIGHT = 240;
/** What has lines of its own, even in a row. */
const MULTILINE = 'table, pre, [role=row], [contenteditable]';

/**
 * A nameless part of a widget, which the page has taken out of use.
 * @param {Element} element
 */
const isMerePart = element => element.matches(':is([role=presentation], [role=none])[tabindex="-1"]');

/**
 * A field that the page keeps behind its content for its own ends, and has taken out of use.
 * @param {Element} field
 * @param {CSSStyleDeclaration} style
 */
const isPutAway = (field, style) => field.getAttribute('aria-hidden') === 'true' && Number(style.zIndex) < 0;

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
   * @param {boolean} [options.skipsText] no text is measured or listed
   * @param {boolean} [options.seeksHosts] what may have a closed root is noted however far away it is
   */
  constructor({ whole = false, outline = false, wholeLines = false, skipsText = false, seeksHosts = false }) {
    this.skipsText = skipsText;
    this.seeksHosts = seeksHosts;
    this.outline = outline;
    /** @type {Item[]} */
    this.items = [];
    this.text = new TextRuns(this.items, wholeLines);
    /**
     * Elements that may have a listener or a closed root.
     * @type {{element: Element, box: DOMRect, distance: number}[]}
     */
    this.probeCandidates = [];
    /** @type {import('./unseen.js').Sightings} */
    this.sightings = { dialogs: [], layers: [], embedded: [], concealed: [], gaps: [], painted: [] };
    this.drawnRows = new DrawnRows();
    /** The rows that are a part of a line. Their cells are read one by one, and joined later. @type {Set<Element>} */
    this.rowParts = new Set();
    this.isInRowPart = false;
    this.hasSkimmed = false;
    this.horizon = whole ? Infinity : horizonOfPage();
    this.fixedView = fixedView();
    const view = pageView();
    /** @type {Scope} */
    this.pageScope = { view, absoluteView: view, cursor: '', inside: '', clickable: null, depth: 0, isOnScreen: false };
  }

  /** @param {Element | null} root */
  from(root) {
    if (!root) return this;
    notePasswords(document);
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
   * @param {DOMRect} box
   */
  visit(element, outer, box = element.getBoundingClientRect()) {
    const tag = element.localName;
    if (UNRENDERED.has(tag)) return;
    if (tag === 'area' && element instanceof HTMLAreaElement)
      return this.addField(element, box, outer.view, outer.depth, false);
    const style = getComputedStyle(element);
    const position = style.position;
    const view = this.viewOf(element, position, outer);
    const distance = distanceOf(box, view);
    if (distance > this.horizon && this.isContentPastHorizon(element, box, view)) return this.skim(element);

    const shadow = shadowOf(element);
    if (shadow) {
      seenRoots.add(shadow);
      notePasswords(shadow);
    }
    const display = style.display;
    const isClear = isTransparent(element, style);
    const isShown = style.visibility === 'visible';
    if (isNativeField(element)) {
      if (isPutAway(element, style)) return;
      const isDrawn =
        display !== 'none' && isShown && !hidesContent(style, box) && (!isClear || mayBeTransparent(element));
      return this.addField(element, box, view, outer.depth, isDrawn);
    }
    if (display === 'none' || isClear) {
      if (outer.isOnScreen) this.sightings.concealed.push(element);
      return this.addWrappedField(element, view, outer.depth);
    }
    if (tag === 'br') return this.text.separate('\n');
    const role = roleOf(element);
    if (role === 'textbox' && !isLargerThanPixel(box) && faceOf(element))
      return this.addField(element, box, view, outer.depth, false);

    const isCell = display === 'table-cell' || CELL_ROLES.has(role);
    const separator = isCell && tag !== 'td' && tag !== 'th' ? CELL_SEPARATOR : separatorFor(display);
    const isRow = (role === 'row' || display === 'table-row') && this.fitsOneLine(element, box);
    if (isRow) this.isInRowPart = this.rowParts.has(element);
    if (isRow || (isCell && this.isInRowPart)) this.text.startRow();
    else if (isCell) this.text.startCell();
    this.text.separate(separator);
    const isRoot = isPageRoot(element, tag);
    const isCollapsed = !isRoot && hidesContent(style, box, position);
    // An element with no size of its own may hold content that lies elsewhere.
    const isInView = !view.isCollapsed && (isWithinReach(box, view) || !box.width || !box.height);
    const isSeen = isShown && isInView && !isCollapsed;
    const index = this.items.length;
    /** @type {Scope} */
    const scope = {
      view,
      absoluteView: outer.absoluteView,
      cursor: style.cursor,
      inside: outer.inside,
      clickable: outer.clickable,
      depth: outer.depth,
      isOnScreen: isSeen && distance === 0,
    };
    const item = isSeen ? this.addElement(element, role, box, distance, outer, scope) : null;
    if (scope.isOnScreen) this.noteSighting(element, tag, role, position, box);
    else if (!isSeen && outer.isOnScreen) this.sightings.concealed.push(element);
    if (isCollapsed) this.addWrappedField(element, view, outer.depth);
    if (outer.inside === 'widget' && box.height > MIN_GAP_HEIGHT && isEditorGap(element)) {
      this.sightings.gaps.push(element);
      this.text.remark(GAP_MARK, element, distance, outer.depth);
    }

    if (isCollapsed) scope.view = { ...view, isCollapsed };
    else if (!isRoot && !isInlineFlow(display) && style.overflow !== 'visible')
      scope.view = paneView(element, style, box, view);
    // A positioned or transformed element is the containing block of its absolutely positioned children.
    if (position !== 'static' || (scope.view !== outer.absoluteView && style.transform !== 'none'))
      scope.absoluteView = scope.view;
    // Unlike `overflow`, a clip lets nothing escape.
    const isClipped = isCollapsed && (style.clipPath !== 'none' || style.clip !== 'auto');

    const children = isClipped ? [] : inOrderShown(renderedChildrenOf(element, style, display), style);
    const splitRows = GRID_ROLES.has(role) ? this.noteSplitRows(element) : null;
    const mayHoldRows = LINING_UP.has(display) && !this.text.row && !this.outline;
    const drawnRows = mayHoldRows && this.drawnRows.of(element, box, display, children);
    if (drawnRows) for (const row of drawnRows) this.visitDrawnRow(row, scope);
    else {
      for (const child of children) {
        if (child.box) this.visit(/** @type {Element} */ (child.node), scope, child.box);
        else if (child.node instanceof Text && isShown && !this.skipsText)
          this.text.add(child.node, element, style, box, scope);
      }
    }
    if (splitRows) {
      const options = { isOneRun: this.text.maxCharacters === Infinity, isRightToLeft: style.direction === 'rtl' };
      this.text.endLine();
      for (const joined of joinSplitRows(this.items.splice(index), splitRows, options)) this.items.push(joined);
    }
    // In a row, a picture often stands for a value, such as a tick for yes.
    const alt = tag === 'img' && isSeen && this.text.row && !scope.inside && element.getAttribute('alt')?.trim();
    if (alt) this.text.remark(`[${alt}]`, element, distance, scope.depth);
    const sort = isCell && isSeen && sortOf(element);
    if (sort) this.text.remark(`(sorted ${sort})`, element, distance, scope.depth);
    if (isRow) this.endRow();
    else this.text.separate(separator);
    if (item && this.outline) this.text.endLine();
    if (item?.kind === 'control' && scope.inside === 'clickable') this.dropIfMereContainer(item, index);
  }

  endRow() {
    this.text.endRow();
    this.isInRowPart = false;
  }

  /**
   * @param {import('./drawn-rows.js').DrawnRow} row
   * @param {Scope} scope
   */
  visitDrawnRow({ children, columns }, scope) {
    this.text.startRow();
    for (const { node, box } of children) {
      if (columns.has(node)) this.text.startCell();
      if (box) this.visit(/** @type {Element} */ (node), scope, box);
    }
    this.endRow();
  }

  /**
   * The rows of a grid that pinned columns split, each as its parts.
   * @param {Element} grid
   */
  noteSplitRows(grid) {
    const rows = splitRowsOf(grid)?.filter(parts =>
      parts.every(part => this.fitsOneLine(part, part.getBoundingClientRect())),
    );
    for (const part of rows?.flat() ?? []) this.rowParts.add(part);
    return rows?.length ? rows : null;
  }

  /**
   * @param {Element} row
   * @param {DOMRect} box
   */
  fitsOneLine(row, box) {
    return !this.outline && !this.text.row && box.height <= MAX_ROW_HEIGHT && !row.querySelector(MULTILINE);
  }

  /**
   * @param {Element} element one that is on screen
   * @param {string} tag
   * @param {string} role
   * @param {string} position
   * @param {DOMRect} box
   */
  noteSighting(element, tag, role, position, box) {
    const { dialogs, layers, embedded } = this.sightings;
    if (role === 'dialog' || role === 'alertdialog' || tag === 'dialog') dialogs.push(element);
    if (isOutOfFlow(position) && fillsScreen(box)) layers.push(element);
    if (EMBEDDING_TAGS.has(tag) && isLargerThanPixel(box)) embedded.push(element);
  }

  /**
   * A hidden wrapper may hold the input for which the page draws a label or a thumb.
   * @param {Element} wrapper
   * @param {View} view
   * @param {number} depth
   */
  addWrappedField(wrapper, view, depth) {
    const input = wrapper.firstElementChild;
    if (input instanceof HTMLInputElement) this.addField(input, input.getBoundingClientRect(), view, depth, false);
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
    const { left, top, right, height } = box;
    return height && distanceOf({ left, top, right, bottom: top + element.scrollHeight }, view) > this.horizon;
  }

  /**
   * Lists a visible element if it is a frame, a control or a group, and notes that in the scope of its children.
   * @param {Element} element
   * @param {string} role
   * @param {DOMRect} box
   * @param {number} distance
   * @param {Scope} outer
   * @param {Scope} scope with the element's own view and cursor
   */
  addElement(element, role, box, distance, outer, scope) {
    const isDeclared = isWidget(element, role);
    if (isDeclared && outer.inside === 'widget' && isMerePart(element)) return null;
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
    const role = roleOf(element);
    const distance = distanceOf(drawn, view);
    if (!usesOwnBox && role === 'textbox' && !distance) this.sightings.painted.push(element);
    this.text.separate(' ');
    if (this.outline) this.text.endLine();
    this.items.push({ kind: 'control', element, role, box: drawn, distance, depth });
  }

  /** @param {Element} element */
  noteFarHost(element) {
    if ((element.hasChildNodes() && !isCustomElement(element)) || !element.checkVisibility()) return;
    this.probeCandidates.push({ element, box: element.getBoundingClientRect(), distance: this.horizon });
  }

  /**
   * Far from the screen, only frames and what is fixed to the screen matter.
   * @param {Element} root
   */
  skim(root) {
    this.hasSkimmed = true;
    if (this.seeksHosts) this.noteFarHost(root);
    if (isFrame(root) && isLargerThanPixel(root.getBoundingClientRect()) && isVisible(root))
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
      const style = getComputedStyle(element);
      const isFixed = style.position === 'fixed';
      // Most elements are leaves, which need no second look.
      if (!isFixed && !element.firstElementChild && !isFrame(element) && !shadowOf(element)) {
        if (this.seeksHosts) this.noteFarHost(element);
        continue;
      }
      if (!element.checkVisibility() && style.display !== 'contents') continue;
      if (isFixed) this.visit(element, this.pageScope);
      else this.skim(element);
    }
  }
}
