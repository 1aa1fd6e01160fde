// The microphone buttons. One press listens to one utterance: an open microphone would hear the whole family.

/**
 * The parts of the Web Speech API that are used here. TypeScript does not declare the recogniser.
 * @typedef {EventTarget & { start(): void, stop(): void, abort(): void }} Recogniser
 * @typedef {{ langs: string[], processLocally: boolean }} LanguagePack
 * @typedef {{
 *   new (): Recogniser,
 *   available?: (pack: LanguagePack) => Promise<string>,
 *   install?: (pack: LanguagePack) => Promise<boolean>,
 * }} RecogniserClass
 */

import { byId, onPress, onSubmit, partOf, untilClosed } from './dom.js';
import { store, stored } from './storage.js';

const LANGUAGE = 'it-IT';
const ALTERNATIVES = 8;
const ON_DEVICE = { langs: [LANGUAGE], processLocally: true };

/** WebKit never stops listening by itself: it is stopped after a pause in the speech, or after the longest wait. */
const PAUSE_MS = 1500;
const LONGEST_MS = 8000;
/** How long a recogniser that has been stopped gets for its final result. */
const LAST_WORD_MS = 3000;

const NOTHING_HEARD = 'Non ho sentito niente: tocca il microfono e riprova.';
const NOT_ALLOWED = 'Il browser non mi lascia usare il microfono: puoi scrivere la parola.';
const NOT_WORKING = 'Adesso non riesco ad ascoltare: puoi scrivere la parola.';
/** @type {Record<string, string>} */
const TROUBLES = {
  'no-speech': NOTHING_HEARD,
  'not-allowed': NOT_ALLOWED,
  'service-not-allowed': NOT_ALLOWED,
  'audio-capture': 'Non trovo un microfono: puoi scrivere la parola.',
  network: 'Per ascoltare, questo browser ha bisogno di internet: puoi scrivere la parola.',
};

/** @type {RecogniserClass | undefined} */
const Recognition = Reflect.get(window, 'SpeechRecognition') ?? Reflect.get(window, 'webkitSpeechRecognition');
const consent = byId('voice-consent', HTMLDialogElement);

/** The choice lasts for one visit, because a family shares its devices. */
let isChosen = stored('voice', 'sessionStorage') === true;

/** Asks for the Italian pack if the browser can fetch one, and does without it until it has come. */
async function canListenOnDevice() {
  try {
    const status = await Recognition?.available?.(ON_DEVICE);
    if (status === 'downloadable') Recognition?.install?.(ON_DEVICE).catch(() => {});
    return status === 'available';
  } catch {
    return false;
  }
}

async function askConsent() {
  consent.showModal();
  await untilClosed(consent);
  return isChosen;
}

/**
 * The readings of an utterance, the likeliest first. A provisional one may come in pieces, as "gi" and "raffa".
 * @param {SpeechRecognitionResultList} results
 */
function readingsOf(results) {
  const pieces = Array.from(results, (piece) => Array.from(piece, ({ transcript }) => transcript));
  const readings = pieces.length === 1 ? pieces.flat() : [pieces.map(([likeliest]) => likeliest).join('')];
  return readings.map((reading) => reading.trim()).filter(Boolean);
}

export class Microphone {
  #button;
  #user;
  /** @type {Recogniser | undefined} */
  #recogniser;
  /** @type {string[]} The latest readings. They are judged only once they are final, or nothing more will come. */
  #heard = [];
  #timers = { pause: 0, longest: 0, lastWord: 0 };

  /**
   * @param {HTMLElement} form It has the `.microphone` button. Typing in it ends the listening.
   * @param {object} user
   * @param {(alternatives: string[]) => void} user.onHeard The likeliest comes first.
   * @param {(message: string) => void} user.onStatus
   * @param {(asking: Promise<unknown>) => void} [user.onAsking] Called when the question about privacy opens.
   */
  constructor(form, user) {
    this.#button = partOf(form, '.microphone');
    this.#user = user;
    // Browsers give no microphone to a page on plain HTTP, such as one on the home network.
    this.#button.hidden = !Recognition || !isSecureContext;
    onPress(this.#button.id, () => (this.#recogniser ? this.#stop() : this.#begin()));
    form.addEventListener('input', () => this.cancel());
    form.closest('dialog')?.addEventListener('close', () => this.cancel());
    addEventListener('hashchange', () => this.cancel());
    document.addEventListener('visibilitychange', () => this.cancel());
  }

  /** Stops listening, and drops whatever was being said. */
  cancel() {
    const recogniser = this.#recogniser;
    if (!recogniser) return;
    this.#use(undefined);
    recogniser.abort();
    this.#user.onStatus('');
  }

  /** @param {Recogniser | undefined} recogniser */
  #use(recogniser) {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#timers = { pause: 0, longest: 0, lastWord: 0 };
    this.#heard = [];
    this.#recogniser = recogniser;
    this.#button.ariaPressed = String(recogniser !== undefined);
  }

  async #begin() {
    if (!isChosen) {
      const asking = askConsent();
      this.#user.onAsking?.(asking);
      if (!(await asking)) return;
    }
    if (!Recognition || this.#button.ariaDisabled === 'true') return;
    const recogniser = new Recognition();
    this.#use(recogniser);
    this.#user.onStatus('Un attimo…');
    const processLocally = await canListenOnDevice();
    if (this.#recogniser !== recogniser) return;

    Object.assign(recogniser, { lang: LANGUAGE, maxAlternatives: ALTERNATIVES, interimResults: true, processLocally });
    for (const type of ['audiostart', 'result', 'error', 'end']) {
      recogniser.addEventListener(type, (event) => this.#recogniser === recogniser && this.#follow(event));
    }
    recogniser.start();
  }

  /** @param {Event & { results?: SpeechRecognitionResultList, error?: string }} event */
  #follow({ type, results, error }) {
    if (type === 'audiostart') {
      this.#user.onStatus('Ti ascolto…');
      this.#timers.longest = setTimeout(() => this.#stop(), LONGEST_MS);
    } else if (results) {
      const readings = readingsOf(results);
      if (readings.length > 0) this.#heard = readings;
      if (results[results.length - 1]?.isFinal) return this.#conclude();
      clearTimeout(this.#timers.pause);
      this.#timers.pause = setTimeout(() => this.#stop(), PAUSE_MS);
    } else {
      this.#conclude(error);
    }
  }

  /** Asks for the final result. */
  #stop() {
    this.#timers.lastWord ||= setTimeout(() => this.#conclude(), LAST_WORD_MS);
    this.#recogniser?.stop();
  }

  /** @param {string} [error] */
  #conclude(error) {
    const heard = this.#heard;
    this.cancel();
    if (heard.length > 0) this.#user.onHeard(heard);
    else this.#user.onStatus(error ? (TROUBLES[error] ?? NOT_WORKING) : NOTHING_HEARD);
  }
}

export function startVoice() {
  onPress('voice-decline', () => consent.close());
  onSubmit(byId('voice-form', HTMLFormElement), () => {
    isChosen = true;
    store('voice', true, 'sessionStorage');
    consent.close();
  });
}
