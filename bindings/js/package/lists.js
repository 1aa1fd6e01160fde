/** @import { SkippedRow, ThemeName } from './types.js' */
/** @import { ListHandle } from './wasm/batamo.js' */

import { bytes, invalid, items, json, known, said, text, themeName } from './arguments.js';
import { Handles, ask, call } from './engine.js';

/** @type {Handles<ListHandle>} */
const lists = new Handles('a WordList');

/** Words to lay over a lexicon, or to build one from. */
export class WordList {
  /**
   * A list of these words, each as a person would type it.
   * @param {Iterable<string>} words
   */
  constructor(words) {
    lists.link(this, call(({ ListHandle }) => ListHandle.from_words(json(items(words, 'words').map(said)))));
  }

  /**
   * Reads a plain list or a CSV table, finding its encoding, separator, header and word column.
   * @param {Uint8Array | ArrayBuffer} contents
   * @param {{ column?: string | number, theme?: ThemeName }} [options] The `column` is a header, or a number from 1.
   *   The `theme` helps to find it.
   * @returns {WordList}
   */
  static fromBytes(contents, options = {}) {
    const { column, theme } = known(options, ['column', 'theme']);
    if (typeof column === 'number' && !Number.isInteger(column)) throw invalid('column', 'a whole number', column);
    const wanted = column === undefined ? undefined : text(typeof column === 'number' ? `${column}` : column, 'column');
    const handle = call(({ ListHandle }) => ListHandle.from_bytes(bytes(contents), wanted, themeName(theme)));
    return lists.link(Object.create(WordList.prototype), handle);
  }

  /**
   * The words, in the list's order.
   * @returns {string[]}
   */
  get words() {
    return ask(() => lists.of(this).words());
  }

  /**
   * The rows of the file that gave no word. Show them to the user.
   * @returns {SkippedRow[]}
   */
  get skipped() {
    return ask(() => lists.of(this).skipped());
  }
}

/** @param {WordList | Iterable<string>} words */
export function listHandle(words) {
  return lists.of(words instanceof WordList ? words : new WordList(words));
}
