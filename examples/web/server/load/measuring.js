// What the two measurements share: a server of their own, and the way that they print.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';

/** @typedef {{ port: number, cpuMs: number, peakBytes: number }} Usage */

const loadBefore = loadavg()[0];

/** @param {string} problem */
export function fail(problem) {
  console.error(problem);
  process.exit(2);
}

/**
 * The server ends with this process.
 * @returns {Promise<() => Promise<Usage>>}
 */
export async function startMeasuredServer() {
  const data = mkdtempSync(join(tmpdir(), 'batamo-load-'));
  const server = fork(new URL('measured-server.js', import.meta.url), [data]);
  process.on('SIGINT', () => fail('Stopped.'));
  process.on('exit', () => {
    server.kill('SIGKILL');
    rmSync(data, { recursive: true, maxRetries: 5 });
  });
  await once(server, 'message');
  return async () => {
    server.send('usage');
    return (await once(server, 'message'))[0];
  };
}

/** @param {number[]} times */
export function percentiles(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, p95, p99, most] = [0.5, 0.95, 0.99, 1].map((share) =>
    sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1),
  );
  return `median ${median} ms, 95% ${p95}, 99% ${p99}, most ${most} (${times.length} times)`;
}

export function machine() {
  const load = `load average ${loadBefore?.toFixed(1)} before, ${loadavg()[0]?.toFixed(1)} after`;
  return `Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}; ${load}`;
}
