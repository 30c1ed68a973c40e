import { watchChannel } from '../src/page-world/channel.js';
import { check } from './check.js';

/** Plays `[time, what]` steps on a clock of its own, and tells when each wait ended. */
function waits(answersInParts, steps) {
  const [ends, queue] = [[], [...steps]];
  let [time, began] = [0, 0];
  const action = {
    start: () => isOverdue => ends.push(isOverdue ? `${time} overdue` : time),
    began: () => began,
    now: () => time,
    delay: (callback, ms) => queue.push([time + ms, callback]),
  };
  const verbs = { ...watchChannel(action, answersInParts), begin: () => (began = time) };
  while (queue.length) {
    const [at, what] = queue.sort((a, b) => a[0] - b[0]).shift();
    time = at;
    (verbs[what] ?? what)();
  }
  return ends;
}

/** Steps from words such as `ask@0`. */
const play = (answersInParts, script) =>
  waits(
    answersInParts,
    script.split(' ').map(word => [Number(word.split('@')[1]), word.split('@')[0]]),
  );

check('an answer is awaited until it pauses', play, [
  [true, 'ask@0 hear@400', [650]],
  [true, 'ask@0 hear@400 hear@600 hear@800', [1050]],
  [true, 'ask@0 hear@100 ask@200 hear@900', [1150]],
  [true, 'ask@0 hear@100 close@150', [150]],
  [false, 'ask@0 hear@400 hear@500', [400]],
]);

check('a silent channel is owned up to, and then given up on until it speaks', play, [
  [true, 'ask@0 ask@2000 ask@4000', ['1000 overdue', '3000 overdue']],
  [false, 'ask@0 ask@2000 hear@4000 ask@5000', ['1000 overdue', '3000 overdue', '6000 overdue']],
]);

check('a feed that was running before the action is not waited out', play, [
  // The first wait is the earlier action's, which ends as this one asks.
  [true, 'hear@0 hear@100 begin@150 ask@160 hear@200 hear@300 hear@400', [160, 200]],
]);
