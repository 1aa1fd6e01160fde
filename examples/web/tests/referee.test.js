import assert from 'node:assert/strict';

import { answers, attribution } from '../site/batamo/node.js';
import { pageTest, press, say, text } from './support.js';

const REFEREE = { hash: '#arbitro' };
const shownAnswers = (page) => page.locator('#answers .unseen').allTextContents();

async function verdict(page, word) {
  await say(page, word, '#disputed');
  return text(page, '#verdict');
}

pageTest('a family picks the table, settles words and sees the fastest answers', REFEREE, async (page) => {
  assert.match(await verdict(page, 'PERCHE'), /Sì, è una parola: perché/);
  for (const card of ['animali', 'G']) await press(page, card);
  assert.equal(await text(page, '#request'), 'Serve un animale con G.');
  assert.equal(await text(page, '#verdict'), '', 'a verdict on other cards is gone');

  assert.match(await verdict(page, 'il Gatto'), /Sì, vale: gatto/);
  assert.match(await verdict(page, 'cane'), /Manca la G/);
  assert.match(await verdict(page, 'Genova'), /città.*non un animale/);
  assert.match(await verdict(page, 'girafa'), /Forse intendevi/);
  await press(page, 'giraffa');
  assert.match(await text(page, '#verdict'), /Sì, vale: giraffa/);

  assert.ok(await page.locator('#answers').isHidden(), 'the answers do not spoil the round');
  await page.getByText('Le risposte più veloci').click();
  assert.ok(await page.locator('#answers').isVisible());
  assert.deepEqual(await shownAnswers(page), answers('animali G', { limit: 10 }).map(({ word }) => word));
});

pageTest('a slip that is another word gets its suggestion too', REFEREE, async (page) => {
  for (const card of ['L', 'L']) await press(page, card);
  assert.match(await verdict(page, 'pala'), /Forse intendevi: palla/);
  await press(page, 'colori');
  assert.match(await verdict(page, 'vola'), /Non è un colore.*Forse intendevi: viola/);
});

pageTest('two themes are a battle, a table has four cards, and cards can be taken off', REFEREE, async (page) => {
  for (const card of ['nomi', 'colori', 'T', 'T', 'A']) await press(page, card);
  assert.match(await text(page, '#request'), /pieno/);
  assert.match(await verdict(page, 'Matteo'), /Battaglia/);
  assert.deepEqual(await shownAnswers(page), []);
  for (const card of ['nomi', 'colori']) await press(page, `Togli ${card}`);
  assert.equal(await text(page, '#request'), 'Serve una parola con due T.');
  await press(page, 'Togli tutte le carte');
  assert.equal(await page.locator('#picked .card').count(), 0);
});

pageTest('the referee repeats neither markup nor a rude word', REFEREE, async (page) => {
  assert.match(await verdict(page, '<b>ciao</b>'), /<.*non è una lettera/);
  assert.equal(await page.locator('#verdict p *').count(), 0);
  assert.match(await verdict(page, 'merda'), /parolacce/);
  assert.equal(await page.locator('#disputed').inputValue(), '');
  assert.doesNotMatch(await page.content(), /merda/);
});

pageTest('the credits and the notice are one link away', {}, async (page) => {
  assert.match(await text(page, 'footer'), /non affiliato/);
  await page.getByRole('link', { name: 'crediti' }).click();
  await page.locator('#attribution').waitFor();
  assert.equal(await text(page, '#attribution'), attribution());
});
