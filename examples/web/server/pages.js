// Answers HTTP requests with the site's files. The files' names carry no version, so a browser may keep each one but
// must ask whether it has changed: a reload then costs a few empty answers, and never mixes two versions.

/** @import { IncomingMessage, ServerResponse } from 'node:http' */
/** @import { PageLimits } from './limits.js' */
/** @import { Site } from './site.js' */

import { extname } from 'node:path';

import compression from 'compression';
import send from 'send';

import { ENGINE_COPIES, ENGINE_PATH } from './engine-copies.js';
import { RELEASE_PATH, releaseScript } from './release.js';

const PLAIN_TEXT = 'text/plain; charset=utf-8';

/** Its types are Express's, but it needs only Node's. */
const compressAnswer = /** @type {(request: IncomingMessage, response: ServerResponse, next: () => void) => void} */ (
  compression()
);

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @param {string} text
 */
export function sendText(response, status, text) {
  response.writeHead(status, { 'content-type': PLAIN_TEXT, 'x-content-type-options': 'nosniff' }).end(`${text}\n`);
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

/**
 * @param {IncomingMessage} request
 * @param {Site} site
 */
async function acceptedEngineCopy({ headers }, site) {
  const offers = (headers['accept-encoding'] ?? '').toLowerCase().replaceAll(' ', '').split(',');
  const accepted = offers.filter((offer) => !/;q=0(\.0*)?$/.test(offer)).map((offer) => offer.split(';')[0]);
  const copy = ENGINE_COPIES.find(({ encoding }) => accepted.includes(encoding));
  return copy && (await site.has(copy.path)) ? copy : undefined;
}

/**
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 * @param {{ site: Site, limits: PageLimits | null }} served There are no limits without rooms.
 */
export async function sendPage(request, response, { site, limits }) {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return sendText(response.setHeader('allow', 'GET, HEAD'), 405, 'Method not allowed');
  }
  const path = requestedPath(request.url ?? '/');
  if (path === null) return sendText(response, 400, 'Bad request');
  response.setHeader('cache-control', 'no-cache').setHeader('x-content-type-options', 'nosniff');
  compressAnswer(request, response, () => {});

  if (path === RELEASE_PATH) {
    const script = await releaseScript(site, limits);
    return void response.setHeader('content-type', 'text/javascript; charset=utf-8').end(script);
  }
  if (!(await site.has(path))) return sendText(response, 404, 'Not found');

  // The licences have no extension.
  if (extname(path) === '') response.setHeader('content-type', PLAIN_TEXT);
  const copy = path === ENGINE_PATH ? await acceptedEngineCopy(request, site) : undefined;
  if (copy) response.setHeader('content-type', 'application/wasm').setHeader('content-encoding', copy.encoding);
  // The library's own tag is of size and date, and every build of the package has the same date.
  response.setHeader('etag', `W/"${(await site.describe(path)).hash}"`);
  const options = { root: site.folder, lastModified: false, acceptRanges: false };
  send(request, encodeURI(`/${copy?.path ?? path}`), options).pipe(response);
}
