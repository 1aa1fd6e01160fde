// One WebSocket, which is one person in one room. Its first message finds the seat, and no later one can name another.

/** @import { WebSocket } from 'ws' */
/** @import { Caller } from './gate.js' */
/** @import { Limits } from './limits.js' */
/** @import { Member } from './members.js' */
/** @import { Message } from './messages.js' */
/** @import { Room } from './room.js' */
/** @import { Rooms } from './rooms.js' */
/** @import { Choice } from './settings.js' */
/** @import { Job, Turns } from './turns.js' */

import { Allowance } from './allowance.js';
import { RoomError, forClient } from './errors.js';
import { FIRST_VERSION, parseMessage } from './messages.js';
import { choose } from './settings.js';
import { inOneStep } from './turns.js';

/**
 * @typedef {object} Arrival
 * @property {string} target The end of the path: a room's code, or `new`.
 * @property {Caller} caller
 * @property {string | null} shareAddress
 * @property {Rooms} rooms
 * @property {Turns} turns
 * @property {Limits} limits
 * @property {() => void} onClosed Called once the socket has closed and its last message is dealt with.
 */

/** @typedef {{ room: Room, member?: Member }} Place A latecomer who is knocking is no member yet. */

const NEW_ROOM = 'new';
const CLOSE_NORMAL = 1000;
const CLOSE_REFUSED = 1008;

export class Connection {
  /** Of the protocol, as the first message gave it. */
  version = FIRST_VERSION;
  #socket;
  #arrival;
  #allowance;
  #firstMessageTimer;
  #hasAnswered = true;
  #isReading = true;
  #hasEnded = false;
  /** @type {{ job: Job, bytes: number }[]} What has happened on the socket. The first is waiting for its turn. */
  #inbox = [];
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
    this.#firstMessageTimer = setTimeout(() => this.dismiss(new RoomError('too_slow')), firstMessageMs);
    socket.on('message', (data, isBinary) => this.#isWithinRate() && this.#read(isBinary ? '' : String(data)));
    socket.on('ping', () => this.#isWithinRate());
    socket.on('pong', () => (this.#hasAnswered = this.#isWithinRate()));
    // A broken or oversized frame, for which ws is already closing the socket.
    socket.on('error', () => this.#afterInbox(() => this.#leave()));
    socket.on('close', () => {
      this.#afterInbox(() => this.#leave());
      this.#afterInbox(arrival.onClosed);
    });
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket.bufferedAmount > this.#arrival.limits.backlogBytes) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  /**
   * Takes the seat that a token opens.
   * @param {Room | undefined} room
   * @param {string} token
   */
  sit(room, token) {
    const member = room?.memberWith(token);
    if (!room || !member) throw new RoomError('no_room');
    this.#place = { room, member };
    this.send({ type: 'seated', code: room.code, token, share_address: this.#arrival.shareAddress });
    room.connect(member, this);
  }

  /**
   * Closes a connection that has no seat, or whose room has taken it away.
   * @param {unknown} error
   */
  dismiss(error) {
    this.#place = null;
    this.#closeWith(error);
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
    this.#leave();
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
    [this.#place, this.#isReading, this.#hasEnded] = [null, false, true];
    if (place?.member) place.room.disconnect(place.member);
    else place?.room.stopKnocking(this);
  }

  #isWithinRate() {
    if (!this.#isReading) return false;
    const waitingBytes = this.#inbox.reduce((sum, { bytes }) => sum + bytes, 0);
    if (waitingBytes <= this.#arrival.limits.backlogBytes && this.#allowance.take()) return true;
    this.#isReading = false;
    this.#afterInbox(() => this.#closeWith(new RoomError('too_fast')));
    return false;
  }

  /** @param {string} text */
  #read(text) {
    clearTimeout(this.#firstMessageTimer);
    this.#enqueue(this.#untilEnded(this.#receive(text)), text.length);
  }

  /** @param {() => void} work */
  #afterInbox(work) {
    this.#enqueue(inOneStep(work), 0);
  }

  /**
   * @param {Job} job
   * @param {number} bytes
   */
  #enqueue(job, bytes) {
    if (this.#inbox.push({ job, bytes }) === 1) this.#awaitTurn(job);
  }

  /**
   * An address's connections that have no room yet count as one room.
   * @param {Job} job
   */
  #awaitTurn(job) {
    const { turns, caller } = this.#arrival;
    turns.add([caller, this.#place?.room ?? caller, this], this.#thenNext(job));
  }

  /** @param {Job} job */
  *#thenNext(job) {
    try {
      yield* job;
    } finally {
      this.#inbox.shift();
      if (this.#inbox[0]) this.#awaitTurn(this.#inbox[0].job);
    }
  }

  /**
   * Drops the rest of a job if the seat has been taken away between two of its steps.
   * @param {Job} job
   */
  *#untilEnded(job) {
    while (!this.#hasEnded && !job.next().done) yield;
    job.return();
  }

  /** @param {string} text */
  *#receive(text) {
    const place = this.#place;
    try {
      if (place) yield* this.#act(parseMessage(text), place);
      else yield* this.#enter(parseMessage(text));
    } catch (error) {
      if (place) this.send({ type: 'error', ...forClient(error), fatal: false });
      else this.#closeWith(error);
    }
  }

  /** @param {Message} message */
  *#enter(message) {
    const { target, caller, rooms } = this.#arrival;
    if ('version' in message) this.version = message.version ?? FIRST_VERSION;
    if (message.type === 'create' && target === NEW_ROOM) {
      const { room, token } = yield* rooms.create(message.name, this.#choose(message.settings), caller.address);
      return this.sit(room, token);
    }
    const room = rooms.find(target.toUpperCase());
    // A wrong token says nothing of the code, so it is no guess, and a sibling's typing cannot lock a player out.
    if (message.type === 'return') return this.sit(room, message.token);
    if (message.type !== 'join') throw new RoomError('bad_message');

    // A right code is refused too, or the answers would still tell the two apart.
    if (caller.wrongGuesses.isSpent) throw new RoomError('too_many_guesses');
    if (!room) {
      caller.wrongGuesses.take();
      throw new RoomError('no_room');
    }
    if (!room.isPlaying || this.version === FIRST_VERSION) return this.sit(room, room.admit(message.name));
    room.knock(message.name, this);
    this.#place = { room };
    this.send({ type: 'knocking' });
  }

  /**
   * @param {unknown} settings
   * @param {Choice} [current]
   */
  #choose(settings, current) {
    const { limits, caller } = this.#arrival;
    return choose(settings, { limits, newThemes: caller.newThemes, current });
  }

  /**
   * @param {Message} message
   * @param {Place} place
   */
  *#act(message, { room, member }) {
    if (message.type === 'ping') return this.send({ type: 'pong' });
    if (!member) throw new RoomError('bad_message');
    switch (message.type) {
      case 'input':
        return room.play(member, message.input);
      case 'settings':
        return yield* room.configure(member, (current) => this.#choose(message.settings, current));
      case 'start':
        return room.start(member);
      case 'lobby':
        return room.backToLobby(member);
      case 'remove':
        return room.remove(member, message.seat);
      case 'answer':
        return room.answer(member, message.name, message.accept);
      case 'quit':
        return room.quit(member);
      default:
        throw new RoomError('bad_message');
    }
  }
}
