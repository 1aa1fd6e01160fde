// The token that takes a person back to their seat.
//
// A tab returns to its own seat by itself. The device's last seat is only offered, because a new tab may be the same
// person after closing the browser, or a second person on the same computer.

/** @typedef {{ code: string, token: string, name: string }} Seat */

import { store, stored } from '../storage.js';

/**
 * @param {any} value
 * @returns {Seat | undefined}
 */
function asSeat(value) {
  return [value?.code, value?.token, value?.name].every((part) => typeof part === 'string') ? value : undefined;
}

export const tabSeat = () => asSeat(stored('seat', 'sessionStorage'));
export const deviceSeat = () => tabSeat() ?? asSeat(stored('seat'));

/** @param {Seat} seat */
export function keepSeat(seat) {
  store('seat', seat);
  store('seat', seat, 'sessionStorage');
}

/** Leaves the seat to another tab, from which it can be taken back. */
export function releaseSeat() {
  store('seat', null, 'sessionStorage');
}

/** @param {string} token */
export function forgetSeat(token) {
  if (tabSeat()?.token === token) releaseSeat();
  if (stored('seat')?.token === token) store('seat', null);
}
