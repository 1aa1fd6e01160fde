// The people of a room, by seat. One who quits a match keeps their seat, without a token, for as long as it is shown.

/** @import { Connection } from './connection.js' */

import { checkName } from '../site/batamo/node.js';
import { drawToken, hashToken } from './codes.js';
import { RoomError } from './errors.js';
import { MAX_SEATS } from './settings.js';

/** @typedef {{ name: string, token_hash: string | null, client?: Connection }} Member It has a client while connected. */

/** @param {Member} member */
export function isStaying({ token_hash }) {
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
  /** @type {Member | undefined} */
  host;

  /** @param {{ members: Member[], host?: number }} stored If it names no host, that is whoever came first. */
  constructor({ members, host = members.findIndex(isStaying) }) {
    this.bySeat = withoutClients(members);
    this.host = this.bySeat[host];
  }

  toStored() {
    return { members: withoutClients(this.bySeat), host: this.hostSeat };
  }

  get hostSeat() {
    return this.bySeat.findIndex((member) => member === this.host);
  }

  get stayingNames() {
    return this.bySeat.filter(isStaying).map(({ name }) => name);
  }

  get present() {
    return this.bySeat.filter(({ client }) => client);
  }

  /** Whether somebody is here, and the host is not. */
  get isHostMissed() {
    return !this.host?.client && this.present.length > 0;
  }

  /** The lead goes to the first person who is here or, with nobody here, to the first who has not quit. */
  passLead() {
    this.host = this.present[0] ?? this.bySeat.find(isStaying);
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
    if (this.stayingNames.length >= MAX_SEATS) throw new RoomError('room_full');
    return this.put(checkName(typedName, this.stayingNames), this.bySeat.length);
  }

  /**
   * @param {string} name
   * @param {number} seat The first after the people's, or one whose owner loses it.
   * @returns {string} The newcomer's token.
   */
  put(name, seat) {
    const token = drawToken();
    this.bySeat[seat] = { name, token_hash: hashToken(token) };
    this.host ??= this.bySeat[seat];
    return token;
  }

  /** Frees the seats of those who have quit, which moves the others up. */
  closeGaps() {
    this.bySeat = this.bySeat.filter(isStaying);
  }
}
