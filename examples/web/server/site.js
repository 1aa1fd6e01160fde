// The files of the page. Each is read, hashed and compressed once, and again only when it changes on disk.

/** @import { Encoding } from './compression.js' */

import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { readFile, readdir, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

import { compress } from './compression.js';

export const SITE_FOLDER = fileURLToPath(new URL('../site', import.meta.url));

export class SiteFile {
  /** @type {Partial<Record<Encoding, Promise<Uint8Array>>>} */
  #compressed = {};

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.hash = createHash('sha256').update(bytes).digest('base64');
  }

  /** @param {Encoding} encoding */
  compressed(encoding) {
    return (this.#compressed[encoding] ??= compress(this.bytes, encoding));
  }
}

/** @param {string} name */
function isHidden(name) {
  return name.startsWith('.');
}

export class Site {
  #folder;
  /** @type {Map<string, { stamp: string, file: Promise<SiteFile> }>} */
  #known = new Map();

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = realpathSync(folder);
  }

  /**
   * The paths of all that is in a folder of the site, in a fixed order.
   * @returns {Promise<string[]>}
   */
  async paths(prefix = '') {
    const paths = [];
    for (const entry of await readdir(join(this.#folder, prefix), { withFileTypes: true })) {
      if (isHidden(entry.name)) continue;
      paths.push(...(entry.isDirectory() ? await this.paths(`${prefix}${entry.name}/`) : [prefix + entry.name]));
    }
    return paths.sort();
  }

  /**
   * @param {string} path
   * @returns {Promise<SiteFile | null>} Null for all but a plain file inside the site, once links are followed.
   */
  async file(path) {
    if (path.split(/[/\\]/).some(isHidden)) return null;
    const place = await realpath(join(this.#folder, path)).catch(() => null);
    if (!place?.startsWith(this.#folder + sep)) return null;
    const facts = await stat(place, { bigint: true });
    if (!facts.isFile()) return null;

    // Not the modification time, which is the same for every build of the package.
    const stamp = `${facts.ino} ${facts.size} ${facts.ctimeNs}`;
    let known = this.#known.get(place);
    if (known?.stamp !== stamp) {
      known = { stamp, file: readFile(place).then((bytes) => new SiteFile(bytes)) };
      this.#known.set(place, known);
      known.file.catch(() => this.#known.delete(place));
    }
    return known.file;
  }
}
