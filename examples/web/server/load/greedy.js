// The costliest client that the limits allow, in a process of its own. It keeps many rooms busy with claims of junk
// transcripts, and pastes the largest themes of verbs, which bring all their forms.

import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

import { answers } from '../../site/batamo/node.js';
import { LIMITS } from '../limits.js';
import { seatPerson } from './family.js';

const port = Number(process.argv[2]);
/** One room of the address is the quiet one. */
const CLAIMING_ROOMS = LIMITS.roomsPerAddress - LIMITS.newThemes - 1;
const TRANSCRIPTS = 32;
const AT_ONCE = LIMITS.messageBurst - 5;

const verbs = answers('R E', { limit: 20_000 })
  .map(({ word }) => word)
  .filter((word) => /[aei]re$/.test(word));

function junk() {
  const syllables = ['ga', 'tto', 'ri', 'ne', 'pa', 'sco', 'lu', 'me'];
  const word = () => Array.from({ length: 4 }, () => syllables[randomInt(syllables.length)]).join('');
  return `${word()}z ${word()}`;
}

async function prepareClaims() {
  const options = { card_ms: 0, patient: true };
  const rules = { forgiving: true, deck: ['Q', 'Q', 'Q', 'Q'] };
  const person = await seatPerson(port, 'new', { type: 'create', name: 'Ada', settings: { rules, options } });
  person.send({ type: 'start' });
  person.play({ type: 'ready', round: 0 });
  await person.until(({ phase }) => phase === 'race');
  const claim = () =>
    person.play({ type: 'claim', round: 1, spoken: true, words: Array.from({ length: TRANSCRIPTS }, junk) });
  return () => {
    for (let sent = 0; sent < AT_ONCE; sent += 1) claim();
    setInterval(claim, 1000 / LIMITS.messagesPerSecond + 5);
  };
}

/** @param {number} offset So that each room's words are others. */
async function prepareThemes(offset) {
  const person = await seatPerson(port, 'new', { type: 'create', name: 'Ada' });
  return async () => {
    for (let first = offset; ; first += 1) {
      const words = verbs.slice(first, first + LIMITS.themeWords);
      person.send({ type: 'settings', settings: { own_theme: { name: 'verbi', words } } });
      await sleep(61_000);
    }
  };
}

process.on('disconnect', () => process.exit());
/** @type {(() => void)[]} */
const starts = [];
for (let room = 0; room < LIMITS.newThemes; room += 1) starts.push(await prepareThemes(room));
for (let room = 0; room < CLAIMING_ROOMS; room += 1) starts.push(await prepareClaims());
process.send?.('ready');
process.once('message', () => starts.forEach((start) => start()));
