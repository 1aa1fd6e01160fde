/** @import { WordList } from './lists.js' */
/** @import { ThemeName } from './types.js' */

import { text, themeName } from './arguments.js';
import { call } from './engine.js';
import { Lexicon } from './lexicon.js';
import { listHandle } from './lists.js';

/** Builds a whole lexicon from word lists. To change a few words, `Lexicon.withWords` is much quicker. */
export class LexiconBuilder {
  #handle = call(({ BuilderHandle }) => BuilderHandle.empty());

  /**
   * Adds words to a theme or, without one, to the ordinary words.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  add(words, theme) {
    call(() => this.#handle.add(listHandle(words), themeName(theme)));
    return this;
  }

  /**
   * Removes words from those added so far: in a theme or, without one, everywhere.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  remove(words, theme) {
    call(() => this.#handle.remove(listHandle(words), themeName(theme)));
    return this;
  }

  /**
   * Adds a paragraph to the lexicon's attribution.
   * @param {string} paragraph
   */
  credit(paragraph) {
    call(() => this.#handle.credit(text(paragraph, 'paragraph')));
    return this;
  }

  /** The lexicon of the words so far. */
  build() {
    return Lexicon.fromBytes(this.toBytes());
  }

  /**
   * Its index file, for `Lexicon.fromBytes`, the command and the other languages.
   * @returns {Uint8Array}
   */
  toBytes() {
    return call(() => this.#handle.to_bytes());
  }
}
