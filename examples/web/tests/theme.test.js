// The editor of the pasted theme.

import assert from 'node:assert/strict';

import {
  dealt, follow, openSetup, pageTest, piles, press, reload, say, settle, startGame, storedMatch, storedText, text, turnCards, unfold,
} from './support.js';

const REFEREE = { hash: '#arbitro' };
const wordsShown = (page) => page.locator('#theme-reading span').allTextContents();
const storedTheme = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('batamo.theme')));

async function fillTheme(page, name, words) {
  await page.locator('#theme-name').fill(name);
  await page.locator('#theme-words').fill(words);
}

async function pasteTheme(page, name, words) {
  await fillTheme(page, name, words);
  await press(page, 'Salva');
}

pageTest('a pasted theme shows how it was read, stays text, and is refused with a reason', REFEREE, async (page) => {
  await press(page, 'Crea un tema tuo');
  await page.locator('#theme-words').fill('arpa, violino\n<img src=x>\nmerda\ntromba\nflauto di merda');
  assert.deepEqual(await wordsShown(page), ['arpa', 'violino', 'tromba']);
  assert.match(await text(page, '#theme-remarks'), /riga 2 salto «<img src=x>».*parolacce/);
  assert.equal(await page.locator('#theme-remarks li *').count(), 0);
  for (const [name, words] of [['', 'arpa'], ['Strumenti', ''], ['m3rda', 'arpa'], ['Frutta', 'arpa'], ['Animali', 'arpa'], ['A', 'arpa']]) {
    await pasteTheme(page, name, words);
    assert.ok(await page.locator('#theme-error').isVisible(), name);
  }
});

const DESCRIPTIONS = `GLI STRUMENTI MUSICALI
Percussioni
• Tamburo: si suona con le bacchette
• Xilofono: ha tante lamine
Strumenti a corda
• Violino: strumento ad arco
• Arpa: ha 47 corde`;

pageTest('the dictionary points out doubtful words, and no description gets in unseen', REFEREE, async (page) => {
  await press(page, 'Crea un tema tuo');
  await fillTheme(page, 'Cucina', 'forchetta\npentolla\nmestolo\nGiuseppe');
  assert.deepEqual(await wordsShown(page), ['pentolla', 'Giuseppe', 'forchetta', 'mestolo']);
  assert.equal(await page.locator('.doubtful').count(), 2);
  assert.match(await page.locator('.doubtful small').first().textContent(), /pentola/);

  await fillTheme(page, 'Strumenti', DESCRIPTIONS);
  const instruments = ['Tamburo', 'Xilofono', 'Violino', 'Arpa'];
  assert.deepEqual(await wordsShown(page), ['Percussioni', ...instruments]);
  assert.match(await text(page, '#theme-remarks'), /si suona con le bacchette/);
  await press(page, 'Salva');
  assert.deepEqual((await storedTheme(page)).words, instruments);

  await press(page, 'Modifica il tuo tema');
  await fillTheme(page, 'Grammatica', 'nome\nverbo');
  await page.getByRole('checkbox', { name: /^nome sembra un titolo/ }).check();
  await press(page, 'Salva');
  await press(page, 'Modifica il tuo tema');
  await press(page, 'Salva');
  assert.deepEqual((await storedTheme(page)).words, ['nome', 'verbo'], 'a word that was taken for a heading stays');
});

pageTest('a list that is too long for a room, or for the editor, is told before it is saved', REFEREE, async (page) => {
  await page.evaluate(() => void (globalThis.BATAMO_RELEASE.limits = { themeWords: 2, themeWordLength: 8 }));
  await press(page, 'Crea un tema tuo');
  await fillTheme(page, 'Strumenti', 'arpa\nviolino\ncontrabbasso');
  assert.match(await text(page, '#theme-misfit'), /al massimo 2 parole/);
  await page.getByRole('checkbox', { name: 'arpa' }).uncheck();
  assert.match(await text(page, '#theme-misfit'), /togli «contrabbasso»/);
  await page.getByRole('checkbox', { name: 'contrabbasso' }).uncheck();
  assert.ok(await page.locator('#theme-misfit').isHidden());

  await pasteTheme(page, 'Strumenti', `arpa${' '.repeat(100_000)}viola`);
  assert.match(await text(page, '#theme-remarks'), /troppo lungo/);
  assert.equal(await storedTheme(page), null);
});

pageTest('Escape, Back and a reload keep the work, and "Annulla" drops it', {}, async (page) => {
  await follow(page, 'Arbitro', '#arbitro');
  await press(page, 'Crea un tema tuo');
  await fillTheme(page, 'Strumenti', 'arpa\ntavolo\nviolino');
  await page.getByRole('checkbox', { name: 'tavolo' }).uncheck();
  async function backAndForth() {
    await page.goBack();
    await page.locator('#setup').waitFor();
    await follow(page, 'Arbitro', '#arbitro');
  }
  for (const leave of [() => page.keyboard.press('Escape'), backAndForth, () => reload(page)]) {
    await leave();
    await press(page, 'Crea un tema tuo');
    assert.deepEqual(await wordsShown(page), ['arpa', 'tavolo', 'violino']);
    assert.match(await text(page, '#theme-count'), /^2 parole/);
  }
  await press(page, 'Salva');
  assert.deepEqual(await storedTheme(page), { name: 'Strumenti', words: ['arpa', 'violino'] });

  await press(page, 'Modifica il tuo tema');
  await fillTheme(page, 'Altro', 'gong');
  await press(page, 'Annulla');
  await press(page, 'Modifica il tuo tema');
  assert.deepEqual(await wordsShown(page), ['arpa', 'violino']);
});

pageTest('the browser is asked to keep the theme, and a full storage is told', REFEREE, async (page) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => (window.isAskedToKeep = true);
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        continue;
      }
    }
  });
  await press(page, 'Crea un tema tuo');
  await pasteTheme(page, 'Strumenti', 'arpa');
  assert.match(await text(page, '#theme-error'), /non mi lascia salvare/);
  assert.ok(await page.evaluate(() => window.isAskedToKeep));
  await press(page, 'Chiudi');
  await press(page, 'strumenti');
  await say(page, 'arpa', '#disputed');
  assert.match(await text(page, '#verdict'), /Sì, vale/);
});

pageTest('a match keeps its pasted theme after the theme is rewritten', {}, async (page) => {
  await page.getByRole('radio', { name: 'Uno' }).check();
  await unfold(page, 'Temi');
  for (const name of ['animali', 'città', 'nomi', 'colori']) await page.getByRole('checkbox', { name }).uncheck();
  await press(page, 'Crea un tema tuo');
  const everyLetter = 'abcdefghilmnopqrstuvz';
  await pasteTheme(page, 'Formule magiche', everyLetter);
  assert.equal(await text(page, '#setup .chosen-themes'), 'formule magiche');
  await startGame(page);

  await openSetup(page);
  await press(page, 'Modifica il tuo tema');
  await pasteTheme(page, 'Strumenti', 'arpa');
  await press(page, 'Torna alla partita');
  await page.locator('#match').waitFor();
  await reload(page);
  while ((await turnCards(page)) === 'race' && !(await piles(page)).some((pile) => pile.at(-1) === 'formule magiche')) {
    await press(page, 'Passo');
    await settle(page);
  }
  await say(page, everyLetter);
  assert.match(await text(page, '#caption'), /^Hai preso/);
});

const ownTheme = { name: 'Strumenti', words: ['violino'] };
const stored = dealt(['theme:strumenti', 'V'], { ownTheme, rules: { deck: ['theme:strumenti', 'A', 'V', 'E'] } });

pageTest('"Gioca ancora" deals the theme as it is now', { stored }, async (page) => {
  await turnCards(page);
  await say(page, 'violino');
  await settle(page);
  await follow(page, 'Arbitro', '#arbitro');
  await press(page, 'Crea un tema tuo');
  await pasteTheme(page, 'Mobili', 'tavolo');
  await follow(page, 'Gioca', '#match');
  await press(page, 'Gioca ancora');
  assert.deepEqual(JSON.parse(await storedText(page)).own_theme, { name: 'Mobili', words: ['tavolo'] });
  const { deck } = (await storedMatch(page)).setup().rules;
  assert.deepEqual([...new Set(deck.filter((card) => card.length > 1))], ['theme:mobili']);
});
