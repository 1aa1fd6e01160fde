// Lets WebSockets in, counts what each address uses, and drops the connections that have died.

/** @import { IncomingMessage } from 'node:http' */
/** @import { Duplex } from 'node:stream' */
/** @import { Access } from './access.js' */
/** @import { Limits } from './limits.js' */
/** @import { Rooms } from './rooms.js' */
/** @import { Turns } from './turns.js' */

import { STATUS_CODES } from 'node:http';

import { WebSocketServer } from 'ws';

import { Allowance } from './allowance.js';
import { Connection } from './connection.js';

/**
 * @typedef {object} Caller
 * @property {string} address
 * @property {number} sockets
 * @property {Allowance} connects
 * @property {Allowance} wrongGuesses
 * @property {Allowance} newThemes
 */

/** The code is in the path so that a proxy can choose a server by it. */
const ROOM_PATH = /^\/rooms\/(\w*)$/;

/**
 * @param {Duplex} socket
 * @param {number} status
 */
function refuse(socket, status) {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

export class Gate {
  #rooms;
  #turns;
  #access;
  #limits;
  #handshakes;
  #heartbeat;
  /** @type {Set<Connection>} */
  #connections = new Set();
  /** @type {Map<string, Caller>} */
  #callers = new Map();

  /** @param {{ rooms: Rooms, turns: Turns, access: Access, limits: Limits }} server */
  constructor({ rooms, turns, access, limits }) {
    this.#rooms = rooms;
    this.#turns = turns;
    this.#access = access;
    this.#limits = limits;
    this.#handshakes = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.messageBytes });
    this.#heartbeat = setInterval(() => this.#sweep(), limits.heartbeatMs).unref();
  }

  /**
   * @param {IncomingMessage} request
   * @param {Duplex} stream
   * @param {Buffer} head
   */
  upgrade(request, stream, head) {
    if (!this.#access.allowsHost(request) || !this.#access.allowsOrigin(request)) return refuse(stream, 403);
    const target = ROOM_PATH.exec(request.url ?? '')?.[1];
    if (target === undefined) return refuse(stream, 404);
    const caller = this.#caller(this.#access.caller(request));
    if (caller.sockets >= this.#limits.connectionsPerAddress || !caller.connects.take()) return refuse(stream, 429);

    this.#handshakes.handleUpgrade(request, stream, head, (socket) => {
      const shareAddress = this.#access.shareAddress(request);
      const connection = new Connection(socket, {
        target,
        caller,
        shareAddress,
        rooms: this.#rooms,
        turns: this.#turns,
        limits: this.#limits,
        onClosed: () => {
          this.#connections.delete(connection);
          caller.sockets -= 1;
        },
      });
      this.#connections.add(connection);
      caller.sockets += 1;
    });
  }

  /** @param {string} address */
  #caller(address) {
    const caller = this.#callers.get(address) ?? {
      address,
      sockets: 0,
      connects: Allowance.perMinute(this.#limits.connectsPerMinute),
      wrongGuesses: Allowance.perMinute(this.#limits.wrongGuesses),
      newThemes: Allowance.perMinute(this.#limits.newThemes),
    };
    this.#callers.set(address, caller);
    return caller;
  }

  #sweep() {
    for (const connection of this.#connections) connection.checkPulse();
    for (const { address, sockets, ...allowances } of this.#callers.values()) {
      if (sockets === 0 && Object.values(allowances).every(({ isFull }) => isFull)) this.#callers.delete(address);
    }
  }

  close() {
    clearInterval(this.#heartbeat);
    for (const connection of this.#connections) connection.abandon();
  }
}
