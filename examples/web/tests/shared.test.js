// Several people around one device.

import assert from 'node:assert/strict';

import {
  SMALL_PHONE, aroundTheTable, assertAccessible, assertInSight, doubleTap, openSetup, pageTest, piles, press, reload, say, scores, settle,
  stage, startGame, storedMatch, text, turnCards, unfold,
} from './support.js';

const TABLET = { viewport: { width: 1024, height: 768 } };
const ON_ITS_SIDE = { viewport: { width: 667, height: 375 } };
const stored = aroundTheTable(['animali L', 'G N', 'Z R']);
const choose = (page, name) => page.getByRole('radio', { name }).check();

pageTest('a family sets up without typing, and plays to the end by taps alone', {}, async (page) => {
  await unfold(page, 'Regole della casa');
  await page.getByRole('checkbox', { name: /Perdona/ }).check();
  for (const name of [/Tra di noi/, 'Quattro', /Lampo/]) await choose(page, name);
  assert.equal(await text(page, '#setup .chosen-rules'), 'nessuna', 'nothing is typed, so nothing is forgiven');
  assert.ok(await page.getByText('Quanto sono bravi').first().isHidden());
  await assertAccessible(page);
  await startGame(page);
  assert.deepEqual(await page.locator('.name').allTextContents(), ['Stella', 'Cuore', 'Nuvola', 'Fiore']);

  let rounds = 0;
  while ((await stage(page)) !== 'over' && (await turnCards(page)) === 'race') {
    assert.ok(await page.locator('#word').isHidden());
    await page.clock.runFor(600_000);
    await press(page, 'Il turno va a Nuvola');
    await settle(page);
    rounds += 1;
  }
  assert.match(await text(page, '#summary h2'), /^Vince Nuvola!/);
  assert.match(await text(page, '#record'), new RegExp(`Nuvola: \\d+ carte${rounds} turni vinti`));
  await press(page, 'Gioca ancora');
  assert.deepEqual((await scores(page)).sort(), [13, 13, 14, 14]);
});

pageTest('the players may give their names, which are checked and kept', {}, async (page) => {
  for (const name of [/Tra di noi/, 'Due']) await choose(page, name);
  await unfold(page, 'Chi gioca');
  for (const name of ['merda', 'Cuore']) {
    await page.getByLabel('Chi gioca con la stella').fill(name);
    await press(page, 'Giochiamo!');
    assert.ok(await page.locator('#setup-error').isVisible(), name);
  }
  await page.getByLabel('Chi gioca con la stella').fill('<i>Ada');
  await startGame(page);
  await reload(page);
  assert.deepEqual(await page.locator('.name').allTextContents(), ['<i>Ada', 'Cuore']);
  await openSetup(page);
  assert.equal(await text(page, '#chosen-people'), '<i>Ada, Cuore');
});

pageTest('a corner counts only in a race, and once; a wrong one is taken back', { stored }, async (page) => {
  await page.locator('.corner').first().click({ force: true });
  assert.deepEqual([await stage(page), await scores(page)], ['waiting', [2, 2, 2]]);
  await turnCards(page);
  await doubleTap(page, '[aria-label="Il turno va a Leo"]');
  assert.deepEqual(await scores(page), [1, 4, 1]);
  assert.match(await text(page, '#summary'), /Il turno va a Leo!/);
  await settle(page);
  await page.clock.runFor(500);
  await press(page, 'Rimetti le carte');
  assert.deepEqual([await stage(page), await piles(page)], ['race', [['animali'], ['G'], ['Z']]]);
  await page.clock.runFor(500);
  await press(page, 'Il turno va a Mia');
  await reload(page);
  assert.deepEqual(await scores(page), [1, 1, 4]);
});

pageTest('"Controlla" settles a word before or after the tap, and the end has its time', { stored }, async (page) => {
  await turnCards(page);
  await page.clock.runFor(3000);
  await press(page, 'Controlla');
  await page.clock.runFor(20_000);
  await say(page, 'cane', '#checked');
  assert.match(await text(page, '#check-verdict'), /la G o la Z/);
  await say(page, 'girafa', '#checked');
  assert.match(await text(page, '#check-verdict'), /«giraffa».*doppia F/);
  await press(page, 'giraffa');
  assert.match(await text(page, '#check-verdict'), /Sì, vale: giraffa/);
  await assertAccessible(page);
  await press(page, 'Torna alle carte');
  await page.locator('[data-stage=race]').waitFor();
  await press(page, 'Il turno va a Ada');
  await settle(page);

  await turnCards(page);
  await press(page, 'Il turno va a Ada');
  assert.equal(await settle(page), 'over');
  await press(page, 'Controlla');
  await say(page, 'luna', '#checked');
  assert.match(await text(page, '#check-verdict'), /Sì, vale/);
  await press(page, 'Torna alle carte');
  const [first, second] = (await storedMatch(page)).record().seats[0].wins;
  assert.deepEqual([first.word, first.at_ms >= 3000, second.word], ['giraffa', true, null]);
  assert.match(await text(page, '#record'), /Ada: 6 carte2 turni vinti.*giraffa in 3,\d secondi.*turno 2 in 0,\d secondi.*Leo: 0 carte/);
  await assertAccessible(page);
});

pageTest('when nobody knows a word the cards stay, and a pause hides them', { stored }, async (page) => {
  await turnCards(page);
  await press(page, 'Pausa');
  assert.deepEqual([await text(page, '#caption'), (await piles(page))[0]], ['In pausa per tutti.', ['carta coperta']]);
  await press(page, 'Riprendi');
  await press(page, 'Nessuno la sa');
  assert.match(await text(page, '#summary'), /Si poteva dire/);
  await settle(page);
  await turnCards(page);
  assert.deepEqual(await piles(page), [['animali', 'L'], ['G', 'N'], ['Z', 'R']]);
});

for (const [name, device] of Object.entries({ 'a small phone': SMALL_PHONE, 'a phone on its side': ON_ITS_SIDE, 'a tablet': TABLET })) {
  pageTest(`four corners are in sight on ${name}`, { ...device, stored: aroundTheTable(['animali', 'G', 'Z', 'Q']) }, async (page) => {
    await turnCards(page);
    await assertInSight(page, '#seats', '#caption', '#skip');
    await assertAccessible(page);
  });
}
