// The clock is stopped, and moves only by what each piece of work says that it costs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';

import { Lexicon, answers } from '../../site/batamo/node.js';
import { Allowance } from '../allowance.js';
import { LIMITS } from '../limits.js';
import { choose } from '../settings.js';
import { Turns, inOneStep } from '../turns.js';
import { comeBack, create, serveRooms, stopClock } from './support.js';

/** Turns, with a record of whose each step was. */
function watchedTurns(t) {
  const clock = stopClock(t);
  const turns = new Turns();
  const steps = [];
  function* job(name, ms, count) {
    for (let step = 0; step < count; step += 1) {
      if (step > 0) yield;
      clock.now += ms;
      steps.push(name);
    }
  }
  return {
    steps,
    add: (payers, name, ms, count = 1) => turns.add(payers, job(name, ms, count)),
    async until(count) {
      while (steps.length < count) await nextTurn();
    },
  };
}

const countOf = (name, steps) => steps.filter((step) => step === name).length;

test('a quiet room is served next, however much work the other rooms of its address have waiting', async (t) => {
  const { steps, add, until } = watchedTurns(t);
  const school = {};
  for (let rooms = 0; rooms < 30; rooms += 1) add([school, {}, {}], 'costly', 95, 3);
  await until(30);
  add([school, {}, {}], 'ping', 1);
  await until(91);
  assert.equal(steps.indexOf('ping'), 30);
});

test('a room that has rested since a costly step is not held up for it', async (t) => {
  const { steps, add, until } = watchedTurns(t);
  const [school, quiet] = [{}, {}];
  add([school, quiet], 'claim', 20);
  for (let rooms = 0; rooms < 30; rooms += 1) add([school, {}], 'costly', 5, 4);
  await until(31);
  add([school, quiet], 'ping', 1);
  await until(122);
  assert.equal(steps.indexOf('ping'), 31);
});

test('time is shared, not messages, and more rooms or connections buy no more of it', async (t) => {
  const { steps, add, until } = watchedTurns(t);
  const [greedy, room] = [{}, {}];
  for (let connections = 0; connections < 10; connections += 1) {
    add([greedy, connections % 2 ? room : {}, {}], 'costly', 50, 1);
  }
  add([{}, {}, {}], 'cheap', 5, 100);
  await until(110);
  assert.equal(countOf('cheap', steps.slice(0, 55)), 50);
});

test('a long idleness saves up no time, and a long use is not held against anyone', async (t) => {
  const { steps, add, until } = watchedTurns(t);
  const [school, idle] = [{}, {}];
  add([idle], 'idle', 1);
  add([school], 'school', 10, 100);
  await until(101);
  add([idle], 'idle', 10, 10);
  add([school], 'school', 10, 10);
  await until(121);
  assert.ok(countOf('school', steps.slice(101, 105)) >= 1);
});

test('a job that fails is logged, and the next is done', async (t) => {
  const log = t.mock.method(console, 'error', () => {});
  const [turns, payers] = [new Turns(), [{}]];
  turns.add(
    payers,
    inOneStep(() => assert.fail('a bug')),
  );
  await new Promise((done) => turns.add(payers, inOneStep(done)));
  assert.match(log.mock.calls[0].arguments[0], /a bug/);
});

const VERBS = answers('R E', { limit: 5000 })
  .map(({ word }) => word)
  .filter((word) => word.endsWith('are'))
  .slice(0, 60);

/** A server on which a theme is never finished, until the test says so. */
async function amidATheme(t) {
  const server = await serveRooms(t, { limits: { themeWords: 1e6, messageBytes: 1e7 } });
  const [ada, leo] = [await create(server), await create(server, 'Leo')];
  const pieces = t.mock.method(Lexicon.prototype, 'withTheme');
  ada.send({ type: 'settings', settings: { own_theme: { name: 'verbi', words: Array(2000).fill('arpa') } } });
  while (pieces.mock.callCount() === 0) await nextTurn();
  return { server, ada, leo, pieces };
}

test('another room is answered while a theme is built, and its host’s next message waits for it', async (t) => {
  const { ada, leo, pieces } = await amidATheme(t);
  ada.send({ type: 'start' });
  await leo.settled();
  assert.ok(pieces.mock.callCount() < 20, `${pieces.mock.callCount()} of 200 steps`);
  assert.equal((await ada.until(({ view }) => view !== null)).room.settings.own_theme.name, 'verbi');
});

test('a theme is dropped if its host moves to another window meanwhile', async (t) => {
  const { server, ada } = await amidATheme(t);
  const again = await comeBack(server, ada);
  await again.send({ type: 'start' }).until(({ view }) => view !== null);
  assert.equal((await again.settled()).room.settings.own_theme, null);
});

test('a theme that is built in steps is the one that a single call builds', () => {
  const own_theme = { name: 'verbi', singular: 'un verbo', words: [...VERBS, 'arpa', 'arpe', 'ghirondone', VERBS[0]] };
  const steps = choose({ own_theme }, { limits: LIMITS, newThemes: Allowance.perMinute(1) });
  let step = steps.next();
  while (!step.done) step = steps.next();
  const { lexicon } = step.value;
  assert.equal(VERBS.length, 60);
  assert.equal(
    lexicon.fingerprint(),
    Lexicon.italian().withTheme('verbi', own_theme.words, { singular: 'un verbo' }).fingerprint(),
  );
});
