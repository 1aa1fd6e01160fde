// The files of the page, and their hashes. Each is hashed once, and again only when it changes on disk.

import { createHash } from 'node:crypto';
import { lstat, readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SITE_FOLDER = fileURLToPath(new URL('../site', import.meta.url));

/** @param {string} name */
function isHidden(name) {
  return name.startsWith('.');
}

export class Site {
  /** @type {Map<string, { stamp: string, hash: string }>} */
  #hashed = new Map();

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  /**
   * The paths of the plain files in a folder of the site, in a fixed order.
   * @returns {Promise<string[]>}
   */
  async paths(prefix = '') {
    const paths = [];
    for (const entry of await readdir(join(this.folder, prefix), { withFileTypes: true })) {
      if (isHidden(entry.name)) continue;
      if (entry.isDirectory()) paths.push(...(await this.paths(`${prefix}${entry.name}/`)));
      else if (entry.isFile()) paths.push(prefix + entry.name);
    }
    return paths.sort();
  }

  /**
   * Whether `paths` would list it: a link could lead out of the site.
   * @param {string} path
   */
  async has(path) {
    let place = this.folder;
    let facts;
    for (const name of path.split(/[/\\]/)) {
      place = join(place, name);
      facts = isHidden(name) ? null : await lstat(place).catch(() => null);
      if (!facts || facts.isSymbolicLink()) return false;
    }
    return facts?.isFile() ?? false;
  }

  /** @param {string} path */
  async describe(path) {
    const place = join(this.folder, path);
    const facts = await lstat(place, { bigint: true });
    const stamp = `${facts.ino} ${facts.size} ${facts.ctimeNs}`;
    let known = this.#hashed.get(path);
    if (known?.stamp !== stamp) {
      const bytes = await readFile(place);
      known = { stamp, hash: createHash('sha256').update(bytes).digest('base64') };
      this.#hashed.set(path, known);
    }
    return { hash: known.hash, bytes: Number(facts.size) };
  }
}
