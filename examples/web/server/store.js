// A file for each room, CODE.jsonl. Each change appends the whole room as a line, and the last sound line counts, so
// a server that is killed at any moment loses nothing that it has announced. A file that has grown is replaced, through
// a rename, by one with a single line. Doing that at every change would be simpler, but a rename waits for the disk.
// Writing is synchronous, which keeps a room's versions in order and ahead of its messages.

/** @import { StoredRoom } from './room.js' */

import fs from 'node:fs';
import { join } from 'node:path';

import { isCode } from './codes.js';
import { lockLetters } from './lock.js';
import { isEngineFailure, log } from './log.js';
import { fits, isText } from './messages.js';

const FORMAT = 'batamo room';
const VERSION = 1;
const EXTENSION = '.jsonl';
const GROWN_BYTES = 131_072;
/** The files hold the hidden cards. */
const PRIVATE = { mode: 0o600 };

class NewerFormatError extends Error {}

/** @param {unknown} member */
function isMember(member) {
  return fits(member, { name: isText, token_hash: (hash) => hash === null || isText(hash) });
}

/**
 * @param {string} line
 * @returns {StoredRoom}
 */
function parseRoom(line) {
  const { format, version, ...room } = JSON.parse(line);
  if (format === FORMAT && version > VERSION) throw new NewerFormatError('a newer server wrote it');
  const hasPeople = Array.isArray(room.members) && room.members.every(isMember) && room.members[room.host ?? 0];
  if (format !== FORMAT || version !== VERSION || !hasPeople) throw new Error('it is not a room');
  return room;
}

export class Store {
  #folder;
  #isFailing = false;
  /** @type {Map<string, number>} The sizes of the files that are known to end in a complete line. */
  #sizes = new Map();

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
    this.#makeFolder();
  }

  #makeFolder() {
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
  }

  /** @param {string} letters */
  lock(letters) {
    return lockLetters(this.#folder, letters);
  }

  /** @param {string} code */
  path(code) {
    return join(this.#folder, code + EXTENSION);
  }

  codes() {
    const files = fs.readdirSync(this.#folder).filter((name) => name.endsWith(EXTENSION));
    return files.map((name) => name.slice(0, -EXTENSION.length)).filter(isCode);
  }

  /** @param {string} code */
  has(code) {
    return fs.existsSync(this.path(code));
  }

  /**
   * Opens a room from its last line or, if that is damaged, from the latest that is not.
   * @template Opened
   * @param {string} code
   * @param {(room: StoredRoom) => Opened} open It throws if the room is damaged.
   */
  read(code, open) {
    const lines = fs.readFileSync(this.path(code), 'utf8').split('\n').slice(0, -1);
    let damage;
    for (const line of lines.reverse()) {
      try {
        const opened = open(parseRoom(line));
        if (damage) log(`${this.path(code)} opens from an earlier line, because its last is damaged: ${damage}`);
        return opened;
      } catch (error) {
        if (error instanceof NewerFormatError || isEngineFailure(error)) throw error;
        damage ??= error;
      }
    }
    throw damage ?? new Error('it is cut short');
  }

  /**
   * @param {string} code
   * @param {StoredRoom} room
   */
  write(code, room) {
    const line = Buffer.from(`${JSON.stringify({ format: FORMAT, version: VERSION, ...room })}\n`);
    const size = (this.#sizes.get(code) ?? Infinity) + line.length;
    const isReplaced = size > GROWN_BYTES;
    this.#sizes.delete(code);
    this.#attempt(() => {
      if (isReplaced) this.#replace(this.path(code), line);
      else fs.appendFileSync(this.path(code), line, PRIVATE);
      this.#sizes.set(code, isReplaced ? line.length : size);
    });
  }

  /**
   * @param {string} path
   * @param {Buffer} line
   */
  #replace(path, line) {
    this.#makeFolder();
    fs.writeFileSync(`${path}.new`, line, PRIVATE);
    fs.renameSync(`${path}.new`, path);
  }

  /** @param {string} code */
  delete(code) {
    this.#sizes.delete(code);
    this.#attempt(() => {
      fs.rmSync(`${this.path(code)}.new`, { force: true });
      fs.rmSync(this.path(code), { force: true });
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
      if (!this.#isFailing) log(`Rooms are not being stored, so a restart would lose their moves: ${error}`);
      this.#isFailing = true;
    }
  }
}
