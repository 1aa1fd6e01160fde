// The public API. The plain functions ask the bundled Italian dictionaries.

/** @import { BotName, Card, CardName, GameEvent, Hint, Language, MatchEvent, Mistake } from './types.js' */
/** @import { NarrateOptions, Outcome, Table } from './types.js' */

import { known, table, text } from './arguments.js';
import { ask } from './engine.js';
import { Lexicon } from './lexicon.js';

export { LexiconBuilder } from './builder.js';
export { BatamoError } from './error.js';
export { Game, simulate } from './game.js';
export { WordList, readThemes } from './lists.js';
export { Match } from './match.js';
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
 * Finds the answer that was meant in an utterance or a chat message, and checks it. Chatter is no claim.
 * @type {Lexicon['hear']}
 * @example hear('ehm... la giraffa!', 'animali G').valid
 */
export const hear = (...given) => Lexicon.italian().hear(...given);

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
 * How many answers there are: in all vocabularies, unless `within` names one.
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
 * The well-known word that a text clearly misspells, even a valid text, whatever the letters; else null.
 * @type {Lexicon['meant']}
 */
export const meant = (...given) => Lexicon.italian().meant(...given);

/**
 * A sentence that says how the word that was `meant` is spelled and, if so, that it lacks the letters; else null.
 * @type {Lexicon['spellingAdvice']}
 */
export const spellingAdvice = (...given) => Lexicon.italian().spellingAdvice(...given);

/**
 * What the word is: its sense in each dictionary that has it; none if it is not a word.
 * @type {Lexicon['lookup']}
 */
export const lookup = (...given) => Lexicon.italian().lookup(...given);

/**
 * The dictionary forms that the text inflects; none if it is not a word.
 * @type {Lexicon['lemmas']}
 */
export const lemmas = (...given) => Lexicon.italian().lemmas(...given);

/**
 * A player's name, tidied as a match would show it. One that a match would refuse throws `bad_name`, `rude_name` or,
 * if it looks like one of the names `taken`, `duplicate_name`.
 * @type {Lexicon['checkName']}
 */
export const checkName = (...given) => Lexicon.italian().checkName(...given);

/**
 * The credits and licences of the data, as plain text. An app that uses the dictionaries must show them.
 * @type {Lexicon['attribution']}
 */
export const attribution = () => Lexicon.italian().attribution();

/**
 * The number of syllables, by Italian school grammar.
 * @param {string} word
 * @returns {number}
 */
export function syllables(word) {
  return ask('syllables', { text: text(word, 'word') });
}

/**
 * The 54 cards of the box, from which to make another `deck`.
 * @returns {Card[]}
 */
export function standardDeck() {
  return ask('rules').deck;
}

/**
 * What the cards ask for, in words for a player.
 * @param {Table} cards
 * @param {Language} [language]
 * @returns {string}
 */
export function describe(cards, language = 'it') {
  return ask('describe', { cards: table(cards), language });
}

/**
 * A sentence for a player: why a word was refused, a hint, or why a game ended.
 * @param {Mistake | Hint | Outcome} subject
 * @param {Language} [language]
 * @returns {string}
 */
export function explain(subject, language = 'it') {
  return ask('explain', { subject, language });
}

/**
 * An event as a sentence. It is plain text, with the names as they were given.
 * @param {GameEvent | MatchEvent} event
 * @param {NarrateOptions} [options]
 * @returns {string}
 */
export function narrate(event, options = {}) {
  return ask('narrate', { ...known(options, ['language', 'names', 'listener']), event });
}

/**
 * The name to show a player for a card or a bot's level.
 * @param {CardName | BotName} subject
 * @param {Language} [language]
 * @returns {string}
 */
export function displayName(subject, language = 'it') {
  return ask('display_name', { subject, language });
}
