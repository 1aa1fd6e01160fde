// Leaving a room for good. The token is kept until the server has heard of it, however long the connection is down, or
// the others would be left with a seat that nobody can free.

/** @import { Seat } from './seat.js' */

import { Connection, SEAT_IS_GONE } from './connection.js';
import { deviceSeats, forgetSeat, keepSeat } from './seat.js';

/** @type {Map<string, Connection>} By token. */
const farewells = new Map();

/** @param {Seat} seat */
function sayFarewell({ code, token }) {
  const connection = new Connection(code, { type: 'return', token }, (news) => {
    if (news.type === 'seated') connection.send({ type: 'quit' });
    if (news.type !== 'error' || !news.fatal) return;
    farewells.delete(token);
    if (SEAT_IS_GONE.includes(news.code)) forgetSeat(token);
  });
  farewells.set(token, connection);
}

/** @param {Seat} seat */
export function leaveSeat(seat) {
  keepSeat({ ...seat, is_leaving: true });
  sayFarewell(seat);
}

/**
 * For somebody who comes back before the server knew that they had left.
 * @param {Seat} seat
 */
export function stopLeaving({ token }) {
  farewells.get(token)?.close();
  farewells.delete(token);
}

/** Goes on from where an earlier visit to the page stopped. */
export function finishLeaving() {
  for (const seat of deviceSeats()) if (seat.is_leaving) sayFarewell(seat);
}
