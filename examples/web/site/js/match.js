// Hosts a match: sends the player's and the bots' actions to the game, and shows the events that come back.

/** @import { BotMove, Challenge, GameEvent, Mistake } from '../batamo/types.js' */
/** @import { Match } from './storage.js' */

/** @typedef {'between' | 'turning' | 'race' | 'paused' | 'collecting' | 'over'} Stage */

import { explain } from '../batamo/manual.js';
import { Bots } from './bots.js';
import { announce, button, byId, onSubmit } from './dom.js';
import { YOU, narrate } from './players.js';
import { showRefusal } from './refusal.js';
import { store } from './storage.js';
import { showEnding, showNote, showRound, showWordsSaid } from './summary.js';
import { clearBubbles, seatPlayers, showCaption, showEvent, showView } from './table.js';

const screen = byId('match');
const field = byId('word', HTMLInputElement);
const feedback = byId('claim-feedback');
const hintLine = byId('hints');

/** @type {Match} */
let match;
/** @type {Stage} */
let stage = 'over';
/** @type {{ round: number, challenge: Challenge, bots: Bots, hintsShown: number } | null} */
let race = null;
/** The timer of the next event to show. */
let nextEvent = 0;

/**
 * Shows the controls of a stage. The focus follows, unless the player has taken it elsewhere.
 * @param {Stage} next
 * @param {string} [focusId]
 */
function enter(next, focusId) {
  const focused = document.activeElement;
  const takesFocus = focused === document.body || !!focused?.closest('#match [data-stages]');
  stage = screen.dataset.stage = next;
  for (const part of screen.querySelectorAll('[data-stages]')) {
    part.toggleAttribute('hidden', !part.getAttribute('data-stages')?.split(' ').includes(next));
  }
  for (const id of ['say', 'hint', 'pass']) byId(id).ariaDisabled = String(next !== 'race');
  if (focusId && takesFocus) focus(byId(focusId));
}

/**
 * Focuses a control, with as much of the table in sight as a small screen allows.
 * @param {HTMLElement} control
 */
function focus(control) {
  control.focus({ preventScroll: true });
  for (const part of [byId('table'), control]) part.scrollIntoView({ block: 'nearest' });
}

function showState() {
  showView(match.game.view(), match.game.rules.won_cards_aside);
  showRoundNumber();
  showWordsSaid(match.game.history());
}

function showRoundNumber() {
  const { round } = match.game.view();
  const lastRound = match.game.rules.max_rounds;
  byId('round').textContent = round === 0 ? 'Si comincia!' : `Turno ${round}${lastRound ? ` di ${lastRound}` : ''}`;
}

function save() {
  byId('unsaved').hidden = store(match);
}

/**
 * Shows events one after another, then the state that they lead to.
 * @param {GameEvent[]} events
 * @param {() => void} then Called unless they end the game.
 */
function play([event, ...later], then) {
  if (!event) {
    showState();
    return then();
  }
  const pause = showEvent(event);
  if (event.type === 'game_over') return finish(event);
  if (pause === 0) play(later, then);
  else nextEvent = setTimeout(() => play(later, then), pause);
}

/** @param {Extract<GameEvent, { type: 'game_over' }>} event */
function finish(event) {
  showState();
  showEnding(event);
  enter('over', 'summary');
}

/**
 * Keeps and tells what has just happened. A screen reader gets it at once, and takes its own time.
 * @param {GameEvent[]} events
 */
function record(events) {
  save();
  announce(events.map(narrate).join(' '));
}

function clearClaim() {
  field.value = '';
  feedback.replaceChildren();
  hintLine.replaceChildren();
}

function turnCards() {
  const events = match.game.turnCards();
  record(events);
  clearClaim();
  showRoundNumber();
  enter('turning');
  // Now and not when the race starts: a phone opens its keyboard only in answer to a touch.
  focus(field);
  play(events, () => {
    prepareRace();
    if (document.hidden || !screen.offsetParent) pauseRace();
    else runRace();
  });
}

function prepareRace() {
  const view = match.game.view();
  if (view.phase !== 'race') return;
  race = { round: view.round, challenge: view.challenge, bots: new Bots(match, botSpeaks), hintsShown: 0 };
}

function runRace() {
  if (!race) return;
  showEvent({ type: 'race_started', round: race.round, challenge: race.challenge });
  enter('race', 'word');
  race.bots.run();
}

/** Stops the bots' clock, if a race is on. */
export function pauseRace() {
  if (!race) return;
  race.bots.pause();
  showCaption('In pausa: i robot ti aspettano.');
  enter('paused', 'resume');
}

/**
 * Plays an action in the race that is on, and ends the round unless a word is refused.
 * @param {(round: number) => GameEvent[]} act
 * @param {string} [focusId] Where the focus goes afterwards.
 */
function attempt(act, focusId = 'turn') {
  if (!race || stage !== 'race') return;
  const { round, challenge, bots } = race;
  const fastest = match.game.solve();
  const events = act(round);
  const refused = events.find((event) => event.type === 'word_refused');
  if (refused) return refuse(refused.mistake);
  bots.pause();
  race = null;
  record(events);
  clearClaim();
  clearBubbles();
  showRound({ number: round, challenge, fastest, events });
  enter('collecting', 'summary');
  play(events, () => enter('between', focusId));
}

/** @param {Mistake} mistake */
function refuse(mistake) {
  const { game } = match;
  const isDisputable = game.isDisputable(field.value);
  const suggest = (/** @type {string} */ text) => game.suggest(text);
  showRefusal({ mistake, reason: explain(mistake), field, output: feedback, suggest, retry: sayWord });
  if (!isDisputable) return;
  const award = () => attempt((round) => game.award(round, YOU));
  feedback.append(button('dispute', 'Un grande dice che è giusta? Falla valere', award));
}

/** @param {BotMove} move */
function botSpeaks({ seat, word }) {
  // A child who is still typing would press the next round's button by mistake.
  const focusId = field.value === '' ? 'turn' : 'summary';
  attempt((round) => match.game.claim(round, seat, word), focusId);
}

function sayWord() {
  field.focus();
  if (field.value.trim() !== '') attempt((round) => match.game.claim(round, YOU, field.value));
}

function pass() {
  const move = race?.bots.move;
  attempt((round) => (move ? match.game.claim(round, move.seat, move.word) : match.game.pass(round)));
}

function giveHint() {
  if (!race || stage !== 'race') return;
  const hints = match.game.hints().slice(0, ++race.hintsShown).map((hint) => explain(hint));
  if (hints.length === 0) hints.push('Qui non trovo una parola nemmeno io: puoi passare.');
  hintLine.textContent = hints.join(' ');
  announce(hints.at(-1) ?? '');
  field.focus();
  hintLine.scrollIntoView({ block: 'nearest' });
}

/**
 * Puts a match on the table, in place of any other. A race that was on waits for the player.
 * @param {Match} opened
 */
export function openMatch(opened) {
  clearTimeout(nextEvent);
  race?.bots.pause();
  race = null;
  match = opened;
  clearClaim();
  const view = match.game.view();
  seatPlayers(view.seats.length);
  showState();
  if (view.phase === 'over') return play([{ type: 'game_over', outcome: view.outcome }], () => {});
  if (view.phase === 'race') {
    prepareRace();
    return pauseRace();
  }
  showCaption(view.round === 0 ? 'Le carte sono pronte.' : 'Rieccoti! La partita ti aspettava.');
  showNote('Gira le carte, poi scrivi una parola prima dei robot.');
  enter('between', 'turn');
}

/** @param {Match} started */
export function startMatch(started) {
  openMatch(started);
  save();
  byId('turn').focus();
}

export const isUnfinished = () => stage !== 'over';

onSubmit(byId('claim', HTMLFormElement), sayWord);
byId('turn').addEventListener('click', turnCards);
byId('hint').addEventListener('click', giveHint);
byId('pass').addEventListener('click', pass);
byId('pause').addEventListener('click', pauseRace);
byId('resume').addEventListener('click', () => {
  runRace();
  field.focus();
});
screen.addEventListener('keydown', ({ key }) => key === 'Escape' && pauseRace());
document.addEventListener('visibilitychange', () => document.hidden && pauseRace());
