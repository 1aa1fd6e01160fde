import assert from 'node:assert/strict';

import { assertAccessible, assertInSight, follow, loaded, pageTest, press, text } from './support.js';

const WHILE_LOADING = { waitsForLoad: false, allowsErrors: true };
const ONCE = { times: 1 };
const FILES = {
  'the engine': '**/*.wasm',
  'main.js': '**/main.js',
  'release.js': '**/release.js',
  'a module': '**/solo.js',
  'a style sheet': '**/cards.css',
};

async function retry(page) {
  await press(page, 'Riprova');
  await page.locator('#setup').waitFor();
}

for (const [name, pattern] of Object.entries(FILES)) {
  const lose = (context) => context.route(pattern, (route) => route.abort(), ONCE);
  pageTest(`losing ${name} gets a message, and another try`, { ...WHILE_LOADING, prepare: lose }, async (page) => {
    await page.getByText('Non riesco a caricare').waitFor();
    await retry(page);
  });
}

for (const name of ['the engine', 'main.js', 'a style sheet']) {
  const stall = (context) => context.route(FILES[name], () => {}, ONCE);
  pageTest(`while ${name} stalls the rules can be read, and the wait times out`, { ...WHILE_LOADING, prepare: stall }, async (page) => {
    await follow(page, 'Intanto leggi le regole', '#regole');
    await assertInSight(page, '#loading', '#regole h1');
    assert.ok(await page.locator('#reload').isHidden());
    await page.clock.runFor(20_000);
    assert.match(await text(page, '#loading-text'), /non arriva/);
    await follow(page, 'Gioca', '#loading > a');
    await assertAccessible(page);
    await retry(page);
  });
}

const stallFrame = (context) => context.route('**/page.css', () => {}, ONCE);
pageTest('with no style sheet at all the loading screen shows, and the wait times out', { ...WHILE_LOADING, prepare: stallFrame }, async (page) => {
  await page.waitForFunction(() => new Promise((painted) => new PerformanceObserver(() => painted(true)).observe({ type: 'paint', buffered: true })));
  await page.locator('#regole').waitFor({ state: 'attached' });
  assert.ok(await page.locator('#regole').isHidden());
  await page.clock.runFor(20_000);
  await assertInSight(page, '#loading-text', '#reload');
  await retry(page);
});

/** Lets the test hand the engine to the page a tenth at a time, with `deliver()`. */
const trickle = (context) =>
  context.addInitScript(() => {
    const realFetch = fetch;
    const { promise, resolve } = Promise.withResolvers();
    window.deliver = async () => (await promise)();
    window.fetch = async (path) => {
      const bytes = new Uint8Array(await (await realFetch(path)).arrayBuffer());
      const tenth = Math.ceil(bytes.length / 10);
      let sent = 0;
      const start = (stream) =>
        resolve(() => {
          stream.enqueue(bytes.slice(sent, (sent += tenth)));
          if (sent >= bytes.length) stream.close();
        });
      return new Response(new ReadableStream({ start }));
    };
  });

pageTest('a slow download shows its progress, and is given all the time that it needs', { waitsForLoad: false, prepare: trickle }, async (page) => {
  await follow(page, 'Intanto leggi le regole', '#regole');
  for (let tenths = 1; tenths < 10; tenths += 1) {
    await page.evaluate(() => window.deliver());
    await page.locator('#percentage', { hasText: `${tenths}0%` }).waitFor();
    assert.ok(await page.locator('#reload').isHidden());
    // One stall is long enough for the offer of another try, which the next bytes take back.
    await page.clock.runFor(tenths === 5 ? 25_000 : 15_000);
    assert.equal(await page.locator('#reload').isVisible(), tenths === 5);
  }
  await page.evaluate(() => window.deliver());
  await loaded(page);
  assert.ok(await page.locator('#regole').isVisible(), 'the reader is left with the rules');
});

pageTest('an offer to install that comes during the download is kept', { waitsForLoad: false, prepare: trickle }, async (page) => {
  await page.locator('#loading').waitFor();
  await page.evaluate(async () => {
    await window.deliver();
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => (window.isPrompted = true) }));
    for (let tenths = 1; tenths < 10; tenths += 1) await window.deliver();
  });
  await loaded(page);
  await press(page, 'Installa Batamo');
  assert.ok(await page.evaluate(() => window.isPrompted));
});
