// What the table shows: battles, endings and small screens.

import assert from 'node:assert/strict';

import { Game } from '../site/batamo/node.js';
import {
  ABOVE_A_KEYBOARD, PHONE, assertInSight, dealt, pageTest, piles, press, reload, resize, say, scores,
  settle, stage, text, turnCards,
} from './support.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

pageTest('a battle is shown step by step, and the counts follow', { stored: dealt(['nomi A L E', 'colori B N E', 'T E']) }, async (page) => {
  await press(page, 'Gira le carte');
  const seen = new Set();
  while ((await stage(page)) === 'turning') {
    const fighters = await page.locator('.fighting .name').allTextContents();
    const heights = (await piles(page)).map((pile) => pile.length);
    if (fighters.length > 0) seen.add(`${await text(page, '#caption')} ${fighters} ${heights}`);
    assert.equal(parseInt((await text(page, '#on-table')) || '0'), sum(heights));
    assert.equal(sum(await scores(page)) + sum(heights), 10);
    await page.clock.runFor(200);
  }
  assert.deepEqual([...seen], ['1,1,1', '2,1,1', '2,2,1', '3,2,1'].map((step) => `Battaglia tra te e Bip! Tu,Bip ${step}`));
  assert.deepEqual(await piles(page), [['nomi', 'carta coperta', 'L'], ['colori', 'carta coperta', 'N'], ['T']]);
  await say(page, 'luna');
  assert.deepEqual(await scores(page), [8, 1, 1]);
});

pageTest('a game that ends in a battle keeps its cards on show, and says whose they are', { stored: dealt(['nomi', 'colori A B E']) }, async (page) => {
  assert.equal(await turnCards(page), 'over');
  for (const next of [reload, () => {}]) {
    const heights = (await piles(page)).map((pile) => pile.length);
    assert.equal(sum(await scores(page)) + sum(heights), 5);
    assert.ok(await page.locator('.pile .card').last().isVisible());
    assert.match(await text(page, '#summary'), new RegExp(`Vince Bip!.*battaglia.*${sum(heights)} carte sul tavolo non vanno a nessuno`));
    await next(page);
  }
});

/** One bot, the short game and the seed 6, up to the round whose battle nobody has the cards for. */
function beforeTheLastBattle() {
  const game = new Game({ players: 2, rules: { won_cards_aside: true }, seed: 6 });
  while (game.round < 23) {
    game.turnCards();
    game.award(game.round, 0);
  }
  return JSON.stringify({ save: game.save(), level: 'child', patient: false });
}

pageTest('a real deal that ends in a battle shows it, and all 54 cards at every moment', { stored: beforeTheLastBattle() }, async (page) => {
  await press(page, 'Gira le carte');
  const captions = new Set();
  do {
    await page.clock.runFor(200);
    captions.add(await text(page, '#caption'));
    assert.equal(sum(await scores(page)) + (await piles(page)).flat().length, 54);
  } while ((await stage(page)) !== 'over');
  assert.ok(captions.has('Battaglia tra te e Bip!'));
  assert.deepEqual(await scores(page), [50, 0]);
  assert.match(await text(page, '#summary'), /Le 4 carte sul tavolo non vanno a nessuno/);
});

pageTest('the last round stays under the ending', { stored: dealt(['animali', 'G']) }, async (page) => {
  await turnCards(page);
  await say(page, 'giraffa');
  await page.clock.runFor(600_000);
  assert.equal(await stage(page), 'over');
  assert.match(await text(page, '#summary'), /Hai vinto!.*L’ultimo turno.*giraffa/);
});

for (const hands of [['animali L', 'G N'], ['animali L', 'G N', 'Z E', 'Q S']]) {
  const options = { stored: dealt(hands, { patient: true }), ...PHONE };
  pageTest(`above a keyboard, ${hands.length} cards stay in sight with the field and each reply`, options, async (page) => {
    await turnCards(page);
    await resize(page, ABOVE_A_KEYBOARD.viewport);
    for (const word of ['cane', 'girafa', 'Genova', 'sgrullofante']) {
      await say(page, word);
      await assertInSight(page, '#seats', '#caption', '#word', '#claim-feedback');
    }
    await press(page, 'Aiutino');
    await assertInSight(page, '#seats', '#caption', '#word', '#hints');
    await say(page, 'gatto');
    await settle(page);
    await assertInSight(page, '#summary', '#turn');
  });
}
