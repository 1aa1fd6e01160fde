// The public API. The plain functions ask the bundled Italian dictionaries.

/** @import { BotName, CardName, GameEvent, Hint, Language, Mistake } from './types.js' */
/** @import { NarrateOptions, Outcome, Table } from './types.js' */

import { json, known, text } from './arguments.js';
import { call } from './engine.js';
import { Lexicon } from './lexicon.js';

export { LexiconBuilder } from './builder.js';
export { BatamoError } from './error.js';
export { Game, simulate } from './game.js';
export { WordList } from './lists.js';
export { Lexicon };

/**
 * Says whether the text wins, and gives the dictionary's spelling or the reason. Without cards, any word wins.
 * @type {Lexicon['check']}
 * @example check('Gatti', 'animali G').valid
 */
export const check = (...given) => Lexicon.italian().check(...given);

/**
 * Checks many words. The verdicts are in their order.
 * @type {Lexicon['checkBatch']}
 */
export const checkBatch = (...given) => Lexicon.italian().checkBatch(...given);

/**
 * The fastest common word that wins, or a rarer one if there is no other, or null.
 * @type {Lexicon['solve']}
 * @example solve('Q Z')?.word
 */
export const solve = (...given) => Lexicon.italian().solve(...given);

/**
 * The words that win, the best first. Easy cards have many thousands, so give a `limit`.
 * @type {Lexicon['answers']}
 */
export const answers = (...given) => Lexicon.italian().answers(...given);

/**
 * How many answers there are, in all vocabularies.
 * @type {Lexicon['count']}
 */
export const count = (...given) => Lexicon.italian().count(...given);

/**
 * Up to five words that the text may have been meant for and that win, the likeliest first.
 * @type {Lexicon['suggest']}
 */
export const suggest = (...given) => Lexicon.italian().suggest(...given);

/**
 * The word that a misspelling clearly stands for, if that word wins; else null.
 * @type {Lexicon['correction']}
 */
export const correction = (...given) => Lexicon.italian().correction(...given);

/**
 * The dictionary forms that the text inflects; none if it is not a word.
 * @type {Lexicon['lemmas']}
 */
export const lemmas = (...given) => Lexicon.italian().lemmas(...given);

/**
 * The credits and licences of the data, as plain text. An app that uses the dictionaries must show them.
 * @type {Lexicon['attribution']}
 */
export const attribution = () => Lexicon.italian().attribution();

/**
 * The number of syllables, by Italian school grammar.
 * @param {string} word
 */
export function syllables(word) {
  return call((engine) => engine.syllables(text(word, 'word')));
}

/**
 * What the cards ask for, in words for a player.
 * @param {Table} cards
 * @param {Language} [language]
 */
export function describe(cards, language = 'it') {
  return call((engine) => engine.describe(json({ subject: cards, language })));
}

/**
 * A sentence for a player: why a word was refused, a hint, or why a game ended.
 * @param {Mistake | Hint | Outcome} subject
 * @param {Language} [language]
 */
export function explain(subject, language = 'it') {
  return call((engine) => engine.explain(json({ subject, language })));
}

/**
 * An event as a sentence. It is plain text, with the names as they were given.
 * @param {GameEvent} event
 * @param {NarrateOptions} [options]
 */
export function narrate(event, options = {}) {
  return call((engine) => engine.narrate(json({ ...known(options, ['language', 'names', 'listener']), event })));
}

/**
 * The name to show a player for a card or a bot's level.
 * @param {CardName | BotName} subject
 * @param {Language} [language]
 */
export function displayName(subject, language = 'it') {
  return call((engine) => engine.display_name(json({ subject, language })));
}
