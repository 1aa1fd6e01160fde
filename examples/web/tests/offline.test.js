// The service worker, on a copy of the site that the tests update and take away.

import assert from 'node:assert/strict';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { startServer } from '../server/server.js';
import { dealt, loaded, newDevice, press, reload, say, scores, settle, stopClock, text, turnCards } from './support.js';

function workerTest(name, run) {
  test(name, async (context) => {
    const site = await mkdtemp(join(tmpdir(), 'batamo-site-'));
    await cp(new URL('../site/', import.meta.url), site, { recursive: true });
    const server = await startServer({ port: 0, site });
    const faults = [];
    const device = await newDevice(server.address, faults, { serviceWorkers: 'allow', stored: dealt(['animali L A', 'G N R'], { patient: true }) });
    context.after(() => Promise.all([device.close(), server.close(), rm(site, { recursive: true })]));

    await stopClock(device);
    const page = await device.newPage();
    await page.goto(server.address);
    await page.locator('#offline-ready').waitFor();
    await run(page, { site, server });
    assert.deepEqual(faults, []);
  });
}

const brokenPictures = (page) =>
  page.evaluate(async () => {
    const decoded = await Promise.allSettled([...document.images].map((image) => image.decode()));
    return decoded.filter(({ status }) => status === 'rejected').length;
  });

workerTest('after one visit the page can be installed, and plays with its host gone', async (page, { server }) => {
  const browserTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browserTools.send('Page.getInstallabilityErrors');
  // The tests' profiles are private ones.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);

  await server.close();
  await page.goto(`${server.address}index.html?da=scuola`);
  await loaded(page);
  await turnCards(page);
  await say(page, 'gatto');
  await reload(page);
  assert.deepEqual(await scores(page), [4, 2]);
  assert.equal(await brokenPictures(page), 0);
});

workerTest('an update waits for the player, and keeps the game', async (page, { site, server }) => {
  await turnCards(page);
  await say(page, 'gatto');
  await settle(page);
  const index = join(site, 'index.html');
  await writeFile(index, (await readFile(index, 'utf8')).replace('Le ultime parole', 'Le parole nuove'));
  await reload(page);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.locator('#update').waitFor();
  assert.equal(await text(page, '#said h2'), 'Le ultime parole');

  await press(page, 'Aggiorna');
  await page.getByText('Le parole nuove').waitFor();
  assert.deepEqual(await scores(page), [4, 2]);
  await page.locator('#offline-ready').waitFor();
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);

  await server.close();
  await reload(page);
  assert.equal(await text(page, '#said h2'), 'Le parole nuove');
  assert.equal(await turnCards(page), 'race');
});
