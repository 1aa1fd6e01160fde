// The games without a server, against robots or around the device: their setup, and the way between it and the table.

/** @import { MatchEvent } from '../batamo/types.js' */
/** @import { ShownSettings } from './choices.js' */
/** @import { Host } from './table/table.js' */

import { BatamoError } from '../batamo/manual.js';
import { Choices, DEFAULT_SETTINGS } from './choices.js';
import { choosePeople, chosenPeople, showCompany } from './company.js';
import { byId, onPress, onSubmit, showMessage } from './dom.js';
import { LocalMatch } from './local-match.js';
import { keepInSight, showScreen } from './screens.js';
import { onStoredElsewhere, store, stored } from './storage.js';
import { clearTable, drawTable, showRejection } from './table/table.js';

const TABLE_ADDRESSES = ['', '#gioca'];

const form = byId('setup-form', HTMLFormElement);

/** @type {Choices} */
let choices;
/** @type {LocalMatch | undefined} */
let match;
/** Whether the address asks for the table, which rooms use too. */
let isAtTable = false;
/** Whether the setup was opened from the table, which Back then leads to. */
let isTableBehind = false;

/** @type {Host} */
const host = {
  isRoom: false,
  areBotsPatient: false,
  send(input) {
    const error = match?.send(input);
    if (error) showRejection(error.code, error.explain('it'));
  },
  playAgain() {
    if (match) open(match.again());
  },
  record: () => match?.record(),
};

/** @param {MatchEvent[]} events */
function draw(events) {
  if (!match || !isAtTable) return;
  byId('unsaved').hidden = match.isStored;
  drawTable(host, match.view(), events);
}

function showTable() {
  showScreen('match', 'gioca');
  clearTable();
  draw([]);
}

/** @param {LocalMatch} next */
function open(next) {
  match?.close();
  match = next;
  match.onChange = draw;
  host.areBotsPatient = match.settings().options.patient ?? false;
  host.powers = match.people ? match : undefined;
  byId('damaged').hidden = true;
  if (isAtTable) showTable();
}

function openStored() {
  const restored = LocalMatch.restore();
  byId('damaged').hidden = restored !== 'damaged';
  if (typeof restored !== 'string') open(restored);
}

function returnToTable() {
  if (isAtTable) return;
  if (isTableBehind) history.back();
  else location.replace('#gioca');
  // A double tap must not go back twice.
  isTableBehind = false;
}

/** @param {{ settings: ShownSettings, people: string[] | null }} chosen */
function choose({ settings, people }) {
  choosePeople(people);
  choices.fill(settings);
  form.dispatchEvent(new Event('change'));
}

const choicesOfMatch = () => ({ settings: match?.settings() ?? DEFAULT_SETTINGS, people: match?.people ?? null });

function keepChoices() {
  showMessage('setup-error', '');
  store('choices', { settings: { ...choices.read(), own_theme: undefined }, people: chosenPeople() }, 'sessionStorage');
}

function startMatch() {
  try {
    open(LocalMatch.start(choices.read(), chosenPeople()));
    returnToTable();
  } catch (error) {
    // A name may be rude, or somebody else's.
    if (!(error instanceof BatamoError)) throw error;
    showMessage('setup-error', error.explain('it'));
    keepInSight(byId('setup-error'));
  }
}

/** Called whenever the address changes. */
export function pauseSolo() {
  isAtTable = false;
  match?.pause();
}

export function showSolo() {
  isAtTable = true;
  if (match) showTable();
  else showScreen('setup', 'gioca');
}

/** @param {string} [cameFrom] The fragment before this one. */
export function showSetup(cameFrom) {
  isTableBehind = cameFrom !== undefined && TABLE_ADDRESSES.includes(cameFrom);
  if (match && isTableBehind) choose(choicesOfMatch());
  byId('back-to-match').hidden = !match || match.view().phase === 'over';
  showScreen('setup', 'gioca');
}

export function startSolo() {
  // Before the choices' own listener, which sums up those that are on offer.
  form.addEventListener('change', showCompany);
  choices = new Choices(form);
  form.addEventListener('change', keepChoices);
  onSubmit(form, startMatch);
  onPress('back-to-match', returnToTable);
  onPress('new-match', () => location.assign('#nuova'));
  document.addEventListener('visibilitychange', () => document.hidden && match?.pause());
  onStoredElsewhere('match', openStored);
  openStored();
  choose(stored('choices', 'sessionStorage') ?? choicesOfMatch());
}
