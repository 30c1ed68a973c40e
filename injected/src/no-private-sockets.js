// The entry of `dist/no-private-sockets.js`, which runs in the pages and workers of a cloud browser. Requests can be
// intercepted and sockets cannot, so one to a private address is turned away here.

import { guardWithNewWindows } from './page-world/new-windows.js';
import { isPrivateHost } from './page-world/private-hosts.js';

/** A browser connects to no port 1, so the socket fails as any other would. The executor reads the address after it. */
const DEAD_END = 'blocked.invalid:1/?';

const { construct } = Reflect;

guardWithNewWindows(scope => {
  for (const [name, scheme] of Object.entries({ WebSocket: 'wss', WebSocketStream: 'wss', WebTransport: 'https' })) {
    if (!scope[name]) continue;
    scope[name] = scope[name].prototype.constructor = new Proxy(scope[name], {
      construct(native, [address, ...rest], subclass) {
        const text = String(address);
        const base = scope.document?.baseURI ?? scope.location.href;
        const url = URL.canParse(text, base) ? new URL(text, base) : null;
        const isBlocked = url && url.hostname && isPrivateHost(url.hostname);
        return construct(native, [isBlocked ? `${scheme}://${DEAD_END}${url.href}` : text, ...rest], subclass);
      },
    });
  }
});
