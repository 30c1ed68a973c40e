import { EVERYWHERE } from '../src/geometry.js';
import { separatorFor } from '../src/read/text-runs.js';
import { clipOf, distanceOf, distanceWithinBudget, isReadable, isWithinReach } from '../src/read/view.js';
import { check } from './check.js';

const edges = (left, top, right, bottom) => ({ left, top, right, bottom });
const page = { scrollport: edges(0, 0, 800, 600), reach: edges(0, 0, Infinity, Infinity), distance: 0 };

check('what was scrolled past is three times as far as what is ahead', distanceOf, [
  [edges(0, 590, 10, 700), page, 0],
  [edges(0, 600, 10, 700), page, 1],
  [edges(0, 699, 10, 710), page, 100],
  [edges(0, -110, 10, -99), page, 300],
]);

check("sideways distance and the pane's own are added", distanceOf, [
  [edges(899, 699, 910, 710), page, 200],
  [edges(0, 0, 10, 10), { ...page, distance: 50 }, 50],
]);

check(
  'what is cut off is within reach but not readable',
  (box, view) => [isWithinReach(box, view), isReadable(box, view)],
  [
    [edges(0, 5000, 10, 5010), page, [true, true]],
    [edges(0, 5000, 10, 5010), { ...page, clip: edges(0, 0, 800, 100) }, [true, false]],
    [edges(-9999, 0, -9000, 10), page, [false, false]],
    [edges(0, 0, 10, 10), { ...page, isCollapsed: true }, [false, false]],
  ],
);

check('a pane cuts off content only along an axis that does not scroll', clipOf, [
  [edges(10, 20, 30, 40), 'hidden', 'hidden', EVERYWHERE, edges(10, 20, 30, 40)],
  [edges(10, 20, 30, 40), 'hidden', 'auto', edges(15, 0, 99, 25), edges(15, -Infinity, 30, Infinity)],
  [edges(10, 20, 30, 40), 'visible', 'clip', edges(0, 0, 99, 25), edges(0, 20, 99, 25)],
]);

check('scrolling a pane that is itself cut off shows nothing', clipOf, [
  [edges(0, 50, 10, 60), 'auto', 'auto', edges(0, 0, 99, 25), edges(0, 0, 99, 25)],
]);

const items = (...distances) => distances.map(distance => ({ distance, cost: 10 }));

check('a budget is spent on the nearest items first', distanceWithinBudget, [
  [items(300, 0, 200, 100), 20, 200],
  [items(300, 0, 200, 100), 40, Infinity],
  [items(0, 0, 0), 10, 0],
  [items(), 0, Infinity],
]);

check('blocks end a line, and cells and inline blocks are set apart within one', separatorFor, [
  ['block', '\n'],
  ['flex', '\n'],
  ['table-cell', ' | '],
  ['inline-block', ' '],
  ['inline', ''],
  ['contents', ''],
]);
