// The game against bots: its setup, and the way between that and the table.

/** @import { MatchEvent } from '../batamo/types.js' */
/** @import { ShownSettings } from './choices.js' */
/** @import { Host } from './table/table.js' */

import { Choices, DEFAULT_SETTINGS } from './choices.js';
import { byId, onPress, onSubmit } from './dom.js';
import { LocalMatch } from './local-match.js';
import { showScreen } from './screens.js';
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

/** @param {ShownSettings} settings */
function choose(settings) {
  choices.fill(settings);
  keepChoices();
}

function keepChoices() {
  store('choices', { ...choices.read(), own_theme: undefined }, 'sessionStorage');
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
  if (match && isTableBehind) choose(match.settings());
  byId('back-to-match').hidden = !match || match.view().phase === 'over';
  showScreen('setup', 'gioca');
}

export function startSolo() {
  choices = new Choices(form);
  form.addEventListener('change', keepChoices);
  onSubmit(form, () => {
    open(LocalMatch.start(choices.read()));
    returnToTable();
  });
  onPress('back-to-match', returnToTable);
  onPress('new-match', () => location.assign('#nuova'));
  document.addEventListener('visibilitychange', () => document.hidden && match?.pause());
  onStoredElsewhere('match', openStored);
  openStored();
  choices.fill(stored('choices', 'sessionStorage') ?? match?.settings() ?? DEFAULT_SETTINGS);
}
