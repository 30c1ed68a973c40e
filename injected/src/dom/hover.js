// What the page's style sheets show only under the pointer.

const REVEALING_PROPERTIES = 'display visibility opacity position left right top clip clip-path max-height'.split(' ');
/** A hovered element, and then another that the rule is about. */
const HOVERED_ANCESTOR = /:hover[^,\s>+~]*[\s>+~]+[^,\s]/;

/** @type {WeakMap<CSSStyleSheet, {length: number, selectors: string[]}>} */
const known = new WeakMap();

/**
 * @param {CSSRuleList} rules
 * @returns {string[]}
 */
const selectorsIn = rules =>
  [...rules].flatMap(rule => {
    if (rule instanceof CSSImportRule) return rule.styleSheet ? selectorsOf(rule.styleSheet) : [];
    if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? selectorsIn(rule.cssRules) : [];
    const { selectorText } = rule;
    const reveals =
      HOVERED_ANCESTOR.test(selectorText) && REVEALING_PROPERTIES.some(name => rule.style.getPropertyValue(name));
    // This matches whether or not the pointer is there.
    return reveals ? selectorText.replace(/(?<!\\):hover/g, ':is(*)') : [];
  });

/** @param {CSSStyleSheet} sheet */
function selectorsOf(sheet) {
  try {
    const { length } = sheet.cssRules;
    if (known.get(sheet)?.length !== length) known.set(sheet, { length, selectors: selectorsIn(sheet.cssRules) });
    return known.get(sheet)?.selectors ?? [];
  } catch {
    // A sheet of another origin cannot be read.
    return [];
  }
}

/**
 * Whether a rule shows or hides the element by where the pointer is.
 * @param {Element} element
 */
export function dependsOnHover(element) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const selectors = [...root.styleSheets, ...Array.from(root.adoptedStyleSheets)].flatMap(selectorsOf);
  // `:is` forgives a selector that it cannot parse.
  return selectors.length > 0 && element.matches(`:is(${selectors.join()})`);
}
