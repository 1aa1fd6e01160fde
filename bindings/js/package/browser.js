// The entry for bundlers and browsers: the import ends when the engine is loaded.

import { load } from './engine.js';

await load();

export * from './api.js';
