// Those who knock while a match is on. Each waits, connected, for the host's answer or for the next match.

/** @import { Match } from '../site/batamo/node.js' */
/** @import { Connection } from './connection.js' */
/** @import { Members } from './members.js' */

import { checkName } from '../site/batamo/node.js';
import { RoomError } from './errors.js';
import { isStaying } from './members.js';
import { MAX_SEATS, isTaken } from './settings.js';

/** @typedef {{ name: string, client: Connection }} Latecomer */

export class Latecomers {
  #members;
  /** @type {Latecomer[]} */
  waiting = [];

  /** @param {Members} members */
  constructor(members) {
    this.#members = members;
  }

  /**
   * @param {string} typedName
   * @param {Connection} client
   */
  add(typedName, client) {
    const names = [...this.#members.present, ...this.waiting].map(({ name }) => name);
    if (names.length >= MAX_SEATS) throw new RoomError('room_full');
    this.waiting.push({ name: checkName(typedName, names), client });
  }

  /** @param {Connection} client */
  remove(client) {
    this.waiting = this.waiting.filter((latecomer) => latecomer.client !== client);
  }

  /**
   * The seat that the host may give. Somebody who is only away loses theirs to nobody but a namesake, who is likely
   * the same person on another phone. Otherwise it is the seat of one who quit, or the first bot's.
   * @param {string} name
   * @param {Match | null} match
   * @returns {number | null}
   */
  seatFor(name, match) {
    if (!match || match.isOver) return null;
    const { names } = match;
    const people = this.#members.bySeat;
    const seat = names.findIndex((sitting, seat) => {
      const owner = people[seat];
      const isFree = owner ? !isStaying(owner) || (!owner.client && isTaken(name, [sitting])) : seat === people.length;
      return isFree && !isTaken(name, names.toSpliced(seat, 1));
    });
    return seat >= 0 ? seat : null;
  }
}
