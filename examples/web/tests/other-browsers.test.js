// The main paths in Firefox and WebKit, with real clicks and keys. Their clocks run, so the robots are patient ones.

import assert from 'node:assert/strict';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { startServer } from '../server/server.js';
import { Match } from '../site/batamo/node.js';
import { BROWSERS, eventually } from './drivers.js';

const ENTER = '\uE007';
const HANDS = [['animali', 'L'], ['G', 'N']];
const QUICK = { card_ms: 0, result_ms: 0, turn_after_ms: null, time_limit_ms: null, patient: true };

/** In the page: notes its errors, and when it last changed. */
function watch() {
  window.faults = [];
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, (fault) => window.faults.push(String(fault.message ?? fault.reason)));
  window.changedAt = performance.now();
  new MutationObserver(() => (window.changedAt = performance.now())).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** In the page: the middle of what is on show with this text, once the page has been still for long enough to take a tap. */
function spotOf(selector, text) {
  const found = [...document.querySelectorAll(selector)].find((each) => each.checkVisibility() && each.textContent.trim().startsWith(text));
  if (!found || found.ariaDisabled === 'true' || performance.now() - window.changedAt < 550) return null;
  found.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = found.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

function personUsing(browser) {
  const run = async (work, ...given) => JSON.parse(await browser.evaluate(`JSON.stringify((${work})(...${JSON.stringify(given)}) ?? null)`));

  function sees(selector, text = '') {
    const isShown = (wanted, words) => [...document.querySelectorAll(wanted)].some((each) => each.checkVisibility() && each.textContent.includes(words));
    return eventually(`«${text}» in ${selector}`, () => run(isShown, selector, text));
  }

  async function tap(text, selector = 'button, a, label, summary') {
    const spot = await eventually(`«${text}» to tap`, () => run(spotOf, selector, text));
    const actions = [{ type: 'pointerMove', ...spot }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
    await browser.act([{ type: 'pointer', id: 'mouse', actions }]);
  }

  async function type(field, text) {
    await tap('', field);
    await run((selector) => document.querySelector(selector).select(), field);
    const actions = [...text].flatMap((value) => [{ type: 'keyDown', value }, { type: 'keyUp', value }]);
    await browser.act([{ type: 'key', id: 'keyboard', actions }]);
  }

  async function waitForLoad() {
    await sees('.screen:not(.rules)');
    await run(watch);
  }

  const assertNoFaults = async () => assert.deepEqual(await run(() => window.faults), []);
  return { run, sees, tap, type, waitForLoad, assertNoFaults };
}

const PATHS = {
  async 'a game against a robot, with a reload'({ run, sees, tap, type, waitForLoad }, browser) {
    const players = [{ name: 'Tu' }, { name: 'Bip', bot: 'child' }];
    const match = new Match({ players, hands: HANDS, rules: { won_cards_aside: true }, options: QUICK }, 0);
    await run((save) => localStorage.setItem('batamo.match', JSON.stringify({ match: save, own_theme: null })), match.save());
    await browser.reload();
    await waitForLoad();
    await tap('Gira le carte');
    await sees('#caption', 'un animale con G');
    await type('#word', `girafa${ENTER}`);
    await tap('giraffa', '.suggestions button');
    await tap('Gira le carte');
    await sees('#caption', 'L e N');
    await type('#word', `luna${ENTER}`);
    await sees('#summary', 'Hai vinto!');
  },

  async 'a round around the device'({ sees, tap }) {
    await tap('Nuova partita');
    await tap('Tra di noi');
    await tap('Giochiamo!', '#setup button');
    await tap('Gira le carte');
    await tap('', '.corner');
    await sees('#summary', 'Il turno va a Stella!');
  },

  async 'the referee, with a pasted theme'({ sees, tap, type }) {
    await tap('Arbitro');
    await tap('Crea un tema tuo');
    await type('#theme-name', 'Strumenti');
    await type('#theme-words', `arpa${ENTER}violino`);
    await tap('arpa', '#theme-reading label');
    await sees('#theme-count', '1 parola');
    await tap('Salva');
    await tap('strumenti', '.key');
    await tap('V', '.key');
    await type('#disputed', `violino${ENTER}`);
    await sees('#verdict', 'Sì, vale');
  },

  async 'a room'({ sees, tap, type }) {
    await tap('Insieme');
    await type('#player-name', 'Ada');
    await tap('Crea una stanza');
    await tap('Giochiamo!', '#lobby button');
    await tap('Gira le carte');
    await sees('#caption', 'un animale con G');
    await type('#word', `gatto${ENTER}`);
    await sees('#said', 'gatto');
  },
};

/** WebKit lets all but the first importer run before a top-level await has ended. */
async function importPackageAtOnce(context, browser, { run }) {
  const site = await mkdtemp(join(tmpdir(), 'batamo-site-'));
  await cp(new URL('../site/batamo/', import.meta.url), join(site, 'batamo'), { recursive: true });
  await writeFile(join(site, 'index.html'), '<!doctype html><script type="module" src="main.js"></script>');
  await writeFile(join(site, 'user.js'), `import { Game } from './batamo/browser.js'; export const game = new Game({ players: 3 });`);
  await writeFile(join(site, 'main.js'), `
    const users = await Promise.allSettled([1, 2, 3].map((copy) => import('./user.js?' + copy)));
    window.results = users.map(({ value, reason }) => value?.game.players ?? String(reason));`);
  const server = await startServer({ port: 0, site });
  context.after(() => server.close().then(() => rm(site, { recursive: true })));
  await browser.goto(server.address);
  assert.deepEqual(await eventually('the imports', () => run(() => window.results)), [3, 3, 3]);
}

for (const [name, { start, skip }] of Object.entries(BROWSERS)) {
  // Without one of them a developer's run goes on, and CI's does not.
  test(`in ${name}`, { skip: !process.env.CI && skip }, async (context) => {
    assert.ok(!skip, skip);
    const browser = await start(context);
    const data = await mkdtemp(join(tmpdir(), 'batamo-rooms-'));
    const adjustSetup = (setup) => ({ ...setup, hands: HANDS, options: { ...setup.options, ...QUICK } });
    const server = await startServer({ port: 0, data, adjustSetup, limits: { firstMessageMs: 1e9, heartbeatMs: 1e9 } });
    context.after(() => server.close().then(() => rm(data, { recursive: true })));

    const person = personUsing(browser);
    await browser.goto(server.address);
    await person.waitForLoad();
    for (const [path, follow] of Object.entries(PATHS)) {
      await context.test(path, async () => {
        await follow(person, browser);
        await person.assertNoFaults();
      });
    }
    await context.test('several modules import the npm package at once', (inner) => importPackageAtOnce(inner, browser, person));
  });
}
