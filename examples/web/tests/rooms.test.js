import assert from 'node:assert/strict';

import { activate, createRoom, knock, reaches, roomTest, seatTwo, shows, startRace } from './room-support.js';
import {
  ABOVE_A_KEYBOARD, DESKTOP, PHONE, SMALL_PHONE, assertAccessible, assertInSight, dealt, follow, hurry, keeping, loaded, middleOf, piles, press, reload,
  resize, say, scores, stopClock, text, unfold,
} from './support.js';

const TWO_HANDS = ['animali L A', 'G N R'];
const REAL_CLOCK = { isClockStopped: false };

roomTest('three people and a bot gather by link and by code, play to the end, and again', { hands: ['animali', 'G', 'G', 'G'] }, async ({ open, setups }) => {
  const ada = await open('', DESKTOP);
  await follow(ada, 'Insieme', '#door');
  await assertAccessible(ada, REAL_CLOCK);
  const link = await createRoom(ada, 'Ada');
  const leo = await open(link, SMALL_PHONE);
  await knock(leo, 'Leo');
  await shows(leo, '#guest', 'Aspettiamo che Ada');
  const mia = await open('#insieme');
  await mia.locator('#code').fill((await text(ada, '#room-code')).toLowerCase());
  await knock(mia, '<i>Mia</i>');
  await shows(ada, '#players', '<i>Mia</i>');

  await ada.getByRole('radio', { name: 'Quattro' }).check();
  await unfold(ada, 'Temi');
  await press(ada, 'Crea un tema tuo');
  await ada.locator('#theme-name').fill('Strumenti');
  await ada.locator('#theme-words').fill('arpa\ngong');
  await press(ada, 'Salva');
  await shows(leo, '#guest', 'strumenti');
  await shows(leo, '#players', 'Bip');
  for (const { viewport } of [PHONE, SMALL_PHONE, ABOVE_A_KEYBOARD, DESKTOP]) {
    await resize(ada, viewport);
    await ada.evaluate(() => scrollTo(0, 0));
    await assertInSight(ada, '#lobby .start');
  }
  for (const page of [ada, leo]) await assertAccessible(page, REAL_CLOCK);
  await follow(mia, 'Regole', '#regole');
  await activate(ada, 'Giochiamo!');
  await reaches(mia, 'waiting');
  assert.ok(setups.at(-1).rules.deck.includes('theme:strumenti'));

  await activate(ada, 'Gira le carte');
  await shows(ada, '#caption', 'Aspettiamo Leo e <i>Mia</i>');
  await startRace(leo, mia);
  assert.deepEqual(await piles(leo), [['animali'], ['G'], ['G'], ['G']]);
  await say(leo, 'cane');
  await shows(leo, '#claim-feedback', 'Manca la G');
  await say(mia, 'gatto');
  for (const page of [ada, leo, mia]) {
    await reaches(page, 'over');
    assert.deepEqual(await scores(page), [0, 0, 4, 0]);
    assert.equal(await text(page, '#summary h2'), page === mia ? 'Hai vinto!' : 'Vince <i>Mia</i>!');
    assert.equal(await page.getByRole('button', { name: /Cambia regole/ }).count(), page === ada ? 1 : 0);
  }
  assert.match(await text(leo, '#record'), /Mia<\/i>: 4 carte1 turno vinto.gatto/);
  assert.doesNotMatch(await text(ada, '#narration'), /cane|Manca/, 'a wrong word is private');
  await assertAccessible(leo, REAL_CLOCK);
  await activate(leo, 'Gioca ancora');
  await reaches(ada, 'waiting');
});

roomTest('the door says why it stays shut, and the host can send somebody out', {}, async ({ open }) => {
  const ada = await open('#insieme');
  const link = await createRoom(ada, 'Ada');
  assert.match(await text(ada, '#room-directions'), /solo da questo computer/);
  const leo = await open('#stanza/AAAAA');
  await knock(leo, '');
  await shows(leo, '#door-error', 'il tuo nome');
  await knock(leo, 'Leo');
  await shows(leo, '#door-error', 'stanza');
  await leo.goto(link);
  await leo.locator('#door-error').waitFor({ state: 'hidden' });
  for (const name of ['merda', 'Ada']) {
    await knock(leo, name);
    await leo.locator('#door-error').waitFor();
    assert.doesNotMatch(await text(leo, '#door-error'), /merda/);
  }
  await knock(leo, 'Leo');
  await activate(ada, 'Togli Leo');
  await leo.locator('#door-error').waitFor();
  assert.ok(await leo.locator('#return').isHidden());
  await activate(ada, 'Esci');
  await ada.locator('#door').waitFor();
  assert.ok(await ada.locator('#return').isHidden());
});

roomTest('a double tap sends out one person, and not the next in the list', {}, async ({ open }) => {
  const ada = await open('#insieme', { prepare: stopClock });
  const link = await createRoom(ada, 'Ada');
  for (const name of ['Leo', 'Mia']) {
    await knock(await open(link), name);
    await shows(ada, '#players', name);
  }
  const spot = await middleOf(ada, '[aria-label="Togli Leo"]');
  await hurry(ada);
  await ada.touchscreen.tap(...spot);
  await ada.locator('#players li', { hasText: 'Leo' }).waitFor({ state: 'detached' });
  await ada.touchscreen.tap(...spot);
  await activate(ada, 'Giochiamo!');
  await reaches(ada, 'waiting');
  assert.deepEqual(await ada.locator('.name').allTextContents(), ['Ada', 'Mia']);
});

roomTest('the others vote on a disputed word', { hands: TWO_HANDS }, async ({ open }) => {
  const [ada, leo] = await seatTwo(open);
  await startRace(ada, leo);
  for (const [speaker, voter, word, ballot] of [[ada, leo, 'sgrullofante', 'Non vale'], [leo, ada, 'gattopotamo', 'Sì, vale']]) {
    await say(speaker, word);
    await activate(speaker, 'Per te è giusta? Chiedi agli altri');
    await reaches(voter, 'vote');
    assert.match(await text(voter, '#question'), new RegExp(`dice: ${word}.*un animale con G`));
    await shows(speaker, '#voters', 'Aspettiamo il voto');
    await activate(voter, ballot);
    for (const page of [ada, leo]) await reaches(page, ballot === 'Non vale' ? 'race' : 'waiting');
  }
  assert.deepEqual(await scores(ada), [2, 4]);
});

roomTest('anyone can pause between rounds, when the cards would turn by themselves', { hands: TWO_HANDS }, async ({ open }) => {
  const [ada, leo] = await seatTwo(open);
  await activate(leo, 'Pausa');
  await reaches(ada, 'paused');
  await activate(ada, 'Riprendi');
  await startRace(ada, leo);
});

roomTest('a seat is found again after a reload, in another tab and after a game alone', { hands: TWO_HANDS }, async ({ open }) => {
  const [ada, leo] = await seatTwo(open, { stored: dealt(['T', 'E']) });
  await startRace(ada, leo);
  await reload(leo);
  await reaches(leo, 'race');
  assert.equal(await text(leo, '.yours .name'), 'Leo');

  const otherTab = await leo.context().newPage();
  await otherTab.goto(leo.url());
  await loaded(otherTab);
  await otherTab.getByRole('button', { name: /Torna nella stanza .* come Leo/ }).click();
  await reaches(otherTab, 'race');
  await leo.locator('#door-error').waitFor();

  await follow(otherTab, 'Gioca', '#match[data-host=page]');
  assert.deepEqual(await otherTab.locator('.name').allTextContents(), ['Tu', 'Bip']);
  await shows(ada, '.seat.away', 'Leo');
  await otherTab.goBack();
  await otherTab.locator('#match[data-host=room]').waitFor();
  await say(otherTab, 'gatto');
  await reaches(ada, 'waiting');
  assert.deepEqual(await scores(ada), [2, 4]);
});

roomTest('the table comes back by itself when the server does', { hands: TWO_HANDS, allowsErrors: true }, async ({ open, restart }) => {
  const [ada, leo] = await seatTwo(open);
  await startRace(ada, leo);
  await leo.locator('#word').fill('gat');
  await restart(() => leo.locator('#reconnecting').waitFor());
  for (const page of [ada, leo]) await reaches(page, 'paused');
  await activate(ada, 'Riprendi');
  await reaches(leo, 'race');
  assert.equal(await leo.locator('#word').inputValue(), 'gat');
  await say(leo, 'gatto');
  await reaches(ada, 'waiting');
  assert.deepEqual(await scores(ada), [2, 4]);
});

roomTest('a connection that dies in silence is noticed and made again', { hands: TWO_HANDS }, async ({ open }) => {
  let isCut = false;
  async function prepare(device) {
    await device.clock.install();
    await device.routeWebSocket(/rooms/, (socket) => {
      socket.connectToServer().onMessage((message) => isCut || socket.send(message));
    });
  }
  const [ada, leo] = await seatTwo(open, { prepare });
  await startRace(ada, leo);
  isCut = true;
  await say(ada, 'gatto');
  await reaches(ada, 'waiting');
  while (await leo.locator('#reconnecting').isHidden()) await leo.clock.runFor(5000);
  isCut = false;
  await reaches(leo, 'waiting');
  assert.match(await text(leo, '#summary'), /Ada dice: gatto/);
});

roomTest('the host can stop a match for a latecomer, and is told of a theme that is too long', { hands: TWO_HANDS, limits: { themeWords: 2 } }, async ({ open }) => {
  const [ada, leo] = await seatTwo(open);
  const mia = await open(ada.url());
  await knock(mia, 'Mia');
  await shows(ada, '#latecomer', 'Entra alla prossima partita');
  await activate(ada, 'Va bene');
  await press(ada, 'Pausa');
  ada.once('dialog', (question) => question.accept());
  await activate(ada, 'Cambia regole o giocatori');
  await shows(leo, '#lobby-notice', 'Ada ha fermato la partita');
  await shows(mia, '#guest', 'Aspettiamo che Ada');

  await unfold(ada, 'Temi');
  await press(ada, 'Crea un tema tuo');
  await ada.locator('#theme-name').fill('Formule');
  await ada.locator('#theme-words').fill('arpa, oboe, gong');
  await press(ada, 'Salva');
  await shows(ada, '#lobby-error', '2 parole');
  assert.ok(!(await ada.getByRole('checkbox', { name: 'formule' }).isChecked()));
});

roomTest('when the host closes the tab another leads, with the same pasted theme', { limits: { hostAwayMs: 1 } }, async ({ open, setups }) => {
  const ada = await open('#insieme', keeping({ theme: JSON.stringify({ name: 'Strumenti', words: ['arpa', 'gong'] }) }));
  const leo = await open(await createRoom(ada, 'Ada'), SMALL_PHONE);
  await knock(leo, 'Leo');
  await unfold(ada, 'Temi');
  await ada.getByRole('checkbox', { name: 'strumenti' }).check();
  await unfold(ada, 'Regole della casa');
  await ada.getByRole('checkbox', { name: 'Senza aiutini' }).check();
  await shows(leo, '#guest-settings', /strumenti.*Senza aiutini. Nessuno può chiedere/);
  await ada.close();

  await shows(leo, '#lobby-notice', 'Ora guidi tu');
  await leo.getByRole('radio', { name: 'Tre' }).check();
  await shows(leo, '#players', 'Bip');
  await assertAccessible(leo, REAL_CLOCK);
  await activate(leo, 'Giochiamo!');
  await reaches(leo, 'waiting');
  assert.ok(setups.at(-1).rules.deck.includes('theme:strumenti'));
  assert.equal(setups.at(-1).options.max_hints, 0);
  await startRace(leo);
  assert.ok(await leo.locator('#hint').isHidden());
});

roomTest('a latecomer reads the code at the table, knocks, and takes a robot’s seat', { hands: TWO_HANDS }, async ({ open }) => {
  const ada = await open('#insieme', SMALL_PHONE);
  await createRoom(ada, 'Ada');
  await activate(ada, 'Giochiamo!');
  await reaches(ada, 'waiting');
  const leo = await open('#insieme');
  await leo.locator('#code').fill((await ada.locator('#table-code:visible').textContent()).slice(-5));
  await knock(leo, 'Leo');
  await shows(ada, '#latecomer', 'Leo bussa! Può prendere il posto di Bip.');
  await activate(leo, 'Non aspetto più');
  await ada.locator('#latecomer').waitFor({ state: 'hidden' });
  await knock(leo, 'Leo');
  await activate(ada, 'Manda via');
  await shows(leo, '#door-error', 'Adesso non puoi entrare');

  await knock(leo, 'Leo');
  await shows(leo, '#door-status', 'ho bussato');
  await assertAccessible(ada, REAL_CLOCK);
  await activate(ada, 'Fai entrare');
  await reaches(leo, 'waiting');
  await startRace(ada, leo);
  await activate(leo, 'Aiutino');
  await shows(ada, '.seat:not(.yours) .bubble', 'Aiutino');
  await activate(ada, 'Passo');
  await leo.locator('#claim-feedback .notice').waitFor();
});

roomTest('two people of one browser each find their seat, also by "Entra"', { hands: TWO_HANDS }, async ({ open }) => {
  const ada = await open('#insieme');
  const link = await createRoom(ada, 'Ada');
  async function newTab() {
    const tab = await ada.context().newPage();
    await tab.goto(link);
    await loaded(tab);
    return tab;
  }
  const leo = await newTab();
  await knock(leo, 'Leo');
  await shows(ada, '#players', 'Leo');
  await activate(ada, 'Giochiamo!');
  await reaches(leo, 'waiting');
  await ada.close();

  const again = await newTab();
  assert.deepEqual((await again.locator('#return button').allTextContents()).map((way) => way.slice(-3)), ['Leo', 'Ada']);
  await knock(again, 'ada');
  await reaches(again, 'waiting');
  assert.equal(await text(again, '.yours .name'), 'Ada');
});

roomTest('a seat that an older page kept is offered, and one that is gone does not keep its owner out', {}, async ({ open }) => {
  const link = await createRoom(await open('#insieme'), 'Ada');
  const seat = { code: link.slice(-5), token: 'lost', name: 'Leo' };
  const longAgo = { ...seat, token: 'old', name: 'Mia', kept_at: 0 };
  const leo = await open(link, keeping({ seat: JSON.stringify(seat), seats: JSON.stringify([longAgo]) }));
  assert.equal(await text(leo, '#return'), `Torna nella stanza ${seat.code} come Leo`);
  await knock(leo, 'Leo');
  await shows(leo, '#guest', 'Aspettiamo che Ada');
});

roomTest('"Esci" with the connection down frees the seat once it is back, even after a reload', { allowsErrors: true }, async ({ open, restart }) => {
  const ada = await open('#insieme');
  let isCut = false;
  const prepare = (device) => device.routeWebSocket(/rooms/, (socket) => (isCut ? socket.close() : socket.connectToServer()));
  const leo = await open(await createRoom(ada, 'Ada'), { prepare });
  await knock(leo, 'Leo');
  await shows(ada, '#players', 'Leo');
  await leo.locator('#lobby').waitFor();
  isCut = true;
  await restart(() => leo.locator('#reconnecting').waitFor());
  await activate(leo, 'Esci');
  await leo.locator('#door').waitFor();
  await reload(leo);
  assert.ok(await leo.locator('#return').isHidden());
  isCut = false;
  await ada.locator('#players li', { hasText: 'Leo' }).waitFor({ state: 'detached' });
  await leo.waitForFunction(() => localStorage.getItem('batamo.seats') === '[]');
});
