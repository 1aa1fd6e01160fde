// Settles a word, typed or spoken, for the cards that the referee has been told of.

/** @import { Card, Letter, Verdict } from '../../batamo/types.js' */

/** @typedef {{ cards: Card[], startsWith: boolean, battle?: string }} Table `battle` says what to do in one. */

import { drawWord } from '../cards.js';
import { announce, byId, element, onSubmit } from '../dom.js';
import { showRefusal } from '../refusal.js';
import { keepInSight } from '../screens.js';
import { currentLexicon, isLetter } from '../themes.js';
import { Microphone } from '../voice.js';
import { askGame } from './layout.js';

const form = byId('settle', HTMLFormElement);
const field = byId('disputed', HTMLInputElement);
const output = byId('verdict');

/** @type {() => Table} */
let readTable;

export function clearVerdict() {
  output.replaceChildren();
}

function keepVerdictInSight() {
  keepInSight(byId('referee-table'), form, output);
}

/** @param {string} message Empty for none. */
function showNotice(message) {
  if (message === '') return clearVerdict();
  output.replaceChildren(element('p', 'notice', message));
  announce(message);
  keepVerdictInSight();
}

/**
 * @param {Verdict} verdict
 * @param {Table} table
 */
function showVerdict(verdict, table) {
  const { cards, startsWith } = table;
  if (verdict.valid) {
    const opening = cards.length > 0 ? 'Sì, vale:' : 'Sì, è una parola:';
    const letters = /** @type {Letter[]} */ (cards.filter(isLetter));
    output.replaceChildren(element('p', 'accepted', `${opening} `, drawWord(verdict.word, letters)));
    announce(`${opening} ${verdict.word}.`);
  } else {
    const text = verdict.reason === 'vulgar' ? null : verdict.input;
    const suggestions = currentLexicon()
      .suggest(verdict.input, cards, { starts_with: startsWith })
      .map(({ word }) => word);
    showRefusal({ mistake: verdict, reason: verdict.message, text, suggestions, field, output, retry: settleTyped });
    if (askGame(cards, startsWith, (game) => game.isDisputable(verdict.input))) {
      output.append(element('small', '', 'Il dizionario non sa tutto: se siete tutti d’accordo, vale lo stesso.'));
    }
  }
  keepVerdictInSight();
}

function settleTyped() {
  const table = readTable();
  field.focus({ preventScroll: true });
  if (field.value.trim() === '') return;
  if (table.battle) showNotice(table.battle);
  else showVerdict(currentLexicon().check(field.value, table.cards, { starts_with: table.startsWith }), table);
}

/** @param {string[]} alternatives */
function settleSpoken(alternatives) {
  const table = readTable();
  if (table.battle) return showNotice(table.battle);
  const hearing = currentLexicon().hear(alternatives, table.cards, { starts_with: table.startsWith });
  if (!hearing.claim) return showNotice('Non ho sentito una risposta: dite una parola sola.');
  field.value = hearing.heard;
  showVerdict({ ...hearing, input: hearing.heard }, table);
}

/** @param {() => Table} currentTable */
export function startVerdict(currentTable) {
  readTable = currentTable;
  new Microphone('speak-to-referee', { onHeard: settleSpoken, onStatus: showNotice });
  onSubmit(form, settleTyped);
  // A verdict must not stand beside another word.
  field.addEventListener('input', clearVerdict);
  visualViewport?.addEventListener('resize', () => document.activeElement === field && keepVerdictInSight());
}
