// A tap on a word tells what it is.

/** @import { Card, Sense } from '../batamo/types.js' */

import { describe } from '../batamo/manual.js';
import { drawWord } from './cards.js';
import { button, byId, element } from './dom.js';
import { currentLexicon, isLetter } from './themes.js';

const SENSES_SHOWN = 4;
const NOT_KNOWN = 'Questa parola non è nel mio dizionario: chiedi a un grande che cos’è.';
/** @type {Record<string, string>} */
const CLASSES = {
  noun: 'un nome comune',
  verb: 'un verbo',
  adjective: 'un aggettivo',
  adverb: 'un avverbio',
  expression: 'un’espressione',
};

/**
 * The senses in which a word answers the cards: all of them, unless it is in the theme that shows.
 * @param {string} word
 * @param {readonly Card[]} cards
 */
function sensesOf(word, cards) {
  const senses = currentLexicon().lookup(word);
  const inTheme = senses.filter(({ theme }) => theme !== null && cards.includes(theme));
  return inTheme.length > 0 ? inTheme : senses;
}

/**
 * A line that says what a word is, if the dictionary has one for it as it is spelled.
 * @param {string} word
 * @param {readonly Card[]} cards
 */
export function drawGloss(word, cards) {
  const gloss = sensesOf(word, cards).find((sense) => sense.word === word && sense.gloss)?.gloss;
  return gloss ? [element('small', 'gloss', gloss)] : [];
}

/**
 * Without a gloss, the dictionary still knows a word's theme or its part of speech. No lemma is the main one.
 * @param {Sense} sense
 */
function explanationOf({ word, gloss, theme, class: wordClass, lemmas }) {
  const kind = gloss ?? (theme ? describe([theme]) : (CLASSES[wordClass ?? ''] ?? 'una parola italiana'));
  const isBaseForm = lemmas.length === 0 || lemmas.includes(word.toLowerCase());
  return isBaseForm ? `${word}: ${kind}.` : `${word} viene da ${lemmas.map((lemma) => `«${lemma}»`).join(' o ')}: ${kind}.`;
}

/**
 * @param {string} word
 * @param {readonly Card[]} cards
 */
function showMeaning(word, cards) {
  const senses = sensesOf(word, cards);
  // Beside "un felino che fa le fusa", "un nome comune" says nothing.
  const telling = senses.filter(({ gloss, theme }) => gloss ?? theme ?? !senses.some((other) => other.gloss && other.word === word));
  const lines = [...new Set(telling.map(explanationOf))].slice(0, SENSES_SHOWN);
  byId('meaning-word').textContent = word;
  byId('senses').replaceChildren(...(lines.length > 0 ? lines : [NOT_KNOWN]).map((line) => element('p', '', line)));
  byId('meaning', HTMLDialogElement).showModal();
}

/**
 * @param {string} word
 * @param {readonly Card[]} [cards] Those that it answers: their letters are marked, and their theme chooses its sense.
 */
export function drawTappableWord(word, cards = []) {
  const drawn = button('tappable', drawWord(word, cards.filter(isLetter)), () => showMeaning(word, cards));
  drawn.ariaHasPopup = 'dialog';
  return drawn;
}
