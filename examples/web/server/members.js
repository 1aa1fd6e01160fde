// The people of a room, by seat. One who quits a match keeps their seat, without a token, for as long as it is shown.

/** @import { RoomErrorCode } from './errors.js' */

import { checkName } from '../site/batamo/node.js';
import { drawToken, hashToken } from './codes.js';
import { RoomError } from './errors.js';
import { MAX_SEATS, isTaken } from './settings.js';

/** @typedef {{ send(message: object): void, dismiss(code: RoomErrorCode): void }} Client */
/** @typedef {{ name: string, token_hash: string | null, client?: Client }} Member It has a client while connected. */

/** @param {Member} member */
function isStaying({ token_hash }) {
  return token_hash !== null;
}

/**
 * @param {Member[]} members
 * @returns {Member[]}
 */
function withoutClients(members) {
  return members.map(({ name, token_hash }) => ({ name, token_hash }));
}

export class Members {
  /** @param {Member[]} stored */
  constructor(stored) {
    this.bySeat = withoutClients(stored);
  }

  toStored() {
    return withoutClients(this.bySeat);
  }

  /** The host is whoever came first, of those who have not quit. */
  get hostSeat() {
    return this.bySeat.findIndex(isStaying);
  }

  get stayingNames() {
    return this.bySeat.filter(isStaying).map(({ name }) => name);
  }

  /** @param {Member} member */
  seatOf(member) {
    return this.bySeat.indexOf(member);
  }

  /** @param {string} token */
  withToken(token) {
    const hash = hashToken(token);
    return this.bySeat.find(({ token_hash }) => token_hash === hash);
  }

  /**
   * @param {string} typedName
   * @returns {string} The newcomer's token.
   */
  add(typedName) {
    const name = checkName(typedName);
    if (this.stayingNames.length >= MAX_SEATS) throw new RoomError('room_full');
    if (isTaken(name, this.stayingNames)) throw new RoomError('duplicate_name');
    const token = drawToken();
    this.bySeat.push({ name, token_hash: hashToken(token) });
    return token;
  }

  /** Frees the seats of those who have quit, which moves the others up. */
  closeGaps() {
    this.bySeat = this.bySeat.filter(isStaying);
  }
}
