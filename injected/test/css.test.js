import { hidesContent, isEmptyClipPath } from '../src/dom/css.js';
import { check } from './check.js';

check('a clip path that leaves no area is empty', isEmptyClipPath, [
  ['inset(50%)', true],
  ['inset(0px 100% 0px 0px)', true],
  ['inset(50% round 4px)', true],
  ['circle(0px at 50% 50%)', true],
  ['polygon(0px 0px, 0px 0px, 0px 0px)', true],
  ['none', false],
  ['inset(49%)', false],
  ['inset(60px)', false],
  ['circle(0.5px)', false],
  ['polygon(0px 0px, 9px 0px, 0px 9px)', false],
]);

const INITIAL = {
  display: 'block',
  position: 'static',
  overflowX: 'visible',
  overflowY: 'visible',
  transform: 'none',
  scale: 'none',
  clip: 'auto',
  clipPath: 'none',
};
const hides = (style, width, height) => hidesContent({ ...INITIAL, ...style }, { width, height });

check('a box of no size hides its content only if it clips or scales it', hides, [
  [{}, 100, 0, false],
  [{ overflowY: 'hidden' }, 100, 0, true],
  [{ overflowX: 'hidden' }, 1, 1, true],
  [{ overflowY: 'hidden' }, 100, 2, false],
  [{ overflowY: 'hidden', display: 'inline' }, 100, 0, false],
  [{ transform: 'matrix(1, 0, 0, 0, 0, 0)' }, 100, 0, true],
  [{ scale: '0' }, 0, 0, true],
  [{ scale: '0.5' }, 0, 0, false],
]);

check('`clip` hides content only out of the flow', hides, [
  [{ clip: 'rect(0px, 0px, 0px, 0px)', position: 'absolute' }, 100, 20, true],
  [{ clip: 'rect(0px, 0px, 0px, 0px)' }, 100, 20, false],
]);
