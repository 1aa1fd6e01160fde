// The entry for a host that chooses when, and from where, the engine is loaded.

export * from './api.js';
export { init } from './engine.js';
