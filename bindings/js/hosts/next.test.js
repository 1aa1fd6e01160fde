// The app in app/, built by each of Next.js's bundlers and served on loopback.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import test from 'node:test';

import { logged, needsBrowser } from './chromium.js';
import { configInManual, run } from './support.js';

const HOST = '127.0.0.1';
const STANDALONE_CONFIGS = {
  turbopack: "export default { output: 'standalone' };",
  webpack: configInManual('next.config.js'),
};

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a server until the test ends, and gives its address once it is ready. */
async function serve(t, ...parameters) {
  const port = await freePort();
  const env = { ...process.env, HOSTNAME: HOST, PORT: port };
  const server = spawn('node', parameters, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  t.after(() => server.kill('SIGKILL') && ended);
  for await (const line of createInterface(server.stdout)) {
    if (line.includes('Ready')) return `http://${HOST}:${port}`;
  }
  throw new Error('the server ended before it was ready');
}

async function assertServes(address) {
  assert.match(await (await fetch(`${address}/server?word=Gatti`)).text(), /<output>gatti<\/output>/);
  assert.match(await (await fetch(`${address}/client`)).text(), /<output>gufi<\/output>/);
  assert.equal((await (await fetch(`${address}/route?word=cane`)).json()).reason, 'missing_letters');
}

function build(bundler) {
  rmSync('.next', { recursive: true, force: true });
  run('next', 'build', `--${bundler}`);
}

for (const bundler of ['turbopack', 'webpack']) {
  test(`Next.js with ${bundler} needs no configuration`, async (t) => {
    build(bundler);
    const address = await serve(t, 'node_modules/.bin/next', 'start', '--hostname', HOST);
    await assertServes(address);
    await t.test('a client page checks a word in Chromium', needsBrowser, async () => {
      assert.equal(await logged(`${address}/client`), 'giraffe');
    });
  });

  test(`a standalone build by ${bundler} runs in another place`, async (t) => {
    writeFileSync('next.config.js', STANDALONE_CONFIGS[bundler]);
    t.after(() => rmSync('next.config.js'));
    build(bundler);
    const deployed = mkdtempSync(join(tmpdir(), 'batamo-'));
    cpSync('.next/standalone', deployed, { recursive: true, verbatimSymlinks: true });
    // The machine that runs it does not have the package that it was built from.
    const installed = resolve('node_modules/batamo');
    renameSync(installed, `${installed}-hidden`);
    t.after(() => renameSync(`${installed}-hidden`, installed));
    t.after(() => rmSync(deployed, { recursive: true }));
    await assertServes(await serve(t, join(deployed, 'server.js')));
  });
}
