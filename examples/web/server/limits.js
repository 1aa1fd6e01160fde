// What the server takes at most. docs/rooms.md has the same table, and `--limit NAME=NUMBER` changes a row.

export const LIMITS = {
  messageBytes: 32_768,
  messagesPerSecond: 10,
  messageBurst: 40,
  /** Waiting to be read by one client. */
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
  idleRoomMs: 7_200_000,
};

/** @typedef {typeof LIMITS} Limits */
