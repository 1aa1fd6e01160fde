/** @import { WordList } from './lists.js' */
/** @import { ThemeName, ThemeOptions } from './types.js' */

import { json, known } from './arguments.js';
import { ask, call } from './engine.js';
import { builders, lexicons } from './handles.js';
import { Lexicon } from './lexicon.js';
import { listOf } from './list-argument.js';

/** Builds a whole lexicon from word lists. To change a few words, `Lexicon.withWords` is much quicker. */
export class LexiconBuilder {
  constructor() {
    builders.link(this, ask('builder.new').builder);
  }

  /**
   * Adds words to a theme or, without one, to the ordinary words.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  add(words, theme) {
    ask('builder.add', { builder: builders.of(this), words: listOf(words), theme });
    return this;
  }

  /**
   * Defines a theme, or adds words to the one of that name.
   * @param {string} name
   * @param {WordList | Iterable<string>} words
   * @param {ThemeOptions} [options]
   */
  addTheme(name, words, options = {}) {
    const definition = { ...known(options, ['singular', 'proper_nouns']), name };
    ask('builder.add_theme', { ...definition, builder: builders.of(this), words: listOf(words) });
    return this;
  }

  /**
   * Removes words from those added so far: in a theme or, without one, everywhere.
   * @param {WordList | Iterable<string>} words
   * @param {ThemeName | null} [theme]
   */
  remove(words, theme) {
    ask('builder.remove', { builder: builders.of(this), words: listOf(words), theme });
    return this;
  }

  /**
   * Adds a paragraph to the lexicon's attribution.
   * @param {string} paragraph
   */
  credit(paragraph) {
    ask('builder.credit', { builder: builders.of(this), text: paragraph });
    return this;
  }

  /**
   * The lexicon of the words so far.
   * @returns {Lexicon}
   */
  build() {
    const { lexicon } = ask('builder.build', { builder: builders.of(this) });
    return lexicons.link(Object.create(Lexicon.prototype), lexicon);
  }

  /**
   * Its index file, for `Lexicon.fromBytes`, the command and the other languages.
   * @returns {Uint8Array}
   */
  toBytes() {
    return call((engine) => engine.index_bytes(json({ builder: builders.of(this) })));
  }

  /** Gives its memory back now, without waiting for the garbage collector. It cannot be used afterwards. */
  free() {
    builders.free(this);
  }
}
