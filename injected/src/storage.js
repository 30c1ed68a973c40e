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

/** What the document keeps besides, so that the backend can say what a saved state lacks. */
async function otherStores() {
  try {
    const pairs = document.cookie.split('; ').filter(pair => pair.includes('='));
    const databases = await indexedDB.databases();
    return { cookie_names: pairs.map(pair => pair.split('=')[0]), has_databases: databases.length > 0 };
  } catch {
    // As for `localStorage`.
    return { cookie_names: [], has_databases: false };
  }
}

export const readStorage = async () => ({
  stored: { origin: location.origin, local_storage: storedItems() },
  ...(await otherStores()),
});

/**
 * Writes nothing at any other origin, where a redirect may have led: the items may be credentials.
 * @param {{origin: string, items: [string, string][]}} request
 */
export function writeStorage({ origin, items }) {
  if (origin === location.origin) for (const [name, value] of items) localStorage.setItem(name, value);
  return null;
}
