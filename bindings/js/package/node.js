// The entry for Node. It has no top-level await, so that `require` can load it too.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { loadNow } from './engine.js';
import { BatamoError } from './error.js';

/** Where the engine may be, the likeliest first. Bundlers read these expressions to find the file, so each is whole. */
function* enginePaths() {
  // Beside this file, or where a bundler has copied it.
  const { href } = new URL('./wasm/batamo_bg.wasm', import.meta.url);
  if (href.startsWith('file:')) yield fileURLToPath(href);
  // Next.js turns that URL into an address for browsers, but still knows where this file was.
  yield join(dirname(fileURLToPath(import.meta.url)), 'wasm/batamo_bg.wasm');
  // With webpack, it knows only where it was during the build, and the app may have moved since.
  yield join(process.cwd(), 'node_modules/batamo/wasm/batamo_bg.wasm');
}

function readEngine() {
  for (const path of enginePaths()) {
    if (existsSync(path)) return readFileSync(path);
  }
  const advice = "deploy node_modules/batamo/wasm/, or pass the file to init() of 'batamo/manual'";
  throw new BatamoError('load_failed', `cannot find wasm/batamo_bg.wasm: ${advice}`);
}

loadNow(readEngine());

export * from './api.js';
