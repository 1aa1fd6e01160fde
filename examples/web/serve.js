// A static server for site/, on this computer only. Any other static host will do as well.

/** @import { Server } from 'node:http' */
/** @import { AddressInfo } from 'node:net' */

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';

const SITE = new URL('site/', import.meta.url);
const DEFAULT_PORT = '8000';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

/**
 * @param {number} port 0 for any free one.
 * @returns {Promise<{ server: Server, address: string }>}
 */
export async function serve(port) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing drops every `..`, so the path stays inside the site.
      const path = new URL(request.url ?? '/', 'http://localhost').pathname.replace(/\/$/, '/index.html');
      const body = await readFile(new URL(`.${path}`, SITE));
      response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(body);
    } catch {
      response.writeHead(404).end('Not found');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, address: `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = process.argv[2] ?? DEFAULT_PORT;
  try {
    if (!/^\d+$/.test(port)) throw new Error('that is not a number');
    console.log(`Batamo is at ${(await serve(Number(port))).address} (Ctrl-C stops it)`);
  } catch (error) {
    console.error(`Cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
    console.error('Choose another, as in: examples/web/start 8080');
    process.exitCode = 2;
  }
}
