// Describes the site to the page and its service worker: the files with their hashes, a version, the engine's size,
// and a room's limits. The server does so at each request. Run as a program, this completes site/ for a static host.

/** @import { PageLimits } from './limits.js' */

import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { ENGINE_PATH, writeEngineCopies } from './engine-copies.js';
import { SITE_FOLDER, Site } from './site.js';

export const RELEASE_PATH = 'release.js';

const NOT_NEEDED_OFFLINE = /^release\.js$|^batamo\/licenses\/|\.d\.ts$|\.(md|br|gz)$/;

const DECLARATION = `export {};

declare global {
  var BATAMO_RELEASE: {
    version: string;
    rooms: boolean;
    limits: { themeWords: number; themeWordLength: number } | null;
    engine: { path: string; bytes: number };
    files: Record<string, string>;
  };
}
`;

/**
 * The text of release.js. It is one assignment, so that it loads both as a module and as a classic script.
 * @param {Site} site
 * @param {PageLimits | null} limits Those of the room server, if one answers beside the page.
 */
export async function releaseScript(site, limits) {
  /** @type {Record<string, string>} */
  const files = {};
  const engine = { path: ENGINE_PATH, bytes: 0 };
  for (const path of await site.paths()) {
    if (NOT_NEEDED_OFFLINE.test(path)) continue;
    const { hash, bytes } = await site.describe(path);
    files[path] = `sha256-${hash}`;
    if (path === ENGINE_PATH) engine.bytes = bytes;
  }
  const release = { rooms: limits !== null, limits, engine, files };
  const version = createHash('sha256').update(JSON.stringify(release)).digest('hex').slice(0, 16);
  return `globalThis.BATAMO_RELEASE = ${JSON.stringify({ version, ...release }, null, 2)};\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeEngineCopies(SITE_FOLDER);
  await writeFile(join(SITE_FOLDER, RELEASE_PATH), await releaseScript(new Site(SITE_FOLDER), null));
  await writeFile(join(SITE_FOLDER, 'release.d.ts'), DECLARATION);
}
