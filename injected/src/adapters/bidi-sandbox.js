// What BiDi needs in a document besides the page scripts. It runs in their world, the sandbox.

/**
 * @typedef {object} PageScripts see `../page.js`
 * @property {(name: string, argument: unknown) => Promise<{value?: any}>} call
 * @property {() => {probes: [number, Element][]}} takeLookups
 * @property {(roots: ShadowRoot[]) => void} adoptRoots
 * @property {(node: number) => Element} elementOf
 * @property {(frame: number) => HTMLIFrameElement} frameElement
 * @property {(input: Element, files: unknown) => null} giveFiles
 */

/**
 * A function's reply, what the adapter itself wants to know, and the windows and nodes that go with them.
 * @typedef {{reply: unknown, extras?: object, nodes?: unknown[]}} Bridged
 */

/** Past this many, elements are no longer asked about their listeners on every scan. */
const MAX_PROBES = 5000;
/** Reports that wait for a reply to travel with. Only a document that is never asked gathers more. */
const MAX_REPORTS = 1000;
const MAX_ADDRESS = 2000;
const SHADOW_HOSTS = /-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;
/** As long as a timer can be set for. */
const UNTIL_DISARMED_MS = 2 ** 31;

const world = /** @type {{gormes: PageScripts, gormesBridge?: unknown}} */ (/** @type {unknown} */ (globalThis));
const { gormes } = world;

/** @type {Map<number, WeakRef<Element>>} */
const probes = new Map();
let listening = '';
/** @type {Element | null} */
let typedInto = null;
/** @type {ShadowRoot[]} */
let closedRoots = [];
/** @type {object[]} */
const reports = [];
let onReport = () => {};
let isHoldingBack = false;

/** Asks `bidi-page.js` about each probe, and returns whether the answer has changed. */
async function findListeners() {
  const found = [];
  for (const [probe, held] of probes) {
    const element = held.deref();
    const question = new Event('gormes:listens', { cancelable: true, composed: true });
    if (element && !element.dispatchEvent(question)) found.push(probe);
    else if (!element || probes.size > MAX_PROBES) probes.delete(probe);
  }
  await gormes.call('setListening', { probes: found });
  return listening !== (listening = found.join());
}

function focused() {
  let element = document.activeElement;
  for (;;) {
    const inner = (element?.shadowRoot ?? closedRoots.find(root => root.host === element))?.activeElement;
    if (!inner) return element;
    element = inner;
  }
}

/** @param {unknown} value */
const returning = value => ({ reply: { value } });

/**
 * Notes which field text may be inserted into.
 * @param {string} name
 * @param {{node: number}} request
 */
async function startInput(name, request) {
  const reply = await gormes.call(name, request);
  typedInto = reply.value ? gormes.elementOf(request.node) : null;
  return { reply };
}

/**
 * Editing commands pass an `EditContext` by, so this does to it what an input method would.
 * @param {any} context
 * @param {string} text
 */
function updateEditContext(context, text) {
  const [updateRangeStart, updateRangeEnd] = [context.selectionStart, context.selectionEnd].sort((a, b) => a - b);
  const caret = updateRangeStart + text.length;
  context.updateText(updateRangeStart, updateRangeEnd, text);
  context.updateSelection(caret, caret);
  const init = { text, updateRangeStart, updateRangeEnd, selectionStart: caret, selectionEnd: caret };
  context.dispatchEvent(new (Reflect.get(window, 'TextUpdateEvent'))('textupdate', init));
}

/** @type {Record<string, ((argument: any, ...nodes: any[]) => Bridged | Promise<Bridged>) | undefined>} */
const functions = {
  /** With the scan go its frames' windows, then the elements that may hold a closed root. */
  async scan(options) {
    const reply = await gormes.call('scan', options);
    const probed = gormes.takeLookups().probes;
    for (const [probe, element] of probed) probes.set(probe, new WeakRef(element));
    /** @type {{kind: string, frame: number}[]} */
    const items = reply.value?.items ?? [];
    const frames = items.filter(item => item.kind === 'frame').map(item => item.frame);
    const windows = frames.map(frame => gormes.frameElement(frame).contentWindow);
    const hosts = probed
      .map(([, element]) => element)
      .filter(one => SHADOW_HOSTS.test(one.localName) && !one.shadowRoot);
    return {
      reply,
      extras: { frames, again: !options.survey && (await findListeners()) },
      nodes: [...windows, ...hosts],
    };
  },
  async awaitReports() {
    if (!reports.length) await new Promise(resolve => (onReport = () => resolve(null)));
    return returning(null);
  },
  adoptRoots(_, ...roots) {
    const added = roots.filter(root => !closedRoots.includes(root));
    closedRoots = [...closedRoots.filter(root => root.host.isConnected), ...added];
    gormes.adoptRoots(roots);
    return returning(added.length);
  },
  startTyping: request => startInput('startTyping', request),
  startPainting: request => startInput('startPainting', request),
  /** No guard can stop an editing command, so it checks the focus itself. */
  insertText({ text }) {
    const element = focused();
    const init = { inputType: 'insertText', data: text, bubbles: true, cancelable: true, composed: true };
    if (
      typedInto?.contains(element) &&
      element?.dispatchEvent(new InputEvent('beforeinput', init)) &&
      focused() === element
    ) {
      const context = Reflect.get(element, 'editContext');
      if (context) updateEditContext(context, text);
      else document.execCommand('insertText', false, text);
    }
    return returning(null);
  },
  focusedFrame: () => ({
    ...returning(null),
    nodes: [/** @type {HTMLIFrameElement | null} */ (focused())?.contentWindow],
  }),
  isDraggable({ node }) {
    let element = /** @type {Node | null} */ (gormes.elementOf(node));
    while (element && !(element instanceof HTMLElement && element.draggable)) {
      element = element instanceof ShadowRoot ? element.host : element.parentNode;
    }
    return returning(element !== null);
  },
  /** Without `node`, to the input whose chooser opened. */
  giveFiles: ({ node, files }, chosen) => returning(gormes.giveFiles(chosen ?? gormes.elementOf(node), files)),
  historyEntry: () => returning(Reflect.get(window, 'navigation')?.currentEntry?.key ?? null),
  /** A press that Firefox only held back behind a dialog must not land once the dialog is answered. */
  async holdBackPointer() {
    const { outcome } = (await gormes.call('pointerVerdict', null)).value;
    isHoldingBack = outcome === 'unseen' || outcome === 'missed';
    if (isHoldingBack) await gormes.call('refuseInput', { input: 'pointer', ms: UNTIL_DISARMED_MS });
    return returning(isHoldingBack);
  },
  disarm: async () => (isHoldingBack ? returning(null) : { reply: await gormes.call('disarm', null) }),
  async begin(request) {
    isHoldingBack = false;
    return { reply: await gormes.call('begin', request) };
  },
};

/**
 * @param {string} name
 * @param {unknown} argument
 * @param {Node[]} nodes
 * @returns {Promise<Bridged>}
 */
async function run(name, argument, nodes) {
  try {
    return (await functions[name]?.(argument, ...nodes)) ?? { reply: await gormes.call(name, argument) };
  } catch (error) {
    const { code, detail } = /** @type {{code?: string, detail?: string}} */ (error);
    if (!detail) throw error;
    return { reply: { refusal: { code, detail, nodes: [] } } };
  }
}

/**
 * Resolves to the reply and the extras as strings of JSON, followed by the nodes.
 * @param {string} name
 * @param {string} json
 * @param {Node[]} given
 */
async function bridge(name, json, ...given) {
  const { reply, extras, nodes = [] } = await run(name, JSON.parse(json), given);
  return [JSON.stringify(reply), JSON.stringify({ ...extras, reports: reports.splice(0) }), ...nodes];
}

/**
 * The address of the tab that a click or a submit opens, unless the page prevents it.
 * @param {Event} event
 */
function popupOf(event) {
  const [target] = event
    .composedPath()
    .filter(one => one instanceof Element && one.matches('a[href], area[href], form'));
  if (event.type === 'submit')
    return target instanceof HTMLFormElement && target.getAttribute('target') === '_blank' ? target.action : null;
  if (!(event instanceof MouseEvent && target instanceof HTMLAnchorElement) || target.hasAttribute('download'))
    return null;
  const isElsewhere =
    event.button === 1 ||
    (event.button === 0 && (event.ctrlKey || event.metaKey || event.shiftKey || target.target === '_blank'));
  return isElsewhere && target.protocol.startsWith('http') ? target.href : null;
}

function collectReports() {
  const prefix = Math.random().toString(36).slice(2);
  /**
   * @param {string} type
   * @param {string} work
   * @param {string} about
   */
  function report(type, work, about) {
    const url = URL.parse(about || 'about:blank', document.baseURI)?.href ?? about;
    reports.push({ type, id: `${prefix}-${work}`, name: about, url: url.slice(0, MAX_ADDRESS) });
    reports.splice(0, reports.length - MAX_REPORTS);
    onReport();
  }
  addEventListener('gormes:report', event => {
    const [type, work, ...about] = String(/** @type {CustomEvent} */ (event).detail)
      .slice(0, MAX_ADDRESS)
      .split(' ');
    report(type, work, about.join(' '));
  });
  for (const type of ['click', 'auxclick', 'submit']) {
    addEventListener(type, event => {
      const url = event.defaultPrevented ? null : popupOf(event);
      if (typeof url === 'string') report('popup', '', url);
    });
  }
}

export function install() {
  if (world.gormesBridge) return;
  world.gormesBridge = bridge;
  collectReports();
  // A page that comes back from Firefox's cache gets a new world, which could not disarm this one's guard.
  addEventListener('pagehide', () => gormes.call('disarm', null));
}
