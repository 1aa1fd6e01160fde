// All the rooms of this server, by their code.

/** @import { Limits } from './limits.js' */
/** @import { Keeper, StoredRoom } from './room.js' */
/** @import { Choice } from './settings.js' */
/** @import { Turns } from './turns.js' */

import { checkName } from '../site/batamo/node.js';
import { CODE_LETTERS, drawCode } from './codes.js';
import { RoomError } from './errors.js';
import { isEngineFailure, log, reportFault } from './log.js';
import { Room } from './room.js';
import { restoreChoice } from './settings.js';
import { Store } from './store.js';
import { inOneStep } from './turns.js';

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
  #unlock = () => {};

  /**
   * @param {object} options
   * @param {string} options.data
   * @param {Limits} options.limits
   * @param {Turns} options.turns
   * @param {string} [options.letters]
   * @param {Keeper['adjustSetup']} [options.adjustSetup]
   */
  constructor({ data, limits, turns, letters = CODE_LETTERS, adjustSetup = (setup) => setup }) {
    this.#store = new Store(data);
    this.#letters = letters;
    this.#limits = limits;
    this.#keeper = {
      store: (room) => this.#store.write(room.code, room.toStored()),
      discard: (room) => this.#discard(room),
      inTurn: (room, work) => turns.add([room], inOneStep(work)),
      adjustSetup,
      limits,
    };
  }

  /** Opens the stored rooms. A file that does not open stays as it is, and its code is not given out again. */
  restore() {
    this.#unlock = this.#store.lock(this.#letters);
    for (const code of this.#store.codes().filter((code) => this.#letters.includes(code.charAt(0)))) {
      try {
        this.#open.set(code, { room: this.#store.read(code, (stored) => this.#reopen(code, stored)) });
      } catch (error) {
        log(`Cannot open ${this.#store.path(code)}: ${error instanceof Error ? error.message : error}`);
        if (isEngineFailure(error)) reportFault(error);
      }
    }
  }

  /**
   * @param {string} code
   * @param {StoredRoom} stored
   */
  #reopen(code, stored) {
    return new Room(code, { ...stored, ...restoreChoice(stored.settings) }, this.#keeper);
  }

  /** @param {string} code */
  find(code) {
    return this.#open.get(code)?.room;
  }

  /**
   * @param {string} name The host's.
   * @param {Generator<void, Choice>} choosing
   * @param {string} creator The host's address.
   */
  *create(name, choosing, creator) {
    this.#requireSpace(creator);
    const host = checkName(name);
    const choice = yield* choosing;
    try {
      // Others have had their turns meanwhile.
      this.#requireSpace(creator);
      const room = new Room(this.#freeCode(), { members: [], match: null, ...choice }, this.#keeper);
      this.#open.set(room.code, { room, creator });
      return { room, token: room.admit(host) };
    } catch (error) {
      choice.lexicon.free();
      throw error;
    }
  }

  /** @param {string} creator */
  #requireSpace(creator) {
    if (this.#open.size >= this.#limits.rooms) throw new RoomError('server_full');
    const own = [...this.#open.values()].filter((entry) => entry.creator === creator);
    if (own.length >= this.#limits.roomsPerAddress) throw new RoomError('too_many_rooms');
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
    this.#unlock();
  }
}
