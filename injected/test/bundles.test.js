// The committed bundles, run as the backends run them, with stubs for the few globals that they touch as they load.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createContext, runInContext } from 'node:vm';

const read = name => readFileSync(new URL(`../dist/${name}`, import.meta.url), 'utf8');
const PAGE = read('page.js');

const VALIDATED = [
  'HTMLFormElement',
  'HTMLInputElement',
  'HTMLSelectElement',
  'HTMLTextAreaElement',
  'ElementInternals',
];

class Validated {
  checkValidity() {}
}

function newWorld(globals = {}) {
  const target = new EventTarget();
  const listeners = [];
  const world = createContext({
    AbortSignal,
    Element: class {},
    ...Object.fromEntries(VALIDATED.map(name => [name, Validated])),
    Event,
    EventTarget,
    DOMException,
    MessagePort,
    MutationObserver: class {},
    PerformanceObserver: class {},
    PerformanceObserverEntryList: class {},
    UIEvent: class {},
    MouseEvent: Object,
    ShadowRoot: class {},
    performance,
    addEventListener: (type, listener) => listeners.push({ type, listener }),
    dispatchEvent: event => target.dispatchEvent(event),
    queueMicrotask,
    requestAnimationFrame() {},
    cancelAnimationFrame() {},
    setTimeout() {},
    clearTimeout() {},
    setInterval() {},
    clearInterval() {},
    ...globals,
  });
  const run = source => runInContext(source, world);
  run('globalThis.window = globalThis');
  const names = () => [...run('Object.getOwnPropertyNames(globalThis)')];
  const before = names();
  return {
    run,
    listeners,
    newGlobals: () => names().filter(name => !before.includes(name)),
    call: async (name, argument) => JSON.parse(JSON.stringify(await run('gormes').call(name, argument))),
  };
}

function newPage(globals) {
  const world = newWorld(globals);
  world.run(PAGE);
  return world;
}

test('the page script defines only `gormes`, whole or inside a function', () => {
  for (const source of [PAGE, `(() => {${PAGE}})()`]) {
    const world = newWorld();
    world.run(source);
    assert.deepEqual(world.newGlobals(), ['gormes']);
    assert.deepEqual(Object.keys(world.run('gormes')), [
      'call',
      'takeLookups',
      'withLookups',
      'adoptRoots',
      'elementOf',
      'frameElement',
      'giveFiles',
    ]);
  }
});

test('the page script touches nothing where `gormes` is defined already', () => {
  // In this world, any use of the DOM throws.
  const world = createContext({ gormes: 'first' });
  runInContext(PAGE, world);
  assert.deepEqual({ ...world }, { gormes: 'first' });
});

test('the page script builds no set of Unicode characters as it loads', () => {
  // In a string, the backslash is doubled.
  assert.doesNotMatch(PAGE, /(?<!\\)\\p\{/i);
  const patterns = [];
  const construct = (target, parts) => patterns.push(String(parts[0])) && new target(...parts);
  newPage({ RegExp: new Proxy(RegExp, { construct }) });
  assert.ok(patterns.length > 0);
  assert.doesNotMatch(patterns.join(' '), /\\p\{/i);
});

test('the timers script defines no global', () => {
  const world = newWorld();
  world.run(read('timers.js'));
  assert.deepEqual(world.newGlobals(), []);
});

/** The types of the events that the page's guard stops and cancels. */
function blockedEvents({ listeners }, isTrusted) {
  const types = [...new Set(listeners.map(({ type }) => type))];
  return types.filter(type => {
    const calls = new Set();
    const event = {
      type,
      isTrusted,
      stopImmediatePropagation: () => calls.add('stop'),
      composedPath: () => [],
      preventDefault: () => calls.add('cancel'),
    };
    for (const entry of listeners) if (entry.type === type) entry.listener(event);
    assert.notEqual(calls.size, 1, `${type} was only half blocked`);
    return calls.size > 0;
  });
}

test('refusing clicks stops trusted clicks alone, until it is disarmed or lapses', async () => {
  let time = 0;
  const page = newPage({ performance: { now: () => time } });
  await page.call('refuseInput', { input: 'click', ms: 100 });
  assert.deepEqual(blockedEvents(page, true), ['click', 'auxclick', 'dblclick']);
  assert.deepEqual(blockedEvents(page, false), []);
  time = 101;
  assert.deepEqual(blockedEvents(page, true), []);
  await page.call('refuseInput', { input: 'click', ms: 100 });
  await page.call('disarm');
  assert.deepEqual(blockedEvents(page, true), []);
});

const location = { origin: 'https://a.test', protocol: 'https:' };

test('storage is written only at the origin that it is meant for', async () => {
  for (const [origin, expected] of [
    ['https://a.test', [['token', '1']]],
    ['https://b.test', []],
  ]) {
    const written = [];
    const page = newPage({ location, localStorage: { setItem: (...item) => written.push(item) } });
    assert.deepEqual(await page.call('writeStorage', { origin, items: [['token', '1']] }), { value: [] });
    assert.deepEqual(written, expected);
  }
});

test('storage that cannot be accessed reads as empty', async () => {
  const page = newPage({ location });
  page.run("Object.defineProperty(globalThis, 'localStorage', { get() { throw new Error('denied'); } })");
  const { value } = await page.call('readStorage');
  assert.deepEqual(value.stored, { origin: 'https://a.test', local_storage: [], session_storage: [], indexed_db: '' });
});
