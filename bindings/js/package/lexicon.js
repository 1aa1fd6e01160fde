/** @import { Answer, AnswersOptions, Card, Cards, CheckOptions, CountOptions, Hearing } from './types.js' */
/** @import { ReviewOptions, ReviewedWord } from './types.js' */
/** @import { Sense, SolveOptions, SuggestOptions, Table, ThemeName, ThemeOptions, Verdict, Word } from './types.js' */

import { bytes, items, json, known, said, table, transcripts } from './arguments.js';
import { ask, call } from './engine.js';
import { BatamoError } from './error.js';
import { BUNDLED, lexicons } from './handles.js';
import { listOf } from './list-argument.js';
import { WordList } from './lists.js';
import { CHECK_KEYS, COUNT_KEYS, SOLVE_KEYS, SUGGEST_KEYS } from './option-keys.js';

/** A batch crosses in pieces, because the engine's memory never shrinks. */
const BATCH = 4096;
const THEMES_OF_THE_BOX = 4;

/** @type {Lexicon | undefined} */
let italian;

/**
 * @param {number | typeof BUNDLED} handle
 * @returns {Lexicon}
 */
function wrap(handle) {
  return lexicons.link(Object.create(Lexicon.prototype), handle);
}

/**
 * @param {Lexicon} lexicon
 * @param {string} method
 * @param {object} [params]
 */
function askLexicon(lexicon, method, params) {
  return ask(method, { ...params, lexicon: lexicons.of(lexicon) });
}

/** The dictionaries, and every question that can be put to them. A lexicon never changes. */
export class Lexicon {
  /** @private */
  constructor() {
    throw new BatamoError('invalid_argument', 'use Lexicon.italian(), Lexicon.fromBytes() or a LexiconBuilder');
  }

  /** The bundled Italian dictionaries. An app that uses them must show their `attribution()`. */
  static italian() {
    return (italian ??= call(() => wrap(BUNDLED)));
  }

  /**
   * Opens an index file. Its checksum catches damage but not forgery, so it must come from a source that you trust.
   * @param {Uint8Array | ArrayBuffer} index
   */
  static fromBytes(index) {
    return wrap(ask('lexicon.open', {}, bytes(index)).lexicon);
  }

  /**
   * A new lexicon with these words too, in one of its themes or, without one, as ordinary words.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  withWords(words, theme) {
    return wrap(askLexicon(this, 'lexicon.with_words', { words: listOf(words), theme }).lexicon);
  }

  /**
   * A new lexicon without these words, in a theme or, without one, anywhere. A word's inflections go with it.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  withoutWords(words, theme) {
    return wrap(askLexicon(this, 'lexicon.without_words', { words: listOf(words), theme }).lexicon);
  }

  /**
   * A new lexicon with a theme of your own, or with more words in the theme of that name. The name is then a card.
   * @param {string} name
   * @param {WordList | Iterable<string>} words A word that the lexicon knows brings its inflections.
   * @param {ThemeOptions} [options]
   */
  withTheme(name, words, options = {}) {
    const params = { ...known(options, ['singular', 'proper_nouns']), name, words: listOf(words) };
    return wrap(askLexicon(this, 'lexicon.with_theme', params).lexicon);
  }

  /**
   * Says of each word of a list whether the theme has it, whether it is a word at all, and what it may misspell.
   * Ask before the list is added, and show the result to its author.
   * @param {WordList | Iterable<string>} words
   * @param {ReviewOptions} [options]
   */
  review(words, options = {}) {
    const texts = words instanceof WordList ? words.words : items(words, 'words').map(said);
    const { theme, language = 'en' } = known(options, ['theme', 'language']);
    /** @type {ReviewedWord[]} */
    const review = [];
    do {
      const piece = texts.slice(review.length, review.length + BATCH);
      review.push(...askLexicon(this, 'list.review', { words: piece, theme, language }));
    } while (review.length < texts.length);
    return review;
  }

  /**
   * The verdicts of those words that win. After a removal it tells what stays: "pero" still wins, as "però".
   * @param {WordList | Iterable<string>} words
   * @param {Table} [cards]
   * @returns {(Verdict & { valid: true })[]}
   */
  leftovers(words, cards = '') {
    return askLexicon(this, 'leftovers', { words: listOf(words), cards: table(cards) });
  }

  /**
   * The cards of its themes beyond the box's four: `'frutta'`, or `'theme:strumenti'` for one of your own.
   * @returns {Card[]}
   */
  namedThemes() {
    /** @type {{ card: Card }[]} */
    const themes = askLexicon(this, 'themes');
    return themes.slice(THEMES_OF_THE_BOX).map(({ card }) => card);
  }

  /**
   * Cards as a person would type them, in the form that events and views give.
   * @param {Cards} typed
   * @returns {Card[]}
   */
  cards(typed) {
    return askLexicon(this, 'cards', { cards: table(typed) });
  }

  /**
   * Says whether the text wins, and gives the dictionary's spelling or the reason. Without cards, any word wins.
   * @param {string} text
   * @param {Table} [cards]
   * @param {CheckOptions} [options]
   * @returns {Verdict}
   */
  check(text, cards = '', options) {
    const params = { cards: table(cards), lexicon: lexicons.of(this) ?? undefined };
    if (options !== undefined) Object.assign(params, known(options, CHECK_KEYS));
    const verdict = call((engine) => engine.check(said(text), json(params)));
    verdict.input = text;
    return verdict;
  }

  /**
   * Checks many words. The verdicts are in their order.
   * @param {Iterable<string>} texts
   * @param {Table} [cards]
   * @param {CheckOptions} [options]
   * @returns {Verdict[]}
   */
  checkBatch(texts, cards = '', options = {}) {
    const inputs = items(texts, 'texts');
    const params = { ...known(options, CHECK_KEYS), cards: table(cards) };
    /** @type {Verdict[]} */
    const verdicts = [];
    do {
      const piece = inputs.slice(verdicts.length, verdicts.length + BATCH).map(said);
      for (const verdict of askLexicon(this, 'check_batch', { ...params, texts: piece })) {
        verdict.input = inputs[verdicts.length];
        verdicts.push(verdict);
      }
    } while (verdicts.length < inputs.length);
    return verdicts;
  }

  /**
   * Finds the answer that was meant in an utterance or a chat message, and checks it. Chatter is no claim.
   * @param {string | Iterable<string>} heard The text, or a recogniser's alternatives with the likeliest first.
   * @param {Table} [cards]
   * @param {CheckOptions} [options]
   * @returns {Hearing}
   */
  hear(heard, cards = '', options = {}) {
    const params = { ...known(options, CHECK_KEYS), cards: table(cards), transcripts: transcripts(heard, 'heard') };
    return askLexicon(this, 'hear', params);
  }

  /**
   * The fastest common word that wins, or a rarer one if there is no other, or null.
   * @param {Table} cards
   * @param {SolveOptions} [options]
   * @returns {Answer | null}
   */
  solve(cards, options = {}) {
    return askLexicon(this, 'solve', { ...known(options, SOLVE_KEYS), cards: table(cards) });
  }

  /**
   * The words that win, the best first. Easy cards have many thousands, so give a `limit`.
   * @param {Table} cards
   * @param {AnswersOptions} [options]
   * @returns {Answer[]}
   */
  answers(cards, options = {}) {
    const { limit, ...rest } = known(options, [...SOLVE_KEYS, 'limit']);
    return askLexicon(this, 'answers', { ...rest, cards: table(cards), limit: limit === Infinity ? null : limit });
  }

  /**
   * How many answers there are: in all vocabularies, unless `within` names one.
   * @param {Table} cards
   * @param {CountOptions} [options]
   * @returns {number}
   */
  count(cards, options = {}) {
    return askLexicon(this, 'count', { ...known(options, COUNT_KEYS), cards: table(cards) });
  }

  /**
   * Up to five words that the text may have been meant for and that win, the likeliest first.
   * @param {string} text
   * @param {Table} [cards]
   * @param {SuggestOptions} [options]
   * @returns {Word[]}
   */
  suggest(text, cards = '', options = {}) {
    return askLexicon(this, 'suggest', { ...known(options, SUGGEST_KEYS), text: said(text), cards: table(cards) });
  }

  /**
   * The word that a misspelling clearly stands for, if that word wins; else null.
   * @param {string} text
   * @param {Table} [cards]
   * @param {SuggestOptions} [options]
   * @returns {Word | null}
   */
  correction(text, cards = '', options = {}) {
    return askLexicon(this, 'correction', { ...known(options, SUGGEST_KEYS), text: said(text), cards: table(cards) });
  }

  /**
   * The well-known word that a text clearly misspells, even a valid text, whatever the letters; else null.
   * @param {string} text
   * @param {Table} [cards]
   * @param {SuggestOptions} [options]
   * @returns {Word | null}
   */
  meant(text, cards = '', options = {}) {
    return askLexicon(this, 'meant', { ...known(options, SUGGEST_KEYS), text: said(text), cards: table(cards) });
  }

  /**
   * A sentence that says how the word that was `meant` is spelled and, if so, that it lacks the letters; else null.
   * @param {string} text
   * @param {Table} [cards]
   * @param {CheckOptions} [options]
   * @returns {string | null}
   */
  spellingAdvice(text, cards = '', options = {}) {
    const params = { ...known(options, CHECK_KEYS), text: said(text), cards: table(cards) };
    return askLexicon(this, 'spelling_advice', params);
  }

  /**
   * What the word is: its sense in each dictionary that has it; none if it is not a word.
   * @param {string} text
   * @returns {Sense[]}
   */
  lookup(text) {
    return askLexicon(this, 'lookup', { text: said(text) });
  }

  /**
   * The dictionary forms that the text inflects; none if it is not a word.
   * @param {string} text
   * @returns {string[]}
   */
  lemmas(text) {
    return askLexicon(this, 'lemmas', { text: said(text) });
  }

  /**
   * A player's name, tidied as a match would show it. One that a match would refuse throws `bad_name`, `rude_name`
   * or `duplicate_name`.
   * @param {string} name
   * @param {readonly string[]} [taken] The other players' names, which it must not look like.
   * @returns {string}
   */
  checkName(name, taken) {
    // `names.map(checkName)` passes an index.
    return askLexicon(this, 'check_name', { name, taken: typeof taken === 'number' ? undefined : taken });
  }

  /**
   * The credits and licences of the data, as plain text for a front end to show.
   * @returns {string}
   */
  attribution() {
    return askLexicon(this, 'credits').attribution;
  }

  /**
   * A short text that changes when the words do, own words included. A save records it.
   * @returns {string}
   */
  fingerprint() {
    return askLexicon(this, 'fingerprint');
  }

  /** Gives its memory back now, without waiting for the garbage collector. Its games, and the bundled one, live on. */
  free() {
    lexicons.free(this);
  }
}
