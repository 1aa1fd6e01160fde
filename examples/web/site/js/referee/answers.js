// The fastest answers to the referee's table: the nouns and adjectives, and any other word that beats them all.

/** @import { Answer, Card } from '../../batamo/types.js' */

import { byId, counted, element } from '../dom.js';
import { drawTappableWord } from '../meaning.js';
import { currentLexicon } from '../themes.js';

const ANSWERS = 10;
const FASTER_ANSWERS = 4;

/**
 * @param {Card[]} cards
 * @param {boolean} starts_with
 */
function fastest(cards, starts_with) {
  const named = currentLexicon().answers(cards, { limit: ANSWERS, naming_words: true, starts_with });
  const toBeat = named[0]?.syllables;
  if (toBeat === 1) return { named, faster: [] };
  const others = { limit: FASTER_ANSWERS, excluding: named.map(({ word }) => word), starts_with };
  return { named, faster: currentLexicon().answers(cards, { ...others, max_syllables: toBeat && toBeat - 1 }) };
}

/**
 * @param {string} id
 * @param {Answer[]} answers
 * @param {Card[]} cards
 */
function showList(id, answers, cards) {
  const rows = answers.map(({ word, syllables, vocabulary }) => {
    const remark = counted(syllables, 'sillaba', 'sillabe') + (vocabulary === 'full' ? ', rara' : '');
    return element('li', '', drawTappableWord(word, cards), ' ', element('small', '', remark));
  });
  byId(id).hidden = rows.length === 0;
  byId(id).querySelector('ol')?.replaceChildren(...rows);
}

/**
 * @param {Card[]} cards None if the table asks for no word.
 * @param {boolean} startsWith
 */
export function showAnswers(cards, startsWith) {
  const { named, faster } = cards.length > 0 ? fastest(cards, startsWith) : { named: [], faster: [] };
  showList('faster-answers', faster, cards);
  showList('named-answers', named, cards);

  let note = 'Meno sillabe ha, prima si dice. Eccone alcune: valgono anche i verbi e i plurali.';
  if (cards.length === 0) note = 'Prima scegliete le carte che chiedono una parola.';
  else if (named.length + faster.length === 0) note = 'Con queste carte non trovo nessuna parola: giratene altre.';
  byId('answers-note').textContent = note;
}
