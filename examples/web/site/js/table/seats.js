// The players and their cards.

/** @import { Card, MatchEvent, MatchSeat, MatchView } from '../../batamo/types.js' */

import { drawCard, drawFace } from '../cards.js';
import { button, byId, counted, element } from '../dom.js';
import { awardTo } from './shared.js';

/** @typedef {{ text: string, isLoud?: boolean }} Bubble */

/** @type {ReturnType<typeof drawSeat>[]} */
let places = [];
/** Who they were drawn for. A room may have changed its players while a connection was down. */
let seated = '';

/**
 * @param {MatchView} view
 * @param {number} seat
 */
function drawSeat({ seats, you }, seat) {
  const bubble = element('span', 'bubble');
  const face = element('span', 'face', drawFace(seats, seat));
  const name = element('span', 'name', seats[seat]?.name ?? '');
  const absence = element('span', 'unseen');
  const score = element('span', 'score');
  const pile = element('span', 'pile');
  /** Cards that have been won, on their way to the winner. */
  const leaving = element('span', 'leaving');
  const hand = element('span', 'hand');
  bubble.ariaHidden = leaving.ariaHidden = 'true';
  const root = element('li', 'seat', bubble, face, name, absence, score, element('span', 'spot', pile, leaving), hand);
  if (!you) {
    const corner = button('corner', '', () => awardTo(seat));
    corner.ariaLabel = `Il turno va a ${seats[seat]?.name}`;
    root.append(corner);
  }
  root.classList.toggle('yours', seat === you?.seat);
  return { root, bubble, face, absence, score, pile, leaving, hand };
}

export function clearSeats() {
  seated = '';
}

/**
 * @param {MatchSeat} player
 * @param {boolean} areBotsPatient
 * @returns {Bubble}
 */
function bubbleOf({ status, bot, away, hints_taken }, areBotsPatient) {
  if (status === 'almost_ready') return { text: 'Quasi…', isLoud: true };
  if (status === 'passed') return { text: bot || away ? 'Boh!' : 'Passo' };
  if (status === 'out') return { text: 'Fuori' };
  if (away) return { text: 'Non c’è' };
  if (status === 'thinking' && bot) return { text: areBotsPatient ? 'Aspetto' : 'Mmm…' };
  if (status === 'thinking' && hints_taken) return { text: 'Aiutino' };
  return { text: status === 'ready' && !bot ? 'Ci sono!' : '' };
}

/**
 * Cards that are already there are left to finish their movement.
 * @param {HTMLElement} pile
 * @param {readonly (Card | null)[]} cards
 */
function showPile(pile, cards) {
  const isKept = [...pile.children].every(
    (drawn, at) => at < cards.length && drawn.getAttribute('data-card') === (cards[at] ?? ''),
  );
  if (!isKept) pile.replaceChildren();
  pile.append(...cards.slice(pile.childElementCount).map(drawCard));
}

/** @param {number} winner */
function sendCardsTo(winner) {
  const target = places[winner]?.face.getBoundingClientRect();
  if (!target) return;
  for (const { pile, leaving } of places) {
    const from = pile.getBoundingClientRect();
    leaving.style.setProperty('--to-x', `${target.x + target.width / 2 - from.x - from.width / 2}px`);
    leaving.style.setProperty('--to-y', `${target.y + target.height / 2 - from.y - from.height / 2}px`);
    for (const card of pile.children) card.className = 'card';
    leaving.replaceChildren(...pile.children);
  }
}

/**
 * @param {MatchView} view
 * @param {MatchEvent[]} events
 * @param {boolean} areBotsPatient
 */
export function showSeats(view, events, areBotsPatient) {
  const { seats, result, outcome } = view;
  const players = JSON.stringify([view.you?.seat, seats.map(({ name, bot }) => [name, bot])]);
  if (players !== seated) {
    seated = players;
    places = seats.map((_, seat) => drawSeat(view, seat));
    byId('seats').replaceChildren(...places.map(({ root }) => root));
    byId('table').dataset.players = String(seats.length);
  }
  for (const event of events) if (event.type === 'cards_won') sendCardsTo(event.seat);

  seats.forEach((player, seat) => {
    const place = places[seat];
    if (!place) return;
    const happened = events.filter((event) => 'seat' in event && event.seat === seat).map(({ type }) => type);
    const hasWonRound = !outcome && result?.winner === seat;

    let bubble = bubbleOf(player, areBotsPatient);
    if (happened.includes('word_missed')) bubble = { text: 'Ops!' };
    if (hasWonRound && result.word && player.status !== 'ready') bubble = { text: `${result.word}!`, isLoud: true };
    place.bubble.textContent = view.paused || outcome ? '' : bubble.text;
    place.bubble.classList.toggle('loud', bubble.isLoud ?? false);

    place.root.classList.toggle('fighting', view.battle.includes(seat) && view.phase === 'turning');
    place.root.classList.toggle('winning', outcome?.winners.includes(seat) ?? hasWonRound);
    place.root.classList.toggle('away', player.away);
    place.absence.textContent = player.away ? 'non c’è: gioca un robot' : '';
    place.score.textContent = counted(player.score, 'carta', 'carte');
    place.hand.textContent = view.won_cards_aside ? `${player.in_hand} da girare` : '';
    place.pile.classList.toggle('has-hand', player.in_hand > 0);
    showPile(place.pile, player.pile);
    if (view.phase !== 'result') place.leaving.replaceChildren();
    if (happened.includes('card_turned')) place.pile.lastElementChild?.classList.add('turning');
    else if (happened.includes('card_laid_face_down')) place.pile.lastElementChild?.classList.add('sliding');
  });

  byId('table').classList.toggle('bare', view.on_table === 0);
  byId('on-table').textContent = view.on_table > 0 ? `${counted(view.on_table, 'carta', 'carte')} sul tavolo` : '';
}
