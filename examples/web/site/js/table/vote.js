// The question about a disputed word, and the bar that shows a wait running out.

/** @import { Challenge, MatchView } from '../../batamo/types.js' */

import { describe } from '../../batamo/manual.js';
import { drawWord } from '../cards.js';
import { byId, element, listed, showMessage } from '../dom.js';
import { nameOf } from './narration.js';

/** @type {{ wait: string, animation: Animation } | undefined} */
let countdown;

/**
 * @param {string} opening
 * @param {string} word
 * @param {Challenge} challenge
 * @param {string} [meant] The word that it looks like a slip of.
 */
function ask(opening, word, challenge, meant) {
  byId('question').replaceChildren(
    element('p', 'headline', `${opening} `, drawWord(word, challenge.letters)),
    ...(meant ? [element('p', '', `Forse voleva scrivere «${meant}».`)] : []),
    element('p', '', `È davvero ${describe(challenge)}?`),
  );
}

/**
 * Against bots, a grown-up decides.
 * @param {MatchView} view
 */
export function showQuestion({ you, challenge }) {
  if (!you?.disputable || !challenge) return;
  ask('Decide un grande:', you.disputable, challenge);
  byId('ballot').hidden = false;
  showMessage('voters', '');
}

/** @param {MatchView} view */
export function showVote(view) {
  const { vote, challenge, you } = view;
  if (!vote || !challenge) return;
  const canVote = you?.can.includes('vote') ?? false;
  ask(vote.seat === you?.seat ? 'Hai detto:' : `${nameOf(view, vote.seat)} dice:`, vote.word, challenge, vote.meant);
  byId('ballot').hidden = !canVote;
  showMessage(
    'voters',
    canVote ? '' : `Aspettiamo il voto di ${listed(vote.waiting_for.map((seat) => nameOf(view, seat)))}…`,
  );
}

/** @param {MatchView} view */
export function showTimeLeft({ time_left_ms, paused, phase, round, last_call }) {
  const bar = byId('time-left');
  const wait = time_left_ms === null || paused ? undefined : `${round} ${phase} ${last_call}`;
  if (wait === countdown?.wait) return;
  countdown?.animation.cancel();
  countdown = wait ? { wait, animation: bar.animate({ scale: ['1 1', '0 1'] }, time_left_ms ?? 0) } : undefined;
}
