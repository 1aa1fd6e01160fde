// A room before its match: the invitation, who has come, and the host's choices.

/** @import { Room } from './connection.js' */

import { drawFace } from '../cards.js';
import { Choices, describeSettings } from '../choices.js';
import { announce, button, byId, element, listed, onPress, onSubmit, showMessage } from '../dom.js';
import { keepInSight } from '../screens.js';
import { faultInARoom } from '../themes.js';

const THIS_COMPUTER = ['127.0.0.1', 'localhost', '[::1]'];

const form = byId('lobby-form', HTMLFormElement);
const linkField = byId('room-link', HTMLInputElement);

/** @type {Choices} */
let choices;
/** @type {(message: object) => void} */
let send;
/** @type {Room | undefined} */
let shown;

/**
 * @param {Room} room
 * @param {number} seat
 */
function drawPlayer({ players, you, host }, seat) {
  const { name = '', bot, connected } = players[seat] ?? {};
  const notes = [seat === you && 'tu', seat === host && 'sceglie le regole', bot && 'robot', !connected && 'non c’è'];
  const label = element(
    'span',
    'who',
    element('b', '', name),
    ' ',
    element('small', '', notes.filter(Boolean).join(' · ')),
  );
  const row = element('li', connected ? '' : 'away', drawFace(players, seat), label);
  if (you === host && seat !== you && !bot) {
    const remove = button('button small', 'Togli', () => send({ type: 'remove', seat }));
    remove.ariaLabel = `Togli ${name}`;
    row.append(remove);
  }
  return row;
}

/** @param {URL} link */
function directionsTo({ hostname, host, pathname }) {
  if (THIS_COMPUTER.includes(hostname))
    return ['Si entra solo da questo computer. Per i telefoni, avvia Batamo con ', element('b', '', '--lan'), '.'];
  return ['Gli altri aprono ', element('b', '', host + pathname.replace(/\/$/, '')), ' e toccano «Insieme».'];
}

/** @param {Room | undefined} room */
const peopleIn = (room) => listed(room?.players.filter(({ bot }) => !bot).map(({ name }) => name) ?? []);

/** @param {Room} room */
function noticeOf({ notice, players, you }) {
  if (!notice) return '';
  const { type, name } = notice;
  if (name === players[you]?.name)
    return type === 'host_changed' ? 'Ora guidi tu la stanza: puoi cominciare la partita.' : '';
  return {
    stopped: `${name} ha fermato la partita, per cambiare regole o giocatori.`,
    joined: `C’è anche ${name}: si prepara una nuova partita.`,
    host_changed: `Ora guida la stanza ${name}.`,
  }[type];
}

/**
 * @param {Room} room
 * @param {string} link
 */
export function showLobby(room, link) {
  const isHost = room.you === room.host;
  // The host's form is ahead of the server's echo of it, so it is filled only on arrival.
  const wasHost = shown?.code === room.code && shown.you === shown.host;
  if (isHost && !wasHost) choices.fill(room.settings, room.theme_card);
  if (peopleIn(room) !== peopleIn(shown)) announce(`Nella stanza: ${peopleIn(room)}.`);
  if (
    JSON.stringify([room.players, room.you, room.host]) !== JSON.stringify([shown?.players, shown?.you, shown?.host])
  ) {
    byId('players').replaceChildren(...room.players.map((_, seat) => drawPlayer(room, seat)));
  }
  if (noticeOf(room) && noticeOf(room) !== (shown && noticeOf(shown))) announce(noticeOf(room));
  shown = room;

  showMessage('lobby-notice', noticeOf(room));
  byId('room-code').replaceChildren(...[...room.code].map((letter) => element('span', '', letter)));
  linkField.value = link;
  byId('room-directions').replaceChildren(...directionsTo(new URL(link)));
  form.hidden = !isHost;
  byId('guest').hidden = isHost;
  byId('guest-wait').textContent = `Aspettiamo che ${room.players[room.host]?.name} cominci la partita…`;
  byId('guest-settings').replaceChildren(...describeSettings(room.settings));
}

/** @param {string} message Why the room keeps its last choices, which the form goes back to. */
export function showLobbyError(message) {
  if (shown) choices.fill(shown.settings, shown.theme_card);
  showMessage('lobby-error', message);
  keepInSight(byId('lobby-error'));
}

function sendChoices() {
  if (!shown || shown.you !== shown.host) return;
  showMessage('lobby-error', '');
  const settings = choices.read();
  // The server would hang up on a far larger theme, without a word.
  const fault = faultInARoom(settings.own_theme?.words ?? []);
  if (fault) showLobbyError(fault);
  else send({ type: 'settings', settings: choices.keepsRoomTheme ? { ...settings, own_theme: 'keep' } : settings });
}

export function clearLobby() {
  shown = undefined;
  showMessage('link-status', '');
  showMessage('lobby-error', '');
}

async function shareLink() {
  const url = linkField.value;
  if ('share' in navigator) return navigator.share({ title: 'Giochiamo a Batamo!', url }).catch(() => {});
  linkField.select();
  // The clipboard's API is missing on plain HTTP, where the old command still works.
  const isCopied = document.execCommand('copy');
  showMessage('link-status', isCopied ? 'Link copiato!' : 'Copia il link qui sopra.');
}

/** @param {(message: object) => void} toServer */
export function startLobby(toServer) {
  send = toServer;
  choices = new Choices(form);
  form.addEventListener('change', sendChoices);
  onSubmit(form, () => send({ type: 'start' }));
  byId('share').textContent = 'share' in navigator ? 'Invia' : 'Copia';
  onPress('share', shareLink);
}
