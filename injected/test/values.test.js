import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, encode } from '../src/storage/values.js';

test('what IndexedDB holds comes back from JSON as it was', () => {
  const value = {
    plain: ['a', 1.5, true, null, undefined, NaN, -0, -Infinity, 7n],
    when: new Date(5),
    pattern: /a+/gi,
    bytes: [new Uint16Array([1, 300, 2]).subarray(1), new Uint8Array([255]).buffer],
    others: [new Map([[1, { v: 'null' }]]), new Set(['a']), JSON.parse('{"__proto__": 1}')],
  };
  value.self = value;
  assert.deepEqual(decode(JSON.parse(JSON.stringify(encode(value)))), value);
});

test('a file is refused, and not saved as an empty object', () => {
  assert.throws(() => encode({ photo: new Blob(['x']) }), /Blob/);
});
