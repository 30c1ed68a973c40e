// The document's `localStorage`, for saving and restoring a login.

/** @returns {[string, string][]} */
function storedItems() {
  if (!location.protocol.startsWith('http')) return [];
  try {
    return Object.entries(localStorage);
  } catch {
    // Reading `localStorage` throws in a sandboxed document, and where the browser blocks storage.
    return [];
  }
}

/** So that the backend can say what a saved state lacks. */
async function hasDatabases() {
  try {
    return (await indexedDB.databases()).length > 0;
  } catch {
    // As for `localStorage`.
    return false;
  }
}

export const readStorage = async () => ({
  stored: { origin: location.origin, local_storage: storedItems() },
  has_databases: await hasDatabases(),
});

/**
 * Writes nothing at any other origin, where a redirect may have led: the items may be credentials.
 * @param {{origin: string, items: [string, string][]}} request
 */
export function writeStorage({ origin, items }) {
  if (origin === location.origin) for (const [name, value] of items) localStorage.setItem(name, value);
  return null;
}
