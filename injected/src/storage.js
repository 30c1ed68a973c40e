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

export const readStorage = () => ({ origin: location.origin, local_storage: storedItems() });

/**
 * Writes nothing at any other origin, where a redirect may have led: the items may be credentials.
 * @param {{origin: string, items: [string, string][]}} request
 */
export function writeStorage({ origin, items }) {
  if (origin === location.origin) for (const [name, value] of items) localStorage.setItem(name, value);
  return null;
}
