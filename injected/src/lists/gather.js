// Gathers the rows of a sheet that draws only some at a time.
//
// Each step scrolls just so far that the last row gathered, the anchor, is still drawn, and takes what follows it.
// So no row is taken twice or skipped, even among equal ones. At each stop the columns are swept likewise.

import { nextFrame } from '../dom/scheduling.js';
import { FARTHEST } from '../dom/scrolling.js';
import { contains } from '../dom/tree.js';
import { BUSY, Doubts } from './doubts.js';
import { BRIEF_MS, LONG_MS, Patience } from './journey.js';
import { awaitLoaded } from './loading.js';
import { hasUndrawnRows, notePositions, trackOf, trackToUndrawnColumns } from './panes.js';

/** @import { Track } from '../dom/scrolling.js' */
/** @import { Journey } from './journey.js' */
/** @import { Column, Row, Sheet } from './sheet.js' */
/**
 * @typedef {object} Taken a row as it was read
 * @property {number | null} index
 * @property {number} top from the start of the pane's content
 * @property {number} left
 * @property {number} height
 * @property {Map<Column, string>} texts
 * @property {string} [sign]
 *
 * @typedef {object} Run the drawn rows that adjoin the anchor
 * @property {Row[]} onward it and those after it
 * @property {Row} first the first of those before it
 * @property {number} length how many there are in all
 * @property {Row | undefined} beyond the next that is drawn, after a gap
 *
 * @typedef {{offset: number, columns: Column[], doubts: Doubts}} Stop a place across, and what is drawn there
 *
 * @typedef {'limit' | 'unloaded' | 'skipped' | 'moved' | 'stuck' | 'removed'} Shortfall
 */

/** A step that went past the anchor is tried again at this share of its length. */
const STRIDE_SHRINKAGE = 0.6;
const MIN_STRIDE = 0.01;
/** Pinned columns cover a part of the pane, and some grids draw nothing under them. */
const SWEEP_SHARE = 0.4;

/**
 * Whether a row reads as it did, in the columns that were read both times.
 * @param {Map<Column, string>} texts
 * @param {Map<Column, string>} before
 */
const readsAs = (texts, before) => texts.size > 0 && [...texts].every(([column, text]) => before.get(column) === text);

export class Gathering {
  /** @type {Taken[]} */
  rows = [];
  /** @type {Map<Column, string>} */
  names = new Map();
  /** @type {Set<Shortfall>} */
  shortfalls = new Set();
  /** Rows that are pinned above the others. @type {Taken[]} */
  pinned = [];
  /** Between them they draw every column; the present one is first. @type {Stop[]} */
  stops = [{ offset: 0, columns: [], doubts: new Doubts() }];
  /** What each row element read when it was last taken. @type {WeakMap<Element, Taken>} */
  lastRead = new WeakMap();
  stride = 1;
  hasChanged = false;
  isNumbered = false;

  /**
   * @param {Sheet} sheet
   * @param {number} maxRows
   */
  constructor(sheet, maxRows) {
    this.sheet = sheet;
    this.maxRows = maxRows;
    this.drawn = sheet.draw();
    this.down = trackOf(sheet, this.drawn.rows, true);
    this.across = trackToUndrawnColumns(sheet, this.drawn.rows);
    this.putBack = notePositions([sheet.root, this.down?.pane, this.across?.pane]);
  }

  get offset() {
    return this.down?.offset ?? 0;
  }

  /** The rows that are drawn now. Without numbers to place them by, pinned ones are left for the start and the end. */
  look() {
    this.drawn = this.sheet.draw(this.across ?? undefined);
    const { rows } = this.drawn;
    if (this.isNumbered)
      return rows.filter(row => row.index !== null).sort((a, b) => Number(a.index) - Number(b.index));
    const scrolling = rows.filter(row => !this.isPinned(row));
    return scrolling.length ? scrolling : rows;
  }

  /** @param {Row} row */
  isPinned(row) {
    return this.sheet.isPinned(row) || (this.down !== null && !contains(this.down.pane, row.element));
  }

  /**
   * @param {Row} row
   * @returns {Taken}
   */
  take({ element, index, box, read }) {
    const texts = read();
    const [top, left, height] = [box.top + this.offset - (this.down?.view.start ?? 0), box.left, box.bottom - box.top];
    const before = this.lastRead.get(element);
    const isRecycled = before && (this.isNumbered ? before.index !== index : Math.abs(before.top - top) > height);
    const isBusy = element.matches('[aria-busy=true], :has([aria-busy=true])');
    const sign = isBusy ? BUSY : isRecycled && readsAs(texts, before.texts) ? 'not yet redrawn' : undefined;
    const taken = { index, top, left, height, texts, sign };
    if (!sign) this.lastRead.set(element, taken);
    return taken;
  }

  /**
   * Where among the rows that are drawn one is that was taken before, or -1.
   * @param {Taken} taken
   * @param {Row[]} rows
   */
  locate(taken, rows) {
    if (this.isNumbered) return rows.findIndex(row => row.index === taken.index);
    const top = taken.top - this.offset + (this.down?.view.start ?? 0);
    const isInLine = (/** @type {Row} */ { box }) =>
      Math.abs(box.top - top) < taken.height / 2 && (this.sheet.hasColumns || Math.abs(box.left - taken.left) < 1);
    const inPlace = rows.findIndex(isInLine);
    if (inPlace >= 0 && readsAs(rows[inPlace].read(), taken.texts)) return inPlace;
    // Rows shift as a list measures them, and then only a text that no row nearby shares tells which is which.
    const alike = [...rows.keys()].filter(at => readsAs(rows[at].read(), taken.texts));
    const twins = this.rows.slice(-rows.length).filter(other => readsAs(other.texts, taken.texts));
    return alike.length === 1 && twins.length <= 1 ? alike[0] : inPlace;
  }

  /**
   * Whether no row can be missing between two that are drawn.
   * @param {Row} row
   * @param {Row} next
   */
  adjoins(row, next) {
    if (this.isNumbered && Number(next.index) === Number(row.index) + 1) return true;
    const gap = next.box.top - row.box.bottom;
    if (!this.isNumbered) return gap < (this.down?.view.size ?? Infinity) / 2;
    return Math.abs(gap) < (row.box.bottom - row.box.top) / 2 && !this.isPinned(next) && !this.isPinned(row);
  }

  /**
   * @param {Row[]} rows
   * @returns {Run | null}
   */
  runIn(rows) {
    const anchor = this.rows.at(-1);
    const at = anchor ? this.locate(anchor, rows) : 0;
    if (!rows[at]) return null;
    let [first, end] = [at, at + 1];
    while (first > 0 && this.adjoins(rows[first - 1], rows[first])) first--;
    while (end < rows.length && this.adjoins(rows[end - 1], rows[end])) end++;
    return { onward: rows.slice(at, end), first: rows[first], length: end - first, beyond: rows[end] };
  }

  /**
   * Reads rows as they are drawn now.
   * @param {Taken[]} wanted
   * @param {Row[]} drawn
   */
  retake(wanted, drawn) {
    let place = -1;
    return wanted.map((taken, at) => {
      // Each row is most likely right after the one before, which spares a long list a search for each.
      const isNext = at > 0 && drawn[place + 1] && this.locate(taken, [drawn[place + 1]]) === 0;
      place = isNext ? place + 1 : this.locate(taken, drawn);
      return drawn[place] ? this.take(drawn[place]) : { ...taken, texts: new Map(), sign: BUSY };
    });
  }

  /**
   * Reads rows at a stop, once they have loaded.
   * @param {Stop} stop
   * @param {Taken[]} wanted
   * @param {Taken[]} rows as they are now
   * @returns {Journey<Taken[]>}
   */
  async *readAt({ columns, doubts }, wanted, rows) {
    const readAgain = () => this.retake(wanted, this.look());
    // A grid draws a few cells in each frame, so it has until a few frames have brought none.
    for (let patience = new Patience(), least = Infinity; !patience.hasDrawn; rows = readAgain()) {
      const missing = rows.flatMap(row => columns.filter(column => !row.texts.has(column))).length;
      if (!missing) break;
      if (missing < least) [patience, least] = [new Patience(), missing];
      yield* patience.pause(0);
    }
    const loaded = yield* awaitLoaded(doubts, rows, readAgain);
    if (!loaded.haveLoaded) this.shortfalls.add('unloaded');
    if (loaded.rows.some(row => [...row.texts.keys()].some(column => !this.names.has(column)))) this.noteNames();
    return loaded.rows;
  }

  noteNames() {
    for (const [column, name] of this.drawn.readNames()) if (!this.names.get(column)) this.names.set(column, name);
  }

  /**
   * Reads rows in all their columns.
   * @param {Row[]} rows
   * @returns {Journey<Taken[]>}
   */
  async *readAcross(rows) {
    const [first, ...others] = this.stops;
    const wanted = rows.map(row => this.take(row));
    const taken = yield* this.readAt(first, wanted, wanted);
    for (const stop of others) {
      this.across?.hurryBy(stop.offset - this.across.offset);
      const more = yield* this.readAt(stop, taken, this.retake(taken, this.look()));
      taken.forEach((row, at) => (row.texts = new Map([...row.texts, ...more[at].texts])));
    }
    this.stops.reverse();
    return taken;
  }

  /**
   * Finds the fewest stops across at which every column gets drawn, and goes to the first.
   * @param {Track} across
   * @returns {Journey<void>}
   */
  async *surveyColumns(across) {
    /** @type {Stop[]} */
    let stops = [];
    do {
      yield 'waiting';
      const doubts = new Doubts();
      doubts.trust(this.look().map(row => this.take(row)));
      this.noteNames();
      stops.push({ offset: across.offset, columns: [...this.drawn.readNames().keys()], doubts });
    } while (across.hurryBy(SWEEP_SHARE * across.view.size));
    for (const stop of stops) {
      const others = stops.filter(other => other !== stop);
      const isSpare = stop.columns.every(column => others.some(other => other.columns.includes(column)));
      if (isSpare && others.length) stops = others;
    }
    this.stops = stops;
    if (across.hurryBy(stops[0].offset - across.offset)) yield 'waiting';
  }

  /** @returns {Journey<void>} */
  async *rewind() {
    const { down, across, sheet } = this;
    const hasMoved = (down?.hurryBy(-FARTHEST) ?? 0) + (across?.hurryBy(-FARTHEST) ?? 0) > 0;
    if (down && !down.isPage) down.pane.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    if (hasMoved) yield 'waiting';
    const below = down ? sheet.root.getBoundingClientRect().top - down.view.start : 0;
    if (down && below > down.view.size / 2 && down.hurryBy(below)) yield 'waiting';
    const patience = new Patience();
    const isAtTop = () => {
      const [first] = this.look();
      if (!first) return !this.drawn.total && !sheet.root.matches('[aria-busy=true]');
      return !hasMoved || !down || (first.box.top > down.view.start - 1 && first.box.top < down.view.end);
    };
    while (!isAtTop() && (yield* patience.pause(LONG_MS)));
    const indices = this.look().map(row => row.index);
    this.isNumbered = indices.every((index, at) => index !== null && (!at || index > Number(indices[at - 1])));
    if (across) yield* this.surveyColumns(across);
  }

  /**
   * How far to scroll so that the last row of a run is the first, or near the first, that is drawn.
   * @param {Run} run
   * @param {Track} down
   */
  stepAfter({ onward, first, length }, { view }) {
    const { box } = onward.findLast(row => !this.isPinned(row)) ?? first;
    const height = box.bottom - box.top;
    // A list draws about as far before its view as after it. One that keeps its rows must show its end to grow.
    const lead = length >= this.rows.length ? 0 : Math.max(0, box.bottom - view.end);
    const step = box.top - Math.max(first.box.top, view.start - lead) - (lead || !this.isNumbered ? height : 0);
    return this.stride * Math.max(step, Math.min(height, view.size / 2));
  }

  /**
   * Scrolls on until rows follow the anchor. Returns them with it, or `null` if none come.
   * @param {number} step
   * @returns {Journey<Run | null>}
   */
  async *advance(step) {
    const { down, sheet } = this;
    const from = this.offset;
    down?.hurryBy(step);
    let hasReturned = false;
    // Only numbers show at once whether the rows have followed.
    if (!this.isNumbered) await nextFrame();
    for (let patience = new Patience(); sheet.root.isConnected;) {
      const drawn = this.look();
      const run = this.runIn(drawn);
      if (run && run.onward.length > 1) return run;
      if (down && patience.hasDrawn && !run && this.isPastAnchor(drawn) && this.stride > MIN_STRIDE) {
        this.stride *= STRIDE_SHRINKAGE;
        step *= STRIDE_SHRINKAGE;
        down.hurryBy(from + step - down.offset);
        patience = new Patience();
      }
      const isPromised = this.rows.length < (this.drawn.total ?? 0) || !run || hasUndrawnBelow(run.onward[0]);
      if (down && run && patience.hasWaited && !hasReturned && this.goFurther(run, down)) patience = new Patience();
      if (yield* patience.pause(isPromised ? LONG_MS : BRIEF_MS * Number(this.hasChanged))) continue;
      if (down && run && !hasReturned && this.hasChanged && this.returnToEnd(run, down)) {
        [hasReturned, patience] = [true, new Patience()];
        continue;
      }
      if (run?.beyond) {
        if (this.isNumbered) this.shortfalls.add('skipped');
        return { ...run, onward: [run.onward[0], run.beyond] };
      }
      if (isPromised) this.shortfalls.add('stuck');
      return null;
    }
    this.shortfalls.add('removed');
    return null;

    /** @param {Row} last */
    function hasUndrawnBelow(last) {
      if (!down) return false;
      const end = contains(sheet.root, down.pane)
        ? down.view.start - down.offset + down.pane.scrollHeight
        : sheet.root.getBoundingClientRect().bottom;
      return end - last.box.bottom > down.view.size;
    }
  }

  /** @param {Row[]} drawn */
  isPastAnchor(drawn) {
    const [anchor, middle] = [this.rows.at(-1), drawn[drawn.length >> 1]];
    if (!anchor || !middle) return false;
    return this.isNumbered ? Number(middle.index) > Number(anchor.index) : this.take(middle).top > anchor.top;
  }

  /**
   * For when no rows have come: a list that keeps its rows may grow only at the very end of its pane, and another may
   * need its last row higher up. Returns whether the pane moved.
   * @param {Run} run
   * @param {Track} down
   */
  goFurther({ onward: [last], length }, down) {
    const step = length >= this.rows.length ? FARTHEST : last.box.bottom - down.view.start - down.view.size / 4;
    return step > 1 && !this.isPinned(last) && down.hurryBy(step) > 0;
  }

  /**
   * A list that grows when its end comes into view misses that if no frame was drawn while its end was out of view. So
   * an end that has been scrolled past is shown once more. Returns whether the pane moved.
   * @param {Run} run
   * @param {Track} down
   */
  returnToEnd({ onward: [{ box }] }, down) {
    return box.bottom < down.view.start && down.hurryBy(box.bottom - down.view.start - down.view.size / 2) > 0;
  }

  /**
   * Adds rows, of which the first is the anchor.
   * @param {Taken[]} taken
   */
  append(taken) {
    const anchor = this.rows.pop();
    const hasShifted = anchor && !readsAs(taken[0].texts, anchor.texts);
    const isElsewhere = (/** @type {Taken} */ row) => anchor && readsAs(row.texts, anchor.texts);
    const isEarlier = this.rows.slice(-taken.length).some(row => readsAs(taken[0].texts, row.texts));
    if (hasShifted && (taken.some(isElsewhere) || isEarlier)) this.shortfalls.add('moved');
    for (const row of taken) this.rows.push(row);
  }

  /** @returns {Journey<string>} */
  async *run() {
    yield* this.rewind();
    const observer = new MutationObserver(() => {
      this.hasChanged = true;
      observer.disconnect();
    });
    observer.observe(this.down?.pane ?? this.sheet.root, { subtree: true, childList: true });
    const drawn = this.look();
    const [above, below] = this.pinnedAround(drawn);
    this.pinned = above.map(row => this.take(row));
    const pinnedBelow = below.map(row => this.take(row));
    const isVirtual = hasUndrawnRows(this.sheet, drawn);
    this.noteNames();
    let run = this.runIn(drawn);
    if (run && !isVirtual) run.onward = drawn.slice(0, this.maxRows + 1);
    const firstRows = run?.onward.map(row => this.take(row)) ?? [];
    // Rows that were all there from the start are no placeholders, whatever they look like.
    if (isVirtual) this.stops[0].doubts.trust(firstRows);
    else this.stops[0].doubts.clear(firstRows);
    while (run) {
      this.append(yield* this.readAcross(run.onward));
      // The last row is read again with those after it, which tell whether it is a placeholder.
      if (this.rows.length > this.maxRows) this.shortfalls.add('limit');
      if (this.rows.length > this.maxRows || this.rows.length === this.drawn.total) break;
      yield 'moving';
      run = yield* this.advance(this.down ? this.stepAfter(run, this.down) : 0);
    }
    observer.disconnect();
    if (!this.shortfalls.has('limit')) this.rows.push(...pinnedBelow);
    return 'ended';
  }

  /**
   * The pinned rows before and after those that scroll.
   * @param {Row[]} scrolling
   */
  pinnedAround(scrolling) {
    const { rows } = this.drawn;
    const moving = new Set(scrolling);
    const others = this.isNumbered ? [] : rows.filter(row => !moving.has(row));
    const isAbove = (/** @type {Row} */ row) => row.box.top < scrolling[0].box.top;
    return [others.filter(isAbove), others.filter(row => !isAbove(row))];
  }
}
