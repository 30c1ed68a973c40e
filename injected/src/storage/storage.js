// The document's storage, for saving and restoring a login.

import { readDatabases, writeDatabases } from './databases.js';

/** @typedef {[string, string][]} Items */

/**
 * @param {() => Storage} area
 * @returns {Items}
 */
function itemsOf(area) {
  if (!location.protocol.startsWith('http')) return [];
  try {
    return Object.entries(area());
  } catch {
    // Storage throws in a sandboxed document, and where the browser blocks it.
    return [];
  }
}

export async function readStorage() {
  const { saved, incomplete } = await readDatabases();
  const stored = {
    origin: location.origin,
    local_storage: itemsOf(() => localStorage),
    session_storage: itemsOf(() => sessionStorage),
    indexed_db: saved.length ? JSON.stringify(saved) : '',
  };
  return { stored, incomplete };
}

/**
 * Writes nothing at any other origin, where a redirect may have led: the items may be credentials. Returns the names of
 * the databases that could not be restored.
 * @param {{origin: string, items?: Items, sessionItems?: Items, databases?: string}} request
 */
export async function writeStorage({ origin, items = [], sessionItems = [], databases = '' }) {
  if (origin !== location.origin) return [];
  for (const [name, value] of items) localStorage.setItem(name, value);
  for (const [name, value] of sessionItems) sessionStorage.setItem(name, value);
  return databases ? writeDatabases(JSON.parse(databases)) : [];
}
