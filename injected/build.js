// Bundles the page scripts in `src/` into the classic scripts in `dist/`, which the Rust crate embeds.
//
//   node injected/build.js [--check]
//
// With `--check` it writes nothing, and fails if `dist/` is not what the source gives.

import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const ROOT = dirname(fileURLToPath(import.meta.url));
const DIST = join(ROOT, 'dist');

/** esbuild ends a line at its first chance after this column, so that a stack trace points at something findable. */
const LINE_LIMIT = 120;

const filesIn = folder => (existsSync(folder) ? readdirSync(folder).sort() : []);

// Each bundle is wrapped in a function of ours that starts with 'use strict'. At the top level, that directive
// would do nothing where other code is pasted before the bundle, and would spread to code pasted after it.

const PAGE = {
  name: 'page.js',
  entry: 'src/page.js',
  loadsQuickly: true,
  // The test comes before all modules, so that a second copy adds no listeners and touches nothing.
  header: "(()=>{'use strict';if(Object.hasOwn(globalThis,'gormes'))return;",
  footer: '})();',
};

const IN_PAGE_WORLD = ['timers.js', 'no-peers.js', 'no-private-sockets.js', 'no-loose-writes.js'].map(name => ({
  name,
  entry: `src/${name}`,
  header: "(()=>{'use strict';",
  footer: '})();',
}));

/** The live view's own script, which runs in no task's page. */
const VIEW = { name: 'view.js', entry: 'src/view/main.js', header: "(()=>{'use strict';", footer: '})();' };

/** An adapter is pasted inside a function body, where it declares `adapter` with the module's exports. */
const adapter = name => ({
  name,
  entry: `src/adapters/${name}`,
  globalName: 'adapter',
  header: "var adapter=(()=>{'use strict';",
  footer: 'return adapter})();',
});

async function bundle({ entry, globalName, header, footer, loadsQuickly = false }) {
  const { outputFiles, warnings } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    write: false,
    // An ES module that exports nothing is plain statements, which the header and footer enclose.
    format: globalName ? 'iife' : 'esm',
    globalName,
    banner: { js: header },
    footer: { js: footer },
    // Lowering syntax would add helpers, and a page can tamper with the built-ins that those call.
    target: 'esnext',
    tsconfigRaw: {},
    // The page script is copied and read again for every document, and as ASCII it takes a byte a character.
    charset: 'ascii',
    minifyWhitespace: true,
    minifyIdentifiers: loadsQuickly,
    minifySyntax: loadsQuickly,
    // A literal with `\p{…}` has its set of characters built as the script is parsed. This makes it a call of `RegExp`,
    // which costs nothing until it is used. (esbuild's feature for `\p` itself misses those inside brackets.)
    supported: { 'regexp-sticky-and-unicode-flags': !loadsQuickly },
    legalComments: 'none',
    lineLimit: LINE_LIMIT,
  });
  if (warnings.length) throw new Error(`${entry} has warnings`);
  // esbuild leaves regular expressions as they are written.
  return outputFiles[0].text.replace(
    /[\x80-\uffff]/g,
    unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The text of each file that belongs in `dist/`, by name. */
async function bundleAll() {
  const adapters = filesIn(join(ROOT, 'src/adapters')).filter(name => name.endsWith('.js'));
  const bundles = new Map();
  for (const script of [PAGE, VIEW, ...IN_PAGE_WORLD, ...adapters.map(adapter)]) {
    if (bundles.has(script.name)) throw new Error(`${script.entry} would overwrite dist/${script.name}; rename it`);
    bundles.set(script.name, await bundle(script));
  }
  return bundles;
}

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const bundles = await bundleAll();
const present = filesIn(DIST);
const isCurrent = name => present.includes(name) && readFileSync(join(DIST, name), 'utf8') === bundles.get(name);
const stale = [...new Set([...bundles.keys(), ...present])].filter(name => !isCurrent(name));

if (check) {
  for (const name of stale) console.error(`injected/dist/${name} is stale; run \`npm run build\``);
  process.exitCode = stale.length ? 1 : 0;
} else {
  mkdirSync(DIST, { recursive: true });
  // Current files are left alone, since touching one makes cargo compile the crate again.
  for (const name of stale) {
    if (bundles.has(name)) writeFileSync(join(DIST, name), bundles.get(name));
    else rmSync(join(DIST, name));
  }
}
