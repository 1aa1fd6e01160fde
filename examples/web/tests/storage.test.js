import assert from 'node:assert/strict';

import {
  dealt, fixture, loaded, openSetup, pageTest, piles, press, reload, say, scores, settle, stage, startGame, storedText, text, turnCards, unfold,
} from './support.js';

const HANDS = ['animali L', 'G N'];
const stored = dealt(HANDS, { patient: true, level: 'perfect' });

/** As a screen reader has them. */
const wordsSaid = (page) =>
  page.locator('#said li').evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll('.unseen')].map((part) => part.textContent).join('')));

pageTest('a game survives a reload at every stage', { stored }, async (page) => {
  await press(page, 'Gira le carte');
  await reload(page);
  await press(page, 'Riprendi');
  await page.clock.runFor(600_000);
  await reload(page);
  await press(page, 'Riprendi');
  assert.deepEqual(await piles(page), [['animali'], ['G']]);
  assert.equal(await text(page, '#caption'), 'Trova un animale con G!');

  await say(page, 'gatto');
  await reload(page);
  assert.deepEqual(await scores(page), [3, 1]);
  assert.deepEqual(await wordsSaid(page), ['Tu: gatto']);
  assert.match(await text(page, '#summary'), /gatto/);

  await settle(page);
  await turnCards(page);
  await say(page, 'luna');
  await settle(page);
  await reload(page);
  assert.match(await text(page, '#summary'), /Hai vinto!.*4 carte/);

  await openSetup(page);
  await unfold(page, 'Regole della casa');
  for (const name of ['Uno', 'Perfetto']) assert.ok(await page.getByRole('radio', { name }).isChecked());
  assert.ok(await page.getByRole('checkbox', { name: /Senza fretta/ }).isChecked());
});

// Both files of the first format are what release 0.1's page stored in Chromium. The figures are those that it showed.
pageTest('a match in the first stored format opens whole, and goes on', { stored: fixture('stored-match-1.json') }, async (page) => {
  await press(page, 'Riprendi');
  assert.deepEqual(await piles(page), [['A'], ['H'], ['A']]);
  assert.deepEqual(await scores(page), [24, 11, 16]);
  assert.deepEqual(await wordsSaid(page), ['Tu: blu', 'Zeta: coniglio', 'Tu: me']);
  await page.clock.runFor(600_000);
  await say(page, 'chiave');
  await reload(page);
  assert.deepEqual(await scores(page), [27, 11, 16]);
  await openSetup(page);
  assert.ok(await page.getByRole('radio', { name: 'Adulto' }).isChecked());
  assert.equal(await text(page, '#setup .chosen-rules'), 'senza fretta, perdona gli errori');
});

pageTest('a finished match in the first stored format shows its end, and is played again', { stored: fixture('stored-match-1-over.json') }, async (page) => {
  assert.deepEqual(await scores(page), [50, 0, 4]);
  assert.match(await text(page, '#summary'), /Hai vinto!/);
  await press(page, 'Gioca ancora');
  assert.deepEqual(await scores(page), [18, 18, 18]);
});

pageTest('a match in the second stored format opens with its own theme', { stored: fixture('stored-match-2.json') }, async (page) => {
  await press(page, 'Riprendi');
  assert.deepEqual(await piles(page), [['strumenti'], ['V']]);
  await say(page, 'violino');
  assert.deepEqual(await scores(page), [3, 1]);
});

const parts = JSON.parse(fixture('stored-match-1.json'));
const DAMAGED = {
  'cut short': stored.slice(0, -20),
  'of another shape': 'null',
  'with an edited save': JSON.stringify({ ...parts, save: parts.save.replace('coniglio', 'consiglio') }),
  'with an unknown level': JSON.stringify({ ...parts, level: 'wizard' }),
};

for (const [name, damaged] of Object.entries(DAMAGED)) {
  pageTest(`a stored game ${name} is kept until a new one begins`, { stored: damaged }, async (page) => {
    assert.ok(await page.getByText('Non riesco a riaprire').isVisible());
    assert.equal(await storedText(page), damaged);
    await startGame(page);
    await reload(page);
    assert.equal(await stage(page), 'waiting');
  });
}

const refuseStorage = (context) =>
  context.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('switched off', 'SecurityError');
      },
    });
  });

pageTest('without storage the game goes on, and says so', { prepare: refuseStorage }, async (page) => {
  await startGame(page);
  assert.equal(await turnCards(page), 'race');
  assert.ok(await page.getByText('non mi lascia salvare').isVisible());
});

pageTest('a second tab follows the first', { stored }, async (page) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await loaded(other);
  await page.bringToFront();
  await turnCards(page);
  await say(page, 'gatto');
  await other.locator('.score', { hasText: '3 carte' }).waitFor();
  assert.deepEqual(await scores(other), [3, 1]);
});
