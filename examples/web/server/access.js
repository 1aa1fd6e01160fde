// Who may talk to the server. Any page that a family has open can make their browser call it, so:
// - a request's Host must be a name of ours, or a foreign name that was pointed at this computer would pass for us;
// - a WebSocket's Origin must be our own page.

/** @import { IncomingMessage } from 'node:http' */
/** @import { NetworkInterfaceInfo } from 'node:os' */

import { BlockList, isIP, isIPv4, isIPv6 } from 'node:net';
import { hostname } from 'node:os';

import { defaultRouteCells } from './route.js';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** Addresses that the internet does not route, the likeliest to be a home's first. */
const PRIVATE_RANGES = ['192.168.0.0/16', '10.0.0.0/8', '172.16.0.0/12', '100.64.0.0/10', '169.254.0.0/16'].map(range);

/** @param {string} notation */
function range(notation) {
  const [first = '', bits] = notation.split('/');
  const addresses = new BlockList();
  addresses.addSubnet(first, Number(bits));
  return addresses;
}

/** @param {string} address */
function privateRank(address) {
  return isIPv4(address) ? PRIVATE_RANGES.findIndex((addresses) => addresses.check(address)) : -1;
}

/**
 * Whether a caller is on this computer or on a private network.
 * @param {string} address
 */
export function isNearby(address) {
  return address.startsWith('127.') || privateRank(address) >= 0;
}

/**
 * This computer's addresses on the home network, the likeliest first: the default route's, and then by their range.
 * @param {NodeJS.Dict<NetworkInterfaceInfo[]>} interfaces
 * @param {string} routingTable
 */
export function homeAddresses(interfaces, routingTable) {
  const routed = defaultRouteCells(routingTable);
  return Object.entries(interfaces)
    .flatMap(([name, list = []]) => list.map(({ address }) => ({ name, address, rank: privateRank(address) })))
    .filter(({ rank }) => rank >= 0)
    .map((found) => (routed.includes(found.name) || routed.includes(found.address) ? { ...found, rank: -1 } : found))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/**
 * Some proxies write `192.0.2.1:5678` or `[2001:db8::1]:5678`.
 * @param {string} forwarded
 */
function withoutPort(forwarded) {
  const [, inBrackets, dotted] = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/.exec(forwarded) ?? [];
  return inBrackets ?? dotted ?? forwarded;
}

/**
 * An IPv6 subscriber has a whole /64 to choose from, so its first four groups stand for it.
 * @param {string} address
 */
function subscriber(address) {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => (part ? part.split(':') : []));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** @param {IncomingMessage} request */
function addressedTo({ headers }) {
  const url = `http://${headers.host}`;
  return headers.host && URL.canParse(url) ? new URL(url) : null;
}

export class Access {
  #ownNames;
  #homeAddress;
  #origins;
  #trustsProxy;

  /**
   * @param {object} options
   * @param {string[]} [options.home] This computer's addresses, if the server is open to the home network.
   * @param {string[]} [options.origins] Where a proxy publishes the page, as in `https://batamo.example`.
   * @param {boolean} [options.trustsProxy] Whether the last address of X-Forwarded-For is the caller's.
   */
  constructor({ home, origins = [], trustsProxy = false }) {
    const computer = hostname().toLowerCase();
    this.#ownNames = [...LOOPBACK_NAMES, ...(home ? [computer, `${computer}.local`] : [])];
    this.#homeAddress = home?.[0];
    this.#origins = origins.map((origin) => new URL(origin));
    this.#trustsProxy = trustsProxy;
  }

  /**
   * Nobody else can own a bare address, so every one is ours: the router may hand out another at any time.
   * @param {URL} url
   */
  #isOwn({ hostname }) {
    return isIPv4(hostname) || this.#ownNames.includes(hostname);
  }

  /** @param {IncomingMessage} request */
  allowsHost(request) {
    const url = addressedTo(request);
    return url !== null && (this.#isOwn(url) || this.#origins.some(({ hostname }) => hostname === url.hostname));
  }

  /**
   * Browsers always send an Origin. A program may send none, or any, so there is nothing to check.
   * @param {IncomingMessage} request
   */
  allowsOrigin(request) {
    const { origin } = request.headers;
    if (origin === undefined || this.#origins.some((allowed) => allowed.origin === origin)) return true;
    const url = addressedTo(request);
    return url !== null && this.#isOwn(url) && url.origin === origin;
  }

  /**
   * Whom the limits are counted against.
   * @param {IncomingMessage} request
   */
  caller({ headers, socket }) {
    const forwarded = withoutPort(String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '');
    return subscriber(this.#trustsProxy && isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ''));
  }

  /**
   * The page's address for other devices, if the one that this request used would not do for them.
   * @param {IncomingMessage} request
   */
  shareAddress(request) {
    const isLoopback = LOOPBACK_NAMES.includes(addressedTo(request)?.hostname ?? '');
    return isLoopback && this.#homeAddress ? `http://${this.#homeAddress}:${request.socket.localPort}/` : null;
  }
}
