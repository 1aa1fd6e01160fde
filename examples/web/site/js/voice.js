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

import { byId, onPress, onSubmit } from './dom.js';
import { store, stored } from './storage.js';

const LANGUAGE = 'it-IT';
const ALTERNATIVES = 8;
const ON_DEVICE = { langs: [LANGUAGE], processLocally: true };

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

/** @returns {Promise<boolean>} */
function askConsent() {
  consent.showModal();
  return new Promise((resolve) => consent.addEventListener('close', () => resolve(isChosen), { once: true }));
}

export class Microphone {
  #button;
  #user;
  /** @type {Recogniser | undefined} */
  #recogniser;

  /**
   * @param {string} buttonId
   * @param {object} user
   * @param {(alternatives: string[]) => void} user.onHeard The likeliest comes first.
   * @param {(message: string) => void} user.onStatus
   * @param {(asking: Promise<unknown>) => void} [user.onAsking] Called when the question about privacy opens.
   */
  constructor(buttonId, user) {
    this.#button = byId(buttonId);
    this.#user = user;
    // Browsers give no microphone to a page on plain HTTP, such as one on the home network.
    this.#button.hidden = !Recognition || !isSecureContext;
    onPress(buttonId, () => (this.#recogniser ? this.#finish() : this.#begin()));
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

  #finish() {
    this.#recogniser?.stop();
  }

  /** @param {Recogniser | undefined} recogniser */
  #use(recogniser) {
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
    const processLocally = await canListenOnDevice();
    if (this.#recogniser !== recogniser) return;

    Object.assign(recogniser, { lang: LANGUAGE, maxAlternatives: ALTERNATIVES, processLocally });
    for (const type of ['result', 'error', 'end'])
      recogniser.addEventListener(type, (event) => this.#conclude(recogniser, event));
    this.#user.onStatus('Ti ascolto…');
    recogniser.start();
  }

  /**
   * @param {Recogniser} recogniser
   * @param {Event & { results?: SpeechRecognitionResultList, error?: string }} event Its first result, error or end.
   */
  #conclude(recogniser, { results, error }) {
    if (this.#recogniser !== recogniser) return;
    this.cancel();
    const alternatives = Array.from(results?.[0] ?? [], ({ transcript }) => transcript.trim()).filter(Boolean);
    if (alternatives.length > 0) this.#user.onHeard(alternatives);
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
