// Four people in a room, who play without end at a brisk human pace. In each race one says a wrong word, and then one
// a right word. They take turns, so the first message after a claim is its answer.

/** @import { MatchInput, MatchView } from '../../site/batamo/types.js' */

import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

import WebSocket from 'ws';

import { solve } from '../../site/batamo/node.js';

/** @typedef {(kind: 'refused' | 'held' | 'won', ms: number) => void} Recorder */

const NAMES = ['Ada', 'Leo', 'Mia', 'Ugo'];
/** The cards wait for everyone, so that the people keep in step even on an overloaded machine. */
const SETTINGS = { options: { turn_after_ms: null } };
const THINKING_MS = { least: 1000, most: 4000 };

function think() {
  return sleep(randomInt(THINKING_MS.least, THINKING_MS.most));
}

class Person {
  code = '';
  /** @type {MatchView | null} */
  view = null;

  /** @param {string} url */
  constructor(url) {
    this.socket = new WebSocket(url);
    this.socket.on('message', (data) => {
      const message = JSON.parse(String(data));
      if (message.type === 'error') throw new Error(`the server refused a message: ${message.code}`);
      if (message.type === 'seated') this.code = message.code;
      else this.view = message.view;
    });
  }

  /** @param {object} message */
  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** @param {Partial<MatchInput>} input */
  play(input) {
    this.send({ type: 'input', input });
  }

  /** @param {(view: MatchView) => boolean} isWanted */
  async until(isWanted) {
    while (!this.view || !isWanted(this.view)) await once(this.socket, 'message');
    return this.view;
  }

  /**
   * @param {object} message
   * @returns {Promise<number>} How long the answer took.
   */
  async timeAnswer(message) {
    const start = performance.now();
    this.send(message);
    await once(this.socket, 'message');
    return performance.now() - start;
  }

  /**
   * @param {number} round
   * @param {string} word
   */
  claim(round, word) {
    return this.timeAnswer({ type: 'input', input: { type: 'claim', round, words: [word] } });
  }
}

/**
 * @param {number} port
 * @param {string} target A room's code, or `new`.
 * @param {object} firstMessage
 */
export async function seatPerson(port, target, firstMessage) {
  const person = new Person(`ws://127.0.0.1:${port}/rooms/${target}`);
  await once(person.socket, 'open');
  await person.timeAnswer(firstMessage);
  return person;
}

/** @param {number} port */
export async function gatherFamily(port) {
  /** @type {Person[]} */
  const family = [];
  for (const name of NAMES) {
    const code = family[0]?.code;
    const firstMessage = code ? { type: 'join', name } : { type: 'create', name, settings: SETTINGS };
    family.push(await seatPerson(port, code ?? 'new', firstMessage));
  }
  return family;
}

/** @param {Person[]} family */
function anyOf(family) {
  return /** @type {Person} */ (family[randomInt(family.length)]);
}

/**
 * @param {Person[]} family
 * @param {(view: MatchView) => boolean} isWanted
 */
async function allSee(family, isWanted) {
  const [view] = await Promise.all(family.map((person) => person.until(isWanted)));
  return /** @type {MatchView} */ (view);
}

/**
 * @param {Person[]} family
 * @param {MatchView} view
 * @param {Recorder} record
 */
async function race(family, { round, challenge }, record) {
  const word = challenge && solve(challenge)?.word;
  await think();
  if (!word) return family.forEach((person) => person.play({ type: 'pass', round }));
  // A misspelling, so that the server also looks for suggestions.
  record('refused', await anyOf(family).claim(round, `${word}qz`));
  await think();
  const winner = anyOf(family);
  const start = performance.now();
  record('held', await winner.claim(round, word));
  await winner.until(({ phase }) => phase !== 'race');
  record('won', performance.now() - start);
}

/**
 * @param {Person[]} family
 * @param {Recorder} record
 */
export async function playForever(family, record) {
  for (;;) {
    family[0]?.send({ type: 'start' });
    let view = await allSee(family, ({ round }) => round === 0);
    while (view.phase !== 'over') {
      const played = view.round;
      for (const person of family) person.play({ type: 'ready', round: played });
      view = await allSee(family, ({ round, phase }) => round > played && phase !== 'turning');
      if (view.phase === 'race') await race(family, view, record);
      view = await allSee(family, ({ phase }) => phase === 'waiting' || phase === 'over');
    }
  }
}
