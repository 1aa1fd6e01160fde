// The way into a room: a name, and then a new room, a code, or the seat that one had.

/** @import { Seat } from './seat.js' */

import { byId, onPress, onSubmit, setEnabled, showMessage } from '../dom.js';
import { keepInSight, showScreen } from '../screens.js';
import { store, stored } from '../storage.js';
import { deviceSeat } from './seat.js';

const CODE_LENGTH = 5;

const nameField = byId('player-name', HTMLInputElement);
const codeField = byId('code', HTMLInputElement);

/** @param {string} text */
export const asCode = (text) => text.toUpperCase().replace(/[^A-Z]/g, '');

/** @param {boolean} isBusy */
export function showKnocking(isBusy) {
  for (const id of ['create', 'join', 'return']) setEnabled(byId(id), !isBusy);
  showMessage('door-status', isBusy ? 'Mi collego…' : '');
  if (isBusy) showMessage('door-error', '');
}

/** @param {string} message */
export function showDoorError(message) {
  showKnocking(false);
  showMessage('door-error', message);
  keepInSight(byId('door-error'));
}

/** @param {string} [invitation] The code of the link that was followed. */
export function openDoor(invitation) {
  const seat = deviceSeat();
  const canReturn = seat !== undefined && (!invitation || invitation === seat.code);
  showMessage('return', canReturn ? `Torna nella stanza ${seat.code} come ${seat.name}` : '');
  byId('door-title').textContent = invitation ? 'Ti aspettano al tavolo!' : 'Giocate insieme!';
  byId('creating').hidden = Boolean(invitation);
  byId('join').classList.toggle('primary', Boolean(invitation));
  if (invitation) codeField.value = invitation;
  showKnocking(false);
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
 */
export function startDoor({ create, join, goBack }) {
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
  onPress('return', () => {
    const seat = deviceSeat();
    if (seat) goBack(seat);
  });
  onSubmit(byId('door-form', HTMLFormElement), joinRoom);
  // Enter would submit the form, and so ask for a code from somebody who may want a new room.
  nameField.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || codeField.value !== '') return;
    event.preventDefault();
    byId('create').focus();
  });
}
