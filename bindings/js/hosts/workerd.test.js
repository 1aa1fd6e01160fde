// The worker in worker/, bundled by esbuild with Wrangler's conditions and run by Cloudflare's runtime.

import assert from 'node:assert/strict';
import test from 'node:test';

import { build } from 'esbuild';

import { run } from './support.js';

test('a Cloudflare worker imports it', async () => {
  await build({
    entryPoints: ['worker/worker.js'],
    outdir: 'worker/dist',
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    loader: { '.wasm': 'copy' },
    assetNames: '[name]',
  });
  assert.match(run('workerd', 'test', 'worker/config.capnp'), /^gatti 3$/m);
});
