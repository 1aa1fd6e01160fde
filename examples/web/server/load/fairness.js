// What `examples/web/load fairness` runs: one quiet room's pings, while a greedy client at the same address does its worst.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

import { seatPerson } from './family.js';
import { fail, machine, percentiles, startMeasuredServer } from './measuring.js';

const MEASURED_MS = 60_000;
const GIVE_UP_MS = 180_000;
/** As often as a connection may. */
const BETWEEN_PINGS_MS = 100;

setTimeout(() => fail('The run did not end in time.'), GIVE_UP_MS);
const serverUsage = await startMeasuredServer();
const { port } = await serverUsage();
const quiet = await seatPerson(port, 'new', { type: 'create', name: 'Leo' });
const greedy = fork(new URL('greedy.js', import.meta.url), [String(port)]);
greedy.on('exit', () => fail('The greedy client has stopped.'));
await once(greedy, 'message');

const before = await serverUsage();
const start = performance.now();
const times = [];
greedy.send('go');
while (performance.now() - start < MEASURED_MS) {
  times.push(await quiet.timeAnswer({ type: 'ping' }));
  await sleep(BETWEEN_PINGS_MS);
}
const busy = ((await serverUsage()).cpuMs - before.cpuMs) / (performance.now() - start);
greedy.kill('SIGKILL');

console.log(`${machine()}
The quiet room's ping: ${percentiles(times)}
Server's CPU: ${Math.round(busy * 100)}% of a core`);
process.exit();
