// The end of a game: who won, and each player's words and times. The last one can be seen again after a new deal.

/** @import { MatchView, Outcome } from '../../batamo/types.js' */

import { drawFace } from '../cards.js';
import { byId, counted, element, listed, onPress, picture } from '../dom.js';
import { store, stored } from '../storage.js';
import { nameOf, tell } from './narration.js';

const CONFETTI = 36;

/** @type {{ view: MatchView } | null} The last game that ended in this tab. */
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

/** @param {MatchView} view */
function drawPlayers(view) {
  return view.seats.map(({ name, score }, seat) =>
    element('li', '', element('h3', '', drawFace(view.seats, seat), `${name}: ${counted(score, 'carta', 'carte')}`)),
  );
}

/** @param {MatchView} view One of a game that is over. */
export function keepEnding(view) {
  last = { view };
  store('ending', last, 'sessionStorage');
  byId('see-last-game').hidden = false;
}

function showLastGame() {
  if (!last?.view.outcome) return;
  byId('last-winners').replaceChildren(...drawWinners(last.view, last.view.outcome));
  byId('last-record').replaceChildren(...drawPlayers(last.view));
  byId('last-game', HTMLDialogElement).showModal();
}

export function startEnding() {
  byId('see-last-game').hidden = !last;
  onPress('see-last-game', showLastGame);
}
