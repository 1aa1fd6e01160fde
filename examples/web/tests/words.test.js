// What a word is, how a slip is spelled, and who said what.

import assert from 'node:assert/strict';

import { Lexicon } from '../site/batamo/node.js';
import { assertAccessible, dealt, pageTest, press, reload, say, settle, text, turnCards, unfold } from './support.js';

const REFEREE = { hash: '#arbitro' };
const glossOf = (word, theme) => Lexicon.italian().lookup(word).find((sense) => sense.theme === theme).gloss;

async function meaningOf(page, place, word) {
  await page.locator(place).getByRole('button', { name: word, exact: true }).first().click();
  const meaning = await text(page, '#senses');
  await press(page, 'Ho capito');
  return meaning;
}

pageTest('a tap on a word tells what it is, in the theme that it answered', { stored: dealt(['città L', 'L N']) }, async (page) => {
  await turnCards(page);
  await say(page, 'Lei');
  await settle(page);
  assert.equal(await meaningOf(page, '#summary', 'Lei'), `Lei: ${glossOf('Lei', 'cities')}.`);
  assert.match(await meaningOf(page, '#said', 'Lei'), /Nuoro/);
  await page.locator('#summary .tappable').last().click();
  await assertAccessible(page);
});

pageTest('the referee tells what its words are, with a gloss or without', REFEREE, async (page) => {
  await say(page, 'mangiavamo', '#disputed');
  assert.match(await meaningOf(page, '#verdict', 'mangiavamo'), /viene da «mangiare»/);
  await say(page, 'porte', '#disputed');
  assert.match(await meaningOf(page, '#verdict', 'porte'), /«porgere» o «porta»/);
  for (const card of ['animali', 'Z']) await press(page, card);
  await say(page, 'zebù', '#disputed');
  assert.equal(await text(page, '#verdict .gloss'), glossOf('zebù', 'animals'));
  await unfold(page, 'Le risposte');
  assert.equal(await meaningOf(page, '#solutions', 'zebra'), `zebra: ${glossOf('zebra', 'animals')}.`);
});

pageTest('the referee spells a slip, even one that lacks a letter or wins as a rare word', REFEREE, async (page) => {
  await say(page, 'galina', '#disputed');
  assert.match(await text(page, '#verdict'), /Sì, è una parola.*gallina/);
  for (const card of ['Q', 'R']) await press(page, card);
  await say(page, 'quore', '#disputed');
  assert.match(await text(page, '#verdict'), /«cuore».* Q/);
  assert.doesNotMatch(await text(page, '#verdict'), /vale lo stesso/);
});

pageTest('a game spells a slip, and ends with the words, the times and the spellings', { stored: dealt(['Q G', 'R L'], { patient: true }) }, async (page) => {
  await turnCards(page);
  await say(page, 'quore');
  assert.match(await text(page, '#claim-feedback'), /«cuore»/);
  await page.clock.runFor(4000);
  await say(page, 'quadro');
  await settle(page);
  await turnCards(page);
  await say(page, 'galina');
  assert.match(await text(page, '#summary'), /gallina/);
  await settle(page);
  for (const next of [reload, () => {}]) {
    assert.match(await text(page, '#record'), /Tu: 4 carte2 turni vinti.*quadro in 4,\d secondi.*Si scrive così:.*cuore.*Bip: 0 carte/);
    await next(page);
  }
  await press(page, 'Gioca ancora');
  await press(page, 'Rivedi l’ultima partita');
  assert.match(await meaningOf(page, '#last-record', 'quadro'), /quadro/);
});
