import assert from 'node:assert/strict';
import { test } from 'node:test';

import { standardDeck } from '../../site/batamo/node.js';
import {
  STILL,
  comeBack,
  create,
  gather,
  join,
  names,
  racing,
  roomFiles,
  serveRooms,
  startMatch,
  turnedAway,
} from './support.js';

const INSTRUMENTS = { name: 'strumenti', words: ['ghironda', 'arpa'], singular: 'uno strumento' };

test('people join by the code, and bots fill the empty seats', async (t) => {
  const server = await serveRooms(t);
  const ada = await create(server, '  Ada ', { seats: 3, level: 'adult' });
  assert.match(ada.code, /^[BCDFGHJ-NP-TVWXZ]{5}$/);
  assert.deepEqual(names(ada.state), ['Ada', 'Bip', 'Zeta']);

  const bip = await join(server, { code: ada.code.toLowerCase() }, 'bip');
  assert.deepEqual(bip.state.room.players, [
    { name: 'Ada', bot: null, connected: true },
    { name: 'bip', bot: null, connected: true },
    { name: 'Zeta', bot: 'adult', connected: true },
  ]);
  assert.deepEqual([bip.state.room.you, bip.state.room.host, bip.state.view], [1, 0, null]);
  await startMatch([ada, bip]);
  assert.deepEqual(
    ada.state.view.seats.map(({ name, bot }) => [name, bot]),
    [
      ['Ada', null],
      ['bip', null],
      ['Zeta', 'adult'],
    ],
  );
});

test('a fifth person, or a first-version client that comes during a match, is turned away', async (t) => {
  const server = await serveRooms(t);
  const [full] = await gather(server, ['Ada', 'Leo', 'Mia', 'Ugo']);
  assert.equal(await turnedAway(server, full.code, { type: 'join', name: 'Eva' }), 'room_full');
  const [playing] = await racing(server, ['Ada']);
  assert.equal(await turnedAway(server, playing.code, { type: 'join', name: 'Eva' }), 'match_started');
});

test('a name stays as it was typed, unless it is vulgar, unprintable or taken', async (t) => {
  const server = await serveRooms(t);
  const ada = await create(server);
  for (const [name, code] of [
    ['c4zz0', 'rude_name'],
    [' ', 'bad_name'],
    ['a\u202eb', 'bad_name'],
    ['a'.repeat(21), 'bad_name'],
  ]) {
    assert.equal(await turnedAway(server, ada.code, { type: 'join', name }), code);
    assert.equal(await turnedAway(server, 'new', { type: 'create', name }), code);
  }
  assert.equal(await turnedAway(server, ada.code, { type: 'join', name: 'ADA' }), 'duplicate_name');
  assert.deepEqual(names((await join(server, ada, '<b>Leo</b>')).state), ['Ada', '<b>Leo</b>']);
  assert.deepEqual(roomFiles(server), [`${ada.code}.jsonl`]);
});

test('names that look alike cannot sit together, and a bot gives up its name', async (t) => {
  const server = await serveRooms(t);
  const [host] = await gather(server, ['Nicolò', 'B\u0456p'], { seats: 3 });
  assert.equal(await turnedAway(server, host.code, { type: 'join', name: 'Nicolo\u0300' }), 'duplicate_name');
  await startMatch([host]);
  assert.equal(names(host.state)[2], 'Zeta');
});

test('only the host chooses, starts and removes', async (t) => {
  const server = await serveRooms(t);
  const [ada, leo, mia] = await gather(server, ['Ada', 'Leo', 'Mia']);
  for (const message of [
    { type: 'settings', settings: {} },
    { type: 'start' },
    { type: 'lobby' },
    { type: 'remove', seat: 2 },
  ]) {
    assert.equal(await leo.send(message).refusal(), 'not_host');
  }
  for (const seat of [0, 3, -1]) assert.equal(await ada.send({ type: 'remove', seat }).refusal(), 'bad_message');

  ada.send({ type: 'remove', seat: 1 });
  assert.equal(await leo.refusal(), 'removed');
  assert.equal(await turnedAway(server, leo.code, { type: 'return', token: leo.token }), 'no_room');
  const state = await mia.settled();
  assert.deepEqual([names(state), state.room.you], [['Ada', 'Mia'], 1]);
});

test('the next person is host when the host quits, and the last one takes the room away', async (t) => {
  const server = await serveRooms(t);
  const [ada, leo] = await gather(server, ['Ada', 'Leo']);
  assert.equal(await ada.send({ type: 'quit' }).refusal(), 'quit');
  assert.equal(await ada.closed, 1000);
  const { room } = await leo.settled();
  assert.deepEqual([room.you, room.host], [0, 0]);

  await leo.send({ type: 'quit' }).closed;
  assert.deepEqual(roomFiles(server), []);
  assert.equal(await turnedAway(server, leo.code, { type: 'join', name: 'Mia' }), 'no_room');
});

test('a host whose phone sleeps is still the host', async (t) => {
  const server = await serveRooms(t);
  const [ada, leo] = await gather(server, ['Ada', 'Leo']);
  ada.socket.terminate();
  assert.equal((await leo.until(({ room }) => !room.players[0].connected)).room.host, 0);
  await startMatch([await comeBack(server, ada), leo]);
});

test('the lead passes from a host who stays away, to somebody who is there, and for good', async (t) => {
  const server = await serveRooms(t, { limits: { hostAwayMs: 1 } });
  const [ada, leo, mia] = await gather(server, ['Ada', 'Leo', 'Mia']);
  leo.socket.terminate();
  await mia.until(({ room }) => !room.players[1].connected);
  ada.socket.terminate();
  assert.deepEqual((await mia.until(({ room }) => room.host === 2)).room.notice, { type: 'host_changed', name: 'Mia' });
  await server.close();

  const again = await comeBack(await serveRooms(t, { data: server.data }), ada);
  assert.equal(again.state.room.host, 2);
});

test('a host who was alone, sending the link, has the whole wait from when somebody comes', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const server = await serveRooms(t, { limits: { hostAwayMs: 30_000 } });
  const ada = await create(server);
  ada.socket.close();
  await ada.closed;
  await create(server, 'Mia');
  t.mock.timers.tick(600_000);
  const leo = await join(server, ada, 'Leo');
  t.mock.timers.tick(29_999);
  assert.equal((await leo.settled()).room.host, 0);
  t.mock.timers.tick(1);
  await leo.until(({ room }) => room.host === 1);
});

test('a new host keeps the pasted theme without knowing its words', async (t) => {
  const [ada, leo] = await gather(await serveRooms(t, { adjustSetup: undefined }), ['Ada', 'Leo'], {
    own_theme: INSTRUMENTS,
  });
  await ada.send({ type: 'quit' }).closed;
  const { room } = await leo.send({ type: 'settings', settings: { seats: 3, own_theme: 'keep' } }).settled();
  assert.deepEqual(
    [room.settings.seats, room.settings.own_theme.word_count, room.theme_card],
    [3, 2, 'theme:strumenti'],
  );
  assert.equal((await leo.send({ type: 'settings', settings: {} }).settled()).room.theme_card, null);
});

test('the lobby says who stopped the match, until the next begins', async (t) => {
  const [ada, leo] = await racing(await serveRooms(t), ['Ada', 'Leo']);
  ada.send({ type: 'lobby' });
  assert.deepEqual((await leo.until(({ view }) => view === null)).room.notice, { type: 'stopped', name: 'Ada' });
  await startMatch([ada, leo]);
  assert.equal(leo.state.room.notice, null);
});

test('the match is played by the host’s rules and deck', async (t) => {
  const server = await serveRooms(t, { adjustSetup: undefined });
  const ada = await create(server);
  const rules = { deck: [...standardDeck(), 'frutta', 'piante'], max_rounds: 3, won_cards_aside: true };
  await startMatch([ada.send({ type: 'settings', settings: { rules, options: STILL } })]);
  const { total_cards, max_rounds, won_cards_aside } = ada.state.view;
  assert.deepEqual([total_cards, max_rounds, won_cards_aside], [56, 3, true]);
  assert.equal(await ada.send({ type: 'settings', settings: {} }).refusal(), 'match_started');
});

test('a pasted theme is played, in its room alone, and its words are sent to nobody', async (t) => {
  const hands = [
    ['theme:strumenti', 'A'],
    ['G', 'A'],
  ];
  const server = await serveRooms(t, { adjustSetup: (setup) => ({ ...setup, hands }) });
  const [ada, leo] = await racing(server, ['Ada', 'Leo'], { own_theme: INSTRUMENTS });
  assert.deepEqual(leo.state.room.settings.own_theme, { name: 'strumenti', word_count: 2 });
  assert.doesNotMatch(JSON.stringify(leo.received), /ghironda/);
  assert.equal((await ada.claim('ghironda').event('word_accepted')).word, 'ghironda');

  const other = await create(server);
  assert.equal(await other.send({ type: 'start' }).refusal(), 'unknown_card');
});

test('bad settings are refused by name, and the old ones stay', async (t) => {
  const server = await serveRooms(t);
  const ada = await create(server, 'Ada', { seats: 3 });
  const before = ada.state;
  for (const [settings, code] of [
    [{ seats: 5 }, 'bad_settings'],
    [{ level: 'genius' }, 'bad_settings'],
    [{ seed: 1 }, 'bad_settings'],
    [{ rules: { greeting: 'ciao' } }, 'bad_settings'],
    [{ rules: { vulgar_words: true } }, 'bad_settings'],
    [{ rules: { deck: Array(201).fill('A') } }, 'bad_settings'],
    [{ rules: { deck: ['A', 'B', 'C'] } }, 'too_few_cards'],
    [{ rules: { deck: [...standardDeck(), 'theme:strumenti'] } }, 'unknown_theme'],
    [{ options: { window_ms: 0 } }, 'bad_settings'],
    [{ options: { bot_speed: 1 } }, 'bad_option'],
    [{ own_theme: { ...INSTRUMENTS, words: Array(501).fill('arpa') } }, 'bad_settings'],
    [{ own_theme: { ...INSTRUMENTS, words: ['a'.repeat(41)] } }, 'bad_settings'],
    [{ own_theme: { ...INSTRUMENTS, name: '' } }, 'bad_theme_name'],
    [{ own_theme: { ...INSTRUMENTS, name: 'cose del cazzo' } }, 'rude_theme'],
    [{ own_theme: { ...INSTRUMENTS, singular: 'uno str0nz0' } }, 'rude_theme'],
    [{ own_theme: { ...INSTRUMENTS, words: ['arpa', 'flauto di merda'] } }, 'rude_theme'],
  ]) {
    assert.equal((await ada.send({ type: 'settings', settings }).next()).code, code, JSON.stringify(settings));
    assert.equal(await turnedAway(server, 'new', { type: 'create', name: 'Leo', settings }), code);
  }
  assert.deepEqual((await comeBack(server, ada)).state, before);
});
