// The entry of `dist/no-peers.js`, which runs in the page's own world under an allowlist. WebRTC sends past every
// proxy, so the page finds a browser that lacks it.

import { guardWithNewWindows } from './page-world/new-windows.js';

guardWithNewWindows(scope => {
  delete scope.RTCPeerConnection;
  delete scope.webkitRTCPeerConnection;
});
