import assert from 'node:assert/strict';
import test from 'node:test';

import { Lexicon, Match, checkName, narrate } from 'batamo';

import { assertFails, raceOfPeople } from './support.js';

const types = (events) => events.map((event) => event.type);
const BOTS = [{ name: 'Bip', bot: 'adult' }, { name: 'Zeta', bot: 'champion' }];

test('a match that is reloaded at every deadline, on another clock, plays as one that is not', () => {
  const straight = new Match({ players: BOTS, rules: { max_rounds: 5 }, seed: 2n ** 64n - 1n }, 0);
  let reloaded = new Match(straight.setup(), 1000);
  while (!straight.isOver) {
    const now = straight.deadline;
    assert.equal(reloaded.deadline, now + 1000);
    const events = straight.tick(now);
    assert.deepEqual(reloaded.tick(now + 1000), events);
    for (const event of events) assert.match(narrate(event, { names: straight.names }), /\w/);
    reloaded = Match.load(reloaded.save(), now + 1000);
  }
  assert.deepEqual([reloaded.view(), reloaded.deadline, reloaded.view().round], [straight.view(), null, 5]);
});

test('a match without a seed is random, and its setup plays it again', () => {
  const [first, second] = [1, 2].map(() => new Match({ players: BOTS }, 0));
  assert.notEqual(first.setup().seed, second.setup().seed);
  assert.equal(new Match(first.setup(), 0).save(), first.save());
});

test('a time may have a fraction, and must be given', () => {
  const match = new Match({ players: [{ name: 'Ada' }, BOTS[0]], options: { turn_after_ms: 50 } }, 100.9);
  assert.equal(match.deadline, 150);
  for (const now of [undefined, -1, NaN, '7', new Date()]) {
    assertFails('invalid_argument', () => match.tick(now), /now/);
  }
  assert.ok(types(match.tick(Date.now())).includes('round_started'));
});

test('a refusal is only for the speaker, and a vote can overturn it', () => {
  const match = raceOfPeople();
  const events = match.apply({ type: 'claim', round: 1, seat: 0, words: ['gruffalò'] }, 10);
  assert.deepEqual(events.map(({ type, to }) => [type, to]), [['word_refused', [0]], ['word_missed', [1]]]);
  assert.deepEqual([match.view(0).you.disputable, match.view(1).you.disputable], ['gruffalò', null]);
  assert.equal(match.view().you, null);
  match.apply({ type: 'dispute', round: 1, seat: 0 }, 20);
  match.apply({ type: 'vote', round: 1, seat: 1, accept: true }, 30);
  assert.deepEqual([match.view().result.winner, match.view().result.word], [0, 'gruffalò']);
});

test('a spoken claim is heard', () => {
  const match = raceOfPeople();
  const say = (text) => types(match.apply({ type: 'claim', round: 1, seat: 0, words: [text], spoken: true }, 10));
  assert.deepEqual(say('ora ci penso'), ['no_claim_heard']);
  assert.equal(say('ehm... la giraffa!')[0], 'word_accepted');
});

test('an input that is refused changes nothing, and is explained to the player', () => {
  const match = raceOfPeople({ options: { card_ms: 0, time_limit_ms: 5000 } });
  const before = [match.save(), match.deadline];
  assertFails('no_vote', () => match.apply({ type: 'vote', round: 1, seat: 0, accept: true }, 10));
  assertFails('invalid_argument', () => match.apply({ type: 'win', seat: 0 }, 10), /win/);
  const isBilingual = (error) => error.explain() !== error.explain('en');
  assert.throws(() => match.apply({ type: 'pass', round: 1, seat: 7 }, 10), isBilingual);
  assert.deepEqual([match.save(), match.deadline], before);
});

test('names are tidied or refused, alone or in a setup', () => {
  assert.equal(checkName('  Ada '), 'Ada');
  assertFails('bad_name', () => checkName(''));
  assertFails('rude_name', () => checkName('stronzo'));
  assertFails('duplicate_name', () => new Match({ players: [{ name: 'Ada' }, { name: 'Ada' }] }, 0));
  assertFails('bad_option', () => new Match({ players: BOTS, options: { bot_speed: 1 } }, 0), /bot_speed/);
});

test('a save with an own theme needs its lexicon, and one with other words says so', () => {
  const lexicon = Lexicon.italian().withTheme('strumenti', ['violino']);
  const save = raceOfPeople({ hands: ['strumenti A', 'V B'], lexicon }).save();
  assertFails('unknown_theme', () => Match.load(save, 0), /strumenti/);
  assert.equal(Match.load(save, 0, { lexicon }).lexiconChanged, false);
  assert.equal(Match.load(raceOfPeople().save(), 0, { lexicon }).lexiconChanged, true);
});

test('a freed match refuses work, and has no deadline', () => {
  const match = new Match({ players: BOTS }, 0);
  match.free();
  assertFails('invalid_argument', () => match.tick(1), /freed/);
  assert.equal(match.deadline, null);
});

test('the host seats a newcomer, awards and skips, and the record tells of it', () => {
  const options = { card_ms: 0, result_ms: 0, turn_after_ms: 0 };
  const match = new Match({ players: [{ name: 'Ada' }, BOTS[0]], hands: ['animali M A', 'G R A'], options }, 0);
  assertFails('seat_taken', () => match.giveSeat({ seat: 0, name: 'Leo' }, 0), /./);
  assert.equal(narrate(match.giveSeat({ seat: 1, name: 'Leo' }, 0).at(-1), { language: 'en' }), 'Leo takes a seat.');
  assert.equal(match.deadline, null);
  assert.equal(match.award({ round: 1, seat: 1, word: 'gatto' }, 2000.5)[0].type, 'round_awarded');
  assertFails('round_over', () => match.award({ round: 1, seat: 0 }, 2100), /./);
  assert.equal(match.skip({ round: 2 }, 3000)[0].type, 'round_passed');
  assert.equal(match.award({ round: 3, seat: 0, word: null }, 3500)[0].type, 'round_given');

  const { rounds, seats } = Match.load(match.save(), 0).record();
  assert.deepEqual(rounds.map((round) => round.winner), [1, null, 0, null]);
  assert.deepEqual([seats[1].name, seats[1].fastest], ['Leo', { round: 1, word: 'gatto', at_ms: 2000 }]);
});
