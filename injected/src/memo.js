// Answers that are worked out once: for good, or for as long as the page cannot change.

/** @type {Map<unknown, unknown>[]} */
const caches = [];
let isStill = false;

/**
 * Runs code that only reads the page, and during which a `memoized` function works out each answer once.
 * @template T
 * @param {() => T} read it must not wait for anything
 */
export function whileStill(read) {
  if (isStill) return read();
  isStill = true;
  try {
    return read();
  } finally {
    isStill = false;
    for (const cache of caches) cache.clear();
  }
}

/**
 * @template Key, Value
 * @param {(key: Key) => Value} compute
 * @returns {(key: Key) => Value}
 */
export function memoized(compute) {
  /** @type {Map<Key, Value>} */
  const cache = new Map();
  caches.push(cache);
  return key => {
    if (!isStill) return compute(key);
    let value = cache.get(key);
    if (value === undefined) cache.set(key, (value = compute(key)));
    return value;
  };
}

/**
 * A constant that is made when it is first needed.
 * @template Value
 * @param {() => Value} make
 * @returns {() => Value}
 */
export function lazily(make) {
  /** @type {Value | undefined} */
  let value;
  return () => (value ??= make());
}
