// The table: the players, their cards, and how events look on it.

/** @import { Card, GameEvent, View } from '../batamo/types.js' */

import { drawCard } from './cards.js';
import { byId, counted, element, picture } from './dom.js';
import { nameOf, narrate } from './players.js';

/** How long each event is left to be seen, in milliseconds. Reduced motion keeps this pace. */
const PACE = {
  card_turned: 380,
  battle_started: 1900,
  card_laid_face_down: 550,
  word_accepted: 1300,
  cards_won: 650,
  round_passed: 900,
};

const table = byId('table');
const caption = byId('caption');

/** @type {ReturnType<typeof drawSeat>[]} */
let seats = [];

/** @param {number} seat */
function drawSeat(seat) {
  const bubble = element('span', 'bubble');
  bubble.ariaHidden = 'true';
  const face = element('span', 'face', picture(`seat-${seat}`));
  const score = element('span', 'score');
  const pile = element('span', 'pile');
  const hand = element('span', 'hand');
  const root = element('li', 'seat', bubble, face, element('span', 'name', nameOf(seat)), score, pile, hand);
  return { root, bubble, face, score, pile, hand };
}

/** @param {number} players */
export function seatPlayers(players) {
  seats = Array.from({ length: players }, (_, seat) => drawSeat(seat));
  byId('seats').replaceChildren(...seats.map(({ root }) => root));
  table.dataset.players = String(players);
}

/**
 * @param {View} view
 * @param {boolean} showsHands Whether to count the cards still to turn, which otherwise are the score.
 */
export function showView(view, showsHands) {
  view.seats.forEach(({ score, in_hand, pile }, at) => {
    const seat = seats[at];
    if (!seat) return;
    seat.score.textContent = counted(score, 'carta', 'carte');
    seat.hand.textContent = showsHands ? `${in_hand} da girare` : '';
    seat.pile.classList.toggle('has-hand', in_hand > 0);
    // The cards that were just turned are left to finish their movement.
    if (seat.pile.childElementCount !== pile.length) seat.pile.replaceChildren(...pile.map(drawCard));
  });
}

/**
 * @param {string} text
 * @param {'quiet' | 'request' | 'battle'} [tone]
 */
export function showCaption(text, tone = 'quiet') {
  caption.textContent = text;
  caption.dataset.tone = tone;
}

/**
 * @param {number} seat
 * @param {string} text Empty for no bubble.
 * @param {'thought' | 'speech'} [kind]
 */
export function showBubble(seat, text, kind = 'thought') {
  const bubble = seats[seat]?.bubble;
  if (!bubble) return;
  bubble.textContent = text;
  bubble.dataset.kind = kind;
}

export function clearBubbles() {
  seats.forEach((_, seat) => showBubble(seat, ''));
}

/**
 * @param {'fighting' | 'winning'} mark
 * @param {readonly number[]} marked
 */
export function markSeats(mark, marked) {
  seats.forEach(({ root }, seat) => root.classList.toggle(mark, marked.includes(seat)));
}

/**
 * @param {number} seat
 * @param {Card | null} card
 */
function lay(seat, card) {
  const drawn = drawCard(card);
  drawn.classList.add(card ? 'turning' : 'sliding');
  seats[seat]?.pile.append(drawn);
}

/** @param {number} winner */
function sendCardsTo(winner) {
  const target = seats[winner]?.face.getBoundingClientRect();
  if (!target) return;
  for (const { pile } of seats) {
    const from = pile.getBoundingClientRect();
    pile.style.setProperty('--to-x', `${target.x + target.width / 2 - from.x - from.width / 2}px`);
    pile.style.setProperty('--to-y', `${target.y + target.height / 2 - from.y - from.height / 2}px`);
    for (const card of pile.children) card.className = 'card leaving';
  }
}

/**
 * Starts to show an event.
 * @param {GameEvent} event
 * @returns {number} The milliseconds to leave before the next.
 */
export function showEvent(event) {
  switch (event.type) {
    case 'round_started':
      clearBubbles();
      markSeats('winning', []);
      showCaption('Si gira…');
      return 0;
    case 'card_turned':
      lay(event.seat, event.card);
      return PACE[event.type];
    case 'battle_started':
      markSeats('fighting', event.seats);
      showCaption(narrate(event), 'battle');
      return PACE[event.type];
    case 'card_laid_face_down':
      lay(event.seat, null);
      return PACE[event.type];
    case 'race_started':
      markSeats('fighting', []);
      showCaption(narrate(event), 'request');
      return 0;
    case 'word_accepted':
      markSeats('winning', [event.seat]);
      showBubble(event.seat, `${event.word}!`, 'speech');
      return PACE[event.type];
    case 'round_awarded':
      markSeats('winning', [event.seat]);
      return 0;
    case 'cards_won':
      showCaption(narrate(event));
      sendCardsTo(event.seat);
      return PACE[event.type];
    case 'round_passed':
      showCaption(narrate(event));
      return PACE[event.type];
    case 'game_over':
      clearBubbles();
      markSeats('fighting', []);
      markSeats('winning', event.outcome.winners);
      showCaption('Partita finita!');
      return 0;
    default:
      return 0;
  }
}
