// What a room's host chooses. The library judges the rules; this keeps them small, and fit for children.

/** @import { Bot, MatchOptions, Player, Rules } from '../site/batamo/types.js' */
/** @import { Allowance } from './allowance.js' */
/** @import { Limits } from './limits.js' */

import { isDeepStrictEqual } from 'node:util';

import { BatamoError, Lexicon, Match, checkName } from '../site/batamo/node.js';
import { isRudeEntry, isRudeTitle } from '../site/js/theme-rules.js';
import { RoomError } from './errors.js';
import { fits, isFlat, isText, isTextList } from './messages.js';

/** @typedef {{ name: string, words: string[], singular?: string, proper_nouns?: boolean }} OwnTheme */

/**
 * @typedef {object} Settings
 * @property {number} seats Bots fill the table up to this many.
 * @property {Bot} level
 * @property {Rules} rules
 * @property {MatchOptions} options
 * @property {OwnTheme | null} own_theme
 */

/** @typedef {{ settings: Settings, lexicon: Lexicon }} Choice Settings, and the lexicon that has their own theme. */

export const MAX_SEATS = 4;
const MIN_SEATS = 2;

/** Enough even if every person has taken one of them. */
const BOT_NAMES = ['Bip', 'Zeta', 'Bullone', 'Rotella'];
const LEVELS = ['child', 'adult', 'champion', 'perfect'];

/** The table does not wait for ever for one person, and a slower connection does not lose a close race. */
export const ROOM_OPTIONS = { turn_after_ms: 8000, last_call_ms: 15_000, window_ms: 300 };

/** In place of a theme: the one that the room has. A host who did not paste it does not know its words. */
const KEEP_THEME = 'keep';
/** A verb brings all its forms, so a whole theme at once would hold up every room. */
const WORDS_PER_STEP = 10;

/** @type {Settings} */
const DEFAULTS = { seats: MIN_SEATS, level: 'child', rules: {}, options: {}, own_theme: null };

/** @type {import('./messages.js').Shape} */
const THEME_SHAPE = {
  name: isText,
  words: isTextList,
  singular: (singular) => singular === undefined || isText(singular),
  proper_nouns: (isProper) => isProper === undefined || typeof isProper === 'boolean',
};

/** @type {import('./messages.js').Shape} */
const SETTINGS_SHAPE = {
  seats: (seats) => Number.isInteger(seats) && Number(seats) >= MIN_SEATS && Number(seats) <= MAX_SEATS,
  level: (level) => LEVELS.some((known) => known === level),
  rules: (rules) => isFlat(rules) && !rules.vulgar_words && (rules.deck === undefined || isTextList(rules.deck)),
  options: (options) => isFlat(options) && options.window_ms === undefined,
  own_theme: (theme) => theme === null || fits(theme, THEME_SHAPE),
};

/**
 * @param {unknown} chosen An object from a client.
 * @param {Limits} limits
 * @param {OwnTheme | null} currentTheme
 */
function parseSettings(chosen, { deckCards, themeWords, themeWordLength }, currentTheme) {
  const settings = { ...DEFAULTS, ...Object(chosen) };
  if (settings.own_theme === KEEP_THEME) settings.own_theme = currentTheme;
  if (!fits(settings, SETTINGS_SHAPE)) throw new RoomError('bad_settings');
  if ((settings.rules.deck?.length ?? 0) > deckCards) {
    throw new RoomError('bad_settings', `In una stanza il mazzo può avere al massimo ${deckCards} carte.`);
  }
  const { name = '', singular = '', words = [] } = settings.own_theme ?? {};
  if (words.length > themeWords || [name, singular, ...words].some((text) => text.length > themeWordLength)) {
    const limit = `al massimo ${themeWords} parole, di ${themeWordLength} caratteri`;
    throw new RoomError('bad_settings', `In una stanza un tema può avere ${limit}.`);
  }
  return /** @type {Settings} */ (settings);
}

/** @param {string[]} words */
function inPieces(words) {
  const count = Math.max(1, Math.ceil(words.length / WORDS_PER_STEP));
  return Array.from({ length: count }, (_, at) => words.slice(at * WORDS_PER_STEP, (at + 1) * WORDS_PER_STEP));
}

/** @param {OwnTheme} theme */
function* checkPolite({ name, singular = '', words }) {
  if (isRudeTitle(`${name} ${singular}`)) throw new RoomError('rude_theme');
  for (const piece of inPieces(words)) {
    yield;
    if (piece.some(isRudeEntry)) throw new RoomError('rude_theme');
  }
}

/**
 * @param {Lexicon} lexicon
 * @param {OwnTheme} theme
 */
function withTheme(lexicon, { name, words, ...options }) {
  return lexicon.withTheme(name, words, options);
}

/**
 * @param {OwnTheme | null} theme
 * @returns {Generator<void, Lexicon>}
 */
function* buildLexicon(theme) {
  let lexicon = Lexicon.italian();
  if (!theme) return lexicon;
  for (const words of inPieces(theme.words)) {
    const before = lexicon;
    try {
      yield;
      lexicon = withTheme(before, { ...theme, words });
    } finally {
      before.free();
    }
  }
  return lexicon;
}

/**
 * Deals once for a full table, so that the host hears of a fault at once, and whoever joins the match can start.
 * @param {Choice} choice
 */
function checkPlayable({ settings, lexicon }) {
  try {
    new Match({ ...setupFor([], { ...settings, seats: MAX_SEATS }), lexicon }, 0).free();
  } catch (error) {
    throw error instanceof BatamoError && error.code === 'invalid_argument' ? new RoomError('bad_settings') : error;
  }
}

/**
 * Checks what a host has sent. Building a theme is costly, so only a new one is built, and it is taken from the host's
 * allowance.
 * @param {unknown} chosen
 * @param {{ limits: Limits, newThemes: Allowance, current?: Choice }} circumstances
 * @returns {Generator<void, Choice>}
 */
export function* choose(chosen, { limits, newThemes, current }) {
  const settings = parseSettings(chosen, limits, current?.settings.own_theme ?? null);
  const theme = settings.own_theme;
  const kept = isDeepStrictEqual(theme, current?.settings.own_theme) ? current?.lexicon : undefined;
  if (theme && !kept) {
    if (!newThemes.take()) throw new RoomError('themes_too_fast');
    yield* checkPolite(theme);
  }
  const choice = { settings, lexicon: kept ?? (yield* buildLexicon(theme)) };
  try {
    checkPlayable(choice);
  } catch (error) {
    if (!kept) choice.lexicon.free();
    throw error;
  }
  return choice;
}

/**
 * @param {Settings} settings From a room's file.
 * @returns {Choice}
 */
export function restoreChoice(settings) {
  if (!fits(settings, SETTINGS_SHAPE)) throw new Error('its settings are damaged');
  const lexicon = Lexicon.italian();
  return { settings, lexicon: settings.own_theme ? withTheme(lexicon, settings.own_theme) : lexicon };
}

/**
 * The settings as everyone may see them: the own theme's words are the answers.
 * @param {Settings} settings
 */
export function shownSettings({ own_theme, ...rest }) {
  return { ...rest, own_theme: own_theme && { name: own_theme.name, word_count: own_theme.words.length } };
}

/** @param {Lexicon} lexicon */
export function ownThemeCard(lexicon) {
  return lexicon.namedThemes().find((card) => card.startsWith('theme:')) ?? null;
}

/**
 * Whether a match would refuse a name for looking like one of these.
 * @param {string} name
 * @param {string[]} names
 */
export function isTaken(name, names) {
  try {
    checkName(name, names);
    return false;
  } catch (error) {
    if (error instanceof BatamoError && error.code === 'duplicate_name') return true;
    throw error;
  }
}

/**
 * The people, and then the bots.
 * @param {string[]} names
 * @param {Settings} settings
 * @returns {Player[]}
 */
export function playersFor(names, { seats, level }) {
  const bots = BOT_NAMES.filter((name) => !isTaken(name, names)).slice(0, Math.max(0, seats - names.length));
  return [...names.map((name) => ({ name })), ...bots.map((name) => ({ name, bot: level }))];
}

/**
 * The library draws the seed.
 * @param {string[]} names
 * @param {Settings} settings
 */
export function setupFor(names, settings) {
  return {
    players: playersFor(names, settings),
    rules: settings.rules,
    options: { ...ROOM_OPTIONS, ...settings.options },
  };
}
