// Has the library read a pasted list of words, and words what it left out.

/**
 * @typedef {object} ReadWord
 * @property {string} word
 * @property {string} [doubt] Why it may not belong in the list.
 */

import { BatamoError, WordList } from '../batamo/manual.js';
import { counted } from './dom.js';
import { isRudeEntry } from './theme-rules.js';

const SKIPPED_ROWS_SHOWN = 5;

/**
 * @param {string} text
 * @returns {{ words: ReadWord[], remarks: string[] }}
 */
export function readPastedList(text) {
  if (text.trim() === '') return { words: [], remarks: [] };
  try {
    // Whatever is pasted is words, so a line with commas is not a table with a column to choose.
    const list = WordList.fromText(text, { column: '*', language: 'it' });
    const { words: read, skipped, notes } = list;
    list.free();
    const words = [...new Set(read)].filter((word) => !isRudeEntry(word)).map((word) => ({ word }));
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
