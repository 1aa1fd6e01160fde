// Servers on loopback, and clients that wait for what they expect however slow the machine is.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

import WebSocket from 'ws';

import { startServer } from '../server.js';
import { folderWith } from './files.js';

export const MAIN = fileURLToPath(new URL('../main.js', import.meta.url));
const PATIENCE_MS = 120_000;

/** Nothing happens until the people act. */
export const STILL = { card_ms: 0, result_ms: 0, turn_after_ms: null, patient: true };

/** The first round asks for an animal with a G. Zs are never turned unless a test plays on. */
const HANDS = [
  ['animals', 'Z', 'Z'],
  ['G', 'Z', 'Z'],
  ['G', 'Z', 'Z'],
  ['G', 'Z', 'Z'],
];
export const SEED = '9007199254740993123';

function fixedDeal(setup) {
  return { ...setup, seed: SEED, hands: HANDS.slice(0, setup.players.length) };
}

/** The limits that depend on the machine's speed are out of the way, unless a test sets them. */
const LENIENT = { firstMessageMs: 1e9, heartbeatMs: 1e9, hostAwayMs: 1e9, messageBurst: 1e6 };

/** What the page adds to its first message. */
export const LATEST = { version: 2 };

/** Time then passes only when a test says so. */
export function stopClock(t) {
  const clock = { now: performance.now() };
  t.mock.method(performance, 'now', () => clock.now);
  return clock;
}

export const roomFiles = ({ data }) => readdirSync(data).filter((name) => !name.endsWith('.lock'));

export async function serveRooms(t, { limits, ...options } = {}) {
  const data = options.data ?? folderWith();
  const server = await startServer({
    port: 0,
    adjustSetup: fixedDeal,
    ...options,
    data,
    limits: { ...LENIENT, ...limits },
  });
  t.after(server.close);
  return { ...server, data };
}

/** The real program, in a process of its own. */
export async function spawnServer(t, args, { nodeArgs = [], stderr = 'inherit' } = {}) {
  const limits = Object.entries(LENIENT).map(([name, value]) => `--limit=${name}=${value}`);
  const child = spawn(process.execPath, [...nodeArgs, MAIN, '0', ...limits, ...args], {
    stdio: ['ignore', 'pipe', stderr],
  });
  const exited = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  t.after(kill);
  for await (const line of createInterface(child.stdout)) {
    return {
      port: Number(/^Batamo is at http:\/\/127\.0\.0\.1:(\d+)\/ /.exec(line)[1]),
      kill,
      exited,
      stderr: child.stderr,
    };
  }
  assert.fail('the server did not start');
}

export class Client {
  /** Every message so far. */
  received = [];
  #read = 0;

  constructor({ port }, target, options) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/rooms/${target}`, options);
    this.socket.on('message', (data) => this.received.push(JSON.parse(data)));
    this.socket.on('error', () => {});
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
  }

  static async open(server, target, options) {
    const client = new Client(server, target, options);
    await once(client.socket, 'open');
    return client;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
    return this;
  }

  play(type, keys = { round: this.state.view.round }) {
    return this.send({ type: 'input', input: { type, ...keys } });
  }

  claim(word, keys) {
    return this.play('claim', { round: this.state.view.round, words: [word], ...keys });
  }

  get state() {
    return this.received.findLast(({ type }) => type === 'state');
  }

  get events() {
    return this.received.flatMap(({ events = [] }) => events);
  }

  /** Reads on to the next message that passes the test. An error on the way is a failure. */
  async next(isWanted = () => true) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      while (this.#read < this.received.length) {
        const message = this.received[this.#read++];
        if (isWanted(message)) return message;
        assert.notEqual(message.type, 'error', JSON.stringify(message));
      }
      assert.notEqual(this.socket.readyState, WebSocket.CLOSED, 'the connection closed');
      if (signal.aborted) assert.fail(`nothing wanted came after ${JSON.stringify(this.received.at(-1))}`);
      await Promise.race([once(this.socket, 'message', { signal }).catch(() => {}), this.closed]);
    }
  }

  until(isWanted) {
    return this.next((message) => message.type === 'state' && isWanted(message));
  }

  async event(wanted) {
    const { events } = await this.until(({ events }) => events.some(({ type }) => type === wanted));
    return events.find(({ type }) => type === wanted);
  }

  error() {
    return this.next(({ type }) => type === 'error');
  }

  async refusal() {
    return (await this.error()).code;
  }

  /** The state once the server has dealt with all that this client sent. */
  async settled() {
    await this.send({ type: 'ping' }).next(({ type }) => type === 'pong');
    return this.state;
  }
}

async function seated(server, target, message, options) {
  const client = (await Client.open(server, target, options)).send({ ...LATEST, ...message });
  const { code, token, share_address } = await client.next(({ type }) => type === 'seated');
  await client.until(() => true);
  return Object.assign(client, { code, token, share_address });
}

export function create(server, name = 'Ada', settings = {}, options = {}) {
  return seated(server, 'new', { type: 'create', name, settings: { options: STILL, ...settings } }, options);
}

export function join(server, { code }, name) {
  return seated(server, code, { type: 'join', name });
}

export function comeBack(server, { code, token }, keys = {}) {
  return seated(server, code, { type: 'return', token, ...keys });
}

/** The code of the fatal error that a first message gets. */
export async function turnedAway(server, target, message, options) {
  const client = (await Client.open(server, target, options)).send(message);
  const answer = await client.next();
  assert.equal(answer.fatal, true, JSON.stringify(answer));
  await client.closed;
  return answer.code;
}

/** A room with these people, the first of them its host. */
export async function gather(server, [hostName, ...names], settings) {
  const people = [await create(server, hostName, settings)];
  for (const name of names) people.push(await join(server, people[0], name));
  return people;
}

export async function startMatch(people) {
  people[0].send({ type: 'start' });
  for (const person of people) await person.until(({ view }) => view?.round === 0);
}

/** The same people, in the first race. */
export async function racing(server, names, settings) {
  const people = await gather(server, names, settings);
  await startMatch(people);
  for (const person of people) person.play('ready');
  for (const person of people) await person.event('race_started');
  return people;
}

export function names({ room }) {
  return room.players.map(({ name }) => name);
}
