#!/usr/bin/env node
// Runs the program that this package carries for this machine, as if it had been started itself.

import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const machine = `${process.platform}-${process.arch}`;
const name = process.platform === 'win32' ? 'gormes-browser.exe' : 'gormes-browser';
const program = fileURLToPath(new URL(`bin/${machine}/${name}`, import.meta.url));
/** @type {NodeJS.Signals[]} */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** @param {string} why */
function fail(why) {
  console.error(`gormes-browser: ${why}; build it with cargo instead`);
  process.exit(1);
}

if (!existsSync(program)) fail(`this package has no build for ${machine}`);
const child = spawn(program, process.argv.slice(2), { stdio: 'inherit' });
// The program closes its tabs and cloud sessions on a signal. Windows tells it by itself, and kill() there is abrupt.
for (const signal of SIGNALS) process.on(signal, () => process.platform === 'win32' || child.kill(signal));
child.on('error', (error) => fail(`cannot start ${program}: ${error.message}`));
child.on('exit', (code) => process.exit(code ?? 1));
