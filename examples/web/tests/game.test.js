import assert from 'node:assert/strict';

import { Game, displayName } from '../site/batamo/node.js';
import { DESKTOP, dealt, focused, pageTest, piles, press, say, scores, settle, stage, storedGame, text, turnCards } from './support.js';

const ANIMAL_WITH_G = ['animali L A E', 'G N R S'];

for (const [bots, label] of [[1, 'Uno'], [2, 'Due'], [3, 'Tre']]) {
  pageTest(`a whole game against ${bots} is the library's, move for move`, bots === 2 ? DESKTOP : {}, async (page) => {
    await page.getByRole('radio', { name: label }).check();
    await page.getByRole('radio', { name: 'Adulto' }).check();
    await press(page, 'Giochiamo!');

    const twin = new Game({ players: bots + 1, rules: { won_cards_aside: true }, seed: 7 });
    while (twin.view().phase !== 'over') {
      twin.turnCards();
      const { phase, round, seats } = twin.view();
      assert.equal(await turnCards(page), phase);
      if (phase === 'over') break;
      assert.deepEqual(await piles(page), seats.map(({ pile }) => pile.map((card) => (card ? displayName(card) : 'carta coperta'))));

      const move = twin.firstBotMove([null, ...Array(bots).fill('adult')]);
      const answer = twin.solve();
      if (round % 3 === 0 && move) {
        await page.clock.runFor(move.delay_ms);
        twin.claim(round, move.seat, move.word);
      } else if (answer) {
        await say(page, answer.word);
        twin.claim(round, 0, answer.word);
      } else {
        await press(page, 'Passo');
        twin.pass(round);
      }
      await settle(page);
      assert.deepEqual(await scores(page), twin.view().seats.map(({ score }) => score));
    }

    assert.ok(twin.history().some(({ type, seat }) => type === 'cards_won' && seat !== 0), 'a bot won a round');
    assert.equal((await storedGame(page)).save(), twin.save());
    assert.match(await text(page, '#summary'), /Hai vinto!/);
    await press(page, 'Gioca ancora');
    assert.equal(await stage(page), 'between');
    assert.equal((await scores(page)).length, bots + 1);
  });
}

pageTest('a battle is shown step by step', { stored: dealt(['nomi A L E', 'colori B N E', 'T E']) }, async (page) => {
  await press(page, 'Gira le carte');
  const seen = new Set();
  while ((await stage(page)) === 'turning') {
    const fighters = await page.locator('.fighting .name').allTextContents();
    if (fighters.length > 0) seen.add(`${await text(page, '#caption')} ${fighters} ${(await piles(page)).map((pile) => pile.length)}`);
    await page.clock.runFor(100);
  }
  const steps = ['1,1,1', '2,1,1', '2,2,1', '3,2,1', '3,3,1'];
  assert.deepEqual([...seen], steps.map((step) => `Battaglia tra te e Bip! Tu,Bip ${step}`));
  assert.deepEqual(await piles(page), [['nomi', 'carta coperta', 'L'], ['colori', 'carta coperta', 'N'], ['T']]);
  await say(page, 'luna');
  await settle(page);
  assert.deepEqual(await scores(page), [8, 1, 1]);
});

pageTest('a battle with no card left ends the game', { stored: dealt(['nomi', 'colori A']) }, async (page) => {
  assert.equal(await turnCards(page), 'over');
  assert.match(await text(page, '#summary'), /Sarà per la prossima!.*battaglia.*Bip vince/);
});

pageTest('a refusal gives its reason, and a suggestion can be played', { stored: dealt(ANIMAL_WITH_G) }, async (page) => {
  await turnCards(page);
  for (const [word, reason] of [['cane', /Manca la G/], ['gelato', /Non è un animale/], ['gato', /Forse intendevi: gatto/], ['girafa', /Forse intendevi: giraffa/]]) {
    await say(page, word);
    assert.match(await text(page, '#claim-feedback'), reason);
    assert.match(await text(page, '#narration'), reason);
  }
  await press(page, 'giraffa');
  assert.equal(await settle(page), 'between');
  assert.deepEqual(await scores(page), [5, 3]);
});

pageTest('a word that only the dictionary lacks can be made to count', { stored: dealt(ANIMAL_WITH_G) }, async (page) => {
  await turnCards(page);
  const dispute = page.getByRole('button', { name: /Falla valere/ });
  for (const word of ['cane', 'merda', 'sbirullo']) {
    await say(page, word);
    assert.equal(await dispute.count(), 0, word);
  }
  await say(page, 'sgrullofante');
  await dispute.click();
  await settle(page);
  assert.deepEqual(await scores(page), [5, 3]);
  assert.doesNotMatch(await page.content(), /sgrullofante/);
});

pageTest('typed text stays text, and a rude word is not repeated', { stored: dealt(ANIMAL_WITH_G) }, async (page) => {
  await turnCards(page);
  await say(page, '<img src=x onerror=alert(1)>');
  assert.match(await text(page, '#claim-feedback'), /<.*non è una lettera/);
  assert.equal(await page.locator('#claim-feedback p *').count(), 0);
  await say(page, 'a'.repeat(100_000));
  assert.match(await text(page, '#claim-feedback'), /troppo lunga/);
  await say(page, 'merda');
  assert.match(await text(page, '#claim-feedback'), /parolacce/);
  assert.equal(await page.locator('#word').inputValue(), '');
  assert.doesNotMatch((await page.content()) + (await storedGame(page)).save(), /merda/);
  await say(page, '  ');
  assert.equal(await stage(page), 'race');
});

pageTest('hints come one at a time, and the last one wins', { stored: dealt(ANIMAL_WITH_G) }, async (page) => {
  await turnCards(page);
  for (const shown of [/^[^.]* \d+ lettere\.$/, /lettere\. Comincia con \w\.$/, /Comincia con \w\. Prova «.+»\.$/]) {
    await press(page, 'Aiutino');
    assert.match(await text(page, '#hints'), shown);
  }
  await say(page, (await text(page, '#hints')).match(/«(.+)»/)[1]);
  await settle(page);
  assert.deepEqual(await scores(page), [5, 3]);
});

pageTest('the choices reach the game', {}, async (page) => {
  for (const name of [/Lampo/, 'Campione']) await page.getByRole('radio', { name }).check();
  for (const name of [/Perdona/, /parole nuove/]) await page.getByRole('checkbox', { name }).check();
  await press(page, 'Giochiamo!');
  const { max_rounds, forgiving, repeats_banned } = (await storedGame(page)).rules;
  assert.deepEqual([max_rounds, forgiving, repeats_banned], [5, true, true]);
});

pageTest('the forgiving rule takes a slip, and shows the spelling', { stored: dealt(ANIMAL_WITH_G, { rules: { forgiving: true } }) }, async (page) => {
  await turnCards(page);
  await say(page, 'girafa');
  assert.match(await text(page, '#summary'), /Si scrive così: giraffa/);
});

pageTest('a table with no answer is passed, and its cards stay', { stored: dealt(['X A E', 'X B E']) }, async (page) => {
  await turnCards(page);
  assert.equal((await storedGame(page)).solve(), null);
  await press(page, 'Aiutino');
  assert.match(await text(page, '#hints'), /puoi passare/);
  await press(page, 'Passo');
  await settle(page);
  await turnCards(page);
  assert.deepEqual(await piles(page), [['X', 'A'], ['X', 'B']]);
});

pageTest('patient bots speak only when the player passes', { stored: dealt(ANIMAL_WITH_G, { level: 'perfect', patient: true }) }, async (page) => {
  await turnCards(page);
  await page.clock.runFor(600_000);
  assert.equal(await stage(page), 'race');
  await press(page, 'Passo');
  await settle(page);
  assert.deepEqual(await scores(page), [3, 5]);
});

pageTest('a pause and another view stop the bots, who then go on', { stored: dealt(ANIMAL_WITH_G, { level: 'champion' }) }, async (page) => {
  await press(page, 'Gira le carte');
  await page.getByRole('link', { name: 'Regole' }).click();
  await page.locator('#regole').waitFor();
  await page.clock.runFor(600_000);
  await page.getByRole('link', { name: 'Gioca' }).click();
  await press(page, 'Riprendi');

  const { delay_ms } = (await storedGame(page)).botMove(1, 'champion');
  await page.clock.runFor(delay_ms - 100);
  await press(page, 'Pausa');
  await page.clock.runFor(600_000);
  await press(page, 'Riprendi');
  await page.locator('#word').fill('gat');
  await page.clock.runFor(100);
  assert.equal(await stage(page), 'collecting');
  await settle(page);
  assert.deepEqual(await scores(page), [3, 5]);
  assert.equal(await focused(page), 'summary', 'the rest of the word must not turn the next cards');
});

pageTest('a new game leaves nothing of the old one running', { stored: dealt(ANIMAL_WITH_G, { level: 'perfect' }) }, async (page) => {
  await press(page, 'Gira le carte');
  await press(page, 'Nuova partita');
  await press(page, 'Giochiamo!');
  await page.clock.runFor(600_000);
  assert.equal(await stage(page), 'between');
  assert.deepEqual(await piles(page), [[], []]);
});
