// One HTTP server for the page and its rooms.

/** @import { AddressInfo } from 'node:net' */
/** @import { MatchSetup } from '../site/batamo/types.js' */
/** @import { Limits } from './limits.js' */

import { once } from 'node:events';
import { createServer } from 'node:http';

import { Access, isNearby } from './access.js';
import { Gate } from './gate.js';
import { LIMITS, pageLimits } from './limits.js';
import { log } from './log.js';
import { sendPage, sendText } from './pages.js';
import { Rooms } from './rooms.js';
import { SITE_FOLDER, Site } from './site.js';
import { Turns } from './turns.js';

const UNKNOWN_HOST = 'This server does not go by that name. Start it with --origin, or --lan for the home network.';

/**
 * @typedef {object} ServerOptions
 * @property {number} port 0 for any free one.
 * @property {string} [bind] The address to listen on: loopback by default.
 * @property {string} [site] The page's folder.
 * @property {string} [data] The rooms' folder. Without one there are no rooms, as on a static host.
 * @property {string[]} [home] This computer's addresses, if the server is open to the home network.
 * @property {string[]} [origins] Where a proxy publishes the page.
 * @property {boolean} [trustsProxy]
 * @property {string} [letters] Those that this server's codes may begin with: any by default.
 * @property {Partial<Limits>} [limits]
 * @property {(setup: MatchSetup) => MatchSetup} [adjustSetup] Lets a test fix the deal.
 */

/** @param {ServerOptions} options */
export async function startServer(options) {
  const limits = { ...LIMITS, ...options.limits };
  const access = new Access(options);
  const site = new Site(options.site ?? SITE_FOLDER);
  const turns = new Turns();
  const rooms = options.data === undefined ? null : new Rooms({ ...options, data: options.data, limits, turns });
  const gate = rooms && new Gate({ rooms, turns, access, limits });

  const http = createServer((request, response) => {
    if (!access.allowsHost(request)) return sendText(response, 403, UNKNOWN_HOST);
    sendPage(request, response, { site, limits: rooms && pageLimits(limits) }).catch((error) => {
      log(`Cannot serve a file: ${error}`);
      sendText(response, 500, 'Server error');
    });
  });
  http.maxConnections = limits.connections;
  http.on('connection', (socket) => isNearby(socket.remoteAddress ?? '') || socket.destroy());
  if (gate) http.on('upgrade', (request, socket, head) => gate.upgrade(request, socket, head));
  await once(http.listen(options.port, options.bind ?? '127.0.0.1'), 'listening');

  async function close() {
    if (!http.listening) return;
    const closed = once(http.close(), 'close');
    http.closeAllConnections();
    gate?.close();
    rooms?.close();
    await closed;
  }

  try {
    // Only now, so that the same command given twice is told of its busy port.
    rooms?.restore();
  } catch (error) {
    await close();
    throw error;
  }
  const { port } = /** @type {AddressInfo} */ (http.address());
  return { port, address: `http://127.0.0.1:${port}/`, close };
}
