import assert from 'node:assert/strict';

import { standardDeck } from '../site/batamo/node.js';
import {
  ABOVE_A_KEYBOARD, DESKTOP, PHONE, SMALL_PHONE, assertInSight, dealt, openSetup, pageTest, press, reload, resize, say, settle, stage,
  startGame, storedMatch, text, turnCards, unfold,
} from './support.js';

const choose = (page, name) => page.getByRole('radio', { name }).check();
const tick = (page, name, isOn = true) => page.getByRole('checkbox', { name }).setChecked(isOn);

pageTest('on a static host there are no rooms, and a room’s link leads to the game', { hash: '#stanza/BCDFG' }, async (page) => {
  assert.ok(await page.locator('#setup').isVisible());
  assert.equal(await page.getByRole('link', { name: /insieme/i }).count(), 0);
});

pageTest('the choices reach the game, with the box’s deck by default', {}, async (page) => {
  for (const name of [/Lampo/, 'Campione']) await choose(page, name);
  await unfold(page, 'Regole della casa');
  for (const name of [/Senza fretta/, /Perdona/, /parole nuove/, /Comincia con/]) await tick(page, name);
  await startGame(page);
  const { rules, options, players } = (await storedMatch(page)).setup();
  assert.deepEqual([rules.max_rounds, rules.forgiving, rules.repeats_banned, rules.starts_with, options.patient], [5, true, true, true, true]);
  assert.deepEqual(players.map(({ bot }) => bot ?? null), [null, 'champion', 'champion']);
  assert.deepEqual(rules.deck, standardDeck());
});

pageTest('the chosen themes share the sixteen theme cards', {}, async (page) => {
  await unfold(page, 'Temi');
  for (const name of ['frutta', 'mestieri', 'nazioni', 'piante']) await tick(page, name);
  await tick(page, 'nomi', false);
  await startGame(page);
  const { deck } = (await storedMatch(page)).setup().rules;
  const copies = ['animals', 'cities', 'names', 'colors', 'frutta', 'mestieri', 'nazioni', 'piante'].map((theme) => deck.filter((card) => card === theme).length);
  assert.deepEqual([deck.length, copies], [54, [2, 2, 0, 2, 2, 2, 3, 3]]);
});

for (const [name, options] of Object.entries({ 'a first game': {}, 'another game': { stored: dealt(['A', 'B']), hash: '#nuova' } })) {
  pageTest(`the choices for ${name} survive a reload`, options, async (page) => {
    for (const choice of ['Tre', 'Campione', /Lampo/]) await choose(page, choice);
    await unfold(page, 'Temi');
    await tick(page, 'frutta');
    await reload(page);
    assert.deepEqual(await page.locator('#setup [type=radio]:checked').evaluateAll((all) => all.map(({ value }) => value).slice(-3)), ['4', 'champion', 'flash']);
    assert.match(await text(page, '#setup .chosen-themes'), /colori, frutta/);
  });
}

pageTest('abandoned choices are forgotten, and Back leads to the table', { stored: dealt(['animali', 'G']) }, async (page) => {
  await turnCards(page);
  await say(page, 'gatto');
  await settle(page);
  await openSetup(page);
  for (const name of ['Tre', 'Perfetto']) await choose(page, name);
  await page.goBack();
  await page.locator('#match').waitFor();
  await press(page, 'Gioca ancora');
  assert.equal(await stage(page), 'waiting');
  assert.deepEqual((await storedMatch(page)).setup().players.map(({ bot }) => bot ?? null), [null, 'child']);
  await openSetup(page);
  for (const name of ['Uno', 'Bambino']) assert.ok(await page.getByRole('radio', { name }).isChecked());
});

pageTest('"Giochiamo!" is in sight on every screen, however long the form', {}, async (page) => {
  for (const group of ['Temi', 'Regole della casa']) await unfold(page, group);
  for (const { viewport } of [PHONE, SMALL_PHONE, ABOVE_A_KEYBOARD, DESKTOP]) {
    await resize(page, viewport);
    await page.evaluate(() => scrollTo(0, 0));
    await assertInSight(page, '#setup .start');
  }
});
