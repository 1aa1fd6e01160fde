// Why a word was refused, and what may have been meant.

/** @import { Mistake } from '../batamo/types.js' */

import { check } from '../batamo/manual.js';
import { announce, button, element } from './dom.js';

const SUGGESTIONS = 3;

/**
 * What is left of a word when accents, capitals and doubled letters are set aside.
 * @param {string} word
 */
function skeleton(word) {
  return word
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^a-z]/g, '')
    .replace(/(.)\1/g, '$1');
}

/** @param {string} word */
function isEveryday(word) {
  const verdict = check(word);
  return verdict.valid && verdict.vocabulary === 'basic';
}

/**
 * Somebody who spells a real word has seldom meant another (Milano, Mirano). The exceptions are a double letter (pala,
 * palla), and an unusual word outside the theme, beside an everyday one inside it (elevante, elefante).
 * @param {Mistake} mistake
 * @param {string} text
 * @param {string} suggestion
 */
function isWorthOffering({ reason }, text, suggestion) {
  if (reason === 'unknown_word') return true;
  const lastWord =
    text
      .trim()
      .split(/[\s'’]+/)
      .at(-1) ?? '';
  if (skeleton(suggestion) === skeleton(lastWord)) return true;
  return reason === 'wrong_theme' && !isEveryday(text) && isEveryday(suggestion);
}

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
  const meant =
    text === null ? [] : suggestions.filter((word) => isWorthOffering(mistake, text, word)).slice(0, SUGGESTIONS);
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
