// Starts Camofox's own server with Chromium in place of Camoufox, whose build is on no registry.
// Usage: node on-chromium.js, with the browser's path in CHROME_PATH

import { register } from 'node:module';
import { chromium, firefox } from 'playwright-core';

const absent = `export const Camoufox = null, launchOptions = async () => ({});
  export class VirtualDisplay { get() { throw new Error('no display'); } kill() {} }`;
const hooks = `export const resolve = (name, context, next) => name.startsWith('camoufox-js')
  ? { url: ${JSON.stringify(`data:text/javascript,${encodeURIComponent(absent)}`)}, shortCircuit: true }
  : next(name, context);`;
register(`data:text/javascript,${encodeURIComponent(hooks)}`);

firefox.launch = () => chromium.launch({ executablePath: process.env.CHROME_PATH });
await import('@askjo/camofox-browser/server.js');
