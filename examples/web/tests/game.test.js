import assert from 'node:assert/strict';

import { Game, displayName } from '../site/batamo/node.js';
import {
  DESKTOP, dealt, focused, follow, openSetup, pageTest, piles, press, say, scores, settle, stage, startGame,
  storedMatch, storedText, text, turnCards,
} from './support.js';

const ANIMAL_WITH_G = ['animali L A E', 'G N R S'];

for (const [bots, label] of [[1, 'Uno'], [2, 'Due'], [3, 'Tre']]) {
  pageTest(`a whole game against ${bots} is the library's, move for move`, bots === 2 ? DESKTOP : {}, async (page) => {
    await page.getByRole('radio', { name: label }).check();
    await page.getByRole('radio', { name: 'Adulto' }).check();
    await startGame(page);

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
    assert.deepEqual((await storedMatch(page)).view().outcome, twin.outcome);
    assert.match(await text(page, '#summary h2'), twin.outcome.winners.includes(0) ? /Hai vinto|Pareggio/ : /Vinc/);
    await press(page, 'Gioca ancora');
    assert.equal(await stage(page), 'waiting');
    assert.equal((await scores(page)).length, bots + 1);
  });
}

pageTest('a refusal gives its reason, and a suggestion can be played', { stored: dealt(ANIMAL_WITH_G) }, async (page) => {
  await turnCards(page);
  for (const [word, reason] of [['cane', /Manca la G/], ['gelato', /Qui serve un animale/], ['gato', /Forse intendevi: gatto/], ['girafa', /Forse intendevi: giraffa/]]) {
    await say(page, word);
    assert.match(await text(page, '#claim-feedback'), reason);
    assert.match(await text(page, '#narration'), reason);
  }
  await press(page, 'giraffa');
  assert.equal(await settle(page), 'waiting');
  assert.deepEqual(await scores(page), [5, 3]);
});

pageTest('a word that only the dictionary lacks counts if a grown-up says so', { stored: dealt(ANIMAL_WITH_G) }, async (page) => {
  await turnCards(page);
  for (const word of ['cane', 'merda', 'sbirullo', 'gggg']) {
    await say(page, word);
    assert.ok(await page.locator('#dispute').isHidden(), word);
  }
  await say(page, 'sgrullofante');
  await page.locator('#dispute').click();
  assert.match(await text(page, '#question'), /sgrullofante.*È davvero un animale con G\?/);
  await page.clock.runFor(600_000);
  await press(page, 'Non vale');
  assert.deepEqual([await stage(page), await scores(page)], ['race', [3, 3]]);

  await page.locator('#dispute').press('Enter');
  await press(page, 'Sì, vale');
  assert.equal(await settle(page), 'waiting');
  assert.deepEqual(await scores(page), [5, 3]);
  assert.match(await text(page, '#summary'), /D’accordo, vale! sgrullofante/);
});

pageTest('a held key is no word to ask a grown-up about', { stored: dealt(['colori', 'R']) }, async (page) => {
  await turnCards(page);
  for (const word of ['rrrr', 'rtrt', 'rararara']) {
    await say(page, word);
    assert.ok(await page.locator('#dispute').isHidden(), word);
  }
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
  assert.doesNotMatch((await page.content()) + (await storedText(page)), /merda/);
  await say(page, '  ');
  assert.equal(await stage(page), 'race');
});

pageTest('hints come one at a time, and the last one wins', { stored: dealt(ANIMAL_WITH_G) }, async (page) => {
  await turnCards(page);
  for (const shown of [/^[^.]* \d+ lettere\.$/, /lettere\. Quella parola comincia con la \w\.$/, /Quella parola comincia con la \w\. Prova «.+»\.$/]) {
    await press(page, 'Aiutino');
    assert.match(await text(page, '#hints'), shown);
  }
  await say(page, (await text(page, '#hints')).match(/«(.+)»/)[1]);
  await settle(page);
  assert.deepEqual(await scores(page), [5, 3]);
});

pageTest('the forgiving rule takes a slip, and shows the spelling', { stored: dealt(ANIMAL_WITH_G, { rules: { forgiving: true } }) }, async (page) => {
  await turnCards(page);
  await say(page, 'girafa');
  assert.match(await text(page, '#summary'), /Si scrive così: giraffa/);
});

pageTest('a table with no answer is passed, and its cards stay', { stored: dealt(['colori A E', 'X B E'], { rules: { starts_with: true } }) }, async (page) => {
  await turnCards(page);
  assert.match(await text(page, '#claim-feedback'), /puoi passare/);
  await press(page, 'Passo');
  await settle(page);
  await turnCards(page);
  assert.deepEqual(await piles(page), [['colori', 'A'], ['X', 'B']]);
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
  await follow(page, 'Regole', '#regole');
  await page.clock.runFor(600_000);
  await follow(page, 'Gioca', '#match');
  await press(page, 'Riprendi');
  await settle(page);

  const twin = new Game({ hands: ANIMAL_WITH_G, rules: { won_cards_aside: true }, seed: 1 });
  twin.turnCards();
  await page.clock.runFor(twin.botMove(1, 'champion').delay_ms - 500);
  await press(page, 'Pausa');
  assert.deepEqual(await piles(page), [['carta coperta'], ['carta coperta']], 'a pause is no time to think');
  await page.clock.runFor(600_000);
  await press(page, 'Riprendi');
  await page.locator('#word').fill('gat');
  assert.equal(await stage(page), 'race');
  await page.clock.runFor(500);
  assert.equal(await stage(page), 'result');
  await settle(page);
  assert.deepEqual(await scores(page), [3, 5]);
  assert.equal(await focused(page), 'summary', 'the rest of the word must not turn the next cards');
});

pageTest('a new game leaves nothing of the old one running', { stored: dealt(ANIMAL_WITH_G, { level: 'perfect' }) }, async (page) => {
  await press(page, 'Gira le carte');
  await openSetup(page);
  await startGame(page);
  await page.clock.runFor(600_000);
  assert.equal(await stage(page), 'waiting');
  assert.deepEqual(await piles(page), [[], []]);
});
