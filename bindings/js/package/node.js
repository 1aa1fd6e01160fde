// The entry for Node. It has no top-level await, so that `require` can load it too.

import { readFileSync } from 'node:fs';

import { loadFromBytes } from './engine.js';

loadFromBytes(readFileSync(new URL('./wasm/batamo_bg.wasm', import.meta.url)));

export * from './api.js';
