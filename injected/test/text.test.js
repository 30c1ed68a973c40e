import { decodeBase64, escapeRegExp, normalizeWhiteSpace, truncate } from '../src/text.js';
import { check } from './check.js';

check('each run of white space becomes one space, and none is left at the ends', normalizeWhiteSpace, [
  ['  Save \n\t draft ', 'Save draft'],
  ['10\u00a0kg', '10 kg'],
  [' \n', ''],
  [null, ''],
  [undefined, ''],
]);

check('zero-width spaces and soft hyphens do not split a word', normalizeWhiteSpace, [
  ['check\u00adout', 'checkout'],
  ['a\u200bb', 'ab'],
  ['a \u200b b', 'a b'],
]);

check('a truncated text ends in an ellipsis, within the limit', truncate, [
  ['abcde', 5, 'abcde'],
  ['abcdef', 5, 'abcd…'],
  ['', 5, ''],
]);

check('truncating leaves no half of a surrogate pair', truncate, [
  ['a😀bc', 3, 'a\ufffd…'],
  ['a😀bc', 4, 'a😀…'],
]);

check('an escaped text matches only itself', (text, other) => new RegExp(`^${escapeRegExp(text)}$`, 'u').test(other), [
  ['a.b', 'a.b', true],
  ['a.b', 'axb', false],
  ['\\^$.*+?()[]{}|/-', '\\^$.*+?()[]{}|/-', true],
]);

check('base64 decodes to bytes, not to text', base64 => [...decodeBase64(base64)], [
  ['AP+A', [0, 255, 128]],
  ['', []],
]);
