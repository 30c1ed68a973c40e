// What computed styles mean. No DOM access. Each read of a style is a call into the browser, so in every function
// here the cheapest test comes first.

/** @param {string} display */
export const isInlineFlow = display => display === 'inline' || display === 'contents';

/** @param {string} position */
export const isOutOfFlow = position => position === 'absolute' || position === 'fixed';

/** @param {string} overflow */
export const isScrollable = overflow => /auto|scroll/.test(overflow);

/** @param {string} overflow */
export const isClipping = overflow => /hidden|clip/.test(overflow);

/**
 * A chat log or right-to-left text starts at its far end, and overflows to the top or the left.
 * @param {CSSStyleDeclaration} style
 */
export const scrollsFromEnd = style =>
  style.direction === 'rtl' || style.flexDirection.endsWith('reverse') || style.writingMode === 'vertical-rl';

/** @param {string} whiteSpace */
export const keepsSpaces = whiteSpace => /^(pre$|pre-wrap|preserve( |$)|break-spaces)/.test(whiteSpace);

const ZERO_RADIUS = /^(circle|ellipse)\(0(px|%)[ )]/;
const ONE_POINT_POLYGON = /^polygon\(([^,]+)(, \1)+\)$/;
const WHOLE_PERCENT = 100;

/** @param {string} path a computed `clip-path` */
export function isEmptyClipPath(path) {
  if (path === 'none') return false;
  const inset = /^inset\(([^)]*?)( round .*)?\)$/.exec(path)?.[1];
  if (!inset) return ZERO_RADIUS.test(path) || ONE_POINT_POLYGON.test(path);
  const [top, right = top, bottom = top, left = right] = inset
    .split(' ')
    .map(side => (side.endsWith('%') ? parseFloat(side) : 0));
  return top + bottom >= WHOLE_PERCENT || left + right >= WHOLE_PERCENT;
}

/**
 * At most a pixel wide or high, and cutting off its content there.
 * @param {CSSStyleDeclaration} style
 * @param {import('../geometry.js').Box} box
 */
function isCollapsed(style, box) {
  const cutsOff =
    (box.width <= 1 && style.overflowX !== 'visible') || (box.height <= 1 && style.overflowY !== 'visible');
  // `overflow` does not apply to inline boxes.
  return cutsOff && !isInlineFlow(style.display);
}

/**
 * @param {CSSStyleDeclaration} style
 * @param {import('../geometry.js').Box} box
 */
function isScaledToZero(style, box) {
  if (box.width && box.height) return false;
  return /^matrix\((0, 0,|[^,]+, 0, 0, 0,)/.test(style.transform) || /(^| )0( |$)/.test(style.scale);
}

/**
 * The older `clip` property, which applies only out of the flow.
 * @param {CSSStyleDeclaration} style
 * @param {string} position
 */
const hasEmptyClip = (style, position) => isOutOfFlow(position) && /^rect\(([01]px,? ?){4}\)$/.test(style.clip);

/**
 * Whether a box shows nothing of its content, as with collapsed panels and text for screen readers only.
 * @param {CSSStyleDeclaration} style
 * @param {import('../geometry.js').Box} box
 * @param {string} [position] the style's, if the caller has read it
 */
export const hidesContent = (style, box, position = style.position) =>
  isCollapsed(style, box) ||
  isScaledToZero(style, box) ||
  hasEmptyClip(style, position) ||
  isEmptyClipPath(style.clipPath);

const CONTENT_PARTS = /"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)"])*\)|\//g;

/**
 * The text of a computed `content`, or its alternative text if it has one.
 * @param {string} content
 * @param {(name: string) => string} attribute
 */
export function textOfContent(content, attribute) {
  let text = '';
  for (const [part, string, name] of content.matchAll(CONTENT_PARTS)) {
    if (part === '/') text = '';
    else text += name ? attribute(name) : (string ?? '').replace(/\\([0-9a-f]+ ?)|\\(.)/g, '$2');
  }
  // Icon fonts draw private-use characters, which say nothing.
  return text.replace(/\p{Co}/gu, '');
}
