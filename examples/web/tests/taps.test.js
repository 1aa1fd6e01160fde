// A control that has just appeared or moved takes no tap.

import assert from 'node:assert/strict';

import { assertAccessible, dealt, doubleTap, hurry, middleOf, pageTest, press, reload, say, settle, stage, text, turnCards } from './support.js';

const stored = dealt(['animali L A', 'G N R'], { patient: true });
const picked = (page) => page.locator('#picked .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

async function tapOn(page, selector) {
  await page.touchscreen.tap(...(await middleOf(page, selector)));
}

pageTest('a tap as the game ends does not start another, and a later one does', { stored: dealt(['animali', 'G']) }, async (page) => {
  await turnCards(page);
  await say(page, 'gatto');
  await hurry(page);
  while ((await stage(page)) !== 'over') await page.clock.runFor(100);
  await tapOn(page, '#again');
  assert.equal(await stage(page), 'over');
  await page.clock.runFor(500);
  await tapOn(page, '#again');
  assert.equal(await stage(page), 'waiting');
});

pageTest('the last result can be seen again after a new deal, and after a reload', { stored: dealt(['animali', 'G']) }, async (page) => {
  await turnCards(page);
  await say(page, 'gatto');
  await settle(page);
  await press(page, 'Gioca ancora');
  await reload(page);
  await press(page, 'Rivedi l’ultima partita');
  assert.match(await text(page, '#last-game'), /Hai vinto!.*Tu: 2 carte.*Bip: 0 carte/s);
  await assertAccessible(page);
  await press(page, 'Chiudi');
  assert.equal(await turnCards(page), 'race');
});

pageTest('a late "Non vale" does not pass', { stored }, async (page) => {
  await turnCards(page);
  await say(page, 'gattopotamo');
  await page.locator('#dispute').click();
  await hurry(page);
  await page.locator('#disagree').press('Enter');
  await tapOn(page, '#pass');
  assert.equal(await stage(page), 'race');
});

pageTest('a control that is pushed aside takes no tap, and one that stays does', { stored, viewport: { width: 390, height: 1000 } }, async (page) => {
  await turnCards(page);
  await hurry(page);
  await say(page, 'girafa');
  await tapOn(page, '#pass');
  assert.equal(await stage(page), 'race');
  await page.locator('#word').fill('giraffa');
  await tapOn(page, '#say');
  assert.equal(await stage(page), 'result');
});

pageTest('a double tap on "Aiutino" takes one hint', { stored }, async (page) => {
  await turnCards(page);
  await doubleTap(page, '#hint');
  assert.match(await text(page, '#hints'), /^[^.]* lettere\.$/);
});

pageTest('the referee takes quick taps on different cards, and one of a double tap', { hash: '#arbitro' }, async (page) => {
  await hurry(page);
  for (const card of ['L', 'N', 'R']) await press(page, card);
  assert.deepEqual(await picked(page), ['L', 'N', 'R']);
  await doubleTap(page, '[aria-label="Togli L"]');
  assert.deepEqual(await picked(page), ['N', 'R']);
  await doubleTap(page, '#clear');
  assert.deepEqual(await picked(page), []);
});
