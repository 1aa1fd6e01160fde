// Compresses off the main thread, which the rooms need.

import { once } from 'node:events';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** @typedef {'br' | 'gzip'} Encoding */

/** The highest quality takes several times as long, while the first visitor waits. */
const BROTLI_QUALITY = 9;

/** From this size, the 4% that libdeflate saves over Node's gzip is worth starting a thread for. */
const LARGE_BYTES = 1_000_000;

/**
 * @param {Buffer} bytes
 * @param {Encoding} encoding
 * @returns {Promise<Uint8Array>}
 */
export async function compress(bytes, encoding) {
  if (encoding === 'br') {
    return promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } });
  }
  if (bytes.length < LARGE_BYTES) return promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION });
  const [gzipped] = await once(
    new Worker(new URL('gzip-worker.js', import.meta.url), { workerData: bytes }),
    'message',
  );
  return gzipped;
}
