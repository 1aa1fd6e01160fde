// Hosts a `Match` in the page, for one person against bots. It passes on inputs, keeps one timer, and stores the save.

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
  }

  /** @param {Settings} settings */
  static start({ seats, level, rules, options, own_theme }) {
    const bots = BOT_NAMES.slice(0, seats - 1).map((name) => ({ name, bot: level }));
    const setup = { players: [{ name: 'Tu' }, ...bots], rules, options: { ...options, self_awards: true } };
    return LocalMatch.#deal(setup, own_theme);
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

  view() {
    return this.#match.view(YOU);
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
    this.#isPlayedHere = true;
    try {
      this.#settle(this.#match.apply({ ...input, seat: YOU }, performance.now()));
    } catch (error) {
      if (error instanceof BatamoError) return error;
      throw error;
    }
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
