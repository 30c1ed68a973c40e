// The page's end of Camofox's `evaluate` route: one function, which is given one JSON request.

/**
 * @typedef {object} Request
 * @property {string} document the name of the document that is meant
 * @property {string} name a function below, or else one of `api.js`
 * @property {any} argument
 */

/**
 * Resolves to a string of JSON, which crosses from any script world unchanged.
 * @param {Request} request
 */
export async function bridge({ document: meant, name, argument }) {
  const MARK = 'gormes-aim';
  const world =
    /** @type {{gormes?: {call: (name: string, argument: unknown) => unknown}, gormesDocument?: string}} */ (
      globalThis
    );

  /**
   * @param {number} x
   * @param {number} y
   */
  const deepestAt = (x, y) => {
    let element = document.elementFromPoint(x, y);
    for (let inner; (inner = element?.shadowRoot?.elementFromPoint(x, y)) && inner !== element;) element = inner;
    return element;
  };

  /**
   * Camofox clicks the middle of what a selector finds. Marks the element at `point` for that, unless something
   * else lies at its middle.
   * @param {{point: [number, number], mark: string}} request
   */
  const markForClick = ({ point, mark }) => {
    const element = deepestAt(...point);
    const box = [...(element?.getClientRects() ?? [])].find(({ width, height }) => width * height > 1);
    if (!element || !box) return false;
    const x = (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2;
    const y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
    if (deepestAt(x, y) !== element) return false;
    element.setAttribute(MARK, mark);
    // Camofox clicks again when a click is slow to return. With the mark gone, it finds nothing to click.
    addEventListener('pointerdown', () => element.getAttribute(MARK) === mark && element.removeAttribute(MARK), {
      capture: true,
      once: true,
    });
    return true;
  };

  if (name === 'identify') return JSON.stringify(world.gormes ? (world.gormesDocument ??= meant) : null);
  if (world.gormesDocument !== meant) return JSON.stringify({ gone: true });
  if (name === 'markForClick') return JSON.stringify(markForClick(argument));
  // Camofox would type a line break as Enter, which may submit.
  if (name === 'breakLine') return JSON.stringify(document.execCommand('insertText', false, '\n'));
  return JSON.stringify(await world.gormes?.call(name, argument));
}
