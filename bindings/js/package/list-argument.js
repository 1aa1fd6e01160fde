/** @import { ListHandle } from './wasm/batamo.js' */

import { call } from './engine.js';
import { lists } from './handles.js';
import { WordList } from './lists.js';

/**
 * Lends the words to the engine as a list.
 * @template T
 * @param {WordList | Iterable<string>} words
 * @param {(list: ListHandle) => T} work
 */
export function withList(words, work) {
  const list = words instanceof WordList ? words : new WordList(words);
  try {
    return call(() => work(lists.of(list)));
  } finally {
    if (list !== words) list.free();
  }
}
