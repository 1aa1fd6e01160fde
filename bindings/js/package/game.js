/** @import { Action, Answer, BotMove, BotName, GameEvent, GameOptions, Hint, Rules, View } from './types.js' */
/** @import { SimulationOptions, Statistics, Word } from './types.js' */

import { items, json, known, said, seed, text } from './arguments.js';
import { ask, call } from './engine.js';
import { games, lexicons } from './handles.js';
import { Lexicon } from './lexicon.js';

/** @param {Lexicon} [lexicon] */
function handleOf(lexicon = Lexicon.italian()) {
  return lexicons.of(lexicon);
}

/**
 * A game for 2 to 4 players: actions go in and events come out. It has no clock, so your program decides when the
 * cards are turned and in which order claims arrive. Seats count from 0, rounds from 1.
 */
export class Game {
  /**
   * Shuffles and deals. A seed gives the same game here, in Rust and in Python.
   * @param {GameOptions} options
   */
  constructor(options) {
    const { lexicon, seed: given, ...setup } = known(options, ['players', 'hands', 'rules', 'seed', 'lexicon']);
    games.link(this, ({ GameHandle }) => GameHandle.deal(handleOf(lexicon), json(setup), seed(given)));
  }

  /**
   * Resumes a game that was saved here, in Rust or in Python.
   * @param {string} save
   * @param {{ lexicon?: Lexicon }} [options]
   * @returns {Game}
   */
  static load(save, options = {}) {
    const { lexicon } = known(options, ['lexicon']);
    const game = Object.create(Game.prototype);
    return games.link(game, ({ GameHandle }) => GameHandle.load(handleOf(lexicon), text(save, 'save')));
  }

  /** The game as one line of JSON. It reveals the hidden cards, so a server keeps it from the players. */
  save() {
    return call(() => games.of(this).save());
  }

  /** Whether the game was saved with other dictionaries. Its past rounds stand, but bots and hints may differ. */
  get lexiconChanged() {
    return call(() => games.of(this).lexicon_changed());
  }

  /** How many are playing. */
  get players() {
    return this.view().seats.length;
  }

  /** The round that is being played, or the last one; 0 before the first. */
  get round() {
    return this.view().round;
  }

  /** What the cards ask for, during a race; else null. */
  get challenge() {
    return this.view().challenge;
  }

  /** How the game ended, or null while it goes on. */
  get outcome() {
    return this.view().outcome;
  }

  /**
   * The rules in force, with every key.
   * @returns {Required<Rules>}
   */
  get rules() {
    return ask(() => games.of(this).rules());
  }

  /**
   * Plays an action and returns what happened. One that cannot be played now throws, and changes nothing.
   * @param {Action} action
   * @returns {GameEvent[]}
   */
  apply(action) {
    return ask(() => games.of(this).apply(json(action)));
  }

  /** Starts a round: everyone turns a card, and battles are fought until a word can be said. */
  turnCards() {
    return this.apply({ type: 'turn_cards' });
  }

  /**
   * A player says a word. A wrong one does not throw: it gives a `word_refused` event.
   * @param {number} round The round that it answers, so that a late claim cannot win the next one.
   * @param {number} seat
   * @param {string | Iterable<string>} word The word, or its candidate transcriptions with the likeliest first.
   */
  claim(round, seat, word) {
    const words = typeof word === 'object' ? items(word, 'word') : [word];
    return this.apply({ type: 'claim', round, seat, words: words.map(said) });
  }

  /**
   * Ends a round in which nobody finds a word. The cards stay for the next winner.
   * @param {number} round
   */
  pass(round) {
    return this.apply({ type: 'pass', round });
  }

  /**
   * Gives the round to a player by the table's decision.
   * @param {number} round
   * @param {number} seat
   */
  award(round, seat) {
    return this.apply({ type: 'award', round, seat });
  }

  /**
   * Whether a word has the letters of the race, and loses only because the dictionaries lack it or its theme. They
   * can be wrong about that, so offer the table to `award` the round.
   * @param {string} word
   */
  isDisputable(word) {
    return call(() => games.of(this).is_disputable(said(word)));
  }

  /**
   * What the players can see: safe to send to any of them.
   * @returns {View}
   */
  view() {
    return ask(() => games.of(this).view());
  }

  /**
   * Every event so far, from the deal on. Refused words are not kept.
   * @returns {GameEvent[]}
   */
  history() {
    return ask(() => games.of(this).history());
  }

  /**
   * Hints to show one at a time; none outside a race, or on a table with no answer.
   * @returns {Hint[]}
   */
  hints() {
    return ask(() => games.of(this).hints());
  }

  /**
   * The words that the text may have been meant for and that would win now, under the house rules.
   * @param {string} word
   * @returns {Word[]}
   */
  suggest(word) {
    return ask(() => games.of(this).suggest(said(word)));
  }

  /**
   * The fastest word that would win now. To show it after a round, ask while the race is on.
   * @returns {Answer | null}
   */
  solve() {
    return ask(() => games.of(this).solve());
  }

  /**
   * What a bot says in this round from a seat, and when; null if it finds no word. Asking changes nothing.
   * @param {number} seat
   * @param {BotName} bot
   * @returns {BotMove | null}
   */
  botMove(seat, bot) {
    return ask(() => games.of(this).bot_move(json({ seat, bot })));
  }

  /**
   * The move of the bot that speaks first: the only one that a host needs to wait for.
   * @param {readonly (BotName | null)[]} bots By seat, with null for a person.
   * @returns {BotMove | null}
   */
  firstBotMove(bots) {
    return ask(() => games.of(this).first_bot_move(json(bots)));
  }

  /** Gives its memory back now, without waiting for the garbage collector. It cannot be used afterwards. */
  free() {
    games.free(this);
  }
}

/**
 * Plays many games between bots. A seed gives the same figures here, in Rust and in Python.
 * @param {SimulationOptions} options
 * @returns {Statistics}
 */
export function simulate(options) {
  const { lexicon, seed: given, ...experiment } = known(options, ['bots', 'games', 'rules', 'seed', 'lexicon']);
  return ask((engine) => engine.simulate(handleOf(lexicon), json(experiment), seed(given)));
}
