// The screen for a family with the real cards: pick the table, settle a word, see the fastest answers.

/** @import { Card } from '../../batamo/types.js' */
/** @import { Place } from './layout.js' */

import { describe, displayName } from '../../batamo/manual.js';
import { LETTERS, drawCard, dressAsTheme } from '../cards.js';
import { announce, button, byId, element, onPress } from '../dom.js';
import { store, stored } from '../storage.js';
import { editOwnTheme } from '../theme-editor.js';
import { BOX_THEMES, allThemes, onThemesChanged, ownTheme } from '../themes.js';
import { showAnswers } from './answers.js';
import { PLACES, askGame, cardsOf, fightersIn, layOut, withCard } from './layout.js';
import { makeToolbar, resetTabStop } from './toolbar.js';
import { clearVerdict, startVerdict } from './verdict.js';

const request = byId('request');
const picker = byId('picker');
const solutions = byId('solutions', HTMLDetailsElement);
const startsWith = byId('referee-starts-with', HTMLInputElement);

/** @type {Place[]} */
let places = [];

function battleOrder() {
  const [next] = fightersIn(places);
  return next && `Battaglia! Quale carta copre «${displayName(next.card)}»?`;
}

/**
 * @param {string} text
 * @param {'quiet' | 'request' | 'battle'} tone
 */
function showRequest(text, tone) {
  request.textContent = text;
  request.dataset.tone = tone;
}

/** A challenge carries the house rule, which bare cards do not. */
function wantedWord() {
  const cards = cardsOf(places);
  return describe(askGame(cards, startsWith.checked, (game) => game.challenge) ?? cards);
}

function showCards() {
  const drawn = places.map(({ card, isFighting }, at) => {
    const remove = button(isFighting ? 'picked-card fighter' : 'picked-card', drawCard(card), () => {
      change(layOut(cardsOf(places).filter((_, other) => other !== at)));
      focusCards();
    });
    remove.ariaLabel = `Togli ${displayName(card)}`;
    return remove;
  });
  const empty = Array.from({ length: PLACES - places.length }, () => element('span', 'place'));
  byId('picked').replaceChildren(...drawn, ...empty);
  byId('clear').hidden = places.length === 0;
}

/** For when the button that had the focus is gone. */
function focusCards() {
  const next = byId('picked').querySelector('button') ?? picker.querySelector('button');
  next?.focus({ preventScroll: true });
}

function showTable() {
  const battle = battleOrder();
  if (places.length === 0) showRequest('Scegliete le carte qui sotto.', 'quiet');
  else if (battle) showRequest(battle, 'battle');
  else showRequest(`Serve ${wantedWord()}.`, 'request');
  showCards();
  showAnswers(battle ? [] : cardsOf(places), startsWith.checked);
  clearVerdict();
  // Left open, they would give the next round away.
  solutions.open = false;
}

/** @param {Place[]} next */
function change(next) {
  places = next;
  store('referee', { places, starts_with: startsWith.checked });
  showTable();
  announce(request.textContent ?? '');
}

/** @param {Card} card */
function add(card) {
  const added = withCard(places, card);
  if (added) {
    change(added.places);
    byId('picked').children[added.at]?.querySelector('.card')?.classList.add('turning');
  } else {
    showRequest('Il tavolo è pieno: toccate una carta per toglierla.', 'quiet');
    announce(request.textContent ?? '');
  }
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

/**
 * Drops the cards that are not on offer, such as a theme that has been deleted.
 * @param {unknown} candidates
 * @returns {Place[]}
 */
function knownPlaces(candidates) {
  const offered = [...allThemes(), ...LETTERS];
  const known = (Array.isArray(candidates) ? candidates : [])
    .filter((place) => offered.includes(place?.card))
    .slice(0, PLACES);
  return fightersIn(known).length > 0 ? known : layOut(cardsOf(known));
}

export function startReferee() {
  const kept = stored('referee');
  startsWith.checked = kept?.starts_with === true;
  places = knownPlaces(kept?.places);

  makeToolbar(picker);
  showPicker();
  showTable();
  startVerdict(() => ({ cards: cardsOf(places), startsWith: startsWith.checked, battle: battleOrder() }));
  startsWith.addEventListener('change', () => change(places));
  onPress('referee-theme', () => editOwnTheme());
  onPress('clear', () => {
    byId('settle', HTMLFormElement).reset();
    change([]);
    focusCards();
  });
  onThemesChanged(() => {
    places = knownPlaces(places);
    showPicker();
    showTable();
  });
}
