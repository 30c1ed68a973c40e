// Tells rows from the placeholders that a list draws until they have loaded. No DOM access.
//
// Placeholders are blank, lack cells, or are all alike. Such a mark is doubted when it is first seen, and waiting
// shows what it is: one that goes away belongs to placeholders, and one that stays to the list's own rows.

/**
 * @typedef {object} Look a row, as far as doubts go
 * @property {Map<unknown, string>} texts by column
 * @property {string} [sign] something else that is odd about it
 */

/** Marks that a row cannot have once it has loaded. */
export const BUSY = 'busy';
const BLANK = 'blank';

/** Each false alarm costs a wait. After this many, only rows that are odd as a whole are doubted. */
const MAX_SLIGHT_ALARMS = 3;
/** And after this many, only blank rows and known placeholders. */
const MAX_ALARMS = 6;

/**
 * Placeholders may be numbered, as in "Loading row 7".
 * @param {string} text
 */
const masked = text => text.replace(/\p{Nd}+/gu, '#');

/**
 * @param {Look | undefined} one
 * @param {Look} other
 */
const areTwins = (one, other) => one && [...other.texts].every(([column, text]) => one.texts.get(column) === text);

export class Doubts {
  /** @type {Set<string>} */
  cleared = new Set();
  placeholders = new Set([BUSY]);
  falseAlarms = 0;

  /**
   * The marks of a row that are not cleared, and whether they make it odd as a whole.
   * @param {Look} row
   * @param {Look | undefined} previous
   */
  marksOf({ texts, sign }, previous) {
    const filled = [...texts].filter(([, text]) => text);
    const alike = filled.flatMap(([column, text]) => {
      const mark = `${column} reads ${masked(text)}`;
      if (this.cleared.has(mark)) return [];
      return this.placeholders.has(mark) || masked(previous?.texts.get(column) ?? '') === masked(text) ? mark : [];
    });
    const shape = filled.length ? `${filled.map(([column]) => column)} of ${[...texts.keys()]}` : BLANK;
    const isGrave = Boolean(sign) || 2 * (alike.length + texts.size - filled.length) >= texts.size;
    return { marks: [shape, sign ?? [], alike].flat().filter(mark => !this.cleared.has(mark)), isGrave };
  }

  /**
   * The marks for which these rows should be waited for, and whether any is more than slight.
   * @param {Look[]} rows
   */
  about(rows) {
    /** @type {Set<string>} */
    const doubted = new Set();
    let isGrave = false;
    rows.forEach((row, at) => {
      const found = this.marksOf(row, rows[at - 1]);
      const isHeard = this.falseAlarms < (found.isGrave ? MAX_ALARMS : MAX_SLIGHT_ALARMS);
      const marks = found.marks.filter(mark => isHeard || mark === BLANK || this.placeholders.has(mark));
      for (const mark of marks) doubted.add(mark);
      isGrave ||= found.isGrave && marks.length > 0;
    });
    return { marks: doubted, isGrave, isKnown: [...doubted].some(mark => this.placeholders.has(mark)) };
  }

  /**
   * Learns what the list's rows look like from some that have had time to load. Twins teach nothing.
   * @param {Look[]} rows
   */
  trust(rows) {
    rows.forEach((row, at) => {
      if (areTwins(rows[at - 1], row) || areTwins(rows[at + 1], row)) return;
      for (const mark of this.marksOf(row, rows[at - 1]).marks)
        if (mark !== BLANK && !this.placeholders.has(mark)) this.cleared.add(mark);
    });
  }

  /**
   * Learns from rows that are known to have loaded.
   * @param {Look[]} rows
   */
  clear(rows) {
    for (const mark of this.about(rows).marks) if (mark !== BUSY) this.cleared.add(mark);
  }

  /**
   * Learns from a wait. Returns false if what is known for a placeholder has stayed, which is not waited for again.
   * @param {Set<string>} seen the marks doubted during the wait
   * @param {Set<string>} stayed those that are still there
   */
  conclude(seen, stayed) {
    const hasLoaded = ![...stayed].some(mark => this.placeholders.has(mark));
    for (const mark of seen) (stayed.has(mark) ? this.cleared : this.placeholders).add(mark);
    for (const mark of stayed) this.placeholders.delete(mark);
    if (stayed.size) this.falseAlarms++;
    return hasLoaded;
  }
}
