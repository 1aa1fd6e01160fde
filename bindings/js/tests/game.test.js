import assert from 'node:assert/strict';
import test from 'node:test';

import { Game, Lexicon, LexiconBuilder, check, describe, displayName, explain, narrate, simulate } from 'batamo';

import { assertFails, race } from './support.js';

function playRound(game, bots) {
  game.turnCards();
  if (game.outcome) return;
  const move = game.firstBotMove(bots);
  if (move) assert.equal(game.claim(move.round, move.seat, move.word)[0].type, 'word_accepted');
  else game.pass(game.round);
}

test('a game that is reloaded after every round plays as one that is not', () => {
  const bots = ['child', 'adulto', 'champion'];
  const straight = new Game({ players: 3, rules: { won_cards_aside: true, repeats_banned: true }, seed: 7 });
  let reloaded = Game.load(straight.save());
  while (!straight.outcome) {
    playRound(straight, bots);
    playRound(reloaded, bots);
    reloaded = Game.load(JSON.stringify(JSON.parse(reloaded.save()), null, 2));
  }
  assert.ok(straight.round > 5);
  assert.deepEqual(reloaded.history(), straight.history());
});

test('a seed is a number, a bigint or a decimal string, and random without one', () => {
  const dealt = (seed) => new Game({ players: 2, seed }).save();
  assert.deepEqual([dealt(7n), dealt('7')], [dealt(7), dealt(7)]);
  assert.equal(JSON.parse(dealt(2n ** 64n - 1n)).seed, '18446744073709551615');
  assert.notEqual(dealt(), dealt());
});

test('a claim takes a word or its transcriptions, and the host can pass or award', () => {
  assert.equal(race().claim(1, 0, 'cane')[0].mistake.reason, 'missing_letters');
  assert.equal(race().claim(1, 0, ['matto', 'gatto'])[0].word, 'gatto');
  assert.deepEqual(race().pass(1), [{ type: 'round_passed', cards: 2 }]);
  assert.deepEqual(race().award(1, 1)[1], { type: 'cards_won', seat: 1, cards: 2 });
});

test('the first bot is the one with the least delay, and never sits at a person’s seat', () => {
  const game = race();
  const moves = [0, 1].map((seat) => game.botMove(seat, 'perfect'));
  assert.deepEqual(game.firstBotMove([null, 'perfect']), moves[1]);
  assert.deepEqual(game.firstBotMove(['perfect', 'perfect']), moves.sort((a, b) => a.delay_ms - b.delay_ms)[0]);
  assert.equal(game.firstBotMove([null, null]), null);
});

test('hints lead to a word that wins', () => {
  const game = race();
  assert.deepEqual(game.hints().map((hint) => hint.type), ['length', 'first_letter', 'word']);
  assert.ok(check(game.hints()[2].word, game.challenge).valid);
  game.pass(1);
  assert.deepEqual([game.hints(), game.solve(), game.challenge, game.players], [[], null, null, 2]);
});

test('a game suggests only what would win under its rules', () => {
  const game = race({ hands: ['animali animali A', 'G G T'], rules: { repeats_banned: true } });
  assert.equal(game.suggest('girafa')[0].word, 'giraffa');
  game.claim(1, 0, 'giraffa');
  game.turnCards();
  assert.ok(game.suggest('girafa').every(({ word }) => word !== 'giraffa'));
});

test('a dry run follows the house rules, which cover an awarded word, and changes nothing', () => {
  const game = race({ hands: ['animali animali A', 'G G T'], rules: { repeats_banned: true, one_try: true } });
  assert.equal(game.award(1, 0, 'giraffa')[0].word, 'giraffa');
  assertFails('round_over', () => game.judge('gatto'));
  game.turnCards();
  const before = game.save();
  assert.deepEqual([game.judge('giraffe').reason, game.judge('Gatti')], ['repeated', check('Gatti', 'animali G')]);
  assert.equal(game.save(), before);
});

test('a game says whether its table has an answer', () => {
  assert.deepEqual([race().hasAnswer(), race({ lexicon: new LexiconBuilder().build() }).hasAnswer()], [true, false]);
});

test('a game plays by starts-with, and its challenge carries the rule', () => {
  const game = race({ rules: { starts_with: true } });
  assert.deepEqual([game.judge('tigre').reason, check('tigre', game.challenge).reason], Array(2).fill('wrong_initial'));
});

test('a check against a game’s challenge follows its house rules, unless an option overrides them', () => {
  const { challenge } = race({ hands: ['R', 'E'], rules: { vulgar_words: true, proper_nouns: false } });
  assert.deepEqual([check('merda', challenge).valid, check('Firenze', challenge).reason], [true, 'proper_noun']);
  assert.equal(check('merda', challenge, { vulgar_words: false }).reason, 'vulgar');
  assert.equal(check('Firenze', challenge, { proper_nouns: true }).valid, true);
});

test('a word is disputable if only the dictionaries object to it', () => {
  assert.deepEqual(['gruffalò', 'cane', 'gatto'].map((word) => race().isDisputable(word)), [true, false, false]);
});

test('a game keeps its lexicon, and a load tells if it has another', () => {
  const lexicon = Lexicon.italian().withWords(['gruffalò'], 'animals');
  const game = race({ lexicon });
  assert.deepEqual([Game.load(game.save(), { lexicon }).lexiconChanged, Game.load(game.save()).lexiconChanged], [
    false,
    true,
  ]);
  lexicon.free();
  assert.equal(game.claim(1, 0, 'gruffalo')[0].word, 'gruffalò');
});

test('plain data is put into words', () => {
  const game = race();
  assert.equal(describe(game.challenge), describe('animali G'));
  assert.match(describe('animali G', 'en'), /animal.*G/);
  assert.equal(explain(game.claim(1, 0, 'cane')[0].mistake), 'Manca la G.');
  assert.equal(explain(check('cane', 'G'), 'en'), 'It lacks the letter G.');
  assert.equal(explain({ type: 'first_letter', letter: 'G' }), 'Quella parola comincia con la G.');
  assert.equal(explain({ ending: 'round_cap', winners: [0], scores: [3, 1] }, 'en'), 'That was the last round.');
  assert.deepEqual(['cities', 'g', 'child'].map((name) => displayName(name)), ['città', 'G', 'bambino']);
});

test('an event is narrated to its listener', () => {
  const event = { type: 'cards_won', seat: 1, cards: 4 };
  assert.equal(narrate(event), 'Giocatore 2 prende 4 carte.');
  assert.equal(narrate(event, { names: ['Ada', 'Leo'], language: 'en' }), 'Leo takes 4 cards.');
  assert.equal(narrate(event, { listener: 1 }), 'Hai preso 4 carte.');
});

test('a simulation follows its seed and its bots', () => {
  const options = { bots: ['child', 'perfect'], games: 20, rules: { won_cards_aside: true }, seed: 1 };
  assert.deepEqual(simulate(options).wins, [0, 20]);
  assert.deepEqual(simulate(options), simulate(options));
  assert.notDeepEqual(simulate({ ...options, seed: 2 }), simulate(options));
});
