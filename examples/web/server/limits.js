// What the server takes at most. docs/rooms.md has the same table, and `--limit NAME=NUMBER` changes a row.

export const LIMITS = {
  messageBytes: 65_536,
  messagesPerSecond: 10,
  messageBurst: 40,
  /** Waiting to be read by one client, and as much of its own waiting for their turn. */
  backlogBytes: 1_048_576,

  connections: 5000,
  connectionsPerAddress: 100,
  /** From one address. */
  connectsPerMinute: 300,
  /** Wrong codes from one address, in a minute. */
  wrongGuesses: 10,
  /** Pasted themes from one address, in a minute. */
  newThemes: 15,

  rooms: 1000,
  roomsPerAddress: 30,
  deckCards: 200,
  themeWords: 500,
  themeWordLength: 40,

  firstMessageMs: 10_000,
  /** A connection that has not answered one ping by the next is dropped. */
  heartbeatMs: 15_000,
  /** How long the others wait for a host who is away. */
  hostAwayMs: 30_000,
  idleRoomMs: 7_200_000,
};

/** @typedef {typeof LIMITS} Limits */
/** @typedef {Pick<Limits, 'themeWords' | 'themeWordLength'>} PageLimits */

/** For all that the page sends with a theme's words. */
const OTHER_SETTINGS_BYTES = 4000;
const MOST_BYTES_PER_CHARACTER = 3;

/**
 * What the page must know before it sends a theme. One within these also fits in a message.
 * @param {Limits} limits
 * @returns {PageLimits}
 */
export function pageLimits({ themeWords, themeWordLength, messageBytes }) {
  const wordBytes = themeWordLength * MOST_BYTES_PER_CHARACTER + '"",'.length;
  const fitting = Math.max(0, Math.floor((messageBytes - OTHER_SETTINGS_BYTES) / wordBytes));
  return { themeWords: Math.min(themeWords, fitting), themeWordLength };
}
