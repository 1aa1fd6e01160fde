export * from './manual.js';
export type * from './types.js';
