// Opens the page with a stopped clock that the tests move, so that no result depends on the machine's speed.

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

import { serve } from '../serve.js';
import { Game } from '../site/batamo/node.js';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const KEY = 'batamo.match';

const PATIENCE_MS = 180_000;

let browser, server, address;

before(async () => {
  ({ server, address } = await serve(0));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'], timeout: PATIENCE_MS });
});

after(async () => {
  await browser?.close();
  server?.close();
});

/** A stored match with the given hands, the player's first. */
export function dealt(hands, { rules = { won_cards_aside: true }, level = 'child', patient = false } = {}) {
  return JSON.stringify({ save: new Game({ hands, rules, seed: 1 }).save(), level, patient });
}

/** A test in a browser profile of its own. It also fails on an uncaught error, or a request to another host. */
export function pageTest(name, { stored, hash = '', prepare, allowsErrors, ...device }, run) {
  test(name, async () => {
    const localStorage = stored === undefined ? [] : [{ name: KEY, value: stored }];
    const storageState = { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] };
    const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce', storageState, ...device });
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (fault) => faults.push(fault.error()));
    context.on('console', (message) => message.type() === 'error' && !allowsErrors && faults.push(message.text()));
    context.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
    try {
      await context.clock.install({ time: 0 });
      await context.clock.pauseAt(86_400_000);
      // Every new game gets the seed 7.
      await context.addInitScript(() => {
        const random = crypto.getRandomValues.bind(crypto);
        crypto.getRandomValues = (numbers) => (numbers instanceof BigUint64Array ? numbers.fill(7n) : random(numbers));
      });
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(address + hash);
      await page.locator('#loading:not(:has(#reload[hidden])), #loading[hidden]').waitFor({ state: 'attached' });
      await run(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function reload(page) {
  await page.reload();
  await page.locator('#loading').waitFor({ state: 'hidden' });
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const text = (page, selector) => page.locator(selector).textContent();
export const stage = (page) => page.locator('#match').getAttribute('data-stage');
export const focused = (page) => page.evaluate(() => document.activeElement.id);
export const scores = async (page) => (await page.locator('.score').allTextContents()).map((score) => parseInt(score));

export const piles = (page) =>
  page.locator('.pile').evaluateAll((piles) => piles.map((pile) => [...pile.children].map((card) => card.ariaLabel)));

export async function storedGame(page) {
  return Game.load(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY)).save);
}

/** Moves the clock until the cards have stopped, and gives the stage that follows. */
export async function settle(page) {
  for (let steps = 0; steps < 200; steps += 1) {
    const now = await stage(page);
    if (now !== 'turning' && now !== 'collecting') return now;
    await page.clock.runFor(500);
  }
  assert.fail('the cards never stopped');
}

export async function turnCards(page) {
  await press(page, 'Gira le carte');
  return settle(page);
}

export async function say(page, word, field = '#word') {
  await page.locator(field).fill(word);
  await page.keyboard.press('Enter');
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  await page.evaluate(() => {
    window.report = null;
    const rules = { 'target-size': { enabled: true } };
    window.axe.run({ rules, preload: false }).then(
      ({ violations }) => (window.report = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)),
      (error) => (window.report = [String(error)]),
    );
  });
  // axe waits on timers too.
  while ((await page.evaluate(() => window.report)) === null) await page.clock.runFor(1);
  assert.deepEqual(await page.evaluate(() => window.report), []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page scrolls sideways: ${width}px`);
}
