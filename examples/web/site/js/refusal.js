// Why a word was refused, and what may have been meant.

/** @import { Mistake } from '../batamo/types.js' */

import { announce, button, element } from './dom.js';

const SUGGESTIONS = 3;

/** @param {Mistake} mistake */
export const isKnownAsOtherTheme = (mistake) => mistake.reason === 'wrong_theme' && Boolean(mistake.known_as?.length);

/**
 * @param {object} refusal
 * @param {Mistake} refusal.mistake
 * @param {string} refusal.reason The mistake, in words.
 * @param {string | null} refusal.text What was said: null if it is rude.
 * @param {readonly string[]} refusal.suggestions
 * @param {HTMLInputElement} refusal.field Where words are typed.
 * @param {HTMLElement} refusal.output
 * @param {() => void} refusal.retry Called once a suggestion has been put in the field.
 */
export function showRefusal({ mistake, reason, text, suggestions, field, output, retry }) {
  // After "È un colore, non un animale", a guess at what "rosso" stood for would only confuse.
  const meant = text === null || isKnownAsOtherTheme(mistake) ? [] : suggestions.slice(0, SUGGESTIONS);
  output.replaceChildren(element('p', 'refused', reason));
  announce(reason);

  if (meant.length > 0) {
    const choices = meant.map((word) =>
      button('button small', word, () => {
        field.value = word;
        retry();
      }),
    );
    output.append(element('p', 'suggestions', 'Forse intendevi: ', ...choices));
    announce(`Forse intendevi: ${meant.join(', ')}?`);
  }

  if (text === null) field.value = '';
  // A slip is there to be mended; any other word is typed over.
  else if (mistake.reason !== 'unknown_word' && meant.length === 0 && document.activeElement === field) field.select();
}
