// Where a dragged element is let go, and where it ended.

import { describe } from '../aria/names.js';
import { boundsOf } from '../dom/boxes.js';
import { elementAt } from '../dom/hit-test.js';
import { closest, contains, parentOf } from '../dom/tree.js';
import { centreShift, clipToViewport, containsPoint, overlaps } from '../geometry.js';
import { elementOf } from '../identity/nodes.js';
import { Refusal } from '../refusal.js';
import { aimAt } from './aim.js';
import { receivesHit } from './hit-target.js';

/** @import { Point } from '../geometry.js' */

/**
 * @typedef {object} Plan
 * @property {Element} destination
 * @property {Point | null} exact the caller's own point, in the document
 * @property {Point} at otherwise, fractions of the destination's box
 * @property {Element | null} item what is carried, if it is in this document
 * @property {Element | null} peer the item like it whose place it is to take
 * @property {{parent: Element | null, box: DOMRect} | null} origin where the item was
 * @property {Place[]} places where the item and each element around it were
 * @property {number} content how much the destination held
 * @property {Point} [point] where the pointer was last sent
 * @property {Element | null} [carriedInto] the item's parent just before the release
 *
 * @typedef {{element: Element, parent: Element | null, neighbours: (Element | null)[], box: DOMRect}} Place
 */

let plan = /** @type {Plan} */ ({});

const ITEMS = '[draggable=true], li, tr, [role=listitem], [role=row], [role=option], [role=treeitem], [role=tab]';
/** Sizes and places that differ by less are the same but for rounding and borders. */
const SAME_PIXELS = 3;
/** A list gives way once the pointer is past an item's middle. Much further, and a folder no longer means "into". */
const PAST_MIDDLE_SHARE = 0.12;
/** The pointer comes in over this distance, so that the destination sees it move. */
const APPROACH_PIXELS = 12;
const MIDDLE = 0.5;

/**
 * Items of a list are of one kind, and as wide or as high as each other.
 * @param {Element} item
 * @param {Element} other
 */
function areAlike(item, other) {
  if (item.localName !== other.localName || item.classList[0] !== other.classList[0]) return false;
  const [one, two] = [boundsOf(item), boundsOf(other)];
  const isSameSize = Math.min(Math.abs(one.width - two.width), Math.abs(one.height - two.height)) < SAME_PIXELS;
  return isSameSize && !contains(other, item);
}

/**
 * The fractions just past a peer's middle, as seen from the item.
 * @param {Element} item
 * @param {Element} peer
 * @returns {Point}
 */
function pastMiddle(item, peer) {
  const [from, to] = [boundsOf(item), boundsOf(peer)];
  /** @param {number} distance */
  const along = distance => MIDDLE + (Math.abs(distance) < SAME_PIXELS ? 0 : Math.sign(distance) * PAST_MIDDLE_SHARE);
  return [along(to.left - from.left), along(to.top - from.top)];
}

/**
 * @param {DOMRect} box
 * @param {Point} fractions
 * @returns {Point}
 */
const pointAt = (box, [x, y]) => [box.left + box.width * x, box.top + box.height * y];

/**
 * A stale source is refused when it is aimed at. Here the refusal would bear the destination's ref.
 * @param {number} node
 */
function unlessStale(node) {
  try {
    return elementOf(node);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/**
 * Chooses the place before the press, while nothing of the drag's own covers it. Returns whether the item and the
 * destination are in one list, whose other items the pointer then has to pass.
 * @param {{node: number, point: Point | null, source: number | null}} request
 */
export async function planDrop({ node, point, source }) {
  const destination = elementOf(node);
  const handle = source ? unlessStale(source) : null;
  const item = closest(handle, outer => outer.matches(ITEMS)) ?? handle;
  const peer = item && !point ? closest(destination, outer => areAlike(item, outer)) : null;
  const isOneList = item !== null && peer !== null && parentOf(peer) === parentOf(item);
  const origin = item && { parent: parentOf(item), box: pageBoxOf(item) };
  const content = destination.innerHTML.length;
  plan = {
    destination,
    exact: point && [point[0] + scrollX, point[1] + scrollY],
    at: [MIDDLE, MIDDLE],
    item,
    peer,
    origin,
    places: placesAround(item),
    content,
  };
  if (point) return false;
  const box = boundsOf(destination);
  const isUnderItem = item !== null && contains(item, elementAt(...pointAt(box, plan.at)));
  if (isOneList && receivesHit(peer, elementAt(...pointAt(boundsOf(peer), plan.at))) && isInList(item)) {
    Object.assign(plan, { destination: peer, at: pastMiddle(item, peer), content: peer.innerHTML.length });
  } else if (!isUnderItem && box.width && box.height) {
    const { points } = await aimAt({ node, at: null, point: null, attempt: 0, lastTry: true, reveal: false });
    const now = boundsOf(destination);
    plan.at = [(points[0][0] - now.left) / now.width, (points[0][1] - now.top) / now.height];
  }
  return isOneList;
}

/**
 * Shapes that lie freely on a board are no list, however alike they are.
 * @param {Element} item
 */
const isInList = item =>
  item.matches(ITEMS) || !(item instanceof SVGElement || getComputedStyle(item).position === 'absolute');

/** @param {Element} element */
function pageBoxOf(element) {
  const { left, top, width, height } = boundsOf(element);
  return new DOMRect(left + scrollX, top + scrollY, width, height);
}

/** @param {Element} element */
const neighboursOf = element => [element.previousElementSibling, element.nextElementSibling];

/**
 * @param {Element | null} element
 * @returns {Place[]}
 */
function placesAround(element) {
  if (!element) return [];
  const parent = parentOf(element);
  return [{ element, parent, neighbours: neighboursOf(element), box: pageBoxOf(element) }, ...placesAround(parent)];
}

/** A card may be taken by its title. Where the markup does not tell the card, what the page has moved does. */
function noteWhatMoved() {
  const moved = plan.places.find(
    ({ element, parent, neighbours }) =>
      parentOf(element) !== parent || neighboursOf(element).every((now, side) => now !== neighbours[side]),
  );
  if (!moved?.element.isConnected || moved.element === plan.item || contains(moved.element, plan.destination)) return;
  const { element: item, parent, box } = moved;
  Object.assign(plan, {
    item,
    origin: { parent, box },
    peer: closest(plan.destination, outer => areAlike(item, outer)),
  });
}

/**
 * Whether scrolling has the point in view. Whatever lies over it now is the drag's own.
 * @param {Point} point
 */
function isInView(point) {
  const root = /** @type {Document | ShadowRoot} */ (plan.destination.getRootNode());
  return root.elementsFromPoint(...point).some(hit => contains(plan.destination, hit));
}

/** @returns {Point} */
function currentPoint() {
  const { destination, exact, at } = plan;
  if (exact) return [exact[0] - scrollX, exact[1] - scrollY];
  if (!destination.isConnected || !destination.checkVisibility())
    throw new Refusal('target_hidden', 'went away once the drag began; take a snapshot');
  if (!isInView(pointAt(boundsOf(destination), at)) || window !== top) {
    destination.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    if (!isInView(pointAt(boundsOf(destination), at)))
      destination.scrollIntoView({ block: 'center', behavior: 'instant' });
  }
  const point = pointAt(boundsOf(destination), at);
  if (elementAt(...point)) return point;
  const { left, top: upper, width, height } = clipToViewport(boundsOf(destination), innerWidth, innerHeight);
  return [left + width / 2, upper + height / 2];
}

/** Where the pointer comes in, and where it lets go. Both are on the destination. */
export function dropPoints() {
  const point = (plan.point = currentPoint());
  if (!elementAt(...point))
    throw new Refusal('target_hidden', 'is off screen once the dragged element is in view; scroll until both show');
  const from = plan.item?.isConnected ? pointAt(boundsOf(plan.item), [MIDDLE, MIDDLE]) : [0, 0];
  const { width, height } = boundsOf(plan.destination);
  const reach = [width, height].map(side => Math.min(APPROACH_PIXELS, side * PAST_MIDDLE_SHARE * 2));
  const entry = point.map((to, axis) => to + Math.max(-reach[axis], Math.min(reach[axis], from[axis] - to)));
  return { points: [elementAt(entry[0], entry[1]) ? entry : point, point] };
}

/** A peer that makes room moves by the item's size and the gap between items, which is less than half as much again. */
const MAX_ROOM_SHARE = 1.5;

/**
 * Whether the peer has only made room for the item: it moved by about the item's size, or its list has put something
 * else under the pointer.
 * @param {Point} point
 * @param {Point} shift
 */
function hasPeerGivenWay(point, [x, y]) {
  const { peer, origin } = plan;
  if (!peer || !origin) return false;
  const { width, height } = origin.box;
  if (Math.abs(x) <= width * MAX_ROOM_SHARE && Math.abs(y) <= height * MAX_ROOM_SHARE) return true;
  return [...(parentOf(peer)?.children ?? [])].some(other => containsPoint(boundsOf(other), ...point));
}

/** Whether the destination has moved from under the pointer. A peer that gave way to the item is not followed. */
export function hasDropShifted() {
  noteWhatMoved();
  const { destination, exact, at, item, point } = plan;
  plan.carriedInto = item && parentOf(item);
  if (exact || !point || !destination.isConnected || !destination.checkVisibility()) return false;
  const [x, y] = pointAt(boundsOf(destination), at);
  return !containsPoint(boundsOf(destination), ...point) && !hasPeerGivenWay(point, [x - point[0], y - point[1]]);
}

/** Refuses if the item was left in a place on the way. Otherwise returns what the page leaves in doubt, if anything. */
export function dropOutcome() {
  const { destination, item, origin, content, point, carriedInto } = plan;
  if (!item?.isConnected || !origin || !point || !destination.isConnected) return null;
  const parent = parentOf(item);
  if (parent === origin.parent) {
    const isUnmoved = centreShift(origin.box, pageBoxOf(item)) < 1 && destination.innerHTML.length === content;
    return isUnmoved
      ? 'was let go there, but is where it was; read the page to see whether the drop did anything'
      : null;
  }
  const shared = closest(destination, outer => contains(outer, item));
  const isWithDestination = shared === destination || shared === parent || !shared || !contains(shared, origin.parent);
  if (!parent || isWithDestination || containsPoint(boundsOf(parent), ...point)) return null;
  if (overlaps(boundsOf(item), boundsOf(destination))) return null;
  const detail = `ended in ${describe(parent)}, away from the place that was named; take a snapshot`;
  if (parent === carriedInto) throw new Refusal('value_rejected', detail);
  return detail;
}
