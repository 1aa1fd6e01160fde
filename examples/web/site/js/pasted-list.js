// Has the library read a pasted list and review its words, and says in Italian what it left out.

/** @import { SkippedRow } from '../batamo/types.js' */

/**
 * @typedef {object} ReadWord
 * @property {string} word
 * @property {string} [doubt] Why it may not belong in the list.
 * @property {boolean} [isHeading] The reader left it out, and may be wrong: "nome" opens a list on grammar too.
 */

import { BatamoError, Lexicon, WordList } from '../batamo/manual.js';
import { counted } from './dom.js';
import { isRudeEntry } from './theme-rules.js';

const SKIPPED_ROWS_SHOWN = 5;
const ONE_WORD = /^\p{Script=Latin}{2,}$/u;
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

/**
 * @param {SkippedRow} row
 * @returns {boolean} Whether it was taken for a heading, and could be a word of the theme.
 */
function isWordlike({ cause, text }) {
  return cause === 'heading' && ONE_WORD.test(text) && !isRudeEntry(text);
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
    const { words: read, skipped: leftOut, notes } = list;
    list.free();
    const words = review([...new Set(read)]);
    const headings = new Set(leftOut.filter(isWordlike).map(({ text: row }) => row));
    for (const word of read) headings.delete(word);
    const offered = [...headings].map((word) => ({ word, doubt: 'sembra un titolo: toccala se vale', isHeading: true }));
    const skipped = leftOut.filter((row) => !isWordlike(row));
    const remarks = skipped
      .slice(0, SKIPPED_ROWS_SHOWN)
      .map(({ line, text: row, message }) => `Alla riga ${line} salto «${row}», ${message}.`);
    const unshown = skipped.length - remarks.length;
    if (unshown > 0) remarks.push(`Salto qualcosa ancora ${counted(unshown, 'volta', 'volte')}.`);
    if (words.length < new Set(read).size) remarks.push('Le parolacce restano fuori.');
    return { words: [...offered, ...words], remarks: [...remarks, ...notes.map(({ message }) => message)] };
  } catch (error) {
    if (!(error instanceof BatamoError)) throw error;
    return { words: [], remarks: [error.explain('it')] };
  }
}
