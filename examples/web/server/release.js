// Describes the site to the page and its service worker: the files with their hashes, a version, and the engine's size.
// The server does so at each request. Run as a program, this writes the description into site/, for a static host.

import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { SITE_FOLDER, Site } from './site.js';

export const RELEASE_PATH = 'release.js';

const ENGINE_PATH = 'batamo/wasm/batamo_bg.wasm';
const NOT_NEEDED_OFFLINE = /^release\.js$|^batamo\/licenses\/|\.d\.ts$|\.md$/;

const DECLARATION = `export {};

declare global {
  var BATAMO_RELEASE: {
    version: string;
    rooms: boolean;
    engine: { path: string; bytes: number };
    files: Record<string, string>;
  };
}
`;

/**
 * The text of release.js. It is one assignment, so that it loads both as a module and as a classic script.
 * @param {Site} site
 * @param {boolean} rooms Whether a room server answers beside the page.
 */
export async function releaseScript(site, rooms) {
  /** @type {Record<string, string>} */
  const files = {};
  const engine = { path: ENGINE_PATH, bytes: 0 };
  for (const path of await site.paths()) {
    const file = NOT_NEEDED_OFFLINE.test(path) ? null : await site.file(path);
    if (!file) continue;
    files[path] = `sha256-${file.hash}`;
    if (path === ENGINE_PATH) engine.bytes = file.bytes.length;
  }
  const version = createHash('sha256').update(JSON.stringify({ rooms, files })).digest('hex').slice(0, 16);
  return `globalThis.BATAMO_RELEASE = ${JSON.stringify({ version, rooms, engine, files }, null, 2)};\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await writeFile(join(SITE_FOLDER, RELEASE_PATH), await releaseScript(new Site(SITE_FOLDER), false));
  await writeFile(join(SITE_FOLDER, 'release.d.ts'), DECLARATION);
}
