// The locales and time zones that this browser knows.

import { Refusal } from '../refusal.js';

/**
 * @param {string | null} name
 * @param {(name: string) => string | undefined} spell
 * @param {string} what
 * @param {string} example
 */
function known(name, spell, what, example) {
  if (name === null) return null;
  try {
    const spelling = spell(name);
    if (spelling) return spelling;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Refusal('invalid_request', `knows no ${what} ${JSON.stringify(name)}; give one such as ${example}`);
}

/** @param {string} name */
const spellLocale = name => Intl.DateTimeFormat.supportedLocalesOf(name.replaceAll('_', '-'))[0];

/** @param {string} timeZone */
function spellZone(timeZone) {
  const resolved = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  // A zone that was renamed may resolve to its old name.
  return resolved.toLowerCase() === timeZone.toLowerCase() || !/^[A-Z]/.test(timeZone) ? resolved : timeZone;
}

/** @param {{locale: string | null, timezone: string | null}} request */
export const spellRegion = ({ locale, timezone }) => ({
  locale: known(locale, spellLocale, 'locale', 'de-DE'),
  timezone: known(timezone, spellZone, 'timezone', 'Asia/Tokyo'),
});
