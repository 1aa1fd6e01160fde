// The entry for bundlers and browsers: the import ends when the engine is loaded.

import { loaded } from './browser-loading.js';

await loaded;

export * from './api.js';
