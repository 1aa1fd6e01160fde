// The end of a game: who won, and each player's words and times. The last one can be seen again after a new deal.

/** @import { MatchRecord, MatchView, Outcome } from '../../batamo/types.js' */

/** @typedef {{ view: MatchView, record?: MatchRecord | null }} Ending */

import { cardsOf, drawFace } from '../cards.js';
import { byId, counted, element, listed, onPress, picture } from '../dom.js';
import { drawTappableWord } from '../meaning.js';
import { store, stored } from '../storage.js';
import { nameOf, tell } from './narration.js';

const CONFETTI = 36;

/** @type {Ending | null} The last game that ended in this tab. */
let last = stored('ending', 'sessionStorage');

/**
 * @param {MatchView} view
 * @param {Outcome} outcome
 */
const isYours = ({ you }, { winners }) => you !== null && winners.includes(you.seat);

/**
 * @param {MatchView} view
 * @param {Outcome} outcome
 */
export function drawWinners(view, outcome) {
  const { ran_out, on_table, seats } = view;
  const { winners } = outcome;
  const theirWin = `${winners.length > 1 ? 'Vincono' : 'Vince'} ${listed(winners.map((seat) => nameOf(view, seat)))}!`;
  const yourWin = winners.length > 1 ? 'Pareggio!' : 'Hai vinto!';
  const title = isYours(view, outcome) ? [picture('trophy'), yourWin] : [drawFace(seats, winners[0] ?? 0), theirWin];
  return [
    element('h2', 'ending', ...title),
    element('p', '', tell(view, { type: 'game_over', outcome, ran_out, on_table })),
  ];
}

/**
 * @param {MatchView} view
 * @param {Outcome} outcome
 */
export function drawConfetti(view, outcome) {
  const hasLost = view.you !== null && !isYours(view, outcome);
  const pieces = Array.from({ length: hasLost ? 0 : CONFETTI }, (_, at) => {
    const piece = element('i', '');
    piece.style.setProperty('--across', String(at / CONFETTI));
    piece.style.setProperty('--chance', String(Math.random()));
    return piece;
  });
  return element('div', 'confetti', ...pieces);
}

/** @param {number} ms */
const inSeconds = (ms) => `${(ms / 1000).toLocaleString('it', { minimumFractionDigits: 1, maximumFractionDigits: 1 })} secondi`;

/**
 * @param {MatchRecord} record
 * @param {number} seat
 * @param {boolean} showsSlips
 */
function drawAchievements({ seats, rounds }, seat, showsSlips) {
  const { wins = [], slips = [], median_ms = null, hints = 0 } = seats[seat] ?? {};
  const pace = median_ms === null || wins.length < 2 ? '' : `, di solito in ${inSeconds(median_ms)}`;
  const words = wins.map(({ round, word, at_ms }) => {
    const challenge = rounds.find((played) => played.round === round)?.challenge;
    const said = word ? drawTappableWord(word, challenge && cardsOf(challenge)) : `turno ${round}`;
    return element('li', '', said, ' ', element('small', '', at_ms === null ? '' : `in ${inSeconds(at_ms)}`));
  });
  const spellings = [...new Set(showsSlips ? slips.map(({ meant }) => meant) : [])].map((word) => drawTappableWord(word));
  return [
    element('p', '', wins.length > 0 ? `${counted(wins.length, 'turno vinto', 'turni vinti')}${pace}.` : 'Nessun turno, per questa volta.'),
    element('ul', 'wins', ...words),
    ...(hints > 0 ? [element('small', '', `Con ${counted(hints, 'aiutino', 'aiutini')}.`)] : []),
    ...(spellings.length > 0 ? [element('p', 'spellings', 'Si scrive così: ', ...spellings)] : []),
  ];
}

/**
 * A player's slips are shown to that player alone.
 * @param {Ending} ending
 */
function drawPlayers({ view, record }) {
  return view.seats.map(({ name, score }, seat) => {
    const title = element('h3', '', drawFace(view.seats, seat), `${name}: ${counted(score, 'carta', 'carte')}`);
    return element('li', '', title, ...(record ? drawAchievements(record, seat, seat === view.you?.seat) : []));
  });
}

/**
 * @param {MatchView} view
 * @param {MatchRecord | null} [record]
 */
export function showRecord(view, record) {
  const list = byId('record');
  if (!view.outcome) return list.replaceChildren();
  const isSame = JSON.stringify([view.outcome, record]) === JSON.stringify([last?.view.outcome, last?.record]);
  if (isSame && list.hasChildNodes()) return;
  last = { view, record };
  store('ending', last, 'sessionStorage');
  byId('see-last-game').hidden = false;
  list.replaceChildren(...drawPlayers(last));
}

function showLastGame() {
  if (!last?.view.outcome) return;
  byId('last-winners').replaceChildren(...drawWinners(last.view, last.view.outcome));
  byId('last-record').replaceChildren(...drawPlayers(last));
  byId('last-game', HTMLDialogElement).showModal();
}

export function startEnding() {
  byId('see-last-game').hidden = !last;
  onPress('see-last-game', showLastGame);
}
