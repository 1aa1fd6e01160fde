import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { Allowance } from '../allowance.js';
import { LIMITS, pageLimits } from '../limits.js';
import {
  Client,
  comeBack,
  create,
  gather,
  join,
  racing,
  roomFiles,
  serveRooms,
  stopClock,
  turnedAway,
} from './support.js';

test('an allowance refills at its pace, up to its capacity', (t) => {
  const clock = stopClock(t);
  const allowance = new Allowance(2, 1);
  const takeThree = () => [allowance.take(), allowance.take(), allowance.take()];
  assert.deepEqual(takeThree(), [true, true, false]);
  clock.now += 1500;
  assert.deepEqual(takeThree(), [true, false, false]);
  clock.now += 60_000;
  assert.deepEqual(takeThree(), [true, true, false]);
});

test('after ten wrong codes even a right one waits, but a seated player returns', async (t) => {
  const clock = stopClock(t);
  const server = await serveRooms(t, { letters: 'B' });
  const ada = await create(server);
  const guess = { type: 'join', name: 'Leo' };
  for (let guesses = 0; guesses < 10; guesses += 1) assert.equal(await turnedAway(server, 'ZZZZZ', guess), 'no_room');
  for (const code of ['ZZZZZ', ada.code]) assert.equal(await turnedAway(server, code, guess), 'too_many_guesses');
  const elsewhere = { headers: { 'x-forwarded-for': '192.0.2.1' } };
  assert.equal(await turnedAway(server, ada.code, guess, elsewhere), 'too_many_guesses');
  await comeBack(server, ada);

  clock.now += 6001;
  await join(server, ada, 'Leo');
});

test('changing the pasted theme is limited, and keeping it is free', async (t) => {
  stopClock(t);
  const server = await serveRooms(t, { adjustSetup: undefined, limits: { newThemes: 1 } });
  const own_theme = { name: 'strumenti', words: ['arpa'] };
  const ada = await create(server, 'Ada', { own_theme });
  const change = (settings) => ada.send({ type: 'settings', settings });
  assert.equal(await change({ own_theme: { ...own_theme, words: ['oboe'] } }).refusal(), 'themes_too_fast');
  assert.equal(await change({ own_theme, options: { bot_speed: 1 } }).refusal(), 'bad_option');
  change({ own_theme, rules: { deck: ['theme:strumenti', 'A', 'B', 'C'] } }).send({ type: 'start' });
  await ada.until(({ view }) => view?.total_cards === 4);
});

test('a malformed message is refused, and harms nothing', async (t) => {
  const server = await serveRooms(t);
  const [ada] = await racing(server, ['Ada']);
  const nested = `${'['.repeat(15_000)}${']'.repeat(15_000)}`;
  for (const text of [
    ...['', 'null', '[]', '{', '{"type":"constructor"}', '{"type":["ping"]}', '{"type":"chat","text":"ciao"}'],
    ...[
      '{"type":"ping","text":"ciao"}',
      '{"type":"ping","__proto__":{}}',
      '{"type":"input"}',
      '{"type":"join","name":7}',
    ],
    '{"type":"input","input":{"type":"claim","round":-1,"words":["gatto"]}}',
    '{"type":"input","input":{"type":"pass","round":1,"text":"ciao"}}',
    `{"type":"input","input":{"type":"claim","round":1,"words":${nested}}}`,
    Buffer.from('{"type":"ping"}'),
  ]) {
    ada.socket.send(text);
    assert.equal(await ada.refusal(), 'bad_message', text.slice(0, 80));
    const newcomer = await Client.open(server, 'new');
    newcomer.socket.send(text);
    assert.deepEqual([await newcomer.refusal(), await newcomer.closed], ['bad_message', 1008]);
  }
  assert.equal(await ada.send({ type: 'create', name: 'Leo' }).refusal(), 'bad_message');
  assert.equal(await turnedAway(server, ada.code, { type: 'create', name: 'Leo' }), 'bad_message');
  await ada.claim('gatto').event('word_accepted');
});

test('the largest theme and deck fit in a message, and a longer message ends the connection', async (t) => {
  const server = await serveRooms(t);
  const own_theme = {
    name: 'strumenti',
    words: Array(LIMITS.themeWords).fill('cornamusà'.padEnd(LIMITS.themeWordLength, 'tà')),
  };
  const deck = Array.from({ length: LIMITS.deckCards }, (_, index) => (index % 2 ? 'A' : 'theme:strumenti'));
  const [ada, leo] = await gather(server, ['Ada', 'Leo'], { own_theme, rules: { deck } });
  ada.socket.send('{"type":"ping"}'.padEnd(LIMITS.messageBytes + 1));
  assert.equal(await ada.closed, 1009);
  await leo.until(({ room }) => !room.players[0].connected);
});

test('the page is told limits under which every theme fits in a message', () => {
  assert.deepEqual(pageLimits(LIMITS), { themeWords: LIMITS.themeWords, themeWordLength: LIMITS.themeWordLength });
  const { themeWords, themeWordLength } = pageLimits({ ...LIMITS, themeWords: 5000 });
  assert.ok(
    Buffer.byteLength(JSON.stringify(Array(themeWords).fill('’'.repeat(themeWordLength)))) < LIMITS.messageBytes,
  );
});

test('a flood of messages or pings ends the connection, and the seat is kept', async (t) => {
  stopClock(t);
  const server = await serveRooms(t, { limits: { messageBurst: LIMITS.messageBurst } });
  const ada = await create(server);
  for (let sent = 0; sent < 100; sent += 1) ada.send({ type: 'ping' });
  assert.equal(await ada.refusal(), 'too_fast');
  assert.equal(ada.received.filter(({ type }) => type === 'pong').length, LIMITS.messageBurst - 1);

  const again = await comeBack(server, ada);
  for (let sent = 0; sent < LIMITS.messageBurst; sent += 1) again.socket.ping();
  assert.equal(await again.refusal(), 'too_fast');
});

test('rooms are limited for each address and in all, and a closed one makes room', async (t) => {
  const server = await serveRooms(t, { trustsProxy: true, limits: { rooms: 2, roomsPerAddress: 1 } });
  const from = (address) => ({ headers: { 'x-forwarded-for': `203.0.113.9, ${address}` } });
  const another = { type: 'create', name: 'Leo' };
  const ada = await create(server, 'Ada', {}, from('2001:db8::1'));
  assert.equal(await turnedAway(server, 'new', another, from('2001:db8:0:0:5::2')), 'too_many_rooms');
  assert.equal(await turnedAway(server, 'new', another, from('[2001:db8::3]:5678')), 'too_many_rooms');
  await create(server, 'Mia', {}, from('192.0.2.1'));
  assert.equal(await turnedAway(server, 'new', another, from('192.0.2.2')), 'server_full');
  await ada.send({ type: 'quit' }).closed;
  await create(server, 'Leo', {}, from('192.0.2.2'));
});

test('connections are limited for each address, in each minute, and in all', async (t) => {
  stopClock(t);
  for (const [limits, refusal] of [
    [{ connectionsPerAddress: 2 }, /429/],
    [{ connectsPerMinute: 2 }, /429/],
    [{ connections: 2 }, /hang up|ECONNRESET/],
  ]) {
    const server = await serveRooms(t, { limits });
    await gather(server, ['Ada', 'Leo']);
    await assert.rejects(Client.open(server, 'new'), refusal);
  }
});

test('a connection that says nothing is closed', async (t) => {
  const silent = await Client.open(await serveRooms(t, { limits: { firstMessageMs: 1 } }), 'new');
  assert.equal(await silent.refusal(), 'too_slow');
});

test('a connection that stops answering pings is dropped, and the others are told', async (t) => {
  t.mock.timers.enable({ apis: ['setInterval'] });
  const server = await serveRooms(t, { limits: { heartbeatMs: 1000 } });
  const deaf = await create(server, 'Ada', {}, { autoPong: false });
  const leo = await join(server, deaf, 'Leo');
  t.mock.timers.tick(1000);
  await once(leo.socket, 'ping');
  await leo.settled();
  t.mock.timers.tick(1000);
  await deaf.closed;
  await leo.until(({ room }) => !room.players[0].connected);
});

test('an idle room closes, and pings do not keep it open', async (t) => {
  const server = await serveRooms(t, { limits: { idleRoomMs: 200 } });
  const ada = await create(server);
  const pings = setInterval(() => ada.send({ type: 'ping' }), 20);
  t.after(() => clearInterval(pings));
  assert.equal(await ada.refusal(), 'expired');
  assert.deepEqual(roomFiles(server), []);
});

test('the manual states every limit as it is', () => {
  const manual = readFileSync(new URL('../../../../docs/rooms.md', import.meta.url), 'utf8');
  const rows = [...manual.split('## Limits')[1].matchAll(/^\| `(\w+)` \| ([\d,]+) \|/gm)];
  assert.deepEqual(
    Object.fromEntries(rows.map(([, name, value]) => [name, Number(value.replaceAll(',', ''))])),
    LIMITS,
  );
});
