// The server under load, in a process of its own. It answers each message from its parent with what it has used.

import { LIMITS } from '../limits.js';
import { startServer } from '../server.js';

process.on('disconnect', () => process.exit());

// All the players come from one address.
const { connections, rooms } = LIMITS;
const limits = { connectionsPerAddress: connections, connectsPerMinute: connections, roomsPerAddress: rooms };
const { port } = await startServer({ port: 0, data: process.argv[2], limits });

function report() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send?.({ port, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 });
}

process.on('message', report);
report();
