// Who is knocking during a match. The host is asked about one at a time, between rounds.

/** @import { Room } from './connection.js' */

import { announce, byId, onPress } from '../dom.js';

/** @type {string | undefined} */
let askedAbout;

/** @param {Room} room */
export function showLatecomer({ knocking: [first], players, you, host }) {
  const latecomer = you === host ? first : undefined;
  byId('latecomer').hidden = !latecomer;
  const isNews = latecomer?.name !== askedAbout;
  askedAbout = latecomer?.name;
  if (!latecomer) return;

  const { name, seat } = latecomer;
  const offer = seat === null ? 'Entra alla prossima partita.' : `Può prendere il posto di ${players[seat]?.name}.`;
  const question = `${name} bussa! ${offer}`;
  byId('latecomer-text').textContent = question;
  byId('let-in').hidden = seat === null;
  if (isNews) announce(question);
}

/** @param {(message: object) => void} send */
export function startLatecomers(send) {
  onPress('let-in', () => send({ type: 'answer', name: askedAbout, accept: true }));
  onPress('turn-away', () => send({ type: 'answer', name: askedAbout, accept: false }));
}
