import assert from 'node:assert/strict';

import { answers } from '../site/batamo/node.js';
import { ABOVE_A_KEYBOARD, PHONE, assertInSight, fixture, keeping, pageTest, press, reload, resize, say, text, unfold } from './support.js';

const REFEREE = { hash: '#arbitro' };
const shownAnswers = (page, list = '.answers') => page.locator(`${list} .unseen`).allTextContents();
const picked = (page) => page.locator('#picked .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

async function pick(page, ...cards) {
  for (const card of cards) await page.locator('#picker').getByRole('button', { name: card, exact: true }).click();
}

const weAre = (page, count) => page.getByRole('radio', { name: count }).check();

async function verdict(page, word) {
  await say(page, word, '#disputed');
  return text(page, '#verdict');
}

pageTest('a family picks the table, settles words and sees the fastest answers', REFEREE, async (page) => {
  assert.match(await verdict(page, 'PERCHE'), /Sì, è una parola: perché/);
  await pick(page, 'animali', 'G');
  assert.equal(await text(page, '#request'), 'Serve un animale con G.');
  assert.equal(await text(page, '#verdict'), '', 'a verdict on other cards is gone');

  assert.match(await verdict(page, 'il Gatto'), /Sì, vale: gatto/);
  assert.match(await verdict(page, 'cane'), /Manca la G/);
  assert.match(await verdict(page, 'Genova'), /un animale, non una città/);
  assert.match(await verdict(page, 'girafa'), /Forse intendevi/);
  await press(page, 'giraffa');
  assert.match(await text(page, '#verdict'), /Sì, vale: giraffa/);

  assert.ok(await page.locator('#named-answers').isHidden(), 'the answers do not spoil the round');
  await page.getByText('Le risposte più veloci').click();
  assert.ok(await page.locator('#named-answers').isVisible());
  assert.deepEqual(await shownAnswers(page, '#named-answers'), answers('animali G', { limit: 10, naming_words: true }).map(({ word }) => word));
});

pageTest('a real word gets a suggestion only for a likely slip', REFEREE, async (page) => {
  await pick(page, 'L', 'L');
  assert.match(await verdict(page, 'pala'), /Forse intendevi: palla$/);
  await pick(page, 'animali');
  assert.match(await verdict(page, 'elevante'), /Forse intendevi: elefante/);
  await pick(page, 'R');
  for (const word of ['rosso', 'rosa', 'gatto']) assert.doesNotMatch(await verdict(page, word), /Forse|Sì/, word);
  await press(page, 'Togli tutte le carte');
  await pick(page, 'città', 'R');
  for (const word of ['Milano', 'Pisa', 'cane']) assert.doesNotMatch(await verdict(page, word), /Forse|Sì/, word);
});

pageTest('the table is offered only a word that has the letters, and that the dictionary is not sure about', REFEREE, async (page) => {
  await pick(page, 'animali', 'G');
  for (const word of ['pikachu', 'tavolo', 'gggg', 'cane', 'Genova', 'Giorgio', 'gelato', 'girafa']) assert.doesNotMatch(await verdict(page, word), /vale lo stesso/, word);
  assert.match(await verdict(page, 'gattopotamo'), /vale lo stesso/);
});

pageTest('in a battle the next cards cover the themes, one each', REFEREE, async (page) => {
  await weAre(page, '3');
  await pick(page, 'T', 'nomi', 'colori');
  assert.match(await verdict(page, 'Matteo'), /Battaglia.*nomi/);
  assert.deepEqual(await shownAnswers(page), []);
  await pick(page, 'animali');
  await reload(page);
  assert.match(await text(page, '#request'), /Battaglia.*colori/);
  await pick(page, 'città');
  assert.match(await text(page, '#request'), /Battaglia.*animali/, 'two themes again');
  await pick(page, 'A');
  assert.match(await text(page, '#request'), /Battaglia.*città/, 'the second theme is covered too');
  await pick(page, 'R');
  assert.deepEqual(await picked(page), ['T', 'A', 'R']);
});

pageTest('three themes are three players’, whenever the family says how many it is', REFEREE, async (page) => {
  await pick(page, 'animali', 'città', 'nomi');
  assert.match(await text(page, '#request'), /Siete in\s4\?.*1 carta/);
  await pick(page, 'L', 'N', 'R');
  assert.match(await verdict(page, 'Luca'), /Battaglia/);
  await weAre(page, '3');
  assert.deepEqual(await picked(page), ['L', 'N', 'R']);
  assert.match(await verdict(page, 'treno'), /Sì, vale/);
  assert.doesNotMatch(await verdict(page, 'Luca'), /Sì, vale/);
});

pageTest('a cover that is taken off shows its theme again, and every step can be undone', REFEREE, async (page) => {
  await weAre(page, '2');
  await pick(page, 'animali', 'città', 'L', 'N');
  await press(page, 'Togli L');
  assert.deepEqual(await picked(page), ['animali', 'N']);
  assert.match(await text(page, '#request'), /Battaglia.*animali/);
  await pick(page, 'M');
  await press(page, 'Togli tutte le carte');
  for (const cards of [['M', 'N'], ['animali', 'N'], ['L', 'N'], ['L', 'città']]) {
    await press(page, 'Indietro');
    assert.deepEqual(await picked(page), cards);
  }
});

// These files are what the page stored in Chromium before it kept piles.
const oldTable = keeping({ theme: fixture('stored-theme-1.json'), referee: fixture('stored-referee-1.json') });
pageTest('a table in the first stored format opens, with its pasted theme and its rule', { ...REFEREE, ...oldTable }, async (page) => {
  assert.deepEqual(await picked(page), ['strumenti', 'V']);
  assert.match(await text(page, '#request'), /cominci.* V/);
  assert.match(await verdict(page, 'violino'), /Sì, vale/);
  await press(page, 'Modifica il tuo tema');
  assert.equal(await page.locator('#theme-words').inputValue(), 'arpa\nviolino\nflauto traverso');
});

const oldBattle = keeping({ referee: fixture('stored-referee-1-battle.json') });
pageTest('a battle in the first stored format goes on', { ...REFEREE, ...oldBattle }, async (page) => {
  assert.deepEqual(await picked(page), ['T', 'A', 'colori']);
  await pick(page, 'R');
  assert.deepEqual(await picked(page), ['T', 'A', 'R']);
  assert.match(await verdict(page, 'treno'), /Sì, vale/);
});

pageTest('no faster word is left out, and the answers open in sight', REFEREE, async (page) => {
  await pick(page, 'H', 'Q');
  await unfold(page, 'Le risposte');
  assert.ok((await shownAnswers(page)).includes('qualche'));
  assert.equal((await shownAnswers(page))[0], answers('H Q', { limit: 1 })[0].word);
  await page.waitForFunction(() => document.getElementById('solutions').getBoundingClientRect().bottom <= innerHeight + 1);
  await assertInSight(page, '#solutions');
});

pageTest('a table has four cards, survives a reload, and cards can be taken off', REFEREE, async (page) => {
  await pick(page, 'nomi', 'T', 'T', 'A', 'B');
  assert.match(await text(page, '#request'), /pieno/);
  await reload(page);
  assert.deepEqual(await picked(page), ['nomi', 'T', 'T', 'A']);
  for (const card of ['nomi', 'A']) await press(page, `Togli ${card}`);
  assert.equal(await text(page, '#request'), 'Serve una parola con due T.');
});

pageTest('rare answers are marked, and other cards close the answers', REFEREE, async (page) => {
  await pick(page, 'colori', 'F');
  await unfold(page, 'Le risposte');
  const all = answers('colori F', { limit: 10, naming_words: true });
  const rare = all.filter(({ vocabulary }) => vocabulary === 'full');
  assert.deepEqual(await shownAnswers(page, '#named-answers'), all.map(({ word }) => word));
  assert.deepEqual(await shownAnswers(page, '#named-answers li:has(small:text(", rara"))'), rare.map(({ word }) => word));
  await pick(page, 'A');
  assert.ok(await page.locator('#answers-note').isHidden());
  await verdict(page, 'fucsia');
  await unfold(page, 'Le risposte');
  await press(page, 'Togli tutte le carte');
  assert.equal(await page.locator('#disputed').inputValue(), '');
  assert.ok(await page.locator('#answers-note').isHidden());
  assert.deepEqual(await picked(page), []);
});

pageTest('the referee knows the extra themes, starts-with and a pasted theme', REFEREE, async (page) => {
  await pick(page, 'frutta', 'M');
  assert.match(await verdict(page, 'limone'), /Sì, vale/);
  await page.getByRole('checkbox', { name: /Comincia con/ }).check();
  assert.match(await text(page, '#request'), /un frutto che .* M/);
  assert.doesNotMatch(await verdict(page, 'limone'), /Sì, vale/);
  assert.match(await verdict(page, 'mela'), /Sì, vale/);

  await press(page, 'Togli frutta');
  await press(page, 'Crea un tema tuo');
  await page.locator('#theme-name').fill('Strumenti');
  await page.locator('#theme-words').fill('arpa\nmandolino');
  await press(page, 'Salva');
  await pick(page, 'strumenti');
  await reload(page);
  assert.match(await verdict(page, 'mandolino'), /Sì, vale/);
  assert.doesNotMatch(await verdict(page, 'mela'), /Sì, vale/);

  page.on('dialog', (question) => question.accept());
  await press(page, 'Modifica il tuo tema');
  await press(page, 'Elimina');
  assert.deepEqual(await picked(page), ['M']);
});

for (const [name, device] of Object.entries({ 'a phone': PHONE, 'above a keyboard': ABOVE_A_KEYBOARD })) {
  pageTest(`every verdict comes into sight (${name})`, { ...REFEREE, ...device }, async (page) => {
    await pick(page, 'animali', 'G');
    for (const word of ['gatto', 'girafa']) {
      await page.locator('#disputed').fill(word);
      await page.locator('#disputed').evaluate((field) => field.scrollIntoView({ block: 'end' }));
      await page.keyboard.press('Enter');
      await assertInSight(page, '#disputed', '#verdict');
    }
  });
}

pageTest('on a phone "Sì, vale" is in sight with its cards', REFEREE, async (page) => {
  await pick(page, 'animali', 'G');
  await verdict(page, 'gatto');
  await assertInSight(page, '#picked', '#verdict');
});

pageTest('above a keyboard the cards stay in sight with the field and each verdict', REFEREE, async (page) => {
  await pick(page, 'animali', 'G', 'Z', 'Q');
  await page.locator('#disputed').focus();
  await resize(page, ABOVE_A_KEYBOARD.viewport);
  await assertInSight(page, '#referee-table', '#disputed');
  for (const word of ['gatto', 'cane', 'girafa']) {
    await verdict(page, word);
    await assertInSight(page, '#referee-table', '#disputed', '#verdict');
  }
});

pageTest('the referee repeats neither markup nor a rude word', REFEREE, async (page) => {
  assert.match(await verdict(page, '<b>ciao</b>'), /<.*non è una lettera/);
  assert.equal(await page.locator('#verdict p *').count(), 0);
  assert.match(await verdict(page, 'merda'), /parolacce/);
  assert.equal(await page.locator('#disputed').inputValue(), '');
  assert.doesNotMatch(await page.content(), /merda/);
});
