// The engine is too large to compress for each visitor, so compressed copies lie beside it, where static hosts look too.

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

export const ENGINE_PATH = 'batamo/wasm/batamo_bg.wasm';

/** The highest quality takes several times as long. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
const GZIP = { level: constants.Z_BEST_COMPRESSION };

/** @type {{ encoding: string, path: string, compress: (bytes: Buffer) => Buffer }[]} The smallest first. */
export const ENGINE_COPIES = [
  { encoding: 'br', path: `${ENGINE_PATH}.br`, compress: (bytes) => brotliCompressSync(bytes, BROTLI) },
  { encoding: 'gzip', path: `${ENGINE_PATH}.gz`, compress: (bytes) => gzipSync(bytes, GZIP) },
];

/**
 * A copy is never stale: a new package replaces the engine's whole folder.
 * @param {string} site
 */
export function writeEngineCopies(site) {
  for (const { path, compress } of ENGINE_COPIES) {
    if (existsSync(join(site, path))) continue;
    const unfinished = join(site, 'batamo', `.copy-${process.pid}`);
    writeFileSync(unfinished, compress(readFileSync(join(site, ENGINE_PATH))));
    renameSync(unfinished, join(site, path));
  }
}
