// The entry for Cloudflare Workers, which cannot compile WebAssembly while they run, and import it compiled.

import { loadNow } from './engine.js';
// @ts-expect-error: TypeScript takes the file for its exports, where workerd gives a `WebAssembly.Module`.
import compiled from './wasm/batamo_bg.wasm';

loadNow(compiled);

export * from './api.js';
