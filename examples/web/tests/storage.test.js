import assert from 'node:assert/strict';

import { KEY, dealt, pageTest, piles, press, reload, say, scores, settle, stage, text, turnCards } from './support.js';

const HANDS = ['animali L', 'G N'];
const stored = dealt(HANDS, { patient: true, level: 'perfect' });

pageTest('a game survives a reload at every stage', { stored }, async (page) => {
  await press(page, 'Gira le carte');
  await reload(page);
  assert.deepEqual(await piles(page), [['animali'], ['G']]);
  await press(page, 'Riprendi');
  await page.clock.runFor(600_000);
  assert.equal(await text(page, '#caption'), 'Trova un animale con G!');

  await say(page, 'gatto');
  await reload(page);
  assert.deepEqual(await scores(page), [3, 1]);
  assert.equal(await text(page, '#said-words'), 'Tu: gatto');

  await turnCards(page);
  await say(page, 'luna');
  await settle(page);
  await reload(page);
  assert.match(await text(page, '#summary'), /Hai vinto!.*4 carte/);

  await press(page, 'Nuova partita');
  for (const name of ['Uno', 'Perfetto']) assert.ok(await page.getByRole('radio', { name }).isChecked());
  assert.ok(await page.getByRole('checkbox', { name: /Senza fretta/ }).isChecked());
});

const parts = JSON.parse(stored);
const DAMAGED = {
  'cut short': stored.slice(0, -20),
  'of another shape': 'null',
  'with an edited save': JSON.stringify({ ...parts, save: parts.save.replace('"G"', '"A"') }),
  'with an unknown level': JSON.stringify({ ...parts, level: 'wizard' }),
};

for (const [name, damaged] of Object.entries(DAMAGED)) {
  pageTest(`a stored game ${name} is kept until a new one begins`, { stored: damaged }, async (page) => {
    assert.ok(await page.getByText('Non riesco a riaprire').isVisible());
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), damaged);
    await press(page, 'Giochiamo!');
    await reload(page);
    assert.equal(await stage(page), 'between');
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
  await press(page, 'Giochiamo!');
  assert.equal(await turnCards(page), 'race');
  assert.ok(await page.getByText('non mi lascia salvare').isVisible());
});

pageTest('a second tab follows the first', { stored }, async (page) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator('#turn').waitFor();
  await page.bringToFront();
  await turnCards(page);
  await say(page, 'gatto');
  await other.locator('.score', { hasText: '3 carte' }).waitFor();
  assert.deepEqual(await scores(other), [3, 1]);
});

const loseEngine = (context) => context.route('**/*.wasm', (route) => route.abort());

pageTest('an engine that does not load gets a message, and another try', { prepare: loseEngine, allowsErrors: true }, async (page) => {
  assert.match(await text(page, '#loading'), /Non riesco a caricare/);
  await page.context().unrouteAll();
  await press(page, 'Riprova');
  await page.locator('#setup').waitFor();
});
