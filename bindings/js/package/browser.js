// The entry for bundlers and browsers: the import ends when the engine is loaded.

import { init } from './engine.js';

await init();

export * from './api.js';
