// The entry of `dist/no-shared-workers.js`, which runs in the page's own world under `--writes`. A shared worker's
// requests belong to no tab, so they could not be told from the operator's; the page finds a browser that lacks it.

import { guardWithNewWindows } from './page-world/new-windows.js';

guardWithNewWindows(scope => delete scope.SharedWorker);
