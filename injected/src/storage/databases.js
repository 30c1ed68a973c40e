// An origin's IndexedDB, in the shape that Playwright's state files give it.

import { decode, encode } from './values.js';

/** Characters of JSON for one origin. A login is small; what is larger is the site's cache. */
const MAX_CHARACTERS = 5_000_000;
/** Opening waits for as long as another tab holds an older version open. */
const OPEN_MS = 3000;

/**
 * @typedef {{keyPath?: string, keyPathArray?: string[]}} Keyed
 * @typedef {{key?: IDBValidKey, keyEncoded?: unknown, value?: unknown, valueEncoded?: unknown}} Entry
 * @typedef {Keyed & {name: string, unique: boolean, multiEntry: boolean}} Index
 * @typedef {Keyed & {name: string, autoIncrement: boolean, indexes: Index[], records: Entry[]}} Store
 * @typedef {{name: string, version: number, stores: Store[]}} Database
 */

/**
 * @param {string} name
 * @param {Database} [wanted] what to make of it, if it is older or is not there
 * @returns {Promise<IDBDatabase>}
 */
function open(name, wanted) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, wanted?.version);
    let isLate = false;
    setTimeout(() => {
      isLate = true;
      reject(new Error(`${name} is in use`));
    }, OPEN_MS);
    request.onupgradeneeded = () =>
      wanted && !isLate ? createStores(request.result, wanted) : request.transaction?.abort();
    request.onsuccess = () => (isLate ? request.result.close() : resolve(request.result));
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBObjectStore | IDBIndex} keyed */
const keyPathOf = ({ keyPath }) =>
  typeof keyPath === 'string' ? { keyPath } : keyPath ? { keyPathArray: [...keyPath] } : {};

/**
 * @param {IDBObjectStore} store
 * @param {{room: number, lacksRecords: boolean}} tally
 * @returns {Promise<Store>}
 */
function readStore(store, tally) {
  const indexes = Array.from(store.indexNames, name => {
    const index = store.index(name);
    return { name, unique: index.unique, multiEntry: index.multiEntry, ...keyPathOf(index) };
  });
  /** @type {Store} */
  const saved = { name: store.name, autoIncrement: store.autoIncrement, indexes, records: [], ...keyPathOf(store) };
  return new Promise((resolve, reject) => {
    const request = store.openCursor();
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const cursor = request.result;
      if (!cursor) return resolve(saved);
      try {
        const record = {
          valueEncoded: encode(cursor.value),
          ...(store.keyPath === null && { keyEncoded: encode(cursor.key) }),
        };
        tally.room -= JSON.stringify(record).length;
        saved.records.push(record);
      } catch {
        tally.lacksRecords = true;
      }
      if (tally.room < 0) reject(new RangeError('too large'));
      else cursor.continue();
    };
  });
}

/** `incomplete` names those that were left out, or lack a record. */
export async function readDatabases() {
  /** @type {{saved: Database[], incomplete: string[]}} */
  const read = { saved: [], incomplete: [] };
  // Listing throws wherever `localStorage` does.
  const listed = await Promise.resolve()
    .then(() => indexedDB.databases())
    .catch(() => []);
  let room = MAX_CHARACTERS;
  for (const { name = '' } of listed) {
    const tally = { room, lacksRecords: false };
    let database;
    try {
      database = await open(name);
      const stores = [];
      for (const store of database.objectStoreNames)
        stores.push(await readStore(database.transaction(store).objectStore(store), tally));
      read.saved.push({ name, version: database.version, stores });
      room = tally.room;
    } catch {
      tally.lacksRecords = true;
    }
    database?.close();
    if (tally.lacksRecords) read.incomplete.push(name);
  }
  return read;
}

/**
 * @param {IDBDatabase} database
 * @param {Database} wanted
 */
function createStores(database, { stores }) {
  for (const { name, autoIncrement, keyPath, keyPathArray, indexes } of stores) {
    if (database.objectStoreNames.contains(name)) database.deleteObjectStore(name);
    const store = database.createObjectStore(name, { autoIncrement, keyPath: keyPathArray ?? keyPath });
    for (const { name, keyPath = '', keyPathArray, unique, multiEntry } of indexes)
      store.createIndex(name, keyPathArray ?? keyPath, { unique, multiEntry });
  }
}

/**
 * @param {IDBDatabase} database
 * @param {Store} saved
 */
function putRecords(database, { name, records }) {
  const transaction = database.transaction(name, 'readwrite');
  for (const record of records) {
    const value = 'valueEncoded' in record ? decode(record.valueEncoded) : record.value;
    transaction.objectStore(name).put(value, 'keyEncoded' in record ? decode(record.keyEncoded) : record.key);
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Returns the names of those that failed, as one does that the site has since made newer.
 * @param {Database[]} databases
 */
export async function writeDatabases(databases) {
  const failed = [];
  for (const wanted of databases) {
    let database;
    try {
      database = await open(wanted.name, wanted);
      for (const store of wanted.stores) await putRecords(database, store);
    } catch {
      failed.push(wanted.name);
    }
    database?.close();
  }
  return failed;
}
