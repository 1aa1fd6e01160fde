// The tokens that take people back to their seats.
//
// A tab returns to its own seat by itself. The device's seats are only offered, because a new tab may be the same person
// after closing the browser, or a second person on the same computer.

/**
 * @typedef {object} Seat
 * @property {string} code
 * @property {string} token
 * @property {string} name
 * @property {number} [kept_at]
 * @property {boolean} [is_leaving] Its owner has left for good, and the server has yet to hear of it.
 */

import { store, stored } from '../storage.js';

/** Two full rooms. */
const MOST_SEATS = 8;
/** Most people just close the tab, and should not be offered last week's rooms. */
const KEPT_MS = 24 * 60 * 60 * 1000;

/**
 * @param {any} value
 * @returns {value is Seat}
 */
function isSeat(value) {
  return [value?.code, value?.token, value?.name].every((part) => typeof part === 'string');
}

export function tabSeat() {
  const seat = stored('seat', 'sessionStorage');
  return isSeat(seat) ? seat : undefined;
}

/**
 * An older page kept only one seat, under the other key.
 * @returns {Seat[]} The latest first.
 */
export function deviceSeats() {
  const seats = [stored('seat'), stored('seats')].flat().filter(isSeat);
  return seats
    .map((seat) => ({ kept_at: Date.now(), ...seat }))
    .filter(({ kept_at }) => Date.now() - kept_at < KEPT_MS);
}

/** @param {string} token */
const otherSeats = (token) => deviceSeats().filter((seat) => seat.token !== token);

/** @param {Seat[]} seats */
function storeSeats(seats) {
  if (store('seats', seats.slice(0, MOST_SEATS))) store('seat', null);
}

/** @param {Seat} seat */
export function keepSeat(seat) {
  storeSeats([{ ...seat, kept_at: Date.now() }, ...otherSeats(seat.token)]);
  if (seat.is_leaving) releaseSeat();
  else store('seat', seat, 'sessionStorage');
}

/** Leaves the seat to another tab, from which it can be taken back. */
export function releaseSeat() {
  store('seat', null, 'sessionStorage');
}

/** @param {string} token */
export function forgetSeat(token) {
  if (tabSeat()?.token === token) releaseSeat();
  storeSeats(otherSeats(token));
}
