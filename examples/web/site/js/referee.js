// The view for a family with the real cards: pick the table, settle a word, see the fastest answers.

/** @import { Card, Letter } from '../batamo/types.js' */

import { BatamoError, answers, check, describe, displayName, suggest } from '../batamo/manual.js';
import { LETTERS, THEMES, drawCard, drawWord } from './cards.js';
import { announce, button, byId, counted, element, onSubmit, picture } from './dom.js';
import { showRefusal } from './refusal.js';
import { makeToolbar } from './toolbar.js';

const PLACES = 4;
const ANSWERS = 10;
const BATTLE = 'Battaglia! Scegliete le nuove carte al posto dei temi.';

const field = byId('disputed', HTMLInputElement);
const verdict = byId('verdict');
const request = byId('request');
const picker = byId('picker');

/** @type {Card[]} */
let cards = [];

/** @returns {Letter[]} */
const letters = () => cards.flatMap((card) => LETTERS.filter((letter) => letter === card));

/** What the cards ask for, or null in a battle. */
function asked() {
  try {
    return describe(cards);
  } catch (error) {
    if (error instanceof BatamoError && error.code === 'battle') return null;
    throw error;
  }
}

function showCards() {
  const places = cards.map((card, at) => {
    const remove = button('picked-card', drawCard(card), () => {
      pick(cards.filter((_, other) => other !== at));
      focusCards();
    });
    remove.ariaLabel = `Togli ${displayName(card)}`;
    return remove;
  });
  const empty = Array.from({ length: PLACES - cards.length }, () => element('span', 'place'));
  byId('picked').replaceChildren(...places, ...empty);
  byId('clear').hidden = cards.length === 0;
}

/** For when the button that had the focus is gone. */
function focusCards() {
  const next = byId('picked').querySelector('button') ?? picker.querySelector('button');
  next?.focus({ preventScroll: true });
}

function showAnswers() {
  const found = cards.length > 0 && asked() ? answers(cards, { limit: ANSWERS }) : null;
  byId('answers-note').textContent = !found
    ? 'Prima scegliete le carte che chiedono una parola.'
    : found.length === 0
      ? 'Con queste carte non trovo nessuna parola: giratene altre.'
      : 'Meno sillabe ha, prima si dice.';
  const rows = (found ?? []).map(({ word, syllables }) =>
    element('li', '', drawWord(word, letters()), ' ', element('small', '', counted(syllables, 'sillaba', 'sillabe'))),
  );
  byId('answers').replaceChildren(...rows);
}

function showTable() {
  const wanted = asked();
  request.textContent = cards.length === 0 ? 'Scegliete le carte qui sotto.' : wanted ? `Serve ${wanted}.` : BATTLE;
  request.dataset.tone = cards.length === 0 ? 'quiet' : wanted ? 'request' : 'battle';
  showCards();
  showAnswers();
}

/** @param {Card[]} picked */
function pick(picked) {
  cards = picked;
  verdict.replaceChildren();
  showTable();
  announce(request.textContent ?? '');
}

/** @param {Card} card */
function add(card) {
  if (cards.length < PLACES) {
    pick([...cards, card]);
    byId('picked').children[cards.length - 1]?.querySelector('.card')?.classList.add('turning');
  } else {
    request.textContent = 'Il tavolo è pieno: toccate una carta per toglierla.';
    request.dataset.tone = 'quiet';
    announce(request.textContent);
  }
}

function settle() {
  if (field.value.trim() === '') return field.focus();
  if (!asked()) {
    verdict.replaceChildren(element('p', 'notice', BATTLE));
    return announce(BATTLE);
  }
  const result = check(field.value, cards);
  if (result.valid) {
    const opening = cards.length > 0 ? 'Sì, vale:' : 'Sì, è una parola:';
    verdict.replaceChildren(element('p', 'accepted', `${opening} `, drawWord(result.word, letters())));
    return announce(`${opening} ${result.word}.`);
  }
  const near = (/** @type {string} */ text) => suggest(text, cards);
  showRefusal({ mistake: result, reason: result.message, field, output: verdict, suggest: near, retry: settle });
  if (result.reason === 'unknown_word' || result.reason === 'wrong_theme') {
    verdict.append(element('small', '', 'Il dizionario non sa tutto: se siete tutti d’accordo, vale lo stesso.'));
  }
}

export function startReferee() {
  for (const theme of THEMES) {
    const key = button(`key theme ${theme}`, picture(theme), () => add(theme));
    key.append(displayName(theme));
    picker.append(key);
  }
  picker.append(...LETTERS.map((letter) => button('key', letter, () => add(letter))));
  makeToolbar(picker);
  byId('clear').addEventListener('click', () => {
    pick([]);
    focusCards();
  });
  onSubmit(byId('dispute', HTMLFormElement), settle);
  // A verdict must not stand beside another word.
  field.addEventListener('input', () => verdict.replaceChildren());
  showTable();
}
