// The referee's piles against the library's own games. No browser is needed.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Game } from '../site/batamo/node.js';
import { emptyPiles, fightersIn, nextSeat, readPiles, topCards, withCard, withPlayers, withoutTop } from '../site/js/referee/piles.js';

/** Every round of a game that reaches a race: the cards in the order that they were turned, and the piles' tops. */
function* roundsOf(players, seed) {
  const game = new Game({ players, seed, rules: { won_cards_aside: true } });
  while (!game.outcome) {
    const turned = game.turnCards().filter(({ type }) => type === 'card_turned');
    if (game.outcome) break;
    // The library's first player changes from round to round, and the referee's piles are in the order of play.
    const order = turned.slice(0, players).map(({ seat }) => seat);
    const { seats } = game.view();
    yield { turned: turned.map(({ seat, card }) => ({ seat: order.indexOf(seat), card })), tops: order.map((seat) => seats[seat].pile.at(-1)) };
    game.award(game.round, seed % players);
  }
  game.free();
}

for (const players of [2, 3, 4]) {
  test(`the cards of 200 games of ${players} end where the library has them, mis-taps and all`, () => {
    let repeatedBattles = 0;
    for (let seed = 0; seed < 200; seed += 1) {
      for (const { turned, tops } of roundsOf(players, seed)) {
        let piles = emptyPiles(players);
        for (const { seat, card } of turned) {
          assert.equal(nextSeat(piles), seat);
          for (const misTap of ['Z', 'colors']) assert.deepEqual(withoutTop(withCard(piles, misTap), seat), piles);
          piles = withCard(piles, card);
        }
        assert.deepEqual([topCards(piles), fightersIn(piles), nextSeat(piles)], [tops, [], undefined]);
        assert.deepEqual(withPlayers(piles, players), piles);
        if (piles.some((pile) => pile.length > 2)) repeatedBattles += 1;
      }
    }
    assert.ok(repeatedBattles > 10, `${repeatedBattles} rounds had more than one battle`);
  });
}

test('whatever else is stored gives an empty table', () => {
  for (const kept of [null, 3, {}, { piles: [[]] }, { piles: ['A', 'B'] }, { places: [null, 7] }, { piles: [[], [], [], [{}]] }]) {
    assert.deepEqual(readPiles(kept, ['A', 'B']), emptyPiles(4));
  }
});
