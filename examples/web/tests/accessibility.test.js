import assert from 'node:assert/strict';

import {
  DESKTOP, SMALL_PHONE, aroundTheTable, assertAccessible, dealt, enlargeText, focused, follow, openSetup, pageTest, press, say, settle, stage, text, turnCards, unfold,
} from './support.js';

const stored = dealt(['nomi A animali L', 'colori B G N', 'T E', 'R S'], { patient: true });

async function tabTo(page, selector) {
  for (let stops = 0; stops < 5; stops += 1) {
    await page.keyboard.press('Tab');
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
  }
  assert.fail(`Tab does not reach ${selector}`);
}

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
    await say(page, 'sgrullofante');
    await page.locator('#dispute').press('Enter');
    await assertAccessible(page);
    await press(page, 'Non vale');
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
    for (const group of ['Temi', 'Regole della casa']) await unfold(page, group);
    await assertAccessible(page);
    await press(page, 'Crea un tema tuo');
    await page.locator('#theme-words').fill('arpa\nR2D2');
    await assertAccessible(page);
    await press(page, 'Annulla');
    await follow(page, 'Arbitro', '#arbitro');
    for (const card of ['città', 'Z', 'Q', 'H']) await press(page, card);
    await say(page, 'Venezia', '#disputed');
    await page.getByText('Le risposte più veloci').click();
    await assertAccessible(page);
    await follow(page, 'Regole', '#regole');
    await unfold(page, 'Tutti gli autori');
    await assertAccessible(page);
  });
}

/** What spills out of its own box or its seat's, off the screen, or leaves a field no room for a word. */
const crowded = (page) =>
  page.evaluate(() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const widthOf = (part) => part.getBoundingClientRect().width;
    return [
      ...shown('.seat :is(.bubble:not(.loud), .score, .hand, .spot)').filter((part) => widthOf(part) > widthOf(part.closest('.seat'))),
      ...shown('.seat :is(.face, .spot)').filter((part) => part.offsetLeft < 0),
      ...shown('.button, .key, .choices label, summary').filter((part) => part.scrollWidth > part.offsetWidth),
      ...shown('.entry input').filter((part) => widthOf(part) < 100),
      ...shown('html').filter((part) => part.scrollWidth > 320),
    ].map((part) => part.cloneNode().outerHTML);
  });

for (const [size, resize] of Object.entries({ usual: () => {}, big: enlargeText })) {
  pageTest(`nothing runs together on a small phone with ${size} text`, { ...SMALL_PHONE, stored }, async (page) => {
    await resize(page);
    await turnCards(page);
    assert.deepEqual(await crowded(page), []);
    await openSetup(page);
    for (const group of ['Temi', 'Regole della casa']) await unfold(page, group);
    assert.deepEqual(await crowded(page), []);
    await follow(page, 'Arbitro', '#arbitro');
    for (const card of ['mestieri', 'W', 'M', 'A']) await press(page, card);
    await unfold(page, 'Le risposte');
    assert.deepEqual(await crowded(page), []);
  });

  pageTest(`nor do four corners, with ${size} text`, { ...SMALL_PHONE, stored: aroundTheTable(['A B', 'C D', 'E F', 'G H']) }, async (page) => {
    await resize(page);
    await turnCards(page);
    assert.deepEqual(await crowded(page), []);
  });
}

pageTest('a round needs only the keyboard, and is told aloud', { ...DESKTOP, stored: dealt(['animali L', 'G N']) }, async (page) => {
  assert.equal(await focused(page), 'turn');
  await page.keyboard.press('Enter');
  await settle(page);
  assert.match(await page.getByRole('log').textContent(), /Hai girato il tema «animali».*Bip gira la lettera G.*Trova un animale con G/);
  await page.keyboard.press('Escape');
  assert.equal(await stage(page), 'paused');
  await page.keyboard.press('Enter');
  await page.keyboard.type('girafa\n');
  await tabTo(page, '.suggestions button');
  await page.keyboard.press('Enter');
  await settle(page);
  assert.match(await page.getByRole('log').textContent(), /Hai detto «giraffa».*Hai preso 2 carte/);
  assert.equal(await focused(page), 'turn');
});

pageTest('the referee needs only the keyboard', { ...DESKTOP, hash: '#arbitro' }, async (page) => {
  await page.getByRole('link', { name: 'Regole' }).focus();
  for (const key of ['Tab', 'Tab', 'ArrowRight', 'Enter', 'r', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
  await page.keyboard.type('roma\n');
  assert.match(await page.getByRole('log').textContent(), /Serve una città con R.*Sì, vale: Roma/);
});

for (const [reducedMotion, expected] of [['reduce', 'none'], ['no-preference', 'turn']]) {
  pageTest(`with the motion preference "${reducedMotion}" a card's animation is "${expected}"`, { reducedMotion, stored }, async (page) => {
    await press(page, 'Gira le carte');
    await page.clock.runFor(500);
    assert.equal(await page.locator('.pile .card').first().evaluate((card) => getComputedStyle(card).animationName), expected);
  });
}
