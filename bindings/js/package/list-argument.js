import { items, said } from './arguments.js';
import { lists } from './handles.js';
import { WordList } from './lists.js';

/**
 * Words as the engine takes them: a list's handle, or an array.
 * @param {WordList | Iterable<string>} words
 */
export function listOf(words) {
  return words instanceof WordList ? lists.of(words) : items(words, 'words').map(said);
}
