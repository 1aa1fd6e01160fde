// Answers HTTP requests with the site's files. The files' names carry no version, so a browser may keep each one but
// must ask whether it has changed: a reload then costs a few empty answers, and never mixes two versions.

/** @import { IncomingMessage, ServerResponse } from 'node:http' */
/** @import { Encoding } from './compression.js' */
/** @import { Site } from './site.js' */

import { extname } from 'node:path';

import { RELEASE_PATH, releaseScript } from './release.js';
import { SiteFile } from './site.js';

/** @type {Record<string, string>} */
const TYPES = {
  // The licences have no extension.
  '': 'text/plain; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};
const ALREADY_COMPRESSED = ['.png', '.woff2'];

/** @type {Encoding[]} */
const SMALLEST_FIRST = ['br', 'gzip'];

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @param {string} text
 */
export function sendText(response, status, text) {
  response.writeHead(status, { 'content-type': TYPES['.txt'], 'x-content-type-options': 'nosniff' }).end(`${text}\n`);
}

/**
 * @param {string} target
 * @returns {string | null} The path within the site.
 */
function requestedPath(target) {
  try {
    const { pathname } = new URL(target, 'http://localhost');
    return decodeURIComponent(pathname).replace(/\/$/, '/index.html').slice(1);
  } catch {
    return null;
  }
}

/** @param {IncomingMessage} request */
function acceptedEncoding({ headers }) {
  const offers = (headers['accept-encoding'] ?? '').toLowerCase().replaceAll(' ', '').split(',');
  const accepted = offers.filter((offer) => !/;q=0(\.0*)?$/.test(offer)).map((offer) => offer.split(';')[0]);
  return SMALLEST_FIRST.find((encoding) => accepted.includes(encoding));
}

/**
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 * @param {{ site: Site, hasRooms: boolean }} served
 */
export async function sendPage(request, response, { site, hasRooms }) {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return sendText(response.setHeader('allow', 'GET, HEAD'), 405, 'Method not allowed');
  }
  const path = requestedPath(request.url ?? '/');
  if (path === null) return sendText(response, 400, 'Bad request');
  const file =
    path === RELEASE_PATH ? new SiteFile(Buffer.from(await releaseScript(site, hasRooms))) : await site.file(path);
  if (!file) return sendText(response, 404, 'Not found');

  // The tag is weak because every encoding of a file shares it.
  const tag = `"${file.hash}"`;
  const caching = { etag: `W/${tag}`, 'cache-control': 'no-cache', vary: 'accept-encoding' };
  if (request.headers['if-none-match']?.includes(tag)) return void response.writeHead(304, caching).end();

  const encoding = ALREADY_COMPRESSED.includes(extname(path)) ? undefined : acceptedEncoding(request);
  const body = encoding ? await file.compressed(encoding) : file.bytes;
  response.writeHead(200, {
    ...caching,
    ...(encoding && { 'content-encoding': encoding }),
    'content-length': body.length,
    'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    'x-content-type-options': 'nosniff',
  });
  response.end(body);
}
