// Why a word was refused, and what may have been meant.

/** @import { Mistake } from '../batamo/types.js' */

/** @typedef {{ meant: string, advice: string }} Slip The word that a text clearly misspells, and a sentence on it. */

import { announce, button, element } from './dom.js';

const SUGGESTIONS = 3;

/** @param {Mistake} mistake */
export const isKnownAsOtherTheme = (mistake) => mistake.reason === 'wrong_theme' && Boolean(mistake.known_as?.length);

/**
 * @param {object} refusal
 * @param {Mistake} refusal.mistake
 * @param {string} refusal.reason The mistake, in words.
 * @param {string | null} refusal.text What was said: null if it is rude.
 * @param {readonly string[]} refusal.suggestions Words that would win.
 * @param {Slip} [refusal.slip]
 * @param {HTMLInputElement} refusal.field Where words are typed.
 * @param {HTMLElement} refusal.output
 * @param {() => void} refusal.retry Called once a suggestion has been put in the field.
 */
export function showRefusal({ mistake, reason, text, suggestions, slip, field, output, retry }) {
  // After "Qui serve un animale, non un colore", or a word's spelling, any other guess would only confuse.
  const guesses = text === null || isKnownAsOtherTheme(mistake) ? [] : suggestions.slice(0, SUGGESTIONS);
  const offered = slip ? suggestions.filter((word) => word === slip.meant) : guesses;
  const told = slip ? `${reason} ${slip.advice}` : reason;
  output.replaceChildren(element('p', 'refused', told));
  announce(told);

  if (offered.length > 0) {
    const choices = offered.map((word) =>
      button('button small', word, () => {
        field.value = word;
        retry();
      }),
    );
    output.append(element('p', 'suggestions', 'Forse intendevi: ', ...choices));
    announce(`Forse intendevi: ${offered.join(', ')}?`);
  }

  if (text === null) field.value = '';
  // A slip is there to be mended; any other word is typed over.
  else if (mistake.reason !== 'unknown_word' && offered.length === 0 && document.activeElement === field) field.select();
}
