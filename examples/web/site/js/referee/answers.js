// The fastest answers to the referee's table. The library gives the well-known words first, so the rare ones stand apart.

/** @import { Answer, Card, Letter } from '../../batamo/types.js' */

import { drawWord } from '../cards.js';
import { byId, counted, element } from '../dom.js';
import { currentLexicon, isLetter } from '../themes.js';

const ANSWERS = 10;

/**
 * @param {Card[]} cards
 * @param {boolean} starts_with
 */
function fastest(cards, starts_with) {
  const options = { limit: ANSWERS, starts_with };
  const named = currentLexicon().answers(cards, { ...options, naming_words: true });
  return named.length > 0 ? named : currentLexicon().answers(cards, options);
}

/**
 * @param {string} id
 * @param {Answer[]} answers
 * @param {Letter[]} letters
 */
function showList(id, answers, letters) {
  const rows = answers.map(({ word, syllables }) =>
    element('li', '', drawWord(word, letters), ' ', element('small', '', counted(syllables, 'sillaba', 'sillabe'))),
  );
  byId(id).replaceChildren(...rows);
}

/**
 * @param {Card[]} cards None if the table asks for no word.
 * @param {boolean} startsWith
 */
export function showAnswers(cards, startsWith) {
  const found = cards.length > 0 ? fastest(cards, startsWith) : [];
  const letters = /** @type {Letter[]} */ (cards.filter(isLetter));
  const rare = found.filter(({ vocabulary }) => vocabulary === 'full');
  showList(
    'answers',
    found.filter((answer) => !rare.includes(answer)),
    letters,
  );
  showList('rare-answers', rare, letters);
  byId('rare').hidden = rare.length === 0;

  let note = 'Meno sillabe ha, prima si dice.';
  if (cards.length === 0) note = 'Prima scegliete le carte che chiedono una parola.';
  else if (found.length === 0) note = 'Con queste carte non trovo nessuna parola: giratene altre.';
  byId('answers-note').textContent = note;
}
