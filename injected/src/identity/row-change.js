// What can be said of a row before and after a change. `rules.js` draws the conclusions. No DOM access.

import { isTick, leadingNumberOf, numbersOf, templateOf } from './patterns.js';

/**
 * @typedef {Omit<import('./fingerprint.js').Fingerprint, 'row'>} Seen
 *
 * @typedef {object} Peer a row beside the one that is judged
 * @property {string[]} texts
 * @property {string[] | undefined} shownTexts its texts when it was last shown, if it was
 *
 * @typedef {object} Facts what only the page can tell. Those that cost a look at it are functions.
 * @property {boolean} hasRow without one, the texts are only the element's name and what stands beside it
 * @property {boolean} wasUsed the last action was on the element
 * @property {() => Peer[]} peers
 * @property {() => RegExp} clock how the page's language writes a time that passes
 * @property {() => boolean} isNamedByItsState
 * @property {() => boolean} tookPeersName the row is nothing but a control, and its list has shifted
 * @property {() => boolean} isUniqueField a named field in a block of a form, whose like no other block has
 * @property {() => boolean} isCaptionedBlock the markup does not call it a row, and the element's text is its old name
 */

export class RowChange {
  /** @type {Peer[] | undefined} */
  #peers;
  /** @type {string[] | undefined} */
  #reworded;

  /**
   * @param {Seen} was
   * @param {Seen} now
   * @param {Facts} facts
   */
  constructor(was, now, facts) {
    this.was = was;
    this.now = now;
    this.facts = facts;
    this.name = now.texts[now.nameIndex];
    this.isRenamed = was.texts[was.nameIndex] !== this.name;
    this.renamedItself = this.isRenamed && (facts.wasUsed || facts.isNamedByItsState());
    this.before = this.renamedItself ? was.texts.with(was.nameIndex, this.name) : was.texts;
    this.after = now.texts;
    this.lost = this.before.filter(text => !now.texts.includes(text));
  }

  get peers() {
    return (this.#peers ??= this.facts.peers());
  }

  /** The lost texts in which more than a number has changed. */
  get reworded() {
    return (this.#reworded ??= this.lost.filter(text => !this.hasTickOf(text, this.after)));
  }

  /**
   * @param {string} text
   * @param {string[]} texts
   */
  hasTickOf(text, texts) {
    return texts.some(other => isTick(text, other, this.facts.clock));
  }

  nameTicked() {
    return this.hasTickOf(this.was.texts[this.was.nameIndex], [this.name]);
  }

  /** `Oslo to Lima` is not `Lima to Oslo`. Where the element itself stands among the texts does not matter. */
  isReordered() {
    if (this.before.length !== this.after.length) return false;
    const after = this.after.toSpliced(this.now.nameIndex, 1);
    return this.before.toSpliced(this.was.nameIndex, 1).some((text, index) => text !== after[index]);
  }

  /** Whether every row starts with a number that it goes by, and this row's has changed. */
  isRenumbered() {
    const old = leadingNumberOf(this.before);
    if (old === '' || old === leadingNumberOf(this.after)) return false;
    const { peers } = this;
    return peers.length > 0 && peers.every(peer => templateOf(leadingNumberOf(peer.texts)) === templateOf(old));
  }

  /** Whether some peer has lost all that set it apart from this row, and by more than a change of numbers. */
  isListRecycled() {
    return this.peers.some(({ texts, shownTexts }) => {
      const distinct = shownTexts?.filter(text => !this.before.includes(text)) ?? [];
      return !distinct.some(text => texts.includes(text)) && distinct.some(text => !this.hasTickOf(text, texts));
    });
  }

  /**
   * What other rows said too, such as a status, never told this one apart.
   * @param {string} text
   */
  wasShared(text) {
    return this.peers.some(peer => peer.shownTexts?.includes(text));
  }

  /** @param {string} text */
  isInPeer(text) {
    return this.peers.some(peer => peer.texts.includes(text));
  }

  /** @param {string} text */
  isDistinct(text) {
    return /\p{L}/u.test(text) && !this.isInPeer(text);
  }

  hasMovedToPeer() {
    return this.reworded.some(text => !this.wasShared(text) && this.isInPeer(text));
  }

  /** Blocks that only look alike are no list: each has its own button, whose name says which it is. */
  standsAlone() {
    return this.peers.length > 0 && this.facts.isCaptionedBlock() && this.isDistinct(this.name);
  }

  /** The first text that told the row from its peers. */
  get title() {
    const renamedAt = this.isRenamed ? this.was.nameIndex : -1;
    const isStatus = (/** @type {string} */ text) => this.reworded.includes(text) && this.wasShared(text);
    return this.before.find((text, index) => this.isDistinct(text) && !isStatus(text) && index !== renamedAt) ?? '';
  }

  keepsTitle() {
    return this.title !== '' && this.after.includes(this.title);
  }

  isOwnTitle() {
    return this.title === this.name;
  }

  /** A mere `Slot 3` vouches for the rest of its row only if it was just used, or says what other rows say. */
  titleVouches() {
    const template = templateOf(this.title);
    const isSlot = this.peers.some(peer => peer.texts.some(text => templateOf(text) === template));
    return !isSlot || this.facts.wasUsed || this.after.every(text => this.before.includes(text) || this.isInPeer(text));
  }

  /** Whether the numbers that changed are amounts, and not what the row goes by. */
  onlyCountersTicked() {
    const { before, after, name, peers, facts } = this;
    const [oldNumbers, newNumbers] = [before, after].map(texts => numbersOf(texts, facts.clock()));
    /**
     * A peer's texts may lack the element's name, so a name without a number is left out.
     * @param {string[]} texts
     */
    const wordingOf = texts => texts.filter(text => text !== name || /\p{Nd}/u.test(text)).join(' ');
    const alike = peers
      .filter(peer => isTick(wordingOf(peer.texts), wordingOf(after), facts.clock))
      .map(peer => numbersOf(peer.texts, facts.clock()));
    if (alike.length) {
      // Nothing but numbers tells these rows apart, so the first that does is the row's identity.
      const varying = [...oldNumbers.keys()].filter(index =>
        alike.some(numbers => numbers[index]?.value !== newNumbers[index]?.value),
      );
      const identity = varying.find(index => oldNumbers[index].isLabel) ?? varying[0];
      return identity === undefined || oldNumbers[identity].value === newNumbers[identity]?.value;
    }
    // A card or dialog on its own goes by the number in its title, as in `Invoice 12`.
    const [first] = oldNumbers;
    const isAlone = facts.hasRow && !peers.length && before.length > 1;
    return !(isAlone && first?.textIndex === 0 && first.isLabel) || first.value === newNumbers[0]?.value;
  }
}
