// The table screen, for a game against robots, around one device or in a room. Start reading here.
//
// A host gives it each view of the `Match`, with the events that led there, and takes the player's inputs. All that
// is on show comes from the view, so a reload or a lost connection changes nothing. Events only animate and narrate.

/** @import { MatchEvent, MatchInput, MatchRecord, MatchView } from '../../batamo/types.js' */
/** @import { Powers } from './shared.js' */

/** @typedef {MatchInput extends infer Each ? (Each extends unknown ? Omit<Each, 'seat'> : never) : never} Input */

/**
 * @typedef {object} Host
 * @property {boolean} isRoom
 * @property {boolean} areBotsPatient
 * @property {(input: Input) => void} send
 * @property {() => void} playAgain
 * @property {() => MatchRecord | null | undefined} [record] Asked for once the match is over.
 * @property {Powers} [powers] Only if everybody plays around this device.
 */

/** @typedef {(interruption: Promise<unknown>) => void} Hold Stops the match's clock for so long, except in a room. */

/**
 * The match's phases, and two more: `paused`, and `asking` a grown-up about a word.
 * @typedef {MatchView['phase'] | 'paused' | 'asking'} Stage
 */

import { announce, byId, closeDialogs, onPress, setEnabled } from '../dom.js';
import { keepInSight } from '../screens.js';
import { showCaption } from './caption.js';
import { answerControl, clearClaim, hasTyped, showClaim, showNotice, startClaim } from './claim.js';
import { showRecord, startEnding } from './ending.js';
import { narration } from './narration.js';
import { clearSeats, showSeats } from './seats.js';
import { showSharedControls, startSharedControls } from './shared.js';
import { showSummary } from './summary.js';
import { showQuestion, showTimeLeft, showVote } from './vote.js';

/** An input that lost a race with the match's clock, as the table already shows. */
const TOO_LATE = [
  'round_over',
  'round_in_progress',
  'game_over',
  'too_soon',
  'already_answered',
  'paused',
  'no_vote',
  'vote_in_progress',
  'match_started',
];
/** The buttons, and the input that each needs the match to allow. */
const INPUTS = /** @type {const} */ ({
  turn: 'ready',
  pause: 'pause',
  resume: 'resume',
  hint: 'hint',
  pass: 'pass',
  say: 'claim',
  speak: 'claim',
});

const screen = byId('match');

/** @type {{ host: Host, view: MatchView, arrivedAt: number } | undefined} */
let current;
/** @type {Stage | undefined} */
let stage;
let isAsking = false;
/** A child who was still typing when the round ended would press the next button by mistake. */
let wasInterrupted = false;

/** @type {() => readonly string[]} */
const allowedInputs = () => current?.host.powers?.allowed() ?? current?.view.you?.can ?? [];

/** @param {MatchView} view */
function stageOf(view) {
  if (view.paused && view.phase !== 'over') return isAsking ? 'asking' : 'paused';
  // Whoever is ready gets the field at once, while the others take their time.
  return view.you && view.seats[view.you.seat]?.status === 'ready' ? 'turning' : view.phase;
}

/** @param {Stage} next */
function controlOf(next) {
  if (next === 'turning' || next === 'race') return current?.host.powers ? byId('aloud') : answerControl();
  if (next === 'vote' || next === 'asking') return byId('question');
  if (next === 'paused') return byId('resume');
  return byId(next === 'waiting' && !wasInterrupted ? 'turn' : 'summary');
}

/**
 * Shows the controls of a stage. The focus follows, unless the player has taken it elsewhere.
 * @param {Stage} next
 */
function enter(next) {
  if (next === stage) return;
  const focused = document.activeElement;
  const takesFocus = focused === document.body || Boolean(focused?.closest('.controls, .corner, #round, #pause'));
  stage = screen.dataset.stage = next;
  for (const part of screen.querySelectorAll('[data-stages]')) {
    part.toggleAttribute('hidden', !part.getAttribute('data-stages')?.split(' ').includes(next));
  }
  if (!takesFocus) return;
  controlOf(next).focus({ preventScroll: true });
  keepTableInSight();
}

function keepTableInSight() {
  const controls = byId('controls');
  // While a word is wanted the cards matter most; afterwards, what is said under them.
  if (stage === 'turning' || stage === 'race') keepInSight(controls, byId('table'));
  else keepInSight(byId('table'), controls);
}

/**
 * @param {Host} host
 * @param {MatchView} view
 * @param {MatchEvent[]} events
 */
export function drawTable(host, view, events) {
  current = { host, view, arrivedAt: performance.now() };
  screen.dataset.host = host.isRoom ? 'room' : 'page';
  isAsking &&= view.paused;
  if (events.some(({ type }) => type === 'round_ended'))
    wasInterrupted = hasTyped() && view.result?.winner !== view.you?.seat;

  // In a room the cards may turn while somebody is reading.
  if (events.some(({ type }) => type === 'round_started')) closeDialogs('.aside');

  const { round, max_rounds } = view;
  byId('round').textContent = round === 0 ? 'Si comincia!' : `Turno ${round}${max_rounds ? ` di ${max_rounds}` : ''}`;
  const allowed = allowedInputs();
  for (const [id, input] of Object.entries(INPUTS)) setEnabled(byId(id), allowed.includes(input));
  showSeats(view, events, host.areBotsPatient);
  showSharedControls(host.powers, view);
  showCaption(view, host.isRoom);
  showSummary(view, events, host.isRoom);
  showRecord(view, view.outcome && host.record?.());
  if (!isAsking) showVote(view);
  showTimeLeft(view);
  const told = narration(view, events);
  if (told) announce(told);
  const hasNews = showClaim(view, events, host.isRoom);
  enter(stageOf(view));
  if (hasNews) keepTableInSight();
}

/** Forgets the match on show, before another is drawn. */
export function clearTable() {
  current = stage = undefined;
  isAsking = wasInterrupted = false;
  clearSeats();
  clearClaim();
}

/**
 * Tells the player that an input was not taken.
 * @param {string} code
 * @param {string} message
 */
export function showRejection(code, message) {
  if (!current) return;
  enter(stageOf(current.view));
  if (!TOO_LATE.includes(code)) showNotice(message);
}

/** @param {'ready' | 'pass' | 'hint' | 'dispute'} type */
function sendForRound(type) {
  current?.host.send({ type, round: current.view.round });
}

/** @param {'pause' | 'resume'} type */
function sendIfAllowed(type) {
  if (allowedInputs().includes(type)) current?.host.send({ type });
}

/**
 * @param {string[]} words
 * @param {boolean} spoken
 */
function claim(words, spoken) {
  if (!current?.view.you?.can.includes('claim')) return;
  const { host, view, arrivedAt } = current;
  // On the race's own clock, so that a slow connection does not lose the round.
  const elapsed_ms = view.elapsed_ms + Math.round(performance.now() - arrivedAt);
  host.send({ type: 'claim', round: view.round, words, spoken, elapsed_ms });
}

/** In a room the others vote. Against bots the match waits while a grown-up is asked. */
function dispute() {
  if (!current || current.host.isRoom) return sendForRound('dispute');
  showQuestion(current.view);
  isAsking = true;
  sendIfAllowed('pause');
}

/** @param {boolean} accept */
function answerQuestion(accept) {
  if (!isAsking) return current?.host.send({ type: 'vote', round: current.view.round, accept });
  sendIfAllowed('resume');
  if (accept) sendForRound('dispute');
}

/** @type {Hold} */
async function holdDuring(interruption) {
  if (current?.host.isRoom) return;
  sendIfAllowed('pause');
  await interruption;
  // Back closes a dialog too, and leaves the table.
  if (!screen.hidden) sendIfAllowed('resume');
}

export function startTable() {
  startClaim({ claim, dispute, holdDuring, keepTableInSight });
  startSharedControls(holdDuring);
  startEnding();
  onPress('turn', () => {
    // Before any answer from a server: a phone opens its keyboard only in reply to a touch.
    enter('turning');
    sendForRound('ready');
  });
  onPress('hint', () => {
    answerControl().focus({ preventScroll: true });
    sendForRound('hint');
  });
  onPress('pass', () => sendForRound('pass'));
  onPress('pause', () => sendIfAllowed('pause'));
  onPress('resume', () => sendIfAllowed('resume'));
  onPress('agree', () => answerQuestion(true));
  onPress('disagree', () => answerQuestion(false));
  onPress('again', () => current?.host.playAgain());
  screen.addEventListener('keydown', ({ key }) => key === 'Escape' && sendIfAllowed('pause'));
  visualViewport?.addEventListener('resize', () => document.activeElement === byId('word') && keepTableInSight());
}
