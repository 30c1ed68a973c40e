import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';

/**
 * One test from a table. Each row holds the arguments of `subject`, and last what it must return.
 * @param {string} name a sentence about behaviour
 * @param {Function} subject
 * @param {unknown[][]} rows
 */
export function check(name, subject, rows) {
  test(name, () => {
    for (const row of rows) {
      const given = row.slice(0, -1);
      const [actual, expected] = [subject(...given), row.at(-1)];
      const show = value => inspect(value, { depth: null });
      assert.deepEqual(actual, expected, `${show(given)} gave ${show(actual)}, not ${show(expected)}`);
    }
  });
}
