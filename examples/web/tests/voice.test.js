// No recogniser runs in the tests' Chromium. A stand-in gives the page what a real one wrote, from data/spoken.tsv.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { hear } from '../site/batamo/node.js';
import {
  assertAccessible, dealt, focused, hurry, middleOf, pageTest, press, scores, settle, stage, text, turnCards,
} from './support.js';

const SPOKEN = readFileSync(new URL('data/spoken.tsv', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'))
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([theme, said, heard]) => ({ theme, said, heard }));

const heardFor = (word) => SPOKEN.find(({ said }) => said === word).heard;

/** @param {string} [pack] What the browser says of its on-device Italian. */
const standIn = (pack) => (context) =>
  context.addInitScript((status) => {
    window.voice = { started: [], installs: 0, listening: null };
    window.SpeechRecognition = class extends EventTarget {
      static available = status && (async () => status);
      static install = async () => (window.voice.installs += 1);
      start() {
        window.voice.started.push({ lang: this.lang, local: this.processLocally, several: this.maxAlternatives > 1 });
        window.voice.listening = this;
      }
      abort() {
        window.voice.listening = null;
      }
    };
  }, pack);

const stored = dealt(['animali L A', 'G N R'], { patient: true });
const started = (page) => page.evaluate(() => window.voice.started);
const listening = (page) => page.getByText('Ti ascolto…').first().waitFor();

async function speak(page, ...alternatives) {
  await page.locator('.feedback', { hasText: 'Ti ascolto…' }).waitFor();
  await page.evaluate((transcripts) => {
    const results = [transcripts.map((transcript) => ({ transcript }))];
    window.voice.listening.dispatchEvent(Object.assign(new Event('result'), { results }));
  }, alternatives);
}

async function chooseVoice(page, button = 'Rispondi a voce') {
  await press(page, button);
  await press(page, 'Sì, a voce');
  await listening(page);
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
  assert.equal(await page.evaluate(() => window.voice.listening), null);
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
  pageTest(`on-device recognition that is ${pack} is ${local ? 'used' : 'done without'}`, { stored, prepare: standIn(pack) }, async (page) => {
    await turnCards(page);
    await chooseVoice(page);
    assert.deepEqual(await page.evaluate(() => [window.voice.started[0].local, window.voice.installs]), [local, installs]);
  });
}

pageTest('chatter, a wrong word and a failure are told, and any alternative can win', { stored, prepare: standIn() }, async (page) => {
  await turnCards(page);
  await chooseVoice(page);
  await speak(page, 'ehm, non lo so');
  assert.match(await text(page, '#claim-feedback'), /Non ho sentito una risposta/);

  await press(page, 'Rispondi a voce');
  await speak(page, heardFor('castoro'));
  assert.match(await text(page, '#claim-feedback'), /Manca la G/);
  assert.match(await page.locator('#word').inputValue(), /castoro/i);

  await press(page, 'Rispondi a voce');
  await page.locator('.feedback', { hasText: 'Ti ascolto…' }).waitFor();
  await page.evaluate(() => window.voice.listening.dispatchEvent(Object.assign(new Event('error'), { error: 'not-allowed' })));
  assert.match(await text(page, '#claim-feedback'), /non mi lascia usare il microfono/);

  await press(page, 'Rispondi a voce');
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
        window.voice.listening.dispatchEvent(Object.assign(new Event('result'), { results: [[{ transcript }]] }));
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
