// The files of the page. Each is read, hashed and compressed once, and again only when it changes on disk.

import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { readFile, readdir, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** @typedef {'br' | 'gzip'} Encoding */

export const SITE_FOLDER = fileURLToPath(new URL('../site', import.meta.url));

/** The highest quality takes ten times as long, while the first visitor waits. */
const BROTLI_QUALITY = 9;

/** @type {Record<Encoding, (bytes: Buffer) => Promise<Buffer>>} */
const COMPRESSORS = {
  br: (bytes) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } }),
  gzip: (bytes) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
};

export class SiteFile {
  /** @type {Partial<Record<Encoding, Promise<Buffer>>>} */
  #compressed = {};

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.hash = createHash('sha256').update(bytes).digest('base64');
  }

  /** @param {Encoding} encoding */
  compressed(encoding) {
    return (this.#compressed[encoding] ??= COMPRESSORS[encoding](this.bytes));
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

    // Unpacking the package restores its files' modification times, but cannot restore their change times.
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
