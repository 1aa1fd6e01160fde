/** @import { ErrorCode } from './types.js' */

/** Everything that this package throws. */
export class BatamoError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {string} [italianMessage]
   */
  constructor(code, message, italianMessage) {
    super(message);
    this.name = 'BatamoError';
    /**
     * The cause. It is stable, unlike the English `message`.
     * @readonly
     */
    this.code = code;
    /**
     * The reason for the player, when a game refuses an action.
     * @readonly
     */
    this.italianMessage = italianMessage;
  }
}
