// A file for each room, CODE.json. It is written beside its place and then renamed, so a server that is killed at any
// moment leaves it whole. Writing is synchronous, which keeps a room's versions in order and ahead of its messages.

/** @import { StoredRoom } from './room.js' */

import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { isCode } from './codes.js';

const FORMAT = 'batamo room';
const VERSION = 1;

export class Store {
  #folder;
  #isFailing = false;

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
    this.#makeFolder();
  }

  /** The files hold the hidden cards, so they are their owner's alone. */
  #makeFolder() {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
  }

  /** @param {string} code */
  path(code) {
    return join(this.#folder, `${code}.json`);
  }

  codes() {
    const files = readdirSync(this.#folder).filter((name) => name.endsWith('.json'));
    return files.map((name) => name.slice(0, -'.json'.length)).filter(isCode);
  }

  /** @param {string} code */
  has(code) {
    return existsSync(this.path(code));
  }

  /**
   * @param {string} code
   * @returns {StoredRoom}
   */
  read(code) {
    const { format, version, ...room } = JSON.parse(readFileSync(this.path(code), 'utf8'));
    if (format !== FORMAT) throw new Error('it is not a room');
    if (version !== VERSION) throw new Error('a newer server wrote it');
    return room;
  }

  /**
   * @param {string} code
   * @param {StoredRoom} room
   */
  write(code, room) {
    const path = this.path(code);
    this.#attempt(() => {
      if (this.#isFailing) this.#makeFolder();
      writeFileSync(`${path}.new`, JSON.stringify({ format: FORMAT, version: VERSION, ...room }), { mode: 0o600 });
      renameSync(`${path}.new`, path);
    });
  }

  /** @param {string} code */
  delete(code) {
    this.#attempt(() => {
      rmSync(`${this.path(code)}.new`, { force: true });
      rmSync(this.path(code), { force: true });
    });
  }

  /**
   * A full disk does not stop the games. It is reported once, until the disk works again.
   * @param {() => void} change
   */
  #attempt(change) {
    try {
      change();
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) console.error(`Rooms are not being stored, so a restart would lose their moves: ${error}`);
      this.#isFailing = true;
    }
  }
}
