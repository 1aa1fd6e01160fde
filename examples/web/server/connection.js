// One WebSocket, which is one person in one room. Its first message finds the seat, and no later one can name another.

/** @import { WebSocket } from 'ws' */
/** @import { RoomErrorCode } from './errors.js' */
/** @import { Caller } from './gate.js' */
/** @import { Limits } from './limits.js' */
/** @import { Member } from './members.js' */
/** @import { Message } from './messages.js' */
/** @import { Room } from './room.js' */
/** @import { Rooms } from './rooms.js' */
/** @import { Choice } from './settings.js' */

import { Allowance } from './allowance.js';
import { RoomError, containFault, forClient } from './errors.js';
import { parseMessage } from './messages.js';
import { choose } from './settings.js';

/**
 * @typedef {object} Arrival
 * @property {string} target The end of the path: a room's code, or `new`.
 * @property {Caller} caller
 * @property {string | null} shareAddress
 * @property {Rooms} rooms
 * @property {Limits} limits
 */

/** @typedef {{ room: Room, member: Member }} Place */

const NEW_ROOM = 'new';
const CLOSE_NORMAL = 1000;
const CLOSE_REFUSED = 1008;

export class Connection {
  #socket;
  #arrival;
  #allowance;
  #firstMessageTimer;
  #hasAnswered = true;
  /** @type {Place | null} */
  #place = null;

  /**
   * @param {WebSocket} socket
   * @param {Arrival} arrival
   */
  constructor(socket, arrival) {
    const { messageBurst, messagesPerSecond, firstMessageMs } = arrival.limits;
    this.#socket = socket;
    this.#arrival = arrival;
    this.#allowance = new Allowance(messageBurst, messagesPerSecond);
    this.#firstMessageTimer = setTimeout(() => this.dismiss('too_slow'), firstMessageMs);
    socket.on('message', (data, isBinary) => this.#isWithinRate() && this.#receive(isBinary ? '' : String(data)));
    socket.on('ping', () => this.#isWithinRate());
    socket.on('pong', () => (this.#hasAnswered = this.#isWithinRate()));
    // A broken or oversized frame, for which ws is already closing the socket.
    socket.on('error', () => this.#leave());
    socket.on('close', () => this.#leave());
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket.bufferedAmount > this.#arrival.limits.backlogBytes) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  /**
   * Closes a connection that has no seat, or whose room has taken it away.
   * @param {RoomErrorCode} code
   */
  dismiss(code) {
    this.#place = null;
    this.#closeWith(new RoomError(code));
  }

  /** Drops the connection if it has not answered the last ping, and sends the next. */
  checkPulse() {
    if (!this.#hasAnswered) return this.#socket.terminate();
    this.#hasAnswered = false;
    this.#socket.ping();
  }

  /** Ends it with no word to its room, which is stopping too. */
  abandon() {
    this.#place = null;
    this.#socket.terminate();
  }

  /** @param {unknown} error */
  #closeWith(error) {
    const { code, message } = forClient(error);
    this.send({ type: 'error', code, message, fatal: true });
    this.#socket.close(code === 'quit' ? CLOSE_NORMAL : CLOSE_REFUSED, code);
    this.#leave();
  }

  #leave() {
    clearTimeout(this.#firstMessageTimer);
    const place = this.#place;
    this.#place = null;
    containFault(() => place?.room.disconnect(place.member));
  }

  #isWithinRate() {
    if (this.#socket.readyState !== this.#socket.OPEN) return false;
    if (this.#allowance.take()) return true;
    this.#closeWith(new RoomError('too_fast'));
    return false;
  }

  /** @param {string} text */
  #receive(text) {
    clearTimeout(this.#firstMessageTimer);
    const place = this.#place;
    try {
      if (place) this.#act(parseMessage(text), place);
      else this.#sit(this.#findSeat(parseMessage(text)));
    } catch (error) {
      if (place) this.send({ type: 'error', ...forClient(error), fatal: false });
      else this.#closeWith(error);
    }
  }

  /**
   * @param {Message} message
   * @returns {{ room: Room | undefined, token: string }}
   */
  #findSeat(message) {
    const { target, caller, rooms } = this.#arrival;
    if (message.type === 'create' && target === NEW_ROOM) {
      return rooms.create(message.name, () => this.#choose(message.settings), caller.address);
    }
    const room = rooms.find(target.toUpperCase());
    // A wrong token says nothing of the code, so it is no guess, and a sibling's typing cannot lock a player out.
    if (message.type === 'return') return { room, token: message.token };
    if (message.type !== 'join') throw new RoomError('bad_message');

    // A right code is refused too, or the answers would still tell the two apart.
    if (caller.wrongGuesses.isSpent) throw new RoomError('too_many_guesses');
    if (room) return { room, token: room.admit(message.name) };
    caller.wrongGuesses.take();
    throw new RoomError('no_room');
  }

  /**
   * @param {unknown} settings
   * @param {Choice} [current]
   */
  #choose(settings, current) {
    const { limits, caller } = this.#arrival;
    return choose(settings, { limits, newThemes: caller.newThemes, current });
  }

  /** @param {{ room: Room | undefined, token: string }} seat */
  #sit({ room, token }) {
    const member = room?.memberWith(token);
    if (!room || !member) throw new RoomError('no_room');
    this.#place = { room, member };
    this.send({ type: 'seated', code: room.code, token, share_address: this.#arrival.shareAddress });
    room.connect(member, this);
  }

  /**
   * @param {Message} message
   * @param {Place} place
   */
  #act(message, { room, member }) {
    switch (message.type) {
      case 'input':
        return room.play(member, message.input);
      case 'settings':
        return room.configure(member, (current) => this.#choose(message.settings, current));
      case 'start':
        return room.start(member);
      case 'lobby':
        return room.backToLobby(member);
      case 'remove':
        return room.remove(member, message.seat);
      case 'quit':
        return room.quit(member);
      case 'ping':
        return this.send({ type: 'pong' });
      default:
        throw new RoomError('bad_message');
    }
  }
}
