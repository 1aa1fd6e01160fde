// One person's connection to one room. It comes back by itself, to the same seat. docs/rooms.md has the protocol.

/** @import { Bot, Card, MatchEvent, MatchRecord, MatchView } from '../../batamo/types.js' */
/** @import { ShownSettings } from '../choices.js' */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {number} you
 * @property {number} host
 * @property {{ name: string, bot: Bot | null, connected: boolean }[]} players
 * @property {ShownSettings} settings
 * @property {Card | null} theme_card In the lobby, that of the room's pasted theme.
 * @property {{ name: string, seat: number | null }[]} knocking
 * @property {{ type: 'stopped' | 'joined' | 'host_changed', name: string } | null} notice
 */

/**
 * @typedef {{ type: 'create' | 'join' | 'return', [key: string]: unknown }} Greeting
 * @typedef {{ type: 'seated', code: string, token: string, share_address: string | null }} Seated
 * @typedef {{ type: 'state', room: Room, view: MatchView | null, events: MatchEvent[], record: MatchRecord | null }} State
 * @typedef {{ type: 'error', code: string, message: string, fatal: boolean }} Failure
 * @typedef {Seated | State | Failure | { type: 'knocking' } | { type: 'offline' }} News
 */

/** After these errors the token opens nothing. */
export const SEAT_IS_GONE = ['no_room', 'removed', 'quit', 'expired'];

const PROTOCOL_VERSION = 2;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;
/** A connection can die with no sign, as when a phone leaves the Wi-Fi. One that is silent for two beats has. */
const HEARTBEAT_MS = 5000;

/** @type {Failure} */
const UNREACHABLE = {
  type: 'error',
  code: 'unreachable',
  message: 'Non riesco a collegarmi. Controlla la connessione e riprova.',
  fatal: true,
};

export class Connection {
  #code;
  /** @type {Greeting} */
  #greeting;
  #onNews;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #silentBeats = 0;
  #retryMs = FIRST_RETRY_MS;

  /**
   * @param {string} code The room's, or "new".
   * @param {Greeting} greeting
   * @param {(news: News) => void} onNews
   */
  constructor(code, greeting, onNews) {
    this.#code = code;
    this.#greeting = greeting;
    this.#onNews = onNews;
    this.#open();
  }

  /**
   * Nothing is kept for later: by then the round would be another.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #open() {
    const address = new URL(`rooms/${this.#code}`, location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () => this.send({ ...this.#greeting, version: PROTOCOL_VERSION });
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#lose();
    this.#silentBeats = 0;
    this.#timer = setTimeout(() => this.#beat(), HEARTBEAT_MS);
  }

  #beat() {
    this.#silentBeats += 1;
    if (this.#silentBeats > 2) return this.#lose();
    this.send({ type: 'ping' });
    this.#timer = setTimeout(() => this.#beat(), HEARTBEAT_MS);
  }

  /** @param {News | { type: 'pong' }} news */
  #receive(news) {
    this.#silentBeats = 0;
    if (news.type === 'pong') return;
    if (news.type === 'seated') {
      this.#code = news.code;
      this.#greeting = { type: 'return', token: news.token };
      this.#retryMs = FIRST_RETRY_MS;
    }
    if (news.type === 'error' && news.fatal) this.close();
    this.#onNews(news);
  }

  #lose() {
    this.close();
    if (this.#greeting.type !== 'return') return this.#onNews(UNREACHABLE);
    this.#timer = setTimeout(() => this.#open(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#onNews({ type: 'offline' });
  }
}
