// The data that the Rust library and the Python package are tested on too.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';

import { Game, Lexicon, Match, check, narrate } from 'batamo';

import { assertFails, fromCheckout, inCheckout } from './support.js';

test('every case gets its verdict', () => {
  const lines = fromCheckout('tests/data/cases.tsv').split('\n');
  const cases = lines.filter((line) => line && !line.startsWith('#') && !line.includes('--')).slice(1);
  assert.ok(cases.length > 90);
  const wrong = cases.filter((line) => {
    const [input, cards, expected] = line.split('\t');
    const verdict = check(input, cards);
    if (expected === '+') return !verdict.valid;
    return expected === '!' ? verdict.valid : expected !== (verdict.valid ? verdict.word : `!${verdict.reason}`);
  });
  assert.deepEqual(wrong, []);
});

const playthroughs = JSON.parse(fromCheckout('tests/data/playthroughs.json'));
assert.ok(playthroughs.length >= 5);

/** These two keys follow the dictionaries. */
const withoutLexicon = (save) => ({ ...save, lexicon: null, checksum: null });

for (const { name, seed, players, hands, rules, deal, moves, view, save } of playthroughs) {
  test(`golden playthrough: ${name}`, () => {
    const game = new Game({ ...(hands ? { hands } : { players }), rules, seed });
    assert.deepEqual(game.history().map((event) => event.seat), deal);
    for (const { action, events, error } of moves) {
      if (error) assertFails(error, () => game.apply(action));
      else assert.deepEqual(game.apply(action), events);
      for (const event of events ?? []) assert.match(narrate(event), /\w.*[.!]$/);
    }
    assert.deepEqual(game.view(), view);
    assert.deepEqual(game.rules, rules);
    assert.deepEqual(withoutLexicon(JSON.parse(game.save())), withoutLexicon(save));
    assert.equal(Game.load(JSON.stringify(save)).save(), game.save());
  });
}

const matches = JSON.parse(fromCheckout('tests/data/matches.json'));
assert.ok(matches.length >= 4);

for (const { name, setup, steps, view } of matches) {
  test(`golden match: ${name}`, () => {
    const match = new Match(setup, 0);
    assert.deepEqual(match.setup(), setup);
    for (const { at, input, events, error, deadline } of steps) {
      if (error) assertFails(error, () => match.apply(input, at));
      else assert.deepEqual(input ? match.apply(input, at) : match.tick(at), events);
      assert.equal(match.deadline, deadline);
    }
    assert.deepEqual(match.view(), view);
  });
}

test('every stored match opens, and accounts for every card', () => {
  for (const name of ['page-0.1', 'terminal-0.1', 'match-1-held', 'match-1-result', 'match-1-vote']) {
    const view = Match.load(fromCheckout(`tests/fixtures/saves/${name}.json`), 0).view();
    assert.equal(view.seats.reduce((cards, seat) => cards + seat.score, view.on_table), view.total_cards);
    assert.ok(view.round > 0);
  }
});

test('the save of format 1 resumes in mid-race, with its 64-bit seed', () => {
  const save = fromCheckout('tests/fixtures/saves/version-1.json');
  const game = Game.load(save);
  assert.deepEqual([game.round, game.view().phase], [4, 'race']);
  assert.deepEqual(withoutLexicon(JSON.parse(game.save())), withoutLexicon(JSON.parse(save)));
  assert.equal(JSON.parse(game.save()).seed, '18446744073709551615');
  assertFails('player_out', () => game.claim(4, 1, game.solve().word));
  assert.equal(game.claim(4, 0, game.solve().word)[0].type, 'word_accepted');
});

test('the bundled lexicon is the committed index', () => {
  const opened = Lexicon.fromBytes(readFileSync(inCheckout('dictionaries/italian.idx')));
  assert.equal(opened.fingerprint(), Lexicon.italian().fingerprint());
  assert.equal(opened.check('Gatti', 'animali G').word, 'gatti');
});
