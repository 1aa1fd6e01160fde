// The themes on offer: the box's four, the library's extra ones, and one that a parent or a teacher has pasted in.

/** @import { Card } from '../batamo/types.js' */

/**
 * @typedef {object} OwnTheme
 * @property {string} name
 * @property {string[]} words
 */

import { Lexicon } from '../batamo/manual.js';
import { onStoredElsewhere, store, stored } from './storage.js';

/** @type {readonly Card[]} */
export const BOX_THEMES = ['animals', 'cities', 'names', 'colors'];

const OWN_PREFIX = 'theme:';

/** @type {{ theme: OwnTheme | null, lexicon: Lexicon } | undefined} */
let current;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {Card} card */
export const isLetter = (card) => card.length === 1;
/** @param {Card} card */
export const isOwnTheme = (card) => card.startsWith(OWN_PREFIX);

/** @param {OwnTheme | null} theme */
export function lexiconWith(theme) {
  return theme ? Lexicon.italian().withTheme(theme.name, theme.words) : Lexicon.italian();
}

/**
 * @param {string[]} words
 * @returns {string | undefined} Why the server's rooms would not take them as a theme.
 */
export function faultInARoom(words) {
  const { themeWords = Infinity, themeWordLength = Infinity } = globalThis.BATAMO_RELEASE.limits ?? {};
  if (words.length > themeWords) return `In una stanza il tuo tema può avere al massimo ${themeWords} parole.`;
  const long = words.find((word) => word.length > themeWordLength);
  return long && `In una stanza una parola può avere al massimo ${themeWordLength} caratteri: togli «${long}».`;
}

function readStored() {
  try {
    const theme = stored('theme');
    return { theme, lexicon: lexiconWith(theme) };
  } catch {
    return { theme: null, lexicon: Lexicon.italian() };
  }
}

/** @returns {OwnTheme | null} */
export const ownTheme = () => (current ??= readStored()).theme;
/** The lexicon that knows every theme on offer. */
export const currentLexicon = () => (current ??= readStored()).lexicon;
/** @returns {Card[]} */
export const allThemes = () => [...BOX_THEMES, ...currentLexicon().namedThemes()];

/** @param {typeof current} next */
function change(next) {
  current = next;
  for (const listener of listeners) listener();
}

/**
 * @param {OwnTheme | null} theme
 * @returns {boolean} Whether the browser stored it. If not, it lasts until the page is closed.
 */
export function setOwnTheme(theme) {
  const isStored = store('theme', theme);
  change({ theme, lexicon: lexiconWith(theme) });
  return isStored;
}

/** @param {() => void} listener */
export function onThemesChanged(listener) {
  listeners.push(listener);
}

export function followThemeInOtherTabs() {
  onStoredElsewhere('theme', () => change(undefined));
}
