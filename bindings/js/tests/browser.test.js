// The package through a bundler, and as a plain module.

import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import test from 'node:test';

import { logged, needsBrowser, tools } from './chromium.js';
import { fromPackage, run } from './support.js';

const vite = await import(tools.resolve('vite'));

test('Vite bundles it with no configuration and no warning', async (t) => {
  assert.doesNotMatch(run('vite', 'build', 'consumer', '--base', './'), /warn|externalized|\(!\)/i);
  const script = readdirSync('consumer/dist/assets').find((name) => name.endsWith('.js'));

  await t.test('the bundle runs', () => {
    const asInBrowser = `
      import { readFileSync } from 'node:fs';
      globalThis.document = { createElement: () => ({ relList: { supports: () => true } }) };
      const headers = { 'content-type': 'application/wasm' };
      globalThis.fetch = async (url) => new Response(readFileSync(url), { headers });
      await import('./consumer/dist/assets/${script}');`;
    assert.equal(run('node', '--input-type=module', '--eval', asInBrowser), 'gatti 3\n');
  });

  await t.test('the bundle runs in Chromium', needsBrowser, async () => {
    assert.equal(await logged('http://localhost/index.html', 'consumer/dist'), 'gatti 3');
  });
});

test('it runs from Vite’s development server', needsBrowser, async () => {
  const address = { host: '127.0.0.1', port: 0 };
  const server = await vite.createServer({ root: 'consumer', logLevel: 'error', server: address });
  try {
    await server.listen();
    assert.equal(await logged(server.resolvedUrls.local[0]), 'gatti 3');
  } finally {
    await server.close();
  }
});

test('the manual’s page runs with no bundler', needsBrowser, async () => {
  mkdirSync('plain');
  symlinkSync('../node_modules/batamo', 'plain/batamo');
  writeFileSync('plain/index.html', fromPackage('README.md').match(/^```html\n(.*?)^```/ms)[1]);
  assert.equal(await logged('http://localhost/index.html', 'plain'), 'gatti');
});
