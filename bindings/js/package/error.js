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
   * The cause, for the user. An error that only a programmer can mend, such as `invalid_argument`, has only English.
   * @param {Language} [language]
   */
  explain(language = 'it') {
    return language === 'it' ? this.#italian : this.message;
  }
}
