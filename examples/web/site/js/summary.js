// What is said under the table after a round and after the game, and the words so far.

/** @import { Answer, Challenge, GameEvent } from '../batamo/types.js' */

import { drawWord } from './cards.js';
import { announce, byId, element, picture } from './dom.js';
import { YOU, nameOf, narrate } from './players.js';

const CHEERS = ['Evviva!', 'Che velocità!', 'Ottimo!', 'Grande!', 'Ben fatto!'];
const CONFETTI = 36;
const WORDS_SAID = 12;

const summary = byId('summary');

/** @param {string} text */
export function showNote(text) {
  summary.replaceChildren(element('p', '', text));
}

/**
 * @param {object} round
 * @param {number} round.number
 * @param {Challenge} round.challenge
 * @param {Answer | null} round.fastest
 * @param {GameEvent[]} round.events Those that ended it.
 */
export function showRound({ number, challenge, fastest, events }) {
  const won = events.find((event) => event.type === 'word_accepted');
  const isAwarded = events.some((event) => event.type === 'round_awarded');
  summary.replaceChildren(...(isAwarded ? [element('p', 'headline', 'D’accordo, vale!')] : []));
  if (won) {
    const cheer = won.corrected ? 'Vale! Si scrive così:' : (CHEERS[number % CHEERS.length] ?? '');
    const opening = won.seat === YOU ? cheer : `${nameOf(won.seat)} dice:`;
    summary.append(element('p', 'headline', `${opening} `, drawWord(won.word, challenge.letters)));
  }
  if (!fastest) {
    if (!won && !isAwarded) addRemark('Con queste carte non trovo una parola nemmeno io!');
  } else if (fastest.word === won?.word) {
    addRemark('È proprio la parola più veloce!');
  } else {
    const opening = won || isAwarded ? 'La più veloce da dire:' : 'Si poteva dire:';
    summary.append(element('p', '', `${opening} `, drawWord(fastest.word, challenge.letters)));
    announce(`${opening} ${fastest.word}.`);
  }
}

/** @param {string} text */
function addRemark(text) {
  summary.append(element('p', '', text));
  announce(text);
}

/** @param {GameEvent[]} history */
export function showWordsSaid(history) {
  const said = history.filter((event) => event.type === 'word_accepted').slice(-WORDS_SAID).reverse();
  const rows = said.map(({ seat, word }) =>
    element('li', '', picture(`seat-${seat}`), element('span', 'unseen', `${nameOf(seat)}: `), word),
  );
  byId('said-words').replaceChildren(...rows);
  byId('said').hidden = rows.length === 0;
}

function drawConfetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) => {
    const piece = element('i', '');
    piece.style.setProperty('--across', String(at / CONFETTI));
    piece.style.setProperty('--chance', String(Math.random()));
    return piece;
  });
  return element('div', 'confetti', ...pieces);
}

/** @param {Extract<GameEvent, { type: 'game_over' }>} event */
export function showEnding(event) {
  const { winners } = event.outcome;
  const hasWon = winners.includes(YOU);
  const title = !hasWon ? 'Sarà per la prossima!' : winners.length > 1 ? 'Pareggio!' : 'Hai vinto!';
  summary.replaceChildren(
    element('h2', 'ending', picture(hasWon ? 'trophy' : `seat-${winners[0]}`), title),
    element('p', '', narrate(event)),
    ...(hasWon ? [drawConfetti()] : []),
  );
}
