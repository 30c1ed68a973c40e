// The controls that a target which matches nothing may have meant.

import { describe } from '../aria/names.js';
import { roleOf } from '../aria/roles.js';
import { numberAll } from '../identity/nodes.js';
import { likeness } from '../text.js';
import { listedNameOf } from './controls.js';
import { Walk } from './walk.js';

/** Names that share fewer of their letter pairs have only chance in common. */
const MIN_LIKENESS = 0.5;
/** Of two names that are as near, the one with the role that was asked for goes first. */
const ROLE_BONUS = 0.05;
const MAX_NEAR_MATCHES = 5;

/** @param {{target: import('./locate.js').Target}} request */
export function nearMatches({ target }) {
  const wanted = target.name ?? target.label ?? target.text;
  if (!wanted) return [];
  const scored = new Walk({ whole: true }).from(document.documentElement).items.flatMap(({ kind, element }) => {
    const score = kind === 'control' ? likeness(wanted, listedNameOf(element)) : 0;
    return score < MIN_LIKENESS ? [] : { element, score: score + (roleOf(element) === target.role ? ROLE_BONUS : 0) };
  });
  const nearest = scored.sort((a, b) => b.score - a.score).slice(0, MAX_NEAR_MATCHES);
  const elements = nearest.map(({ element }) => element);
  return numberAll(elements).map((node, index) => ({ node, about: describe(elements[index]) }));
}
