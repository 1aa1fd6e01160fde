import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

import { startServer } from '../server.js';
import { SITE_FOLDER } from '../site.js';
import { folderWith, get } from './files.js';

const ENGINE = 'batamo/wasm/batamo_bg.wasm';
const PAGE = '<p>Batamo</p>'.repeat(200);

async function serveFiles(t, files) {
  const folder = folderWith({
    'secret.txt': 'secret',
    'site-2/secret.txt': 'secret',
    'site/index.html': PAGE,
    ...files,
  });
  const server = await startServer({ port: 0, site: join(folder, 'site') });
  t.after(server.close);
  return { server, folder };
}

function release(script) {
  return JSON.parse(runInNewContext(`${script}; JSON.stringify(BATAMO_RELEASE)`));
}

test('a file comes in the smallest encoding that the browser takes', async (t) => {
  const { server } = await serveFiles(t);
  for (const [offer, encoding, decode] of [
    ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
    ['gzip, deflate', 'gzip', gunzipSync],
    ['br; q=0, gzip;q=0.5', 'gzip', gunzipSync],
    ['identity', undefined, (bytes) => bytes],
  ]) {
    const { headers, body } = await get(server, '/?from=home', { 'accept-encoding': offer });
    assert.equal(headers['content-encoding'], encoding);
    assert.equal(headers['content-type'], 'text/html; charset=utf-8');
    assert.equal(headers.vary, 'Accept-Encoding');
    assert.equal(String(decode(body)), PAGE);
  }
});

test('a licence, which has no extension, is shown as text', async (t) => {
  const { server } = await serveFiles(t, { 'site/LICENSE-MIT': 'MIT' });
  assert.equal((await get(server, '/LICENSE-MIT')).headers['content-type'], 'text/plain; charset=utf-8');
});

test('a reload fetches only what has changed, even at the same size and date', async (t) => {
  const { server, folder } = await serveFiles(t, { 'site/a.js': 'one' });
  const file = join(folder, 'site/a.js');
  utimesSync(file, 0, 0);
  const { headers } = await get(server, '/a.js');
  assert.equal(headers['cache-control'], 'no-cache');
  const again = { 'if-none-match': headers.etag };
  assert.equal((await get(server, '/a.js', again)).status, 304);

  const { ctimeMs } = statSync(file);
  while (statSync(file).ctimeMs === ctimeMs) writeFileSync(file, 'two');
  utimesSync(file, 0, 0);
  assert.equal(String((await get(server, '/a.js', again)).body), 'two');
});

test('nothing outside the site is served, nor a hidden file', async (t) => {
  const { server, folder } = await serveFiles(t, { 'site/.hidden': 'secret', 'site/js/a.js': '' });
  symlinkSync(join(folder, 'secret.txt'), join(folder, 'site/link.txt'));
  symlinkSync(join(folder, 'site-2'), join(folder, 'site/beside'));
  const outside = [
    '/../secret.txt',
    '/..%2fsecret.txt',
    '/%2e%2e/secret.txt',
    '/js/..%5c..%5csecret.txt',
    `/${folder}/secret.txt`,
  ];
  for (const path of [...outside, '/link.txt', '/beside/secret.txt', '/.hidden', '/js', '/js/', '/index.html%00']) {
    assert.equal((await get(server, path)).status, 404, path);
  }
  assert.equal((await get(server, '/%ff')).status, 400);
  assert.equal((await get(server, '/', {}, 'POST')).status, 405);
  assert.deepEqual(Object.keys(release((await get(server, '/release.js')).body).files), ['index.html', 'js/a.js']);
});

test('a site is served from a folder that is reached through a link', async (t) => {
  const folder = folderWith({ 'site/100% così.txt': 'ciao' });
  symlinkSync(join(folder, 'site'), join(folder, 'SITE-link'));
  const server = await startServer({ port: 0, site: join(folder, 'SITE-link') });
  t.after(server.close);
  assert.equal(String((await get(server, encodeURI('/100% così.txt'))).body), 'ciao');
});

test('release.js follows the files on disk, whatever an older one says', async (t) => {
  const { server, folder } = await serveFiles(t, { 'site/release.js': 'stale', [`site/${ENGINE}`]: '12345' });
  const before = release((await get(server, '/release.js')).body);
  assert.equal(before.files['index.html'], `sha256-${createHash('sha256').update(PAGE).digest('base64')}`);
  assert.deepEqual(before.engine, { path: ENGINE, bytes: 5 });
  assert.deepEqual(release((await get(server, '/release.js')).body), before);

  writeFileSync(join(folder, 'site/index.html'), 'new');
  assert.notEqual(release((await get(server, '/release.js')).body).version, before.version);
});

test('a static host gets a true release.js, which offers no rooms', async (t) => {
  const server = await startServer({ port: 0 });
  t.after(server.close);
  const written = release(readFileSync(join(SITE_FOLDER, 'release.js')));
  assert.equal(written.rooms, false);
  assert.deepEqual(written, release((await get(server, '/release.js')).body));
});
