// Opens the page with a stopped clock that the tests move, so that no result depends on the machine's speed.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

import { startServer } from '../server/server.js';
import { Match } from '../site/batamo/node.js';
import { lexiconWith } from '../site/js/themes.js';

const TOUCH = { hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 390, height: 720 }, ...TOUCH };
export const SMALL_PHONE = { viewport: { width: 320, height: 568 }, ...TOUCH };
export const ABOVE_A_KEYBOARD = { viewport: { width: 375, height: 340 }, ...TOUCH };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };
export const KEY = 'batamo.match';

const PATIENCE_MS = 60_000;

let browser, staticHost;

before(async () => {
  staticHost = await startServer({ port: 0 });
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'], timeout: PATIENCE_MS });
});

after(async () => {
  await browser?.close();
  await staticHost?.close();
});

export const fixture = (name) => readFileSync(new URL(`data/${name}`, import.meta.url), 'utf8');

/** The options of a device that has these texts in its storage, by the page's keys. */
export const keeping = (texts) => ({ kept: Object.entries(texts).map(([key, value]) => ({ name: `batamo.${key}`, value })) });

/** A stored match with the given hands, the player's first. */
export function dealt(hands, { rules, level = 'child', patient = false, ownTheme = null } = {}) {
  const bots = ['Bip', 'Zeta', 'Bullone'].slice(0, hands.length - 1).map((name) => ({ name, bot: level }));
  const setup = { players: [{ name: 'Tu' }, ...bots], hands, seed: 1, options: { patient, self_awards: true } };
  const match = new Match({ ...setup, lexicon: lexiconWith(ownTheme), rules: { won_cards_aside: true, ...rules } }, 0);
  return JSON.stringify({ match: match.save(), own_theme: ownTheme });
}

/** A stored match of people around one device. */
export function aroundTheTable(hands) {
  const players = ['Ada', 'Leo', 'Mia', 'Massimiliano'].slice(0, hands.length).map((name) => ({ name }));
  const match = new Match({ players, hands, seed: 1, rules: { won_cards_aside: true } }, 0);
  return JSON.stringify({ match: match.save(), own_theme: null });
}

/** The page ignores a tap on a control that has just appeared. These taps say that they came a second later. */
function tapUnhurriedly() {
  window.tapDelay = 1000;
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', { get: () => performance.now() + window.tapDelay });
}

/** A browser profile of its own. Uncaught errors, logged ones and requests to other hosts go into `faults`. */
export async function newDevice(address, faults, { stored, kept = [], allowsErrors, ...device } = {}) {
  const localStorage = stored === undefined ? kept : [...kept, { name: KEY, value: stored }];
  const storageState = { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] };
  const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce', serviceWorkers: 'block', storageState, ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(tapUnhurriedly);
  context.on('weberror', (fault) => faults.push(fault.error()));
  context.on('console', (message) => message.type() === 'error' && !allowsErrors && faults.push(message.text()));
  context.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
  return context;
}

/** Also gives every new game the seed 7. */
export async function stopClock(context) {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(86_400_000);
  await context.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (numbers) => (numbers instanceof BigUint64Array ? numbers.fill(7n) : random(numbers));
  });
}

/** A test of the page as a static host serves it. */
export function pageTest(name, { hash = '', prepare, waitsForLoad = true, ...device }, run) {
  test(name, async () => {
    const faults = [];
    const context = await newDevice(staticHost.address, faults, device);
    try {
      await stopClock(context);
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(staticHost.address + hash, { waitUntil: 'commit' });
      if (waitsForLoad) await loaded(page);
      await run(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function loaded(page) {
  await page.locator('#loading[hidden], #reload:not([hidden])').waitFor({ state: 'attached' });
  assert.ok(await page.locator('#loading').isHidden(), await text(page, '#loading-text'));
}

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

export async function follow(page, link, screen) {
  await page.getByRole('link', { name: link, exact: true }).click();
  await page.locator(screen).waitFor();
}

/** Opens a group of choices, such as "Temi", in the form on show. */
export const unfold = (page, name) => page.locator('summary:visible', { hasText: name }).click();

export async function startGame(page) {
  await press(page, 'Giochiamo!');
  await page.locator('#match').waitFor();
}

export async function openSetup(page) {
  await press(page, 'Nuova partita');
  await page.locator('#setup').waitFor();
}

/** Ends when the page has fitted itself to the size. */
export async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.locator(viewport === ABOVE_A_KEYBOARD.viewport ? 'html.cramped' : 'html:not(.cramped)').waitFor();
}

/** As the browser's own setting does, to half as big again. */
export async function enlargeText(page) {
  const browserTools = await page.context().newCDPSession(page);
  await browserTools.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await reload(page);
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize), '24px');
}

/** Checks that each part is on the screen, whole, as the page is scrolled now. */
export async function assertInSight(page, ...parts) {
  for (const part of parts) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= -1 && y + height <= page.viewportSize().height + 1, `${part} is from ${y} to ${y + height}`);
  }
}

export async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Lets half a second pass, and from then on gives each tap the time at which it is really made. */
export async function hurry(page) {
  await page.clock.runFor(500);
  await page.evaluate(() => (window.tapDelay = 0));
}

/** Taps twice where a control is, with no time between. */
export async function doubleTap(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const spot = await middleOf(page, selector);
  await hurry(page);
  await page.touchscreen.tap(...spot);
  await page.touchscreen.tap(...spot);
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const text = (page, selector) => page.locator(selector).textContent();
export const stage = (page) => page.locator('#match').getAttribute('data-stage');
export const focused = (page) => page.evaluate(() => document.activeElement.id);
export const scores = async (page) => (await page.locator('.score').allTextContents()).map((score) => parseInt(score));

export const piles = (page) =>
  page.locator('.pile').evaluateAll((piles) => piles.map((pile) => [...pile.children].map((card) => card.ariaLabel)));

export const storedText = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

export async function storedMatch(page) {
  const { match, own_theme } = JSON.parse(await storedText(page));
  return Match.load(match, 0, { lexicon: lexiconWith(own_theme) });
}

/** Moves the clock until the match waits for somebody, and gives that stage. */
export async function settle(page) {
  for (let steps = 0; steps < 200; steps += 1) {
    const now = await stage(page);
    if (now !== 'turning' && now !== 'result') return now;
    await page.clock.runFor(400);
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

export async function assertAccessible(page, { isClockStopped = true } = {}) {
  await page.evaluate(axe.source);
  await page.evaluate(() => {
    // Until its form is scrolled to the end, "Giochiamo!" floats over a row, which axe takes for small targets.
    if ([...document.querySelectorAll('.start')].some((bar) => bar.checkVisibility())) scrollTo(0, document.body.scrollHeight);
    window.report = null;
    const rules = { 'target-size': { enabled: true } };
    window.axe.run({ rules, preload: false }).then(
      ({ violations }) => (window.report = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)),
      (error) => (window.report = [String(error)]),
    );
  });
  // axe waits on timers too.
  while (isClockStopped && (await page.evaluate(() => window.report)) === null) await page.clock.runFor(1);
  if (!isClockStopped) await page.waitForFunction(() => window.report);
  assert.deepEqual(await page.evaluate(() => window.report), []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page scrolls sideways: ${width}px`);
}
