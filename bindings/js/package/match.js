/** @import { Lexicon } from './lexicon.js' */
/** @import { MatchEvent, MatchInput, MatchRecord, MatchSetup, MatchView, SetupInForce } from './types.js' */

import { known, seed, text, time } from './arguments.js';
import { ask } from './engine.js';
import { lexiconOption, loadedWithOtherWords, matches } from './handles.js';

/**
 * The engine gives the deadline with each change.
 * @type {WeakMap<Match, number | null>}
 */
const deadlines = new WeakMap();

/**
 * @param {Match} match
 * @param {{ match: number, deadline: number | null, lexicon_changed?: boolean }} opened
 */
function link(match, opened) {
  deadlines.set(match, opened.deadline);
  if (opened.lexicon_changed) loadedWithOtherWords.add(match);
  return matches.link(match, opened.match);
}

/**
 * @param {Match} match
 * @param {string} method
 * @param {object} params
 * @returns {MatchEvent[]}
 */
function advance(match, method, params) {
  const { events, deadline } = ask(method, { ...params, match: matches.of(match) });
  deadlines.set(match, deadline);
  return events;
}

/**
 * People, bots and time around a game. It reads no clock: every `now` is yours, in milliseconds on any clock. After
 * each `apply` or `tick`, pass on the events, draw the views, and set one timer to `tick` at the `deadline`.
 */
export class Match {
  /**
   * Shuffles and deals. The same seed and inputs give the same match here, in Rust and in Python.
   * @param {MatchSetup} setup
   * @param {number} now
   */
  constructor(setup, now) {
    const { lexicon, seed: given, ...rest } = known(setup, ['players', 'rules', 'options', 'hands', 'seed', 'lexicon']);
    link(this, ask('match.new', { ...rest, seed: seed(given), now: time(now), lexicon: lexiconOption(lexicon) }));
  }

  /**
   * Goes on from exactly where a save was made, on this clock.
   * @param {string} save
   * @param {number} now
   * @param {{ lexicon?: Lexicon }} [options] A save has no own words: give the lexicon that has them.
   * @returns {Match}
   */
  static load(save, now, options = {}) {
    const lexicon = lexiconOption(known(options, ['lexicon']).lexicon);
    const opened = ask('match.load', { save: text(save, 'save'), now: time(now), lexicon });
    return link(Object.create(Match.prototype), opened);
  }

  /**
   * Takes a person's input, and returns what has happened. One that cannot be taken throws, and changes nothing.
   * @param {MatchInput} input
   * @param {number} now
   */
  apply(input, now) {
    return advance(this, 'match.apply', { input, now: time(now) });
  }

  /**
   * Lets time pass, and returns what has happened. To tick early or often is harmless.
   * @param {number} now
   */
  tick(now) {
    return advance(this, 'match.tick', { now: time(now) });
  }

  /**
   * The host gives the round that is on to a seat. A `word` is recorded, and is not judged against the cards.
   * @param {{ round: number, seat: number, word?: string | null }} award
   * @param {number} now
   */
  award(award, now) {
    return advance(this, 'match.award', { ...known(award, ['round', 'seat', 'word']), now: time(now) });
  }

  /**
   * The host passes the round that is on. The cards stay on the table.
   * @param {{ round: number }} skipped
   * @param {number} now
   */
  skip(skipped, now) {
    return advance(this, 'match.skip', { ...known(skipped, ['round']), now: time(now) });
  }

  /**
   * The host gives the seat of a bot, or of a person who is away, to a newcomer.
   * @param {{ seat: number, name: string }} newcomer
   * @param {number} now
   */
  giveSeat(newcomer, now) {
    return advance(this, 'match.give_seat', { ...known(newcomer, ['seat', 'name']), now: time(now) });
  }

  /**
   * Every round so far, and each seat's summary. It has everybody's refused words, so show it at the end.
   * @returns {MatchRecord}
   */
  record() {
    return ask('match.record', { match: matches.of(this) });
  }

  /** When to `tick` next, or null if nothing will happen by itself. */
  get deadline() {
    return deadlines.get(this) ?? null;
  }

  /**
   * What the person at a seat sees or, without one, an onlooker, as of the last `apply` or `tick`.
   * @param {number | null} [seat]
   * @returns {MatchView}
   */
  view(seat) {
    return ask('match.view', { match: matches.of(this), seat });
  }

  /** Whether the match has ended. */
  get isOver() {
    return this.view().phase === 'over';
  }

  /** The players' names, by seat, for `narrate`. */
  get names() {
    return this.view().seats.map((seat) => seat.name);
  }

  /** Whether the match was saved with other dictionaries. Its past rounds stand, but bots and hints may differ. */
  get lexiconChanged() {
    return loadedWithOtherWords.has(this);
  }

  /**
   * How it started: with another seed, the setup to play again. Keep its seed from the players.
   * @returns {SetupInForce}
   */
  setup() {
    return ask('match.setup', { match: matches.of(this) });
  }

  /**
   * The match as one line of JSON. It reveals the hidden cards, so a server keeps it from the players.
   * @returns {string}
   */
  save() {
    return ask('match.save', { match: matches.of(this) });
  }

  /** Gives its memory back now, without waiting for the garbage collector. It cannot be used afterwards. */
  free() {
    matches.free(this);
    deadlines.delete(this);
  }
}
