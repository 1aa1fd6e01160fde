// "Questa parola vale?": settles a word, typed or spoken, for people who play aloud.

/** @import { Lexicon } from '../batamo/manual.js' */
/** @import { Card, Verdict } from '../batamo/types.js' */

/**
 * @typedef {object} Question
 * @property {Card[]} cards
 * @property {boolean} startsWith
 * @property {Lexicon} lexicon
 * @property {string} [battle] What to do first, if the cards are a battle.
 */

import { Game } from '../batamo/manual.js';
import { drawWord } from './cards.js';
import { announce, element, onSubmit, partOf } from './dom.js';
import { isKnownAsOtherTheme, showRefusal } from './refusal.js';
import { keepInSight } from './screens.js';
import { isLetter } from './themes.js';
import { Microphone } from './voice.js';

/**
 * Deals the cards as a race, for what only a game knows.
 * @template Answer
 * @param {Question} question Not a battle.
 * @param {(game: Game) => Answer} ask
 * @returns {Answer | undefined} Nothing until there are cards for two players.
 */
export function askGame({ cards, startsWith, lexicon }, ask) {
  if (cards.length < 2) return undefined;
  const game = new Game({ hands: cards.map((card) => [card]), rules: { starts_with: startsWith }, lexicon });
  try {
    game.turnCards();
    return ask(game);
  } finally {
    game.free();
  }
}

/**
 * Whether a refusal may be the dictionary's fault. About a well-known word, or a clear slip, it is sure.
 * @param {Verdict & { valid: false }} verdict
 * @param {Question} question
 */
function isDoubtful(verdict, question) {
  const { lexicon, cards } = question;
  const asAnyWord = lexicon.check(verdict.input);
  const isWellKnown = asAnyWord.valid && (asAnyWord.vocabulary === 'basic' || asAnyWord.vocabulary === 'common');
  if (isWellKnown || isKnownAsOtherTheme(verdict) || lexicon.correction(verdict.input, cards)) return false;
  return askGame(question, (game) => game.isDisputable(verdict.input));
}

export class WordCheck {
  #form;
  #field;
  #output;
  #readQuestion;
  #cards;

  /**
   * @param {HTMLFormElement} form It has a field, a `.microphone` and a `.feedback`.
   * @param {() => Question} readQuestion
   * @param {HTMLElement} cards Where they are shown, which is kept in sight with the verdict.
   */
  constructor(form, readQuestion, cards) {
    this.#form = form;
    this.#field = partOf(form, 'input', HTMLInputElement);
    this.#output = partOf(form, '.feedback');
    this.#readQuestion = readQuestion;
    this.#cards = cards;
    // A verdict must not stand beside another word.
    this.#field.addEventListener('input', () => this.clear());
    new Microphone(form, {
      onHeard: (alternatives) => this.#settleSpoken(alternatives),
      onStatus: (message) => this.#showNotice(message),
    });
    onSubmit(form, () => this.#settleTyped());
    visualViewport?.addEventListener('resize', () => document.activeElement === this.#field && this.#keepInSight());
  }

  clear() {
    this.#output.replaceChildren();
  }

  #keepInSight() {
    keepInSight(this.#cards, this.#form, this.#output);
  }

  /** @param {string} message Empty for none. */
  #showNotice(message) {
    if (message === '') return this.clear();
    this.#output.replaceChildren(element('p', 'notice', message));
    announce(message);
    this.#keepInSight();
  }

  #settleTyped() {
    const { cards, startsWith, lexicon, battle } = this.#readQuestion();
    this.#field.focus({ preventScroll: true });
    if (this.#field.value.trim() === '') return;
    if (battle) this.#showNotice(battle);
    else this.#showVerdict(lexicon.check(this.#field.value, cards, { starts_with: startsWith }));
  }

  /** @param {string[]} alternatives */
  #settleSpoken(alternatives) {
    const { cards, startsWith, lexicon, battle } = this.#readQuestion();
    if (battle) return this.#showNotice(battle);
    const hearing = lexicon.hear(alternatives, cards, { starts_with: startsWith });
    if (!hearing.claim) return this.#showNotice('Non ho sentito una risposta: dite una parola sola.');
    this.#field.value = hearing.heard;
    this.#showVerdict({ ...hearing, input: hearing.heard });
  }

  /** @param {Verdict} verdict */
  #showVerdict(verdict) {
    if (verdict.valid) this.#showAccepted(verdict);
    else this.#showRefused(verdict);
    this.#keepInSight();
  }

  /** @param {Verdict & { valid: true }} verdict */
  #showAccepted({ word }) {
    const { cards } = this.#readQuestion();
    const opening = cards.length > 0 ? 'Sì, vale:' : 'Sì, è una parola:';
    this.#output.replaceChildren(element('p', 'accepted', `${opening} `, drawWord(word, cards.filter(isLetter))));
    announce(`${opening} ${word}.`);
  }

  /** @param {Verdict & { valid: false }} verdict */
  #showRefused(verdict) {
    const question = this.#readQuestion();
    const { cards, startsWith, lexicon } = question;
    showRefusal({
      mistake: verdict,
      reason: verdict.message,
      text: verdict.reason === 'vulgar' ? null : verdict.input,
      suggestions: lexicon.suggest(verdict.input, cards, { starts_with: startsWith }).map(({ word }) => word),
      field: this.#field,
      output: this.#output,
      retry: () => this.#settleTyped(),
    });
    if (isDoubtful(verdict, question)) {
      this.#output.append(element('small', '', 'Il dizionario non sa tutto: se siete tutti d’accordo, vale lo stesso.'));
    }
  }
}
