// Vite 6, with the configuration that the manual gives.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import test from 'node:test';

import { createServer } from 'vite';

import { logged, needsBrowser } from './chromium.js';
import { configInManual, run } from './support.js';

writeFileSync('consumer/vite.config.js', configInManual('vite.config.js'));

test('Vite 6 bundles it', async (t) => {
  run('vite', 'build', 'consumer', '--base', './');
  await t.test('the bundle runs in Chromium', needsBrowser, async () => {
    assert.equal(await logged('http://localhost/index.html', 'consumer/dist'), 'gatti 3');
  });
});

test('it runs from the development server of Vite 6', needsBrowser, async (t) => {
  const server = await createServer({ root: 'consumer', logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close());
  await server.listen();
  assert.equal(await logged(server.resolvedUrls.local[0]), 'gatti 3');
});
