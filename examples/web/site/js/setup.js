// The choice of a new match, and the way between it and the table.

/** @import { Rules } from '../batamo/types.js' */
/** @import { Match } from './storage.js' */

import { Game } from '../batamo/manual.js';
import { byId, onSubmit } from './dom.js';
import { isUnfinished, openMatch, pauseRace, startMatch } from './match.js';
import { LEVELS, onStoredElsewhere, restore } from './storage.js';

/** @type {Record<string, Rules>} */
const DURATIONS = {
  flash: { won_cards_aside: true, max_rounds: 5 },
  short: { won_cards_aside: true },
  classic: {},
};

const form = byId('setup-form', HTMLFormElement);

/** @returns {Match} */
function chosenMatch() {
  const chosen = new FormData(form);
  const rules = {
    ...DURATIONS[String(chosen.get('duration'))],
    forgiving: chosen.has('forgiving'),
    repeats_banned: chosen.has('repeats_banned'),
  };
  return {
    game: new Game({ players: Number(chosen.get('bots')) + 1, rules }),
    level: LEVELS.find((level) => level === chosen.get('level')) ?? 'child',
    patient: chosen.has('patient'),
  };
}

/**
 * Makes the last match's choices those of the next.
 * @param {Match} match
 */
function fillForm({ game, level, patient }) {
  const { won_cards_aside, max_rounds, forgiving, repeats_banned } = game.rules;
  const duration = max_rounds ? 'flash' : won_cards_aside ? 'short' : 'classic';
  /** @type {Record<string, string | boolean>} */
  const choices = { bots: String(game.view().seats.length - 1), level, duration, patient, forgiving, repeats_banned };
  for (const input of form.querySelectorAll('input')) {
    input.checked = choices[input.name] === true || choices[input.name] === input.value;
  }
}

/** @param {'setup' | 'match'} shown */
function show(shown) {
  byId('setup').hidden = shown !== 'setup';
  byId('match').hidden = shown !== 'match';
  byId('back-to-match').hidden = !isUnfinished();
}

/** @param {'setup' | 'match'} shown */
function goTo(shown) {
  pauseRace();
  show(shown);
  byId(shown).querySelector('h1')?.focus();
  scrollTo(0, 0);
}

function openStored() {
  const stored = restore();
  byId('damaged').hidden = stored !== 'damaged';
  if (typeof stored === 'string') return;
  fillForm(stored);
  show('match');
  openMatch(stored);
}

export function startSetup() {
  onSubmit(form, () => {
    byId('damaged').hidden = true;
    goTo('match');
    startMatch(chosenMatch());
  });
  byId('again').addEventListener('click', () => startMatch(chosenMatch()));
  byId('leave').addEventListener('click', () => goTo('setup'));
  byId('back-to-match').addEventListener('click', () => goTo('match'));
  onStoredElsewhere(openStored);
  openStored();
}
