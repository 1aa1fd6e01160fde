// What is said under the table after a round and after the game, and the words so far.

/** @import { MatchEvent, MatchView, Outcome, RoundResult } from '../../batamo/types.js' */

import { cardsOf, drawFace } from '../cards.js';
import { byId, element } from '../dom.js';
import { drawGloss, drawTappableWord } from '../meaning.js';
import { drawConfetti, drawWinners } from './ending.js';
import { nameOf } from './narration.js';

const CHEERS = ['Evviva!', 'Che velocità!', 'Ottimo!', 'Grande!', 'Ben fatto!'];
const WORDS_SAID = 12;

const summary = byId('summary');

/** How the last word won, which only its events tell. */
let remark = '';
/** @type {string | undefined} The well-known word that it looks like a slip of. */
let meant;
/** What is on show: drawing it again would replay its animations. */
let shown = '';

/** @param {MatchEvent[]} events */
function remarkOn(events) {
  if (events.some(({ type }) => type === 'round_awarded')) return 'D’accordo, vale!';
  const accepted = events.find((event) => event.type === 'word_accepted');
  if (accepted?.by_sound) return 'Vale! Ho capito:';
  return accepted?.corrected ? 'Vale! Si scrive così:' : '';
}

/**
 * @param {MatchView} view
 * @param {RoundResult} result
 */
function drawResult(view, { round, challenge, winner, word, fastest }) {
  const cards = cardsOf(challenge);
  const lines = [];
  if (winner !== null && word) {
    const isYours = winner === view.you?.seat;
    const opening = isYours ? remark || CHEERS[round % CHEERS.length] : `${nameOf(view, winner)} dice:`;
    lines.push(element('p', 'headline', `${opening} `, drawTappableWord(word, cards)));
    if (meant && isYours) lines.push(element('p', '', 'Se intendevi ', drawTappableWord(meant), ', si scrive così.'));
  } else if (winner !== null) {
    lines.push(element('p', 'headline', `Il turno va a ${nameOf(view, winner)}!`));
  }
  if (fastest && fastest === word) {
    lines.push(element('p', '', 'È tra le parole più veloci!'));
  } else if (fastest) {
    const opening = winner === null ? 'Si poteva dire: ' : 'Una parola veloce: ';
    lines.push(element('p', '', opening, drawTappableWord(fastest, cards), ...drawGloss(fastest, cards)));
  } else if (winner === null) {
    lines.push(element('p', '', 'Con queste carte non trovo una parola facile nemmeno io!'));
  }
  return lines;
}

/**
 * @param {MatchView} view
 * @param {Outcome} outcome
 */
function drawEnding(view, outcome) {
  const lastRound = view.result && [element('h3', '', 'L’ultimo turno'), ...drawResult(view, view.result)];
  return [
    ...drawWinners(view, outcome),
    ...(lastRound ? [element('div', 'last-round', ...lastRound)] : []),
    drawConfetti(view, outcome),
  ];
}

/**
 * @param {MatchView} view
 * @param {boolean} isRoom
 */
function instructions({ you }, isRoom) {
  if (!you) return 'Ognuno ha il suo angolo. Girate le carte, e dite una parola a voce.';
  return `Gira le carte, poi trova una parola prima ${isRoom ? 'degli altri' : 'dei robot'}.`;
}

/** @param {MatchView} view */
function showWordsSaid(view) {
  const rows = view.words
    .slice(-WORDS_SAID)
    .reverse()
    .map(({ seat, word }) =>
      element('li', '', drawFace(view.seats, seat), element('span', 'unseen', `${nameOf(view, seat)}: `), drawTappableWord(word)),
    );
  byId('said-words').replaceChildren(...rows);
  byId('said').hidden = rows.length === 0 || view.outcome !== null;
}

/**
 * @param {MatchView} view
 * @param {MatchEvent[]} events
 * @param {boolean} isRoom
 */
export function showSummary(view, events, isRoom) {
  const { result, outcome, words, you } = view;
  const showing = JSON.stringify([result, outcome, words, you?.seat, isRoom]);
  if (showing === shown) return;
  shown = showing;
  if (!outcome) {
    remark = remarkOn(events);
    meant = events.find((event) => event.type === 'word_accepted')?.meant;
  }

  if (outcome) summary.replaceChildren(...drawEnding(view, outcome));
  else if (result) summary.replaceChildren(...drawResult(view, result));
  else summary.replaceChildren(element('p', '', instructions(view, isRoom)));
  showWordsSaid(view);
}
