/** @import { WordList } from './lists.js' */
/** @import { Answer, AnswersOptions, CheckOptions, SolveOptions, SuggestOptions } from './types.js' */
/** @import { Table, ThemeName, Verdict, Word } from './types.js' */
/** @import * as wasm from './wasm/batamo.js' */

import { bytes, items, json, known, said, themeName } from './arguments.js';
import { ask, call } from './engine.js';
import { BatamoError } from './error.js';
import { lexicons } from './handles.js';
import { withList } from './list-argument.js';

/** A batch crosses in pieces, because the engine's memory never shrinks. */
const BATCH = 4096;

const SOLVE_KEYS = /** @type {const} */ (['all', 'order', 'vocabulary', 'excluding']);
const SUGGEST_KEYS = /** @type {const} */ (['all', 'proper_nouns']);

/** @type {Lexicon | undefined} */
let italian;

/**
 * @param {(engine: typeof wasm) => wasm.LexiconHandle} open
 * @returns {Lexicon}
 */
function wrap(open) {
  return lexicons.link(Object.create(Lexicon.prototype), open);
}

/** The dictionaries, and every question that can be put to them. A lexicon never changes. */
export class Lexicon {
  /** @private */
  constructor() {
    throw new BatamoError('invalid_argument', 'use Lexicon.italian(), Lexicon.fromBytes() or a LexiconBuilder');
  }

  /** The bundled Italian dictionaries. An app that uses them must show their `attribution()`. */
  static italian() {
    return (italian ??= wrap(({ LexiconHandle }) => LexiconHandle.italian()));
  }

  /**
   * Opens an index file. Its checksum catches damage but not forgery, so it must come from a source that you trust.
   * @param {Uint8Array | ArrayBuffer} index
   */
  static fromBytes(index) {
    return wrap(({ LexiconHandle }) => LexiconHandle.from_bytes(bytes(index)));
  }

  /**
   * A new lexicon with these words too, in a theme or, without one, as ordinary words.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  withWords(words, theme) {
    return withList(words, (list) => wrap(() => lexicons.of(this).with_words(list, themeName(theme))));
  }

  /**
   * A new lexicon without these words, in a theme or, without one, anywhere. A word's inflections go with it.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  withoutWords(words, theme) {
    return withList(words, (list) => wrap(() => lexicons.of(this).without_words(list, themeName(theme))));
  }

  /**
   * Says whether the text wins, and gives the dictionary's spelling or the reason. Without cards, any word wins.
   * @param {string} text
   * @param {Table} [cards]
   * @param {CheckOptions} [options]
   */
  check(text, cards, options) {
    return /** @type {Verdict} */ (this.checkBatch([text], cards, options)[0]);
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
    const query = json({ ...known(options, [...SUGGEST_KEYS, 'vulgar_words', 'language']), cards });
    /** @type {Verdict[]} */
    const verdicts = [];
    do {
      const piece = inputs.slice(verdicts.length, verdicts.length + BATCH).map(said);
      for (const verdict of ask(() => lexicons.of(this).check_batch(piece, query))) {
        verdicts.push({ ...verdict, input: inputs[verdicts.length] });
      }
    } while (verdicts.length < inputs.length);
    return verdicts;
  }

  /**
   * The fastest common word that wins, or a rarer one if there is no other, or null.
   * @param {Table} cards
   * @param {SolveOptions} [options]
   */
  solve(cards, options = {}) {
    return this.answers(cards, { ...known(options, SOLVE_KEYS), limit: 1 })[0] ?? null;
  }

  /**
   * The words that win, the best first. Easy cards have many thousands, so give a `limit`.
   * @param {Table} cards
   * @param {AnswersOptions} [options]
   * @returns {Answer[]}
   */
  answers(cards, options = {}) {
    const { limit, ...rest } = known(options, [...SOLVE_KEYS, 'limit']);
    return ask(() => lexicons.of(this).answers(json({ ...rest, cards, limit: limit === Infinity ? null : limit })));
  }

  /**
   * How many answers there are, in all vocabularies.
   * @param {Table} cards
   * @param {{ all?: boolean }} [options]
   */
  count(cards, options = {}) {
    return call(() => lexicons.of(this).count(json({ ...known(options, ['all']), cards })));
  }

  /**
   * Up to five words that the text may have been meant for and that win, the likeliest first.
   * @param {string} text
   * @param {Table} [cards]
   * @param {SuggestOptions} [options]
   * @returns {Word[]}
   */
  suggest(text, cards = '', options = {}) {
    return ask(() => lexicons.of(this).suggest(said(text), json({ ...known(options, SUGGEST_KEYS), cards })));
  }

  /**
   * The word that a misspelling clearly stands for, if that word wins; else null.
   * @param {string} text
   * @param {Table} [cards]
   * @param {SuggestOptions} [options]
   * @returns {Word | null}
   */
  correction(text, cards = '', options = {}) {
    return ask(() => lexicons.of(this).correction(said(text), json({ ...known(options, SUGGEST_KEYS), cards })));
  }

  /**
   * The dictionary forms that the text inflects; none if it is not a word.
   * @param {string} text
   */
  lemmas(text) {
    return call(() => lexicons.of(this).lemmas(said(text)));
  }

  /** The credits and licences of the data, as plain text for a front end to show. */
  attribution() {
    return call(() => lexicons.of(this).attribution());
  }

  /** A short text that changes when the words do, own words included. */
  fingerprint() {
    return call(() => lexicons.of(this).fingerprint());
  }

  /** Gives its memory back now, without waiting for the garbage collector. Its games, and the bundled one, live on. */
  free() {
    if (this !== italian) lexicons.free(this);
  }
}
