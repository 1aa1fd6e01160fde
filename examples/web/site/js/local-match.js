// Hosts a `Match` in the page, for one person against robots or for several around the device. It passes on inputs,
// keeps one timer, and stores the save.

/** @import { Lexicon } from '../batamo/manual.js' */
/** @import { MatchEvent, MatchSetup } from '../batamo/types.js' */
/** @import { Settings, ShownSettings } from './choices.js' */
/** @import { Input } from './table/table.js' */
/** @import { OwnTheme } from './themes.js' */

import { BatamoError, Match } from '../batamo/manual.js';
import { withCurrentTheme } from './choices.js';
import { store, stored, storedText } from './storage.js';
import { lexiconWith, ownTheme } from './themes.js';

const YOU = 0;
const BOT_NAMES = ['Bip', 'Zeta', 'Bullone'];

export class LocalMatch {
  #match;
  #ownTheme;
  #lexicon;
  #timer = 0;
  /** A tab that only follows another must not write over it. */
  #isPlayedHere = false;
  /** @type {string | undefined} The save from just before the last award or skip, until the next cards are turned. */
  #beforeDecision;
  /** False if the browser's storage is full or switched off. */
  isStored = true;
  /** @type {(events: MatchEvent[]) => void} */
  onChange = () => {};

  /**
   * @param {OwnTheme | null} theme The match keeps its own copy, so editing the theme cannot spoil it.
   * @param {(lexicon: Lexicon) => Match} open
   */
  constructor(theme, open) {
    this.#ownTheme = theme;
    this.#lexicon = lexiconWith(theme);
    this.#match = open(this.#lexicon);
    const { players } = this.#match.setup();
    /** The names of those who play around the device, or null against robots. */
    this.people = players.some(({ bot }) => bot) ? null : players.map(({ name }) => name);
  }

  /**
   * @param {Settings} settings
   * @param {string[] | null} people Their names, if they play around the device.
   */
  static start({ seats, level, rules, options, own_theme }, people) {
    const bots = BOT_NAMES.slice(0, seats - 1).map((name) => ({ name, bot: level }));
    const players = people?.map((name) => ({ name })) ?? [{ name: 'Tu' }, ...bots];
    const quick_vocabulary = people || level === 'child' ? 'basic' : null;
    return LocalMatch.#deal({ players, rules, options: { ...options, self_awards: true, quick_vocabulary } }, own_theme);
  }

  /**
   * @param {MatchSetup} setup
   * @param {OwnTheme | null} theme
   */
  static #deal(setup, theme) {
    const dealt = new LocalMatch(theme, (lexicon) => new Match({ ...setup, seed: undefined, lexicon }, performance.now()));
    dealt.#isPlayedHere = true;
    dealt.#settle([]);
    return dealt;
  }

  /**
   * A match that does not open stays stored until a new one begins: a later page may yet read it.
   * @returns {LocalMatch | 'none' | 'damaged'}
   */
  static restore() {
    const text = storedText('match');
    if (text === null) return 'none';
    // The first format, `{save, level, patient}`, is one that the library reads whole.
    const { match: save = text, own_theme = null } = stored('match') ?? {};
    try {
      const restored = new LocalMatch(own_theme, (lexicon) => Match.load(save, performance.now(), { lexicon }));
      restored.pause();
      return restored;
    } catch {
      return 'damaged';
    }
  }

  /** The same players and rules, and a new deal. A pasted theme has the words that it has now. */
  again() {
    const setup = this.#match.setup();
    if (!this.#ownTheme) return LocalMatch.#deal(setup, null);
    return LocalMatch.#deal({ ...setup, hands: null, rules: withCurrentTheme(setup.rules) }, ownTheme());
  }

  get lexicon() {
    return this.#lexicon;
  }

  /** Around the device nobody is "you". */
  view() {
    return this.#match.view(this.people ? null : YOU);
  }

  /** The inputs that the match would take now. Around the device they are the same for every seat. */
  allowed() {
    return this.#match.view(YOU).you?.can ?? [];
  }

  record() {
    return this.#match.record();
  }

  /** @returns {ShownSettings} */
  settings() {
    const { players, rules = {}, options = {} } = this.#match.setup();
    return { seats: players.length, level: players.at(-1)?.bot ?? 'child', rules: withCurrentTheme(rules), options };
  }

  /**
   * @param {Input} input
   * @returns {BatamoError | undefined} Why the match did not take it.
   */
  send(input) {
    const isForAll = this.people !== null && input.type === 'ready';
    if (isForAll) this.#beforeDecision = undefined;
    const seats = isForAll ? [...this.#match.names.keys()] : [YOU];
    // A pause with no seat is told as everybody's.
    const isOfNobody = this.people !== null && (input.type === 'pause' || input.type === 'resume');
    const inputs = isOfNobody ? [input] : seats.map((seat) => ({ ...input, seat }));
    return this.#attempt((now) => inputs.flatMap((each) => this.#match.apply(each, now)));
  }

  /**
   * @param {number} seat
   * @param {string} [word]
   */
  award(seat, word) {
    this.#beforeDecision = this.#saveNow();
    this.#attempt((now) => this.#match.award({ round: this.view().round, seat, word }, now));
  }

  skip() {
    this.#beforeDecision = this.#saveNow();
    this.#attempt((now) => this.#match.skip({ round: this.view().round }, now));
  }

  get canUndo() {
    return this.#beforeDecision !== undefined;
  }

  /** Puts the cards of the last award or skip back, with the race's clock where it was. */
  undo() {
    if (this.#beforeDecision === undefined) return;
    this.#match.free();
    this.#match = Match.load(this.#beforeDecision, performance.now(), { lexicon: this.#lexicon });
    this.#beforeDecision = undefined;
    this.#settle([]);
  }

  /** For when the player is not looking. Between rounds nothing can be lost, so nothing is stopped. */
  pause() {
    const events = this.#match.tick(performance.now());
    const { phase, paused } = this.view();
    const isUrgent = !paused && (phase === 'turning' || phase === 'race');
    if (isUrgent) events.push(...this.#match.apply({ type: 'pause' }, performance.now()));
    if (events.length > 0) this.#settle(events);
    else this.#setTimer();
  }

  close() {
    clearTimeout(this.#timer);
    this.#match.free();
    if (this.#ownTheme) this.#lexicon.free();
  }

  /** A save is as of the last tick. With no robots and no limit, a tick in a race brings no events. */
  #saveNow() {
    this.#match.tick(performance.now());
    return this.#match.save();
  }

  /**
   * @param {(now: number) => MatchEvent[]} change
   * @returns {BatamoError | undefined} Why the match refused it.
   */
  #attempt(change) {
    this.#isPlayedHere = true;
    try {
      this.#settle(change(performance.now()));
    } catch (error) {
      if (error instanceof BatamoError) return error;
      throw error;
    }
  }

  /** @param {MatchEvent[]} events */
  #settle(events) {
    if (this.#isPlayedHere) this.isStored = store('match', { match: this.#match.save(), own_theme: this.#ownTheme });
    this.#setTimer();
    this.onChange(events);
  }

  #setTimer() {
    const { deadline } = this.#match;
    clearTimeout(this.#timer);
    if (deadline === null) return;
    this.#timer = setTimeout(
      () => this.#settle(this.#match.tick(performance.now())),
      Math.ceil(deadline - performance.now()),
    );
  }
}
