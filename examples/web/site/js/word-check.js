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
import { announce, element, onSubmit, partOf } from './dom.js';
import { drawGloss, drawTappableWord } from './meaning.js';
import { isKnownAsOtherTheme, showRefusal } from './refusal.js';
import { keepInSight } from './screens.js';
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
 * @param {string} text
 * @param {Question} question
 */
function slipIn(text, { cards, startsWith, lexicon }) {
  const meant = lexicon.meant(text, cards)?.word;
  const advice = meant && lexicon.spellingAdvice(text, cards, { starts_with: startsWith });
  return meant && advice ? { meant, advice } : undefined;
}

/**
 * Whether a refusal may be the dictionary's fault. About a well-known word it is sure.
 * @param {Verdict & { valid: false }} verdict
 * @param {Question} question
 */
function isDoubtful(verdict, question) {
  const asAnyWord = question.lexicon.check(verdict.input);
  const isWellKnown = asAnyWord.valid && (asAnyWord.vocabulary === 'basic' || asAnyWord.vocabulary === 'common');
  if (isWellKnown || isKnownAsOtherTheme(verdict)) return false;
  return askGame(question, (game) => game.isDisputable(verdict.input));
}

export class WordCheck {
  #form;
  #field;
  #output;
  #readQuestion;
  #cards;
  /** @type {string | undefined} The word on show, if it is good. */
  acceptedWord;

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
    this.acceptedWord = undefined;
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
    this.acceptedWord = verdict.word;
    if (verdict.valid) this.#showAccepted(verdict);
    else this.#showRefused(verdict);
    this.#keepInSight();
  }

  /** @param {Verdict & { valid: true }} verdict */
  #showAccepted({ word, input }) {
    const question = this.#readQuestion();
    const { cards } = question;
    const opening = cards.length > 0 ? 'Sì, vale:' : 'Sì, è una parola:';
    const advice = slipIn(input, question)?.advice ?? '';
    const line = element('p', 'accepted', `${opening} `, drawTappableWord(word, cards), ...drawGloss(word, cards));
    this.#output.replaceChildren(line, ...(advice ? [element('p', 'notice', advice)] : []));
    announce(`${opening} ${word}. ${advice}`);
  }

  /** @param {Verdict & { valid: false }} verdict */
  #showRefused(verdict) {
    const question = this.#readQuestion();
    const { cards, startsWith, lexicon } = question;
    const slip = slipIn(verdict.input, question);
    showRefusal({
      mistake: verdict,
      reason: verdict.message,
      text: verdict.reason === 'vulgar' ? null : verdict.input,
      suggestions: lexicon.suggest(verdict.input, cards, { starts_with: startsWith }).map(({ word }) => word),
      slip,
      field: this.#field,
      output: this.#output,
      retry: () => this.#settleTyped(),
    });
    if (!slip && isDoubtful(verdict, question)) {
      this.#output.append(element('small', '', 'Il dizionario non sa tutto: se siete tutti d’accordo, vale lo stesso.'));
    }
  }
}
