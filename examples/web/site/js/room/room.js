// Playing in a room: the door, the lobby or the table, as the server's last state has it.

/** @import { Host } from '../table/table.js' */
/** @import { Failure, Greeting, News, Seated, State } from './connection.js' */
/** @import { Seat } from './seat.js' */

import { DEFAULT_SETTINGS, describeSettings } from '../choices.js';
import { byId, onPress, showMessage } from '../dom.js';
import { showScreen } from '../screens.js';
import { clearTable, drawTable, showRejection } from '../table/table.js';
import { Connection, SEAT_IS_GONE } from './connection.js';
import { asCode, openDoor, rememberName, showConnecting, showDoorError, showKnocking, startDoor } from './door.js';
import { showLatecomer, startLatecomers } from './latecomers.js';
import { finishLeaving, leaveSeat, stopLeaving } from './leaving.js';
import { clearLobby, showLobby, showLobbyError, startLobby } from './lobby.js';
import { deviceSeats, forgetSeat, keepSeat, releaseSeat, tabSeat } from './seat.js';

export const hasRooms = globalThis.BATAMO_RELEASE.rooms;

/**
 * @typedef {object} Visit
 * @property {Connection} connection
 * @property {string} code
 * @property {string} [token]
 * @property {string | null} [shareAddress]
 * @property {State} [state]
 * @property {() => void} [ifSeatIsGone] What to try next.
 */

/** @type {Visit | undefined} */
let visit;

/** @param {object} message */
const send = (message) => visit?.connection.send(message);
/** @param {string} code */
const addressOf = (code) => `#stanza/${code}`;
const isLookingAtRooms = () => /^#(stanza|insieme)/.test(location.hash);

/** @type {Host} */
const host = {
  isRoom: true,
  areBotsPatient: false,
  send: (input) => send({ type: 'input', input }),
  playAgain: () => send({ type: 'start' }),
  record: () => visit?.state?.record,
};

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  byId('reconnecting').hidden = !isOffline;
  byId('controls').inert = byId('lobby-form').inert = isOffline;
}

/** @param {State} state */
function draw({ room, view, events }) {
  if (isLookingAtRooms()) showScreen(view ? 'match' : 'lobby', 'insieme');
  if (!view) return showLobby(room, new URL(addressOf(room.code), visit?.shareAddress ?? location.href).href);
  host.areBotsPatient = room.settings.options.patient ?? false;
  byId('match').classList.toggle('hosted', room.you === room.host);
  byId('match').classList.toggle('without-hints', room.settings.options.max_hints === 0);
  byId('unsaved').hidden = true;
  showMessage('table-code', `Stanza ${room.code}`);
  byId('table-rules').replaceChildren(...describeSettings(room.settings));
  showLatecomer(room);
  drawTable(host, view, events);
}

/**
 * @param {Visit} current
 * @param {State} state
 * @returns {Seat}
 */
const seatOf = ({ token = '' }, { room }) => ({ code: room.code, token, name: room.players[room.you]?.name ?? '' });

/**
 * @param {Visit} current
 * @param {State} state
 */
function receiveState(current, state) {
  const { room, view } = state;
  const before = current.state;
  current.state = state;
  if (!before) {
    const seat = seatOf(current, state);
    keepSeat(seat);
    rememberName(seat.name);
    byId('to-insieme', HTMLAnchorElement).hash = addressOf(room.code);
    if (isLookingAtRooms()) location.replace(addressOf(room.code));
  }
  const isNewMatch = view && (!before?.view || view.round < before.view.round);
  if (isNewMatch) clearTable();
  // Whoever was reading the rules is called to the table.
  if (isNewMatch && before && !isLookingAtRooms()) location.assign(addressOf(room.code));
  showOffline(false);
  draw(state);
}

/**
 * @param {Visit} current
 * @param {Failure} failure
 */
function receiveFailure({ token, state, code: roomCode, ifSeatIsGone }, { code, message, fatal }) {
  if (!fatal) return state?.view ? showRejection(code, message) : showLobbyError(message);
  if (token && SEAT_IS_GONE.includes(code)) forgetSeat(token);
  if (code === 'no_room' && !state && ifSeatIsGone) return ifSeatIsGone();
  if (code === 'replaced') releaseSeat();
  stepOutOfRoom();
  if (!isLookingAtRooms()) return;
  if (token) {
    const isGone = SEAT_IS_GONE.includes(code);
    // No `hashchange` follows this, which would wipe the message.
    if (isGone) history.replaceState(null, '', '#insieme');
    openDoor(isGone ? undefined : roomCode);
  }
  showDoorError(message);
}

/**
 * @param {Visit} current
 * @param {Seated} seated
 */
function takeSeat(current, { code, token, share_address }) {
  Object.assign(current, { code, token, shareAddress: share_address });
  // A choice made as the connection dropped never arrived, so the lobby starts again from the server's.
  clearLobby();
}

/** @param {News} news */
function receive(news) {
  if (!visit) return;
  if (news.type === 'seated') takeSeat(visit, news);
  else if (news.type === 'state') receiveState(visit, news);
  else if (news.type === 'error') receiveFailure(visit, news);
  else if (news.type === 'knocking') showKnocking();
  else showOffline(true);
}

/**
 * @param {string} code
 * @param {Greeting} greeting
 * @param {Pick<Visit, 'token' | 'ifSeatIsGone'>} [seat]
 */
function enter(code, greeting, seat) {
  stepOutOfRoom();
  showConnecting(true);
  visit = { code, ...seat, connection: new Connection(code, greeting, receive) };
}

/**
 * @param {Seat} seat
 * @param {() => void} [ifSeatIsGone]
 */
function goBack(seat, ifSeatIsGone) {
  const { code, token } = seat;
  stopLeaving(seat);
  enter(code, { type: 'return', token }, { token, ifSeatIsGone });
}

/**
 * Whoever gives a name that has a seat on this device means to go back to it.
 * @param {string} code
 * @param {string} name
 */
function join(code, name) {
  const asNewcomer = () => enter(code, { type: 'join', name });
  const own = deviceSeats().find((seat) => seat.code === code && seat.name.toLowerCase() === name.toLowerCase());
  if (own) goBack(own, asNewcomer);
  else asNewcomer();
}

function stopKnocking() {
  stepOutOfRoom();
  showConnecting(false);
  byId('join').focus();
}

/** Hangs up, but keeps the seat: a bot minds it until the person is back. */
export function stepOutOfRoom() {
  visit?.connection.close();
  visit = undefined;
  byId('to-insieme', HTMLAnchorElement).hash = '#insieme';
  showOffline(false);
  clearLobby();
}

/** @param {string} question Asked only if a match would be cut short. */
function isMeant(question) {
  const view = visit?.state?.view;
  return !view || view.phase === 'over' || confirm(question);
}

function backToLobby() {
  if (isMeant('La partita finisce qui, per tutti. Va bene?')) send({ type: 'lobby' });
}

function quit() {
  if (!isMeant('Vuoi uscire dalla partita? Al tuo posto giocherà un robot.') || !visit?.state) return;
  const seat = seatOf(visit, visit.state);
  send({ type: 'quit' });
  stepOutOfRoom();
  // That message may never arrive.
  leaveSeat(seat);
  location.replace('#insieme');
}

export function showDoor() {
  stepOutOfRoom();
  openDoor();
}

/** @param {string} typedCode */
export function showRoom(typedCode) {
  const code = asCode(typedCode);
  if (visit?.code === code && visit.state) return draw({ ...visit.state, events: [] });
  stepOutOfRoom();
  openDoor(code);
  const seat = tabSeat();
  if (seat?.code === code) goBack(seat);
}

export function startRooms() {
  if (!hasRooms) return;
  for (const part of document.querySelectorAll('[data-needs-rooms]')) part.removeAttribute('hidden');
  startDoor({
    create: (name) => enter('new', { type: 'create', name, settings: { ...DEFAULT_SETTINGS, seats: 2 } }),
    join,
    goBack,
    giveUp: stopKnocking,
  });
  startLobby(send);
  startLatecomers(send);
  finishLeaving();
  onPress('to-lobby', backToLobby);
  for (const id of ['quit-lobby', 'quit-match']) onPress(id, quit);
}
