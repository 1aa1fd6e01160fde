/** @import { Lexicon } from './lexicon.js' */
/** @import { Action, Answer, BotMove, BotName, GameEvent, GameOptions, Hint, View } from './types.js' */
/** @import { Judgement, Language, RulesInForce, SimulationOptions, Statistics, Word } from './types.js' */

import { known, said, seed, text, transcripts } from './arguments.js';
import { ask } from './engine.js';
import { games, lexiconOption, loadedWithOtherWords } from './handles.js';

/**
 * @param {Game} game
 * @param {string} method
 * @param {object} [params]
 */
function askGame(game, method, params) {
  return ask(`game.${method}`, { ...params, game: games.of(game) });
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
    games.link(this, ask('game.new', { ...setup, seed: seed(given), lexicon: lexiconOption(lexicon) }).game);
  }

  /**
   * Resumes a game that was saved here, in Rust or in Python.
   * @param {string} save
   * @param {{ lexicon?: Lexicon }} [options]
   * @returns {Game}
   */
  static load(save, options = {}) {
    const { lexicon } = known(options, ['lexicon']);
    const loaded = ask('game.load', { save: text(save, 'save'), lexicon: lexiconOption(lexicon) });
    const game = games.link(Object.create(Game.prototype), loaded.game);
    if (loaded.lexicon_changed) loadedWithOtherWords.add(game);
    return game;
  }

  /**
   * The game as one line of JSON. It reveals the hidden cards, so a server keeps it from the players.
   * @returns {string}
   */
  save() {
    return askGame(this, 'save');
  }

  /** Whether the game was saved with other dictionaries. Its past rounds stand, but bots and hints may differ. */
  get lexiconChanged() {
    return loadedWithOtherWords.has(this);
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
   * The rules in force.
   * @returns {RulesInForce}
   */
  get rules() {
    return askGame(this, 'rules');
  }

  /**
   * Plays an action and returns what happened. One that cannot be played now throws, and changes nothing.
   * @param {Action} action
   * @returns {GameEvent[]}
   */
  apply(action) {
    return askGame(this, 'apply', { action });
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
    return this.apply({ type: 'claim', round, seat, words: transcripts(word, 'word') });
  }

  /**
   * What a claim of this word would get, under the house rules. It changes nothing, and throws outside a race.
   * @param {string} word
   * @param {{ language?: Language }} [options]
   * @returns {Judgement}
   */
  judge(word, options = {}) {
    return { ...askGame(this, 'judge', { ...known(options, ['language']), text: said(word) }), input: word };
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
   * @param {string} [word] The word that they said: it is recorded, and so a ban on repeats covers it.
   */
  award(round, seat, word) {
    return this.apply({ type: 'award', round, seat, ...(word !== undefined && { word: said(word) }) });
  }

  /**
   * Whether a word has the letters of the race, and loses only because the dictionaries lack it or its theme. They
   * can be wrong about that, so offer the table to `award` the round.
   * @param {string} word
   * @returns {boolean}
   */
  isDisputable(word) {
    return askGame(this, 'is_disputable', { text: said(word) });
  }

  /**
   * What the players can see: safe to send to any of them.
   * @returns {View}
   */
  view() {
    return askGame(this, 'view');
  }

  /**
   * Every event so far, from the deal on. Refused words are not kept.
   * @returns {GameEvent[]}
   */
  history() {
    return askGame(this, 'history');
  }

  /**
   * Hints to show one at a time; none outside a race, or on a table with no answer.
   * @returns {Hint[]}
   */
  hints() {
    return askGame(this, 'hints');
  }

  /**
   * The words that the text may have been meant for and that would win now, under the house rules.
   * @param {string} word
   * @returns {Word[]}
   */
  suggest(word) {
    return askGame(this, 'suggest', { text: said(word) });
  }

  /**
   * The fastest word that would win now. To show it after a round, ask while the race is on.
   * @returns {Answer | null}
   */
  solve() {
    return askGame(this, 'solve');
  }

  /**
   * Whether there is a word to offer in this race. If not, the host may as well pass.
   * @returns {boolean}
   */
  hasAnswer() {
    return askGame(this, 'has_answer');
  }

  /**
   * What a bot says in this round from a seat, and when; null if it finds no word. Asking changes nothing.
   * @param {number} seat
   * @param {BotName} bot
   * @returns {BotMove | null}
   */
  botMove(seat, bot) {
    return askGame(this, 'bot_move', { seat, bot });
  }

  /**
   * The move of the bot that speaks first: the only one that a host needs to wait for.
   * @param {readonly (BotName | null)[]} bots By seat, with null for a person.
   * @returns {BotMove | null}
   */
  firstBotMove(bots) {
    return askGame(this, 'first_bot_move', { bots });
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
  return ask('simulate', { ...experiment, seed: seed(given), lexicon: lexiconOption(lexicon) });
}
