// The engine's memory never shrinks, so a leak shows as growth from one equal pass to the next.

import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { Game, Lexicon, LexiconBuilder, WordList, answers, check, narrate, solve, suggest } from 'batamo';

import { assertFails, race, utf8 } from './support.js';

const glue = await import(new URL('wasm/batamo.js', import.meta.resolve('batamo')));
const { memory } = glue.initSync();

/** Far less than a leak of the smallest allocation in each call would take. */
const SLACK = 128 << 10;

function repeat(times, work) {
  for (let done = 0; done < times; done++) work();
}

function growth(times, work) {
  repeat(10, work);
  const before = memory.buffer.byteLength;
  repeat(times, work);
  return memory.buffer.byteLength - before;
}

test('questions, and the errors that they throw, keep nothing', () => {
  const game = race();
  const grown = growth(20_000, () => {
    check('cane', 'animali G');
    answers('A B', { limit: 3, excluding: ['bar'] });
    narrate(game.claim(1, 0, 'cane')[0]);
    assertFails('unknown_card', () => solve('pianeti'));
    assertFails('round_in_progress', () => game.turnCards());
  });
  assert.ok(grown <= SLACK, `${grown} bytes`);
  assert.ok(growth(500, () => suggest('girafa')) <= SLACK);
});

test('free gives the memory back with no help from the garbage collector', () => {
  const save = race().save();
  const grown = growth(2000, () => {
    const list = WordList.fromBytes(utf8('gruffalò\nippogrifo'));
    const lexicon = Lexicon.italian().withWords(['snorlo']);
    const builder = new LexiconBuilder().add(list).add(['snorlo']);
    for (const object of [list, Game.load(save, { lexicon }), lexicon, builder]) object.free();
  });
  assert.ok(grown <= SLACK, `${grown} bytes`);
});

test('the garbage collector frees a game that is dropped, and its lexicon', async () => {
  const index = new LexiconBuilder().add(answers('A', { limit: 2000 }).map(({ word }) => word)).toBytes();
  const pass = async () => {
    repeat(100, () => new Game({ players: 2, lexicon: Lexicon.fromBytes(index) }));
    gc();
    await setTimeout(20);
    return memory.buffer.byteLength;
  };
  const start = memory.buffer.byteLength;
  const onePass = (await pass()) - start;
  assert.ok(onePass > SLACK, 'the passes are large enough to show a leak');
  for (let passes = 0; passes < 15; passes++) await pass();
  assert.ok(memory.buffer.byteLength - start < 5 * onePass);
});

test('a freed object refuses work, and the bundled lexicon is never freed', () => {
  const game = race();
  game.free();
  game.free();
  assertFails('invalid_argument', () => game.view(), /freed/);
  Lexicon.italian().free();
  assert.equal(check('gatto').valid, true);
});
