// The entry of `dist/page.js`: defines the global `gormes`. `build.js` wraps the bundle so that it does nothing in a
// world that has that global already.

import { call, takeLookups, withLookups } from './api.js';
import { frameElement } from './dom/frames.js';
import { adoptRoots } from './dom/probe.js';
import { listenForSubmissions } from './dom/submissions.js';
import { listenForInvalid } from './dom/validation.js';
import { elementOf } from './identity/nodes.js';
import { giveFiles } from './input/files.js';
import { listenForInput } from './input/guard.js';
import { listenForPrompts } from './prompts.js';
import { listenForDownloads } from './settle.js';

listenForDownloads();
listenForInput();
listenForInvalid(window);
listenForPrompts();
listenForSubmissions();
// The members besides `call` pass DOM nodes, which JSON cannot.
Object.defineProperty(globalThis, 'gormes', {
  value: { call, takeLookups, withLookups, adoptRoots, elementOf, frameElement, giveFiles },
});
