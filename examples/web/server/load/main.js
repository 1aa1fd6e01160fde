// What examples/web/load runs: many rooms at once on a server of its own, for a set time.

import { setTimeout as sleep } from 'node:timers/promises';

import { LIMITS } from '../limits.js';
import { ROOM_OPTIONS } from '../settings.js';
import { gatherFamily, playForever } from './family.js';
import { fail, machine, percentiles, startMeasuredServer } from './measuring.js';

const MAX_SECONDS = 600;
/** About one round: the rooms start at even steps over this time, which is not measured. */
const WARM_UP_MS = 10_000;
/** Besides the measured time. */
const GIVE_UP_MS = 180_000;

/** @param {number} bytes */
function mebibytes(bytes) {
  return `${Math.round(bytes / 2 ** 20)} MiB`;
}

const [rooms = 500, seconds = 60] = process.argv.slice(2).map(Number);
if (!(Number.isInteger(rooms) && rooms >= 1 && rooms <= LIMITS.rooms && seconds >= 1 && seconds <= MAX_SECONDS)) {
  fail(`Give 1 to ${LIMITS.rooms} rooms, and 1 to ${MAX_SECONDS} seconds: examples/web/load 500 60`);
}
setTimeout(() => fail('The run did not end in time.'), seconds * 1000 + GIVE_UP_MS);

const serverUsage = await startMeasuredServer();
const empty = await serverUsage();
const families = [];
while (families.length < rooms) families.push(await gatherFamily(empty.port));

/** @type {Record<'refused' | 'held' | 'won', number[]>} */
const times = { refused: [], held: [], won: [] };
for (const [index, family] of families.entries()) {
  setTimeout(() => playForever(family, (kind, ms) => times[kind].push(ms)), (index / rooms) * WARM_UP_MS);
}
await sleep(WARM_UP_MS);
const before = await serverUsage();
for (const list of Object.values(times)) list.length = 0;
await sleep(seconds * 1000);
const after = await serverUsage();

console.log(`${rooms} rooms of four people for ${seconds} s
${machine()}
Wrong word, to its refusal:           ${percentiles(times.refused)}
Right word, to its receipt:           ${percentiles(times.held)}
Right word, to the win, less window:  ${percentiles(times.won.map((ms) => ms - ROOM_OPTIONS.window_ms))}
Server's peak memory: ${mebibytes(empty.peakBytes)} empty, ${mebibytes(after.peakBytes)} in play
Server's CPU: ${Math.round((after.cpuMs - before.cpuMs) / seconds / 10)}% of a core`);
process.exit();
