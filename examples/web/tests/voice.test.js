// No recogniser runs in the tests' Chromium. A stand-in gives the page what a real one wrote, from data/spoken.tsv.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { hear } from '../site/batamo/node.js';
import {
  assertAccessible, dealt, focused, follow, hurry, middleOf, pageTest, press, scores, settle, stage, storedMatch, text, turnCards,
} from './support.js';

const SPOKEN = readFileSync(new URL('data/spoken.tsv', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'))
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([theme, said, heard]) => ({ theme, said, heard }));

const heardFor = (word) => SPOKEN.find(({ said }) => said === word).heard;

/**
 * The engines differ in two ways. Chrome's on-device one sends provisional results even unasked, and WebKit's gives a
 * final result only once it is stopped. All take a moment to open the microphone.
 */
const standIn = ({ pack, engine = 'chrome' } = {}) => (context) =>
  context.addInitScript(([status, kind]) => {
    window.voice = { started: [], installs: 0, listening: null };
    window[kind === 'webkit' ? 'webkitSpeechRecognition' : 'SpeechRecognition'] = class extends EventTarget {
      static available = status && (async () => status);
      static install = async () => (window.voice.installs += 1);
      heard = [];
      emit(type, details) {
        this.dispatchEvent(Object.assign(new Event(type), details));
      }
      report(isFinal) {
        this.emit('result', { results: [Object.assign(this.heard.map((transcript) => ({ transcript })), { isFinal })] });
      }
      start() {
        window.voice.started.push({ lang: this.lang, local: this.processLocally, several: this.maxAlternatives > 1 });
        window.voice.listening = this;
      }
      /** The speaker has got so far. */
      hear(...alternatives) {
        this.heard = alternatives;
        if (this.interimResults || kind === 'on-device') this.report(false);
      }
      fallSilent() {
        if (kind !== 'webkit') this.stop();
      }
      stop() {
        if (this.heard.length > 0) this.report(true);
        this.abort();
      }
      abort() {
        window.voice.listening = null;
        this.emit('end');
      }
    };
    if (kind === 'webkit') delete window.SpeechRecognition;
  }, [pack, engine]);

const stored = dealt(['animali L A', 'G N R'], { patient: true });
const started = (page) => page.evaluate(() => window.voice.started);
const isListening = (page) => page.evaluate(() => window.voice.listening !== null);
const tell = (page, method, ...given) => page.evaluate(([name, all]) => window.voice.listening[name](...all), [method, given]);

async function openMicrophone(page) {
  await page.waitForFunction(() => window.voice.listening);
  assert.equal(await text(page, '.feedback:visible'), 'Un attimo…');
  await tell(page, 'emit', 'audiostart');
  assert.equal(await text(page, '.feedback:visible'), 'Ti ascolto…');
}

async function pressMicrophone(page) {
  await press(page, 'Rispondi a voce');
  await openMicrophone(page);
}

async function speak(page, ...alternatives) {
  await tell(page, 'hear', ...alternatives);
  await tell(page, 'fallSilent');
}

async function chooseVoice(page, button = 'Rispondi a voce') {
  await press(page, button);
  await press(page, 'Sì, a voce');
  await openMicrophone(page);
}

const withoutRecogniser = (context) =>
  context.addInitScript(() => {
    delete window.SpeechRecognition;
    delete window.webkitSpeechRecognition;
  });

pageTest('with no recogniser there is no microphone', { stored, prepare: withoutRecogniser }, async (page) => {
  await turnCards(page);
  assert.ok(await page.locator('#speak').isHidden());
});

pageTest('nothing listens until it is chosen, after a warning that the bots wait for', { stored, prepare: standIn() }, async (page) => {
  await turnCards(page);
  await press(page, 'Rispondi a voce');
  assert.match(await page.getByRole('dialog').textContent(), /può inviare la tua voce a chi lo\s+produce/);
  assert.equal(await stage(page), 'paused');
  await assertAccessible(page);
  await press(page, 'No, scrivo');
  await page.locator('[data-stage=race]').waitFor();
  assert.deepEqual(await started(page), []);

  await chooseVoice(page);
  assert.deepEqual(await started(page), [{ lang: 'it-IT', local: false, several: true }]);
  await press(page, 'Pausa');
  assert.equal(await isListening(page), false);
});

pageTest('Back from the warning leaves the robots waiting', { stored, hash: '#regole', prepare: standIn() }, async (page) => {
  await follow(page, 'Gioca', '#match');
  await turnCards(page);
  await press(page, 'Rispondi a voce');
  await page.evaluate(() => new Promise((closed) => {
    document.getElementById('voice-consent').addEventListener('close', closed);
    history.back();
  }).then(() => {}));
  assert.ok((await storedMatch(page)).view(0).paused);
});

pageTest('a tap on a question that has just opened is no consent', { stored, prepare: standIn() }, async (page) => {
  await turnCards(page);
  await page.locator('#speak').press('Enter');
  const onConsent = await middleOf(page, '#voice-form .primary');
  await page.keyboard.press('Escape');
  await page.locator('[data-stage=race]').waitFor();
  await hurry(page);
  await page.locator('#speak').press('Enter');
  await page.touchscreen.tap(...onConsent);
  assert.ok(await page.getByRole('dialog').isVisible());
  assert.deepEqual(await started(page), []);
});

for (const [pack, local, installs] of [['available', true, 0], ['downloadable', false, 1], ['unavailable', false, 0]]) {
  pageTest(`on-device recognition that is ${pack} is ${local ? 'used' : 'done without'}`, { stored, prepare: standIn({ pack }) }, async (page) => {
    await turnCards(page);
    await chooseVoice(page);
    assert.deepEqual(await page.evaluate(() => [window.voice.started[0].local, window.voice.installs]), [local, installs]);
  });
}

for (const engine of ['chrome', 'on-device', 'webkit']) {
  pageTest(`with the ${engine} engine a word is judged once it is whole`, { stored, prepare: standIn({ engine }) }, async (page) => {
    await turnCards(page);
    await chooseVoice(page);
    await tell(page, 'hear', 'gira');
    await page.clock.runFor(1000);
    assert.equal(await text(page, '#claim-feedback'), 'Ti ascolto…');
    await speak(page, 'giraffa');
    if (engine === 'webkit') await page.clock.runFor(1500);
    assert.match(await text(page, '#summary'), /giraffa/);
    assert.equal(await isListening(page), false);
  });
}

pageTest('listening ends after eight seconds, on typing, and when the engine hangs', { stored, prepare: standIn({ engine: 'webkit' }) }, async (page) => {
  await turnCards(page);
  await chooseVoice(page);
  await page.clock.runFor(7900);
  assert.equal(await isListening(page), true);
  await page.clock.runFor(100);
  assert.equal(await isListening(page), false);
  assert.match(await text(page, '#claim-feedback'), /Non ho sentito niente/);

  await pressMicrophone(page);
  await tell(page, 'hear', 'gatto');
  await page.locator('#word').fill('g');
  assert.deepEqual([await isListening(page), await stage(page), await text(page, '#claim-feedback')], [false, 'race', '']);

  await pressMicrophone(page);
  await page.evaluate(() => void (window.voice.listening.stop = () => {}));
  await speak(page, 'gatto');
  await page.clock.runFor(4500);
  assert.match(await text(page, '#summary'), /gatto/);
});

pageTest('chatter, a wrong word and a failure are told, and any alternative can win', { stored, prepare: standIn() }, async (page) => {
  await turnCards(page);
  await chooseVoice(page);
  await speak(page, 'ehm, non lo so');
  assert.match(await text(page, '#claim-feedback'), /Non ho sentito una risposta/);

  await pressMicrophone(page);
  await speak(page, heardFor('castoro'));
  assert.match(await text(page, '#claim-feedback'), /Manca la G/);
  assert.match(await page.locator('#word').inputValue(), /castoro/i);

  await pressMicrophone(page);
  await tell(page, 'emit', 'error', { error: 'not-allowed' });
  assert.match(await text(page, '#claim-feedback'), /non mi lascia usare il microfono/);

  await pressMicrophone(page);
  await speak(page, heardFor('rinoceronte'), heardFor('tigre'));
  assert.deepEqual(await scores(page), [4, 2]);
  await settle(page);
  await turnCards(page);
  assert.equal(await focused(page), 'speak', 'no keyboard opens for somebody who speaks');
});

pageTest('the referee hears every transcript as the library does', { hash: '#arbitro', prepare: standIn() }, async (page) => {
  await chooseVoice(page, 'Dilla a voce');
  await speak(page, 'ciao');
  let bySound = 0;
  for (const theme of new Set(SPOKEN.map((row) => row.theme))) {
    await press(page, theme);
    const transcripts = SPOKEN.filter((row) => row.theme === theme).map(({ heard }) => heard);
    const accepted = await page.evaluate(async (all) => {
      const words = [];
      for (const transcript of all) {
        document.getElementById('speak-to-referee').click();
        while (!window.voice.listening) await null;
        window.voice.listening.hear(transcript);
        window.voice.listening.fallSilent();
        words.push(document.querySelector('#verdict .accepted .unseen')?.textContent);
      }
      return words;
    }, transcripts);
    const hearings = transcripts.map((transcript) => hear([transcript], theme));
    assert.deepEqual(accepted, hearings.map(({ word }) => word));
    bySound += hearings.filter((hearing) => hearing.valid && hearing.by_sound).length;
    await press(page, 'Togli tutte le carte');
  }
  assert.ok(bySound > 0, 'some words were matched by their sound');
});
