/** @import { WordList } from './lists.js' */
/** @import { ThemeName } from './types.js' */

import { text, themeName } from './arguments.js';
import { call } from './engine.js';
import { builders } from './handles.js';
import { Lexicon } from './lexicon.js';
import { withList } from './list-argument.js';

/** Builds a whole lexicon from word lists. To change a few words, `Lexicon.withWords` is much quicker. */
export class LexiconBuilder {
  constructor() {
    builders.link(this, ({ BuilderHandle }) => BuilderHandle.empty());
  }

  /**
   * Adds words to a theme or, without one, to the ordinary words.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  add(words, theme) {
    withList(words, (list) => builders.of(this).add(list, themeName(theme)));
    return this;
  }

  /**
   * Removes words from those added so far: in a theme or, without one, everywhere.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  remove(words, theme) {
    withList(words, (list) => builders.of(this).remove(list, themeName(theme)));
    return this;
  }

  /**
   * Adds a paragraph to the lexicon's attribution.
   * @param {string} paragraph
   */
  credit(paragraph) {
    call(() => builders.of(this).credit(text(paragraph, 'paragraph')));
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
    return call(() => builders.of(this).to_bytes());
  }

  /** Gives its memory back now, without waiting for the garbage collector. It cannot be used afterwards. */
  free() {
    builders.free(this);
  }
}
