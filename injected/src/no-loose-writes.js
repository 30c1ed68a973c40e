// The entry of `dist/no-loose-writes.js`, which runs in the page's own world under `--writes`. A shared worker's
// requests belong to no tab, and `fetchLater` sends once its tab has gone, so the page finds a browser that lacks both.

import { guardWithNewWindows } from './page-world/new-windows.js';

guardWithNewWindows(scope => {
  delete scope.SharedWorker;
  delete scope.fetchLater;
});
