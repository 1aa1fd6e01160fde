// All the rooms of this server, by their code.

/** @import { Limits } from './limits.js' */
/** @import { Keeper } from './room.js' */
/** @import { Choice } from './settings.js' */

import { checkName } from '../site/batamo/node.js';
import { CODE_LETTERS, drawCode } from './codes.js';
import { RoomError } from './errors.js';
import { Room } from './room.js';
import { lexiconFor } from './settings.js';
import { Store } from './store.js';

/** Even with half the codes in use, so many draws all but never fail. */
const CODE_DRAWS = 50;

export class Rooms {
  /** @type {Map<string, { room: Room, creator?: string }>} The creator's address is never stored. */
  #open = new Map();
  #store;
  #letters;
  #limits;
  /** @type {Keeper} */
  #keeper;

  /** @param {{ data: string, limits: Limits, letters?: string, adjustSetup?: Keeper['adjustSetup'] }} options */
  constructor({ data, limits, letters = CODE_LETTERS, adjustSetup = (setup) => setup }) {
    this.#store = new Store(data);
    this.#letters = letters;
    this.#limits = limits;
    this.#keeper = {
      store: (room) => this.#store.write(room.code, room.toStored()),
      discard: (room) => this.#discard(room),
      adjustSetup,
      idleMs: limits.idleRoomMs,
    };
  }

  /** Opens the stored rooms. A file that does not open stays as it is, and its code is not given out again. */
  restore() {
    for (const code of this.#store.codes().filter((code) => this.#letters.includes(code.charAt(0)))) {
      try {
        const stored = this.#store.read(code);
        const room = new Room(code, { ...stored, lexicon: lexiconFor(stored.settings) }, this.#keeper);
        this.#open.set(code, { room });
      } catch (error) {
        console.error(`Cannot open ${this.#store.path(code)}: ${error instanceof Error ? error.message : error}`);
      }
    }
  }

  /** @param {string} code */
  find(code) {
    return this.#open.get(code)?.room;
  }

  /**
   * @param {string} name The host's.
   * @param {() => Choice} choose
   * @param {string} creator The host's address.
   */
  create(name, choose, creator) {
    if (this.#open.size >= this.#limits.rooms) throw new RoomError('server_full');
    const own = [...this.#open.values()].filter((entry) => entry.creator === creator);
    if (own.length >= this.#limits.roomsPerAddress) throw new RoomError('too_many_rooms');
    const host = checkName(name);
    const room = new Room(this.#freeCode(), { members: [], match: null, ...choose() }, this.#keeper);
    this.#open.set(room.code, { room, creator });
    return { room, token: room.admit(host) };
  }

  #freeCode() {
    for (let draws = 0; draws < CODE_DRAWS; draws += 1) {
      const code = drawCode(this.#letters);
      if (!this.#open.has(code) && !this.#store.has(code)) return code;
    }
    throw new RoomError('server_full');
  }

  /** @param {Room} room */
  #discard(room) {
    this.#open.delete(room.code);
    this.#store.delete(room.code);
    room.free();
  }

  /** Stops every room, and leaves its file. */
  close() {
    for (const { room } of this.#open.values()) room.free();
    this.#open.clear();
  }
}
