import assert from 'node:assert/strict';

import { DESKTOP, PHONE, assertAccessible, dealt, focused, pageTest, press, say, settle, stage, text, turnCards } from './support.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const stored = dealt(['nomi A animali L', 'colori B G N', 'T E', 'R S'], { patient: true });

for (const [name, device] of Object.entries({ 'small phone': SMALL_PHONE, desktop: DESKTOP })) {
  pageTest(`axe finds no fault in any stage of a game on a ${name}`, { ...device, stored }, async (page) => {
    await assertAccessible(page);
    await press(page, 'Gira le carte');
    await page.clock.runFor(2000);
    assert.match(await text(page, '#caption'), /Battaglia/);
    await assertAccessible(page);
    await settle(page);
    await say(page, 'girafa');
    await press(page, 'Aiutino');
    await assertAccessible(page);
    await press(page, 'Pausa');
    await assertAccessible(page);
    await press(page, 'Riprendi');
    await say(page, 'giraffa');
    await settle(page);
    await assertAccessible(page);
    await turnCards(page);
    await say(page, 'luna');
    assert.equal(await settle(page), 'over');
    await assertAccessible(page);
  });

  pageTest(`axe finds no fault in the other views on a ${name}`, { ...device, stored: 'damaged' }, async (page) => {
    await assertAccessible(page);
    await page.getByRole('link', { name: 'Arbitro' }).click();
    for (const card of ['città', 'Z', 'Q', 'H']) await press(page, card);
    await say(page, 'Venezia', '#disputed');
    await page.getByText('Le risposte più veloci').click();
    await assertAccessible(page);
    await page.getByRole('link', { name: 'Regole' }).click();
    await page.locator('#regole').waitFor();
    await assertAccessible(page);
  });
}

pageTest('a round needs only the keyboard, and is told aloud', { ...DESKTOP, stored: dealt(['animali L', 'G N']) }, async (page) => {
  assert.equal(await focused(page), 'turn');
  await page.keyboard.press('Enter');
  await settle(page);
  assert.match(await page.getByRole('log').textContent(), /Giri: animali.*Bip gira: G.*Trova un animale con G/);
  await page.keyboard.press('Escape');
  assert.equal(await stage(page), 'paused');
  await page.keyboard.press('Enter');
  await page.keyboard.type('girafa\n');
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await settle(page);
  assert.match(await page.getByRole('log').textContent(), /Dici «giraffa».*Prendi 2 carte/);
  assert.equal(await focused(page), 'turn');
});

pageTest('the referee needs only the keyboard', { ...DESKTOP, hash: '#arbitro' }, async (page) => {
  await page.getByRole('link', { name: 'Regole' }).focus();
  for (const key of ['Tab', 'ArrowRight', 'Enter', 'r', 'Tab', 'Tab']) await page.keyboard.press(key);
  await page.keyboard.type('roma\n');
  assert.match(await page.getByRole('log').textContent(), /Serve una città con R.*Sì, vale: Roma/);
});

for (const [reducedMotion, expected] of [['reduce', 'none'], ['no-preference', 'turn']]) {
  pageTest(`with the motion preference "${reducedMotion}" a card's animation is "${expected}"`, { reducedMotion, stored }, async (page) => {
    await press(page, 'Gira le carte');
    assert.equal(await page.locator('.pile .card').evaluate((card) => getComputedStyle(card).animationName), expected);
  });
}

pageTest('above a phone\'s keyboard, the cards and the field fit together', { viewport: { width: 375, height: 380 }, stored }, async (page) => {
  await turnCards(page);
  const [table, field] = await Promise.all(['#table', '#word'].map((part) => page.locator(part).boundingBox()));
  assert.ok(field.y + field.height - table.y <= 380);
});
