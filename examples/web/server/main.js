// What examples/web/start runs.

import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';

import { homeAddresses } from './access.js';
import { USAGE, parseArguments } from './arguments.js';
import { greeting } from './greeting.js';
import { routingTable } from './route.js';
import { startServer } from './server.js';

/** @param {string[]} args */
async function run(args) {
  const { wantsHelp, lan, data, ...options } = parseArguments(args);
  if (wantsHelp) return console.log(USAGE);
  const home = lan ? homeAddresses(networkInterfaces(), routingTable()) : undefined;
  const server = await startServer({ ...options, data: resolve(data), home, bind: lan ? '0.0.0.0' : undefined });
  console.log(greeting(server, home));
}

try {
  await run(process.argv.slice(2));
} catch (caught) {
  const error = /** @type {NodeJS.ErrnoException & { port?: number }} */ (caught);
  if (error.syscall === 'listen') {
    console.error(`Cannot serve on port ${error.port}: ${error.message}`);
    console.error('Choose another, as in: examples/web/start 8080');
  } else {
    console.error(`${error.message}\nFor the options: examples/web/start --help`);
  }
  process.exitCode = 2;
}
