// Whether a row whose texts have changed is still the same item. No DOM access.

import { isSerialNumber, isStatusWord, leadingNumberOf, numbersOf, templateOf } from './patterns.js';

/**
 * @typedef {object} Peer a row beside the one that is judged
 * @property {string[]} texts
 * @property {string[] | undefined} shownTexts its texts when it was last shown, if it was
 *
 * @typedef {object} RowChange
 * @property {string[]} before the row's texts when the element was numbered
 * @property {string[]} after
 * @property {string} name the element's name now, which is among `after`
 * @property {number} renamedAt where in `before` the element's name is if that has changed, or else -1
 * @property {boolean} hasRow without one, the texts are only the element's name and what stands beside it
 * @property {Peer[]} peers
 * @property {boolean} wasUsed the last action was on the element
 * @property {() => boolean} isCaptionedBlock the markup does not call it a row, and the element's text is its old name
 */

/**
 * For a row that has lost no text: `Oslo to Lima` is not `Lima to Oslo`.
 * @param {string[]} before
 * @param {string[]} after
 */
export const isReordered = (before, after) =>
  before.length === after.length && before.some((text, index) => text !== after[index]);

/**
 * For a row that has lost some text.
 * @param {RowChange} change
 */
export function isSameRow(change) {
  const { before, after } = change;
  const lost = before.filter(text => !after.includes(text));
  if (lost.some(isSerialNumber) || isRenumbered(change)) return false;
  const templates = after.map(templateOf);
  const reworded = lost.filter(text => !templates.includes(templateOf(text)));
  if (reworded.length) return survivesRewording(change, reworded);
  // In a list that is being recycled, another number is another item.
  return !isListRecycled(change) && onlyCountersTicked(change);
}

/**
 * Whether every row starts with a number that it goes by, and this row's has changed.
 * @param {RowChange} change
 */
function isRenumbered({ before, after, peers }) {
  const old = leadingNumberOf(before);
  if (old === '' || old === leadingNumberOf(after)) return false;
  return peers.length > 0 && peers.every(peer => templateOf(leadingNumberOf(peer.texts)) === templateOf(old));
}

/**
 * Whether some peer has lost all that set it apart from this row, and by more than a change of numbers.
 * @param {RowChange} change
 */
const isListRecycled = ({ before, peers }) =>
  peers.some(({ texts, shownTexts }) => {
    const distinct = shownTexts?.filter(text => !before.includes(text)) ?? [];
    if (distinct.some(text => texts.includes(text))) return false;
    return distinct.some(text => !texts.map(templateOf).includes(templateOf(text)));
  });

/**
 * Those of the lost texts that were only a status.
 * @param {RowChange} change
 * @param {string[]} reworded
 */
function statusesAmong({ before, after, peers }, reworded) {
  const gained = after.filter(text => !before.includes(text) && !before.map(templateOf).includes(templateOf(text)));
  return reworded.filter(text => {
    // What other rows said too never told this one apart.
    const wasShared = peers.some(peer => peer.shownTexts?.includes(text));
    return wasShared || (isStatusWord(text) && gained.every(isStatusWord));
  });
}

/**
 * Whether a row is the same although words in it, and not only numbers, have changed.
 * @param {RowChange} change
 * @param {string[]} reworded the texts that are gone
 */
function survivesRewording(change, reworded) {
  const { before, after, name, renamedAt, peers, wasUsed } = change;
  const statuses = statusesAmong(change, reworded);
  const hasMovedToPeer = peers.some(peer =>
    reworded.some(text => !statuses.includes(text) && peer.texts.includes(text) && !peer.shownTexts?.includes(text)),
  );
  if (hasMovedToPeer) return false;

  /** @param {string} text */
  const isInPeer = text => peers.some(peer => peer.texts.includes(text));
  /** @param {string} text */
  const isDistinct = text => /\p{L}/u.test(text) && !isInPeer(text);
  // Blocks that only look alike are no list: each has its own button, whose name says which it is.
  const standsAlone = peers.length > 0 && change.isCaptionedBlock() && isDistinct(name);
  if (standsAlone && !isListRecycled(change)) return true;

  // The first text that told the row from its peers has to be there still.
  const anchor = before.find((text, index) => isDistinct(text) && !statuses.includes(text) && index !== renamedAt);
  if (!anchor || !after.includes(anchor)) return false;
  if (statuses.length === reworded.length && anchor !== name) return true;

  // Only a title vouches for the rest of its row: not a lone element's own caption, and not a mere `Slot 3`.
  if (anchor === name && !peers.length) return false;
  const isTitle = !peers.some(peer => peer.texts.some(text => templateOf(text) === templateOf(anchor)));
  const gainedOnlyKnownStatuses = after.every(text => before.includes(text) || isInPeer(text));
  return isTitle || gainedOnlyKnownStatuses || wasUsed;
}

/**
 * Whether the numbers that changed are amounts, and not what the row goes by.
 * @param {RowChange} change
 */
function onlyCountersTicked({ before, after, name, hasRow, peers }) {
  const [oldNumbers, newNumbers] = [numbersOf(before), numbersOf(after)];
  /**
   * A peer's texts may lack the element's name, so a name without a number is left out.
   * @param {string[]} texts
   */
  const wordingOf = texts =>
    texts
      .filter(text => text !== name || /\p{Nd}/u.test(text))
      .map(templateOf)
      .join('');
  const alike = peers.filter(peer => wordingOf(peer.texts) === wordingOf(after)).map(peer => numbersOf(peer.texts));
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
  const hasNumberedTitle = hasRow && !peers.length && first?.textIndex === 0 && first.isLabel && before.length > 1;
  return !hasNumberedTitle || first.value === newNumbers[0]?.value;
}
