// What a person is told when the server refuses something. The game's own refusals are worded by the library.

import { BatamoError } from '../site/batamo/node.js';
import { isEngineFailure, reportFault } from './log.js';

const MESSAGES = {
  bad_message: 'Non capisco questa richiesta. Prova a ricaricare la pagina.',
  bad_settings: 'Una stanza non può avere queste regole.',
  expired: 'La stanza è stata chiusa perché nessuno giocava più.',
  match_started: 'La partita è già cominciata.',
  no_match: 'La partita non è ancora cominciata.',
  no_room: 'Non trovo questa stanza. Controlla il codice.',
  no_seat: 'In questa partita non c’è un posto libero.',
  not_host: 'Può farlo solo chi guida la stanza.',
  quit: 'Hai lasciato la stanza.',
  removed: 'Chi guida la stanza ha liberato il tuo posto.',
  replaced: 'Stai giocando in un’altra finestra.',
  room_full: 'La stanza è piena.',
  rude_theme: 'Nel tema c’è una parola che non va bene per i bambini.',
  server_error: 'Qualcosa è andato storto. Riprova.',
  server_full: 'Ci sono troppe stanze aperte. Riprova più tardi.',
  themes_too_fast: 'Hai cambiato il tema troppe volte. Aspetta un minuto e riprova.',
  too_fast: 'Troppi messaggi tutti insieme. Riprova tra poco.',
  too_many_guesses: 'Troppi codici sbagliati. Aspetta un minuto e riprova.',
  too_many_rooms: 'Hai già aperto troppe stanze. Riprova più tardi.',
  too_slow: 'La connessione è troppo lenta. Riprova.',
  turned_away: 'Adesso non puoi entrare. Riprova quando la partita è finita.',
};

/** @typedef {keyof typeof MESSAGES} RoomErrorCode */

export class RoomError extends Error {
  /**
   * @param {RoomErrorCode} code
   * @param {string} [message] If there is more to say than the code's usual sentence.
   */
  constructor(code, message = MESSAGES[code]) {
    super(message);
    this.code = code;
  }
}

/**
 * The code and the Italian sentence for whatever was thrown. A fault of the server's is logged, and stays here.
 * @param {unknown} error
 * @returns {{ code: string, message: string }}
 */
export function forClient(error) {
  if (error instanceof RoomError) return { code: error.code, message: error.message };
  if (error instanceof BatamoError && error.code === 'invalid_argument') return forClient(new RoomError('bad_message'));
  if (error instanceof BatamoError && !isEngineFailure(error))
    return { code: error.code, message: error.explain('it') };
  reportFault(error);
  return forClient(new RoomError('server_error'));
}
