// The bots' side of a race: the library says what each will answer and when, and this keeps the time.

/** @import { BotMove } from '../batamo/types.js' */
/** @import { Match } from './storage.js' */

import { Countdown } from './countdown.js';
import { announce } from './dom.js';
import { YOU } from './players.js';
import { showBubble } from './table.js';

/** How long before speaking a bot gives itself away. */
const WARNING_MS = 3000;
/** How long bots that will find nothing seem to think. */
const GIVE_UP_MS = 20_000;

export class Bots {
  /** @type {Set<Countdown>} */
  #countdowns = new Set();

  /**
   * The clock starts paused.
   * @param {Match} match
   * @param {(move: BotMove) => void} speak
   */
  constructor({ game, level, patient }, speak) {
    const levels = game.view().seats.map((_, seat) => (seat === YOU ? null : level));
    /** @param {string} text */
    const allThink = (text) => levels.forEach((bot, seat) => bot && showBubble(seat, text));
    const move = game.firstBotMove(levels);
    /** The word that is coming, if any. */
    this.move = move;

    allThink(patient ? 'Aspetto' : 'Mmm…');
    if (patient) return;
    if (move) {
      this.#after(move.delay_ms - WARNING_MS, () => showBubble(move.seat, 'Quasi…', 'speech'));
      this.#after(move.delay_ms, () => speak(move));
    } else {
      this.#after(GIVE_UP_MS, () => {
        allThink('Boh!');
        announce('I robot si arrendono: pensaci con calma, oppure passa.');
      });
    }
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    const countdown = new Countdown(milliseconds, () => {
      this.#countdowns.delete(countdown);
      act();
    });
    this.#countdowns.add(countdown);
  }

  run() {
    this.#countdowns.forEach((countdown) => countdown.run());
  }

  pause() {
    this.#countdowns.forEach((countdown) => countdown.pause());
  }
}
