/** @import { ErrorCode, Language } from './types.js' */

/** Everything that this package throws. */
export class BatamoError extends Error {
  #italian;

  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {string} [italian]
   */
  constructor(code, message, italian = message) {
    super(message);
    this.name = 'BatamoError';
    /**
     * The cause. It is stable, unlike the English `message`.
     * @readonly
     */
    this.code = code;
    this.#italian = italian;
  }

  /**
   * For the player, why a game refused an action. Other errors are for the programmer, and have only English.
   * @param {Language} [language]
   */
  explain(language = 'it') {
    return language === 'it' ? this.#italian : this.message;
  }
}
