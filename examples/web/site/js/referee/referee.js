// The screen for a family with the real cards: pick the table, settle a word, see the fastest answers.

/** @import { Card } from '../../batamo/types.js' */
/** @import { Question } from '../word-check.js' */
/** @import { Piles } from './piles.js' */

import { describe, displayName } from '../../batamo/manual.js';
import { LETTERS, drawCard, dressAsTheme } from '../cards.js';
import { announce, button, byId, counted, element, onPress, setEnabled } from '../dom.js';
import { keepInSight } from '../screens.js';
import { store, stored } from '../storage.js';
import { editOwnTheme } from '../theme-editor.js';
import { BOX_THEMES, allThemes, currentLexicon, onThemesChanged, ownTheme } from '../themes.js';
import { WordCheck, askGame } from '../word-check.js';
import { showAnswers } from './answers.js';
import { emptyPiles, fightersIn, nextSeat, readPiles, topCards, withCard, withPlayers, withoutTop } from './piles.js';
import { makeToolbar, resetTabStop } from './toolbar.js';

const request = byId('request');
const picker = byId('picker');
const playerCounts = [...byId('referee-players').querySelectorAll('input')];
const solutions = byId('solutions', HTMLDetailsElement);
const startsWith = byId('referee-starts-with', HTMLInputElement);

/** @type {Piles} */
let piles = [];
/** @type {Piles[]} What "Indietro" goes back to, the latest last. */
let earlier = [];
/** @type {WordCheck} */
let wordCheck;

const offeredCards = () => [...allThemes(), ...LETTERS];

/** What the family has to do, if there is a battle. */
function battleOrder() {
  const [theme] = topCards(piles.filter((_, seat) => fightersIn(piles).includes(seat)));
  const missing = piles.length - topCards(piles).length;
  if (!theme) return undefined;
  if (missing === 0) return `Battaglia! Quale carta copre «${displayName(theme)}»?`;
  return `Battaglia! Siete in\u00a0${piles.length}? Prima scegliete ancora ${counted(missing, 'carta', 'carte')}.`;
}

/** @returns {Question} */
function question() {
  return { cards: topCards(piles), startsWith: startsWith.checked, lexicon: currentLexicon(), battle: battleOrder() };
}

/**
 * @param {string} text
 * @param {'quiet' | 'request' | 'battle'} tone
 */
function showRequest(text, tone) {
  request.textContent = text;
  request.dataset.tone = tone;
}

/** For when the button that had the focus is gone. */
function focusCards() {
  const next = byId('picked').querySelector('button') ?? picker.querySelector('button');
  next?.focus({ preventScroll: true });
}

/**
 * @param {Card[]} pile
 * @param {number} seat
 */
function drawPile(pile, seat) {
  const top = pile.at(-1);
  if (!top) return element('span', 'place');
  const drawn = button('picked-card', drawCard(top), () => {
    change(withoutTop(piles, seat));
    focusCards();
  });
  drawn.ariaLabel = `Togli ${displayName(top)}`;
  drawn.classList.toggle('covering', pile.length > 1);
  drawn.classList.toggle('fighter', fightersIn(piles).includes(seat));
  return drawn;
}

function showTable() {
  const asked = question();
  const { cards, battle } = asked;
  if (cards.length === 0) showRequest('Scegliete le carte qui sotto.', 'quiet');
  else if (battle) showRequest(battle, 'battle');
  // A challenge carries the house rule, which bare cards do not.
  else showRequest(`Serve ${describe(askGame(asked, (game) => game.challenge) ?? cards)}.`, 'request');

  byId('picked').replaceChildren(...piles.map(drawPile));
  for (const count of playerCounts) count.checked = Number(count.value) === piles.length;
  setEnabled(byId('clear'), cards.length > 0);
  setEnabled(byId('undo-card'), earlier.length > 0);
  showAnswers(battle ? [] : cards, startsWith.checked);
  wordCheck.clear();
  // Left open, they would give the next round away.
  solutions.open = false;
}

/** @param {Piles} next */
function setPiles(next) {
  piles = next;
  store('referee', { piles, starts_with: startsWith.checked });
  showTable();
  announce(request.textContent ?? '');
}

/** @param {Piles} next */
function change(next) {
  earlier.push(piles);
  setPiles(next);
}

/** @param {Card} card */
function add(card) {
  const seat = nextSeat(piles);
  if (seat === undefined) {
    showRequest('Il tavolo è pieno: toccate una carta per toglierla.', 'quiet');
    return announce(request.textContent ?? '');
  }
  change(withCard(piles, card));
  byId('picked').children[seat]?.querySelector('.card')?.classList.add('turning');
}

function showPicker() {
  const themes = allThemes().map((theme) => {
    const key = button(BOX_THEMES.includes(theme) ? 'key' : 'key extra', '', () => add(theme));
    return dressAsTheme(key, theme);
  });
  const letters = LETTERS.map((letter) => button('key', letter, () => add(letter)));
  picker.replaceChildren(element('div', 'theme-keys', ...themes), element('div', 'letter-keys', ...letters));
  resetTabStop(picker);
  byId('referee-theme').textContent = ownTheme() ? 'Modifica il tuo tema' : 'Crea un tema tuo';
}

export function startReferee() {
  const kept = stored('referee');
  startsWith.checked = kept?.starts_with === true;
  piles = readPiles(kept, offeredCards());
  wordCheck = new WordCheck(byId('settle', HTMLFormElement), question, byId('referee-table'));

  makeToolbar(picker);
  showPicker();
  showTable();
  for (const count of playerCounts) count.addEventListener('change', () => change(withPlayers(piles, Number(count.value))));
  startsWith.addEventListener('change', () => setPiles(piles));
  solutions.addEventListener('toggle', () => solutions.open && keepInSight(solutions, byId('solutions-title')));
  onPress('referee-theme', () => editOwnTheme());
  onPress('undo-card', () => setPiles(earlier.pop() ?? piles));
  onPress('clear', () => {
    byId('settle', HTMLFormElement).reset();
    change(emptyPiles(piles.length));
    focusCards();
  });
  onThemesChanged(() => {
    piles = readPiles({ piles }, offeredCards());
    earlier = [];
    showPicker();
    showTable();
  });
}
