// What a room's host chooses. The library judges the rules; this keeps them small, and fit for children.

/** @import { Bot, MatchOptions, Player, Rules } from '../site/batamo/types.js' */
/** @import { Allowance } from './allowance.js' */
/** @import { Limits } from './limits.js' */

import { isDeepStrictEqual } from 'node:util';

import { BatamoError, Lexicon, Match, check, checkName } from '../site/batamo/node.js';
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
export const ROOM_OPTIONS = { turn_after_ms: 8000, window_ms: 300 };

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
 * A title is screened word by word as a player's name is, disguises and all.
 * @param {string} word
 */
function isRudeInTitle(word) {
  try {
    checkName(word);
    return false;
  } catch (error) {
    return error instanceof BatamoError && error.code === 'rude_name';
  }
}

/**
 * A list's words need a milder test than a title's: a rare one may well have a vulgar word inside it by chance.
 * @param {string} entry
 */
function isVulgar(entry) {
  const verdicts = [...new Set([entry, ...entry.split(/\P{L}+/u)])].map((word) => check(word));
  return verdicts.some((verdict) => !verdict.valid && verdict.reason === 'vulgar');
}

/**
 * @param {unknown} chosen An object from a client.
 * @param {Limits} limits
 */
function parseSettings(chosen, { deckCards, themeWords, themeWordLength }) {
  const settings = /** @type {Settings} */ ({ ...DEFAULTS, ...Object(chosen) });
  if (!fits(settings, SETTINGS_SHAPE)) throw new RoomError('bad_settings');
  if ((settings.rules.deck?.length ?? 0) > deckCards) {
    throw new RoomError('bad_settings', `In una stanza il mazzo può avere al massimo ${deckCards} carte.`);
  }
  const { name = '', singular = '', words = [] } = settings.own_theme ?? {};
  if (words.length > themeWords || [name, singular, ...words].some((text) => text.length > themeWordLength)) {
    const limit = `al massimo ${themeWords} parole, di ${themeWordLength} caratteri`;
    throw new RoomError('bad_settings', `In una stanza un tema può avere ${limit}.`);
  }
  return settings;
}

/** @param {OwnTheme} theme */
function isRude({ name, singular = '', words }) {
  return `${name} ${singular}`.split(/[\s'’-]+/).some(isRudeInTitle) || words.some(isVulgar);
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
 * Checks what a host has sent. Building a theme holds up every room for a moment, so only a new one is built, and it
 * is taken from the host's allowance.
 * @param {unknown} chosen
 * @param {{ limits: Limits, newThemes: Allowance, current?: Choice }} circumstances
 * @returns {Choice}
 */
export function choose(chosen, { limits, newThemes, current }) {
  const settings = parseSettings(chosen, limits);
  const theme = settings.own_theme;
  const kept = isDeepStrictEqual(theme, current?.settings.own_theme) ? current?.lexicon : undefined;
  if (theme && !kept) {
    if (!newThemes.take()) throw new RoomError('themes_too_fast');
    if (isRude(theme)) throw new RoomError('rude_theme');
  }
  const choice = { settings, lexicon: kept ?? lexiconFor(settings) };
  try {
    checkPlayable(choice);
  } catch (error) {
    if (!kept) choice.lexicon.free();
    throw error;
  }
  return choice;
}

/**
 * The settings as everyone may see them: the own theme's words are the answers.
 * @param {Settings} settings
 */
export function shownSettings({ own_theme, ...rest }) {
  return { ...rest, own_theme: own_theme && { name: own_theme.name, word_count: own_theme.words.length } };
}

/** @param {Settings} settings */
export function lexiconFor({ own_theme }) {
  if (!own_theme) return Lexicon.italian();
  const { name, words, ...options } = own_theme;
  return Lexicon.italian().withTheme(name, words, options);
}

/**
 * @param {string} name
 * @param {string[]} names
 */
export function isTaken(name, names) {
  return names.some((other) => other.toLowerCase() === name.toLowerCase());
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
