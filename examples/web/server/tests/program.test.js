import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, readdirSync, utimesSync } from 'node:fs';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

import { parseArguments } from '../arguments.js';
import { SITE_FOLDER } from '../site.js';
import { folderWith, get } from './files.js';
import { MAIN, comeBack, create, join, serveRooms, spawnServer, turnedAway } from './support.js';

/** In bytes. Browsers ask for Brotli only over HTTPS and from localhost. */
const ENGINE_BUDGET = { br: 2_400_000, gzip: 2_600_000 };

test('with no option the server is for this computer, on port 8000 or the given one', () => {
  const [plain, other] = [parseArguments([]), parseArguments(['8080', '--lan'])];
  assert.deepEqual([plain.port, plain.lan, other.port, other.lan], [8000, false, 8080, true]);
  assert.notEqual(plain.data, other.data);
});

test('a bad argument or a busy port is named, with status 2', async (t) => {
  const busy = await serveRooms(t);
  for (const [args, stderr] of [
    [['otto'], /port otto: that is not a number/],
    [['70000'], /port 70000/],
    [['0', '--lun'], /--lun/],
    [['0', '--letters', 'AB'], /--letters takes/],
    [['0', '--origin', 'batamo.example'], /--origin takes/],
    [['0', '--limit', 'room=5'], /The names are .*rooms/],
    [['0', '--data', MAIN], /main\.js/],
    [[String(busy.port), '--data', folderWith()], /EADDRINUSE[^]*Choose another/],
  ]) {
    await assert.rejects(promisify(execFile)(process.execPath, [MAIN, ...args]), { code: 2, stderr });
  }
});

test('the engine is within its budget on the wire, in either encoding', async (t) => {
  const server = await serveRooms(t);
  const engine = readFileSync(`${SITE_FOLDER}/batamo/wasm/batamo_bg.wasm`);
  for (const [encoding, decode] of Object.entries({ br: brotliDecompressSync, gzip: gunzipSync })) {
    const { headers, body } = await get(server, '/batamo/wasm/batamo_bg.wasm', { 'accept-encoding': encoding });
    assert.deepEqual([headers['content-type'], headers['content-encoding']], ['application/wasm', encoding]);
    assert.equal(headers.vary, 'Accept-Encoding');
    assert.ok(body.length <= ENGINE_BUDGET[encoding], `${body.length} bytes of ${encoding}`);
    assert.ok(decode(body).equals(engine));
  }
});

test('servers share the rooms out by their codes’ first letter, and a letter can move', async (t) => {
  const data = folderWith();
  const [first, second] = await Promise.all(
    ['B', 'Z'].map((letter) => spawnServer(t, ['--data', data, '--letters', letter])),
  );
  const [ada, mia] = [await create(first), await create(second)];
  assert.deepEqual([ada.code[0], mia.code[0]], ['B', 'Z']);
  await join(first, ada, 'Leo');
  await second.kill();

  const third = await spawnServer(t, ['--data', data, '--letters', 'xz']);
  await comeBack(third, mia);
  assert.equal(await turnedAway(third, ada.code, { type: 'return', token: ada.token }), 'no_room');
});

test('a second server on the same folder and letters does not start', async (t) => {
  const first = await serveRooms(t, { letters: 'BC' });
  const ada = await create(first);
  const second = promisify(execFile)(process.execPath, [MAIN, '0', '--data', first.data, '--letters', 'CD']);
  await assert.rejects(second, { code: 2, stderr: new RegExp(`Another server, process ${process.pid}`) });
  await assert.rejects(serveRooms(t, { data: first.data }), /Another server/);
  await first.close();
  await comeBack(await spawnServer(t, ['--data', first.data]), ada);
});

test('a lock from before the computer started, or left under this process’s id, holds nothing', async (t) => {
  const [beforeBoot, sameId] = [`${process.ppid}-1-B.lock`, `${process.pid}-0-B.lock`];
  const data = folderWith({ [beforeBoot]: '', [sameId]: '' });
  utimesSync(`${data}/${beforeBoot}`, 0, 0);
  await (await serveRooms(t, { data })).close();
  assert.deepEqual(readdirSync(data), []);
});
