// Who is knocking during a match. The host is asked about one at a time, between rounds.

/** @import { Room } from './connection.js' */

import { announce, byId, onPress } from '../dom.js';

/** @type {Room | undefined} */
let shown;
/** @type {Room['knocking'][number] | undefined} */
let askedAbout;
/** @type {string[]} Those without a seat, whom the host has agreed to leave waiting for the next match. */
let leftWaiting = [];

/** @param {Room} room */
export function showLatecomer(room) {
  const { knocking, players, you, host } = (shown = room);
  leftWaiting = leftWaiting.filter((waiting) => knocking.some(({ name, seat }) => name === waiting && seat === null));
  const nameBefore = askedAbout?.name;
  askedAbout = knocking.find(({ name }) => you === host && !leftWaiting.includes(name));
  byId('latecomer').hidden = !askedAbout;
  if (!askedAbout) return;

  const { name, seat } = askedAbout;
  const offer = seat === null ? 'Entra alla prossima partita.' : `Può prendere il posto di ${players[seat]?.name}.`;
  const question = `${name} bussa! ${offer}`;
  byId('latecomer-text').textContent = question;
  byId('let-in').textContent = seat === null ? 'Va bene' : 'Fai entrare';
  if (name !== nameBefore) announce(question);
}

/** @param {(message: object) => void} send */
export function startLatecomers(send) {
  onPress('let-in', () => {
    if (!askedAbout || !shown) return;
    if (askedAbout.seat !== null) return send({ type: 'answer', name: askedAbout.name, accept: true });
    leftWaiting.push(askedAbout.name);
    showLatecomer(shown);
  });
  onPress('turn-away', () => send({ type: 'answer', name: askedAbout?.name, accept: false }));
}
