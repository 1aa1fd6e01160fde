// The command line of examples/web/start.

/** @import { Limits } from './limits.js' */

import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { CODE_LETTERS } from './codes.js';
import { LIMITS } from './limits.js';

const DEFAULT_PORT = '8000';
const HIGHEST_PORT = 65_535;
/** Node's timers hold no more. */
const HIGHEST_LIMIT = 2 ** 31 - 1;

export const USAGE = `Serves the page and its rooms: examples/web/start [PORT] [OPTIONS]

  PORT                 ${DEFAULT_PORT} by default
  --lan                let in the other devices of the home network
  --data FOLDER        where rooms are kept; examples/web/.rooms/PORT by default
  --origin URL         where a proxy publishes the page; may be repeated
  --trust-proxy        take a caller's address from X-Forwarded-For
  --letters LETTERS    hold only rooms whose code begins with one of these, of ${CODE_LETTERS}
  --limit NAME=NUMBER  change a limit of docs/rooms.md; may be repeated`;

/** @param {string} text */
function parsePort(text) {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Error(`Cannot serve on port ${text}: that is not a number from 0 to ${HIGHEST_PORT}`);
}

/** @param {string} text */
function parseOrigin(text) {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new Error(`--origin takes an address such as https://batamo.example, not ${text}`);
}

/** @param {string} text */
function parseLetters(text) {
  const letters = [...new Set(text.toUpperCase())];
  if (letters.length > 0 && letters.every((letter) => CODE_LETTERS.includes(letter))) return letters.join('');
  throw new Error(`--letters takes some of ${CODE_LETTERS}, not "${text}"`);
}

/** @param {string} text */
function parseLimit(text) {
  const [, name = '', digits] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  const value = Number(digits);
  if (Object.hasOwn(LIMITS, name) && value >= 1 && value <= HIGHEST_LIMIT) return [name, value];
  const names = Object.keys(LIMITS).join(', ');
  throw new Error(`--limit takes NAME=NUMBER, from 1 to ${HIGHEST_LIMIT}, not ${text}. The names are ${names}`);
}

/** @param {string[]} args */
export function parseArguments(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h', default: false },
      lan: { type: 'boolean', default: false },
      data: { type: 'string' },
      origin: { type: 'string', multiple: true, default: [] },
      'trust-proxy': { type: 'boolean', default: false },
      letters: { type: 'string', default: CODE_LETTERS },
      limit: { type: 'string', multiple: true, default: [] },
    },
  });
  if (positionals.length > 1) throw new Error(`Give one port, not ${positionals.join(' and ')}`);
  const port = parsePort(positionals[0] ?? DEFAULT_PORT);
  return {
    wantsHelp: values.help,
    port,
    lan: values.lan,
    data: values.data ?? fileURLToPath(new URL(`../.rooms/${port}`, import.meta.url)),
    origins: values.origin.map(parseOrigin),
    trustsProxy: values['trust-proxy'],
    letters: parseLetters(values.letters),
    limits: /** @type {Partial<Limits>} */ (Object.fromEntries(values.limit.map(parseLimit))),
  };
}
