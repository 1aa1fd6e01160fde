import assert from 'node:assert/strict';
import { appendFileSync, copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';

import { Store } from '../store.js';
import { folderWith } from './files.js';
import { STILL, comeBack, create, gather, names, racing, serveRooms, spawnServer, turnedAway } from './support.js';

const roomWith = (match) => ({ members: [{ name: 'Ada', token_hash: 'hash' }], match });
const asItIs = (room) => room;

const ONLY_G = { rules: { deck: Array(40).fill('G'), won_cards_aside: true } };

test('after kill -9 a race goes on where it was, once somebody resumes it', async (t) => {
  const args = ['--data', folderWith()];
  const first = await spawnServer(t, args);
  const [ada, leo] = await racing(first, ['Ada', 'Leo'], ONLY_G);
  await leo.claim('maggio').until(({ view }) => view.phase === 'waiting');
  await ada.until(({ view }) => view.phase === 'waiting');
  for (const person of [ada, leo]) person.play('ready');
  await ada.event('race_started');
  const { view: before } = await ada.play('hint').until(({ view }) => view.you.hints.length === 1);
  const [waiting] = await gather(first, ['Mia', 'Ugo']);
  await first.kill();

  const second = await spawnServer(t, args);
  const adaAgain = await comeBack(second, ada);
  assert.deepEqual([adaAgain.state.view.paused, adaAgain.state.view.seats[1].away], [true, true]);
  const leoAgain = await comeBack(second, leo);
  await leoAgain.play('resume', {}).event('resumed');
  const { view: after } = await adaAgain.until(({ view }) => !view.paused);
  assert.deepEqual({ ...after, elapsed_ms: 0 }, { ...before, elapsed_ms: 0 });
  assert.equal((await adaAgain.claim('spiaggia').event('word_accepted')).seat, 0);
  assert.deepEqual(names((await comeBack(second, waiting)).state), ['Mia', 'Ugo']);
});

test('kill -9 amid a stream of changes loses none that a player was shown', async (t) => {
  const args = ['--data', folderWith()];
  let server = await spawnServer(t, args);
  let ada = await create(server);
  let sent = 0;
  for (let kills = 0; kills < 3; kills += 1) {
    const enough = sent + 10;
    for (const last = sent + 300; sent < last;) {
      sent += 1;
      ada.send({ type: 'settings', settings: { rules: { max_rounds: sent }, options: STILL } });
    }
    await ada.until(({ room }) => room.settings.rules.max_rounds === enough);
    await server.kill();
    await ada.closed;
    const shown = ada.state.room.settings.rules.max_rounds;

    server = await spawnServer(t, args);
    ada = await comeBack(server, ada);
    assert.ok(ada.state.room.settings.rules.max_rounds >= shown);
  }
});

test('a line that a crash cut short is passed over, and spoils no later one', () => {
  const data = folderWith();
  const [before, after] = [new Store(data), new Store(data)];
  for (const match of ['first', 'second']) before.write('BCDFG', roomWith(match));
  appendFileSync(before.path('BCDFG'), '{"format":"batamo ro');
  assert.deepEqual(after.read('BCDFG', asItIs), roomWith('second'));
  after.write('BCDFG', roomWith('third'));
  assert.deepEqual(after.read('BCDFG', asItIs), roomWith('third'));
});

test('a room’s file does not grow without end', () => {
  const store = new Store(folderWith());
  for (let change = 0; change < 100; change += 1) {
    const room = roomWith(String(change).padEnd(5000));
    store.write('BCDFG', room);
    assert.deepEqual(store.read('BCDFG', asItIs), room);
    assert.ok(statSync(store.path('BCDFG')).size <= 128 * 1024);
  }
});

test('a room of the first format opens, with its own theme and its vote', async (t) => {
  const data = folderWith();
  copyFileSync(new URL('room-v1.jsonl', import.meta.url), joinPath(data, 'BCDFG.jsonl'));
  const leo = await comeBack(await serveRooms(t, { data }), { code: 'BCDFG', token: 'the token of Leo' });
  assert.deepEqual(names(leo.state), ['Ada', 'Leo', 'Bip']);
  const { view } = await leo.play('resume', {}).until(({ view }) => !view.paused);
  assert.deepEqual([view.challenge.theme, view.vote.word], ['strumenti', 'gongolone']);
  assert.equal((await leo.play('vote', { round: 1, accept: true }).event('round_awarded')).seat, 0);
});

test('a file that does not open is named and left alone, and the other rooms open', async (t) => {
  const first = await serveRooms(t);
  const [ada] = await racing(first, ['Ada']);
  await first.close();
  const good = readFileSync(joinPath(first.data, `${ada.code}.jsonl`), 'utf8')
    .split('\n')
    .at(-2);
  const changed = (keys) => `${JSON.stringify({ ...JSON.parse(good), ...keys })}\n`;
  const unfit = {
    BBBBB: good.slice(0, 100),
    CCCCC: '',
    DDDDD: changed({}) + changed({ version: 99 }),
    FFFFF: changed({ match: '{}' }),
    GGGGG: changed({ members: null }),
  };
  for (const [code, lines] of Object.entries(unfit)) writeFileSync(joinPath(first.data, `${code}.jsonl`), lines);

  const log = t.mock.method(console, 'error', () => {});
  const second = await serveRooms(t, { data: first.data });
  assert.equal((await comeBack(second, ada)).state.view.round, 1);
  for (const [code, lines] of Object.entries(unfit)) {
    assert.equal(await turnedAway(second, code, { type: 'return', token: ada.token }), 'no_room');
    assert.equal(readFileSync(joinPath(first.data, `${code}.jsonl`), 'utf8'), lines);
    assert.ok(log.mock.calls.some((call) => call.arguments[0].includes(`${code}.jsonl`)));
  }
});

test('a room whose last lines are damaged opens from the one before, and the log escapes what it quotes', async (t) => {
  const first = await serveRooms(t);
  const [ada] = await racing(first, ['Ada']);
  await first.close();
  const file = joinPath(first.data, `${ada.code}.jsonl`);
  const good = JSON.parse(readFileSync(file, 'utf8').split('\n').at(-2));
  for (const damage of [{ match: '{}' }, { members: [{}] }, { settings: null }, { host: 7 }]) {
    appendFileSync(file, `${JSON.stringify({ ...good, ...damage })}\n`);
  }
  appendFileSync(file, '\x1b[2J\r\0\n');

  const log = t.mock.method(console, 'error', () => {});
  const { view } = (await comeBack(await serveRooms(t, { data: first.data }), ada)).state;
  assert.deepEqual([view.round, view.phase], [1, 'race']);
  const [line] = log.mock.calls[0].arguments;
  assert.match(line, /opens from an earlier line.*\\u\{1b\}/);
  assert.doesNotMatch(line, /\p{C}/u);
});

test('when the engine traps the server exits, and a new one goes on from the files', async (t) => {
  const args = ['--data', folderWith()];
  const nodeArgs = ['--import', new URL('trap.js', import.meta.url).href];
  const first = await spawnServer(t, args, { nodeArgs, stderr: 'pipe' });
  const [ada] = await racing(first, ['Ada'], ONLY_G);
  ada.play('hint');
  assert.match(await text(first.stderr), /engine has failed/);
  assert.deepEqual(await first.exited, [70, null]);
  assert.equal((await comeBack(await spawnServer(t, args), ada)).state.view.round, 1);
});

test('a room’s file is private, and has no token', async (t) => {
  const server = await serveRooms(t);
  const ada = await create(server);
  const file = joinPath(server.data, `${ada.code}.jsonl`);
  assert.equal(statSync(file).mode & 0o077, 0);
  assert.ok(!readFileSync(file, 'utf8').includes(ada.token));
});

test('a disk that fails is reported once, and the game goes on until it is stored again', async (t) => {
  const server = await serveRooms(t);
  const [ada] = await racing(server, ['Ada']);
  const log = t.mock.method(console, 'error', () => {});
  rmSync(server.data, { recursive: true });
  writeFileSync(server.data, 'not a folder');
  await ada.claim('gatto').until(({ view }) => view.phase === 'waiting');
  assert.equal(log.mock.callCount(), 1);

  rmSync(server.data);
  await ada.play('ready').event('race_started');
  await server.close();
  assert.equal((await comeBack(await serveRooms(t, { data: server.data }), ada)).state.view.round, 2);
});
