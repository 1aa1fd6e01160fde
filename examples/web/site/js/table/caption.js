// The line on the table that says what is going on.

/** @import { MatchView, RoundResult } from '../../batamo/types.js' */

import { byId, listed } from '../dom.js';
import { tell } from './narration.js';

/** @typedef {{ text: string, tone?: 'request' | 'battle' }} Caption */

/**
 * @param {MatchView} view
 * @param {RoundResult} result
 */
function whoTookTheCards(view, { winner, cards }) {
  if (winner === null) return tell(view, { type: 'round_passed', cards });
  const { in_hand = 0, set_aside = 0 } = view.seats[winner] ?? {};
  return tell(view, { type: 'cards_won', seat: winner, cards, in_hand, set_aside });
}

/**
 * @param {MatchView} view
 * @param {boolean} isRoom
 * @returns {Caption}
 */
function captionOf(view, isRoom) {
  const { phase, round, challenge, battle, result, seats, you } = view;
  if (phase === 'over') return { text: 'Partita finita!' };
  if (view.paused) return { text: isRoom || !you ? 'In pausa per tutti.' : 'In pausa: i robot ti aspettano.' };
  if (challenge)
    return { text: tell(view, { type: 'race_started', round, challenge, has_answer: true }), tone: 'request' };
  if (battle.length > 0) return { text: tell(view, { type: 'battle_started', seats: battle }), tone: 'battle' };
  if (phase === 'turning') return { text: 'Si gira…' };

  const awaited = seats.filter(({ bot, away, status }) => !bot && !away && status !== 'ready').map(({ name }) => name);
  if (you && seats[you.seat]?.status === 'ready' && awaited.length > 0)
    return { text: `Aspettiamo ${listed(awaited)}…` };
  if (result) return { text: whoTookTheCards(view, result) };
  return { text: round === 0 ? 'Le carte sono pronte.' : 'Rieccoti! La partita ti aspettava.' };
}

/**
 * @param {MatchView} view
 * @param {boolean} isRoom
 */
export function showCaption(view, isRoom) {
  const { text, tone } = captionOf(view, isRoom);
  const caption = byId('caption');
  caption.textContent = text;
  caption.dataset.tone = tone ?? 'quiet';
}
