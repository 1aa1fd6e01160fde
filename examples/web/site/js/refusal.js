// Why a word was refused. What was typed is never repeated: it may be a rude word that no dictionary knows.

/** @import { Mistake, Word } from '../batamo/types.js' */

import { announce, button, element } from './dom.js';

const SUGGESTIONS = 3;
/** A slip may be another word: "cavalo" is no animal, and "pala" has one L. */
const MAY_BE_SLIPS = ['unknown_word', 'wrong_theme', 'missing_letters'];

/**
 * @param {object} refusal
 * @param {Mistake} refusal.mistake
 * @param {string} refusal.reason The mistake, in words.
 * @param {HTMLInputElement} refusal.field Where the word was typed.
 * @param {HTMLElement} refusal.output
 * @param {(text: string) => Word[]} refusal.suggest
 * @param {() => void} refusal.retry Called once a suggestion has been put in the field.
 */
export function showRefusal({ mistake, reason, field, output, suggest, retry }) {
  const meant = MAY_BE_SLIPS.includes(mistake.reason) ? suggest(field.value).slice(0, SUGGESTIONS) : [];
  output.replaceChildren(element('p', 'refused', reason));
  announce(reason);

  if (meant.length > 0) {
    const choices = meant.map(({ word }) =>
      button('button small', word, () => {
        field.value = word;
        field.focus();
        retry();
      }),
    );
    output.append(element('p', 'suggestions', 'Forse intendevi: ', ...choices));
    announce(`Forse intendevi: ${meant.map(({ word }) => word).join(', ')}?`);
  }

  output.scrollIntoView({ block: 'nearest' });

  if (mistake.reason === 'vulgar') field.value = '';
  // A slip is there to be mended; any other word is typed over.
  else if (mistake.reason !== 'unknown_word' && meant.length === 0 && document.activeElement === field) field.select();
}
