// Rooms are played on the real clock, by several browser profiles and a real server. Nothing in them moves by itself.

import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { startServer } from '../server/server.js';
import { loaded, newDevice, press } from './support.js';

const AT_THE_TESTS_PACE = { card_ms: 0, result_ms: 0, turn_after_ms: null, patient: true };
/** A busy machine must not look like a dead connection. */
const LENIENT = { firstMessageMs: 1e9, heartbeatMs: 1e9, hostAwayMs: 1e9 };

/** `run` gets `open(hash, options)` for a new device, `restart()` for the server, and the `setups` of its matches. */
export function roomTest(name, { hands, allowsErrors, ...options }, run) {
  test(name, async (context) => {
    const limits = { ...LENIENT, ...options.limits };
    const data = await mkdtemp(join(tmpdir(), 'batamo-rooms-'));
    const [faults, devices, setups] = [[], [], []];
    function adjustSetup(setup) {
      setups.push(setup);
      return { ...setup, hands: hands?.map((hand) => hand.split(' ')) ?? null, options: { ...setup.options, ...AT_THE_TESTS_PACE } };
    }
    let server = await startServer({ port: 0, data, limits, adjustSetup });
    context.after(async () => {
      await Promise.all(devices.map((device) => device.close()));
      await server.close();
      await rm(data, { recursive: true });
    });

    async function open(hash, { prepare, ...kind } = {}) {
      const device = await newDevice(server.address, faults, { allowsErrors, ...kind });
      devices.push(device);
      await prepare?.(device);
      const page = await device.newPage();
      await page.goto(new URL(hash, server.address).href);
      await loaded(page);
      return page;
    }

    async function restart(meanwhile) {
      await server.close();
      await meanwhile();
      server = await startServer({ port: server.port, data, limits, adjustSetup });
    }

    await run({ open, restart, setups });
    assert.deepEqual(faults, []);
  });
}

export const reaches = (page, stage) => page.locator(`#match[data-stage=${stage}]`).waitFor();
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** By the keyboard, as soon as the button is on. */
export const activate = (page, name) => page.getByRole('button', { name, exact: true }).and(page.locator(':not([aria-disabled=true])')).press('Enter');

export async function createRoom(page, name) {
  await page.locator('#player-name').fill(name);
  await press(page, 'Crea una stanza');
  await page.locator('#lobby').waitFor();
  return page.locator('#room-link').inputValue();
}

export async function knock(page, name) {
  await page.locator('#player-name').fill(name);
  await press(page, 'Entra');
}

/** Ada and Leo, at the table. */
export async function seatTwo(open, leosOptions) {
  const ada = await open('#insieme');
  const leo = await open(await createRoom(ada, 'Ada'), leosOptions);
  await knock(leo, 'Leo');
  await shows(ada, '#players', 'Leo');
  await activate(ada, 'Giochiamo!');
  for (const page of [ada, leo]) await reaches(page, 'waiting');
  return [ada, leo];
}

export async function startRace(...pages) {
  for (const page of pages) await activate(page, 'Gira le carte');
  for (const page of pages) await reaches(page, 'race');
}
