// The way into a room: a name, and then a new room, a code, or a seat that one had.

/** @import { Seat } from './seat.js' */

import { button, byId, onPress, onSubmit, setEnabled, showMessage } from '../dom.js';
import { keepInSight, showScreen } from '../screens.js';
import { store, stored } from '../storage.js';
import { deviceSeats } from './seat.js';

const CODE_LENGTH = 5;

const nameField = byId('player-name', HTMLInputElement);
const codeField = byId('code', HTMLInputElement);

/** @type {(seat: Seat) => void} */
let goBack;

/** @param {string} text */
export const asCode = (text) => text.toUpperCase().replace(/[^A-Z]/g, '');

/** @param {boolean} isBusy */
export function showConnecting(isBusy) {
  for (const way of [byId('create'), byId('join')]) setEnabled(way, !isBusy);
  byId('return').inert = isBusy;
  byId('stop-knocking').hidden = true;
  showMessage('door-status', isBusy ? 'Mi collego…' : '');
  if (isBusy) showMessage('door-error', '');
}

export function showKnocking() {
  showMessage(
    'door-status',
    'Stanno già giocando: ho bussato. Entri appena ti danno un posto, o alla prossima partita.',
  );
  byId('stop-knocking').hidden = false;
  keepInSight(byId('door-status'), byId('stop-knocking'));
}

/** @param {string} message */
export function showDoorError(message) {
  showConnecting(false);
  showMessage('door-error', message);
  keepInSight(byId('door-error'));
}

/** @param {string} [invitation] Without one, the seats on offer are those of the last room. */
function showSeatsToReturnTo(invitation) {
  const seats = deviceSeats().filter(({ is_leaving }) => !is_leaving);
  const ways = seats
    .filter(({ code }) => code === (invitation ?? seats[0]?.code))
    .map((seat) => button('button', `Torna nella stanza ${seat.code} come ${seat.name}`, () => goBack(seat)));
  byId('return').replaceChildren(...ways);
  byId('return').hidden = ways.length === 0;
}

/** @param {string} [invitation] The code of the link that was followed. */
export function openDoor(invitation) {
  showSeatsToReturnTo(invitation);
  byId('door-title').textContent = invitation ? 'Ti aspettano al tavolo!' : 'Giocate insieme!';
  byId('creating').hidden = Boolean(invitation);
  byId('join').classList.toggle('primary', Boolean(invitation));
  if (invitation) codeField.value = invitation;
  showConnecting(false);
  showMessage('door-error', '');
  showScreen('door', 'insieme');
}

/** @returns {string | undefined} */
function chosenName() {
  const name = nameField.value.trim();
  if (name !== '') return name;
  showDoorError('Prima scrivi il tuo nome.');
  nameField.focus();
  return undefined;
}

/** @param {string} name One that a room has accepted. */
export function rememberName(name) {
  store('name', name);
}

/**
 * @param {object} ways
 * @param {(name: string) => void} ways.create
 * @param {(code: string, name: string) => void} ways.join
 * @param {(seat: Seat) => void} ways.goBack
 * @param {() => void} ways.giveUp
 */
export function startDoor({ create, join, giveUp, ...ways }) {
  goBack = ways.goBack;

  function createRoom() {
    const name = chosenName();
    if (name) create(name);
  }

  function joinRoom() {
    const name = chosenName();
    const code = asCode(codeField.value);
    if (!name || byId('join').ariaDisabled === 'true') return;
    if (code.length === CODE_LENGTH) return join(code, name);
    showDoorError(`Scrivi il codice della stanza: sono ${CODE_LENGTH} lettere.`);
    codeField.focus();
  }

  const lastName = stored('name');
  if (typeof lastName === 'string') nameField.value = lastName;
  onPress('create', createRoom);
  onPress('stop-knocking', giveUp);
  onSubmit(byId('door-form', HTMLFormElement), joinRoom);
  // Enter would submit the form, and so ask for a code from somebody who may want a new room.
  nameField.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || codeField.value !== '') return;
    event.preventDefault();
    byId('create').focus();
  });
}
