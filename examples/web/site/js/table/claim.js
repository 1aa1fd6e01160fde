// Saying a word, by keyboard or by voice, and what comes back: refusals and hints.

/** @import { Challenge, MatchEvent, MatchView } from '../../batamo/types.js' */
/** @import { Hold } from './table.js' */

/**
 * @typedef {object} Table
 * @property {(words: string[], spoken: boolean) => void} claim
 * @property {() => void} dispute
 * @property {Hold} holdDuring
 * @property {() => void} keepTableInSight
 */

import { explain, spellingAdvice } from '../../batamo/manual.js';
import { announce, byId, element, onPress, onSubmit } from '../dom.js';
import { showRefusal } from '../refusal.js';
import { Microphone } from '../voice.js';
import { tell } from './narration.js';

const NO_ANSWER = 'Qui non trovo una parola nemmeno io: puoi passare.';

const field = byId('word', HTMLInputElement);
const feedback = byId('claim-feedback');

/** @type {Table} */
let table;
/** @type {Microphone} */
let microphone;
let isSpeaking = false;
/** @type {number | undefined} */
let roundShown;

/** Somebody who answers aloud does not want a keyboard over the cards. */
export const answerControl = () => (isSpeaking ? byId('speak') : field);
export const hasTyped = () => field.value !== '';

export function clearClaim() {
  microphone.cancel();
  field.value = '';
  feedback.replaceChildren();
}

/** @param {string} message Empty for none. */
export function showNotice(message) {
  if (message === '') return feedback.replaceChildren();
  feedback.replaceChildren(element('p', 'notice', message));
  announce(message);
  table.keepTableInSight();
}

function sayTyped() {
  answerControl().focus({ preventScroll: true });
  if (field.value.trim() !== '') table.claim([field.value], false);
}

/**
 * In a room only the server has the words of a pasted theme, so there the library cannot be asked about the cards.
 * @param {string} text
 * @param {string} meant
 * @param {Challenge | null} challenge
 */
function adviceOn(text, meant, challenge) {
  return (challenge && !challenge.own_theme && spellingAdvice(text, challenge)) || `Si scrive «${meant}».`;
}

/**
 * @param {MatchView} view
 * @param {MatchEvent} event
 */
function showEvent(view, event) {
  if (event.type === 'word_refused') {
    const { mistake, text, suggestions, meant } = event;
    const slip = text && meant ? { meant, advice: adviceOn(text, meant, view.challenge) } : undefined;
    if (isSpeaking) field.value = text ?? '';
    showRefusal({ mistake, reason: explain(mistake), text, suggestions, slip, field, output: feedback, retry: sayTyped });
  } else if (event.type === 'race_started' && !event.has_answer) {
    showNotice(NO_ANSWER);
  } else if (event.type === 'hint_given' && !event.hint) {
    showNotice(NO_ANSWER);
  } else if (event.type === 'no_claim_heard' || event.type === 'last_call' || (event.type === 'vote_ended' && !event.accepted)) {
    showNotice(tell(view, event));
  } else if (event.type === 'player_passed' && event.seat === view.you?.seat) {
    showNotice('Hai passato: vediamo gli altri.');
  } else if (event.type === 'hint_given') {
    feedback.replaceChildren();
  }
}

/**
 * @param {MatchView} view
 * @param {MatchEvent[]} events
 * @param {boolean} isRoom
 * @returns {boolean} Whether something new is to be read under the field.
 */
export function showClaim(view, events, isRoom) {
  const { you, phase, round } = view;
  const isRoundOn = phase === 'turning' || phase === 'race' || phase === 'vote';
  if (round !== roundShown || events.some(({ type }) => type === 'round_ended')) clearClaim();
  roundShown = round;
  if (!you?.can.includes('claim')) microphone.cancel();
  if (isRoundOn) for (const event of events) showEvent(view, event);

  byId('hints').textContent = you?.hints.map((hint) => explain(hint)).join(' ') ?? '';
  const dispute = byId('dispute');
  dispute.hidden = !you?.can.includes('dispute');
  dispute.textContent = isRoom ? 'Per te è giusta? Chiedi agli altri' : 'Per te è giusta? Chiedi a un grande';
  return events.some(({ type }) => type === 'word_refused' || type === 'hint_given');
}

/** @param {Table} owner */
export function startClaim(owner) {
  table = owner;
  microphone = new Microphone(byId('claim'), {
    onHeard(alternatives) {
      isSpeaking = true;
      table.claim(alternatives, true);
    },
    onStatus: showNotice,
    onAsking: table.holdDuring,
  });
  field.addEventListener('input', () => (isSpeaking = false));
  onSubmit(byId('claim', HTMLFormElement), sayTyped);
  onPress('dispute', table.dispute);
}
