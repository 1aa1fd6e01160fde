// Opens pages in headless Chromium.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { delimiter, extname, join } from 'node:path';

import { inCheckout } from './support.js';

export const tools = createRequire(inCheckout('bindings/js/'));

const installed = process.env.PATH.split(delimiter).flatMap((folder) =>
  ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
);
const executablePath = process.env.CHROMIUM ?? installed.find(existsSync);
export const needsBrowser = { skip: !executablePath && 'Chromium is neither on PATH nor in CHROMIUM' };

/** What the page logs first. With a folder, the browser is served its files. */
export async function logged(url, folder) {
  const browser = await tools('playwright-core').chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const types = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
    if (folder) {
      await page.route('**', async (route) => {
        const path = join(folder, new URL(route.request().url()).pathname);
        await route.fulfill({ contentType: types[extname(path)], body: await readFile(path) });
      });
    }
    const message = page.waitForEvent('console', (entry) => entry.type() === 'log');
    const failure = new Promise((_, reject) => page.on('pageerror', reject));
    const [entry] = await Promise.all([Promise.race([message, failure]), page.goto(url)]);
    return entry.text();
  } finally {
    await browser.close();
  }
}
