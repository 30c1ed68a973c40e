// What IndexedDB stores, as JSON. The shape is that of Playwright's state files, with maps and sets added. No DOM access.

/** By the short name that the files give each. @type {Record<string, string>} */
const TYPED_ARRAYS = {
  i8: 'Int8Array',
  ui8: 'Uint8Array',
  ui8c: 'Uint8ClampedArray',
  i16: 'Int16Array',
  ui16: 'Uint16Array',
  i32: 'Int32Array',
  ui32: 'Uint32Array',
  f32: 'Float32Array',
  f64: 'Float64Array',
  bi64: 'BigInt64Array',
  bui64: 'BigUint64Array',
};
/** @type {Record<string, unknown>} */
const CONSTANTS = { undefined, null: null, NaN, Infinity, '-Infinity': -Infinity, '-0': -0 };

/** @param {Uint8Array} bytes */
const toBase64 = bytes => btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
/** @param {string} text */
const fromBase64 = text => Uint8Array.from(atob(text), character => character.charCodeAt(0)).buffer;

/**
 * Throws for what cannot be written down, such as a file or a key that never leaves the browser.
 * @param {any} value
 * @param {Map<object, number>} ids
 * @returns {unknown}
 */
export function encode(value, ids = new Map()) {
  const constant = Object.keys(CONSTANTS).find(name => Object.is(CONSTANTS[name], value));
  if (constant) return { v: constant };
  if (typeof value === 'bigint') return { bi: String(value) };
  if (typeof value !== 'object') return value;
  if (ids.has(value)) return { ref: ids.get(value) };
  // `instanceof` fails for an object of another world.
  const type = Object.prototype.toString.call(value).slice('[object '.length, -1);
  const k = Object.keys(TYPED_ARRAYS).find(name => TYPED_ARRAYS[name] === type);
  if (k) return { ta: { b: toBase64(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)), k } };
  if (type === 'ArrayBuffer') return { ab: { b: toBase64(new Uint8Array(value)) } };
  if (type === 'Date') return { d: value.toJSON() };
  if (type === 'RegExp') return { r: { p: value.source, f: value.flags } };
  const id = ids.size + 1;
  ids.set(value, id);
  /** @param {unknown} part */
  const inner = part => encode(part, ids);
  if (type === 'Array') return { a: Array.from(value, inner), id };
  if (type === 'Set') return { set: Array.from(value, inner), id };
  if (type === 'Map') return { map: Array.from(value, ([key, item]) => [inner(key), inner(item)]), id };
  if (type === 'Object') return { o: Object.entries(value).map(([k, v]) => ({ k, v: inner(v) })), id };
  throw new TypeError(`a ${type} cannot be saved`);
}

/**
 * @param {any} code
 * @param {Map<number, unknown>} ids
 * @returns {any}
 */
export function decode(code, ids = new Map()) {
  if (typeof code !== 'object' || code === null) return code;
  if ('v' in code) return CONSTANTS[code.v];
  if ('bi' in code) return BigInt(code.bi);
  if ('ref' in code) return ids.get(code.ref);
  if ('ta' in code) return new (Reflect.get(globalThis, TYPED_ARRAYS[code.ta.k]))(fromBase64(code.ta.b));
  if ('ab' in code) return fromBase64(code.ab.b);
  if ('d' in code) return new Date(code.d ?? NaN);
  if ('r' in code) return new RegExp(code.r.p, code.r.f);
  /** @type {any} */
  const whole = code.a ? [] : code.set ? new Set() : code.map ? new Map() : {};
  ids.set(code.id, whole);
  for (const item of code.a ?? []) whole.push(decode(item, ids));
  for (const item of code.set ?? []) whole.add(decode(item, ids));
  for (const [key, item] of code.map ?? []) whole.set(decode(key, ids), decode(item, ids));
  // An assignment to `__proto__` would set no property.
  for (const { k, v } of code.o ?? [])
    Object.defineProperty(whole, k, { value: decode(v, ids), enumerable: true, writable: true, configurable: true });
  return whole;
}
