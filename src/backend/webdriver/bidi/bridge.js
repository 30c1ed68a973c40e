// What BiDi needs in a document besides the page scripts. It runs in their world.

/**
 * @typedef {object} PageScripts see `page/js/api.js`
 * @property {(name: string, argument: unknown) => Promise<{value?: any}>} call
 * @property {() => [string, ...Element[]] | null} takeLookups
 * @property {(roots: ShadowRoot[]) => void} adoptRoots
 * @property {(node: number) => Element} elementOf
 * @property {(frame: number) => HTMLIFrameElement} frameElement
 * @property {(input: Element, files: unknown) => null} giveFiles
 */

/**
 * The bridge resolves to a reply as a string of JSON, followed by the windows and nodes that go with it.
 * @param {PageScripts} gormes
 */
export function makeBridge(gormes) {
  const MAX_PROBES = 5000;
  const SHADOW_HOSTS = /-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;

  /** @type {Map<number, WeakRef<Element>>} */
  const probes = new Map();
  let listening = '';
  /** @type {Element | null} */
  let typedInto = null;
  /** @type {ShadowRoot[]} */
  const closedRoots = [];

  // A page that comes back from Firefox's cache gets a new world, which could not disarm this one's guard.
  addEventListener('pagehide', () => gormes.call('disarm', null));

  /** Asks `listeners.js` about each probe, and returns whether the answer has changed. */
  async function findListeners() {
    const found = [];
    for (const [probe, held] of probes) {
      const element = held.deref();
      if (element && !element.dispatchEvent(new Event('gormes:listens', { cancelable: true, composed: true }))) found.push(probe);
      else if (!element || probes.size > MAX_PROBES) probes.delete(probe);
    }
    await gormes.call('setListening', { probes: found });
    return listening !== (listening = found.join());
  }

  function focused() {
    let element = document.activeElement;
    for (let inner; (inner = (element?.shadowRoot ?? closedRoots.find(root => root.host === element))?.activeElement); ) element = inner;
    return element;
  }

  /** @type {Record<string, ((argument: any, ...nodes: any[]) => unknown[] | Promise<unknown[]>) | undefined>} */
  const functions = {
    /** With the scan go its frames' windows, then the elements that may hold a closed root. */
    async scan(options) {
      const reply = await gormes.call('scan', options);
      const [numbers, ...elements] = gormes.takeLookups() ?? ['[[]]'];
      /** @type {number[]} */
      const probed = JSON.parse(numbers)[0];
      probed.forEach((probe, index) => probes.set(probe, new WeakRef(elements[index])));
      /** @type {{kind: string, frame: number}[]} */
      const items = reply.value?.items ?? [];
      const windows = items.filter(item => item.kind === 'frame').map(item => gormes.frameElement(item.frame).contentWindow);
      const hosts = elements.slice(0, probed.length).filter(element => SHADOW_HOSTS.test(element.localName) && !element.shadowRoot);
      return [{ ...reply, again: !options.survey && (await findListeners()) }, ...windows, ...hosts];
    },
    adoptRoots(_, ...roots) {
      const added = roots.filter(root => !closedRoots.includes(root));
      closedRoots.splice(0, Infinity, ...closedRoots.filter(root => root.host.isConnected), ...added);
      gormes.adoptRoots(roots);
      return [{ value: added.length }];
    },
    /** Like the page scripts' own, but only once the document is parsed and its deferred scripts have run. */
    async rest({ ms }) {
      const deadline = performance.now() + ms;
      if (document.readyState === 'loading') {
        await new Promise(resolve => {
          addEventListener('DOMContentLoaded', resolve, { once: true });
          AbortSignal.timeout(ms).addEventListener('abort', resolve);
        });
      }
      return [await gormes.call('rest', { ms: deadline - performance.now(), draw: true, loads: false })];
    },
    async startTyping(request) {
      const reply = await gormes.call('startTyping', request);
      typedInto = reply.value ? gormes.elementOf(request.node) : null;
      return [reply];
    },
    /** BiDi has keys only. This is the editing command behind an input method's text, which no guard can stop. */
    insertText({ text }) {
      const element = focused();
      const announce = () => new InputEvent('beforeinput', { inputType: 'insertText', data: text, bubbles: true, cancelable: true, composed: true });
      if (typedInto?.contains(element) && element?.dispatchEvent(announce()) && focused() === element) document.execCommand('insertText', false, text);
      return [{ value: null }];
    },
    focusedFrame: () => [{ value: null }, /** @type {HTMLIFrameElement | null} */ (focused())?.contentWindow],
    isDraggable({ node }) {
      let element = /** @type {Node | null} */ (gormes.elementOf(node));
      while (element && !(element instanceof HTMLElement && element.draggable)) element = element instanceof ShadowRoot ? element.host : element.parentNode;
      return [{ value: element !== null }];
    },
    /** Without `node`, to the input whose chooser opened. */
    giveFiles({ node, files }, chooser) {
      const input = chooser ?? gormes.elementOf(node);
      if (files.length > 1 && !input.multiple) return [{ refusal: { code: 'value_rejected', detail: 'takes one file at a time; upload them one by one', nodes: [] } }];
      return [{ value: gormes.giveFiles(input, files) }];
    },
    historyEntry: () => [{ value: /** @type {any} */ (window).navigation?.currentEntry?.key ?? null }],
    /** @param {{items: [string, string][]}} request */
    writeStorage({ items }) {
      for (const [name, value] of items) localStorage.setItem(name, value);
      return [{ value: null }];
    },
  };

  /**
   * @param {string} name a function above, or else one of `api.js`
   * @param {string} json its argument
   * @param {Node[]} nodes
   */
  return async (name, json, ...nodes) => {
    const own = functions[name];
    try {
      const [reply, ...rest] = own ? await own(JSON.parse(json), ...nodes) : [await gormes.call(name, JSON.parse(json))];
      return [JSON.stringify(reply), ...rest];
    } catch (error) {
      const { code, detail } = /** @type {{code?: string, detail?: string}} */ (error);
      if (!detail) throw error;
      return [JSON.stringify({ refusal: { code, detail, nodes: [] } })];
    }
  };
}
