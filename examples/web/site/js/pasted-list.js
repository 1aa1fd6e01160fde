// Has the library read a pasted list and review its words, and says in Italian what it left out.

/**
 * @typedef {object} ReadWord
 * @property {string} word
 * @property {string} [doubt] Why it may not belong in the list.
 */

import { BatamoError, Lexicon, WordList } from '../batamo/manual.js';
import { counted } from './dom.js';
import { isRudeEntry } from './theme-rules.js';

const SKIPPED_ROWS_SHOWN = 5;
/** Some ten thousand words. The field has no `maxlength`, which would cut a longer list without a word. */
const MOST_CHARACTERS = 100_000;

/** @type {Map<string, ReadWord | null>} The list is read at every key, and a review is slow. Null is for a rude word. */
const reviews = new Map();

/** @param {string} text */
function readList(text) {
  try {
    return WordList.fromText(text, { language: 'it' });
  } catch (error) {
    if (!(error instanceof BatamoError) || error.code !== 'ambiguous_column') throw error;
    // Nobody can be asked for a column here: every cell is shown, and those that are no words can be struck out.
    return WordList.fromText(text, { column: '*', language: 'it' });
  }
}

/** @param {string[]} words */
function review(words) {
  const unseen = words.filter((word) => !reviews.has(word));
  Lexicon.italian()
    .review(unseen, { language: 'it' })
    .forEach(({ status, meant, message }, at) => {
      const word = unseen[at] ?? '';
      const isDoubtful = meant !== null || status === 'name' || status === 'unknown';
      reviews.set(word, isRudeEntry(word) ? null : { word, doubt: isDoubtful ? message : undefined });
    });
  return words.flatMap((word) => reviews.get(word) ?? []);
}

/**
 * @param {string} text
 * @returns {{ words: ReadWord[], remarks: string[] }}
 */
export function readPastedList(text) {
  if (text.trim() === '') return { words: [], remarks: [] };
  if (text.length > MOST_CHARACTERS) {
    return { words: [], remarks: [`L’elenco è troppo lungo: può avere al massimo ${counted(MOST_CHARACTERS, 'carattere', 'caratteri')}.`] };
  }
  try {
    const list = readList(text);
    const { words: read, skipped, notes } = list;
    list.free();
    const words = review([...new Set(read)]);
    const remarks = skipped
      .slice(0, SKIPPED_ROWS_SHOWN)
      .map(({ line, text: row, message }) => `Salto la riga ${line}, «${row}», ${message}.`);
    const unshown = skipped.length - remarks.length;
    if (unshown > 0) remarks.push(`E ancora ${counted(unshown, 'riga saltata', 'righe saltate')}.`);
    if (words.length < new Set(read).size) remarks.push('Le parolacce restano fuori.');
    return { words, remarks: [...remarks, ...notes.map(({ message }) => message)] };
  } catch (error) {
    if (!(error instanceof BatamoError)) throw error;
    return { words: [], remarks: [error.explain('it')] };
  }
}
