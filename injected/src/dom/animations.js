// The document's animations, and which of them can move an element.

/** The shadow roots that a walk has passed. @type {Set<ShadowRoot>} */
export const seenRoots = new Set();

/** `document.getAnimations()` leaves out those in shadow trees. */
export function allAnimations() {
  for (const root of seenRoots) if (!root.isConnected) seenRoots.delete(root);
  return [document, ...seenRoots].flatMap(root => root.getAnimations());
}

/** What a keyframe has besides the properties that it animates. */
const KEYFRAME_FIELD = /^(offset|computedOffset|easing|composite)$/;
const PAINT_PROPERTY = /^(fill|stroke.*|filter|.*[cC]olor|.*Shadow|background.*|outline.*|textDecoration.*)$/;

/** @param {string} key */
const isMoreThanPaint = key => !KEYFRAME_FIELD.test(key) && !PAINT_PROPERTY.test(key);

/**
 * Whether an animation may move, resize, show or hide something.
 * @param {Animation} animation
 */
export const changesMoreThanPaint = ({ effect }) =>
  effect instanceof KeyframeEffect && effect.getKeyframes().some(frame => Object.keys(frame).some(isMoreThanPaint));
