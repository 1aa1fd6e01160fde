import assert from 'node:assert/strict';
import test from 'node:test';

import { Lexicon, LexiconBuilder, WordList } from 'batamo';
import { answers, check, checkBatch, correction, count, hear, lemmas, solve, suggest, syllables } from 'batamo';
import { lookup, meant, spellingAdvice } from 'batamo';

import { assertFails, utf8 } from './support.js';

const words = (found) => found.map((answer) => answer.word);

test('a verdict is a plain object with the keys of the library', () => {
  const valid = { input: 'Gatti', valid: true, word: 'gatti', themes: ['animals'], syllables: 2, vocabulary: 'basic' };
  assert.deepEqual(check('Gatti', 'animali G'), valid);
  const refused = { input: 'cane', valid: false, reason: 'missing_letters', missing: ['G'], needed: 1 };
  assert.deepEqual(check('cane', ['animals', 'g']), { ...refused, message: 'Manca la G.' });
  assert.equal(check('cane', 'G', { language: 'en' }).message, 'It lacks the letter G.');
});

test('a single check gives what a batch does, and no two verdicts share an array', () => {
  const texts = [...words(answers('Z', { limit: 3000 })), 'cane', 'il gallo', 'Roma', 'x', 'g4', 'xkxk', 'merda'];
  for (const cards of ['', 'animali G', 'frutta L', 'Z Z']) {
    for (const options of [undefined, { language: 'en', starts_with: true }]) {
      assert.deepEqual(texts.map((text) => check(text, cards, options)), checkBatch(texts, cards, options));
    }
  }
  check('gatto').themes.pop();
  assert.deepEqual(check('gatto').themes, ['animals']);
});

test('the options of a check count', () => {
  assert.deepEqual([check('cane', 'C A Z').valid, check('cane', 'C A Z', { all: true }).missing], [true, ['Z']]);
  assert.equal(check('Firenze', 'F Z').valid, true);
  assert.equal(check('Firenze', 'F Z', { proper_nouns: false }).reason, 'proper_noun');
  assert.deepEqual([check('merda').reason, check('merda', '', { vulgar_words: true }).valid], ['vulgar', true]);
});

test('any text gets a verdict, and comes back as it was given', () => {
  for (const text of ['', '\0', 'gat\ud800to', '🐈', 'gatto'.repeat(1e6)]) {
    const { input, reason } = check(text);
    assert.ok(input === text);
    assert.equal(reason, 'malformed');
  }
});

test('a long text is never cut down to a valid word', () => {
  assert.equal(check(`gatto${' '.repeat(10_000)}x`).valid, false);
});

test('a batch keeps its order across the pieces in which it crosses', () => {
  const texts = Array.from({ length: 10_000 }, (_, position) => (position % 7 ? 'gatto' : `x${position}`));
  const verdicts = checkBatch(texts.values(), 'animali');
  assert.deepEqual(verdicts.map(({ input, valid }) => [input, valid]), texts.map((text) => [text, text === 'gatto']));
  assert.deepEqual(checkBatch([]), []);
});

test('the solver agrees with the validator and the count', () => {
  for (const cards of ['Q Z', 'animali G', 'città H Z', 'colori B']) {
    const found = answers(cards);
    assert.deepEqual([found[0], found.length], [solve(cards), count(cards)]);
    assert.ok(checkBatch(words(found), cards).every((verdict) => verdict.valid));
  }
  assert.equal(solve('Q Q Q Q X X', { all: true }), null);
});

test('the options of the solver count', () => {
  const [first, second] = words(answers('animali G', { limit: 2 }));
  assert.equal(solve('animali G', { excluding: new Set([first]) }).word, second);
  assert.notDeepEqual(answers('animali G', { order: 'familiar' }), answers('animali G'));
  assert.ok(answers('A B', { vocabulary: 'basic', limit: 50 }).every(({ vocabulary }) => vocabulary === 'basic'));
  assert.deepEqual(answers('A B', { limit: 0 }), []);
  assert.equal(answers('Q Z', { limit: Infinity }).length, count('Q Z'));
});

test('starts-with is an option of every question', () => {
  const options = { starts_with: true };
  assert.deepEqual([check('tigre', 'animali G').valid, check('tigre', 'animali G', options).letters], [true, ['G']]);
  const found = words(answers('animali G', options));
  assert.ok(found.every((word) => /^g/i.test(word)) && found.length === count('animali G', options));
  assert.ok(suggest('tigrre', 'animali G', options).every(({ word }) => word !== 'tigre'));
});

test('each filter keeps just its answers', () => {
  const all = answers('animali G');
  const letters = (word) => word.replace(/[^\p{L}]/gu, '').length;
  const filters = [
    [{ within: 'basic' }, ({ vocabulary }) => vocabulary === 'basic'],
    [{ min_letters: 5, max_letters: 6 }, ({ word }) => [5, 6].includes(letters(word))],
    [{ min_syllables: 3, max_syllables: 3 }, (answer) => answer.syllables === 3],
    [{ containing: 'tt' }, ({ word }) => word.replace(/[^\p{L}]/gu, '').includes('tt')],
  ];
  for (const [options, isKept] of filters) {
    const kept = all.filter(isKept);
    assert.deepEqual([answers('animali G', options), count('animali G', options)], [kept, kept.length]);
    assert.deepEqual(solve('animali G', options), kept[0]);
  }
  const among = (options) => words(answers('C N', options)).filter((word) => /^can(e|i|tare)$/.test(word)).sort();
  assert.deepEqual([among({ base_forms: true }), among({ naming_words: true })], [['cane', 'cantare'], ['cane']]);
});

test('hearing finds the answer in an utterance, and takes chatter for no claim', () => {
  const { claim, valid, word } = hear('ehm... la giraffa!', 'animali G');
  assert.deepEqual([claim, valid, word], [true, true, 'giraffa']);
  assert.equal(hear(['xkxkxk', 'io dico gatto'], 'animali G').word, 'gatto');
  assert.equal(hear('ehm, cane', 'animali G', { language: 'en' }).message, 'It lacks the letter G.');
  assert.deepEqual([hear('ora ci penso', 'O R').claim, hear('ora ci penso', 'O R').reason], [false, 'chatter']);
});

test('near misses, lemmas and syllables', () => {
  assert.equal(suggest('girafa', 'animali G')[0].word, 'giraffa');
  assert.deepEqual(suggest('girafa', 'colori Z'), []);
  assert.deepEqual([correction('girafa', 'animali').word, correction('xkxkxk')], ['giraffa', null]);
  assert.deepEqual([meant('quore', 'Q R').word, meant('cuore')], ['cuore', null]);
  assert.match(spellingAdvice('galina', '', { language: 'it' }), /«gallina», si scrive con la doppia L/);
  assert.deepEqual([lemmas('giraffe'), lemmas('xkxkxk')], [['giraffa'], []]);
  assert.deepEqual(['più', 'zio', 'aiuola'].map(syllables), [1, 2, 3]);
});

test('a look-up gives each sense', () => {
  const gloss = 'comune in provincia di Nuoro, in Sardegna';
  const town = { word: 'Lei', theme: 'cities', class: null, lemmas: ['lei'], vocabulary: 'full', syllables: 1, gloss };
  assert.deepEqual(lookup('lei').find((sense) => sense.theme === 'cities'), town);
  assert.deepEqual([lookup('lei')[0].class, lookup('xkxkxk'), lookup('')], ['grammar', [], []]);
});

test('own words make a new lexicon and leave the old one', () => {
  const lexicon = Lexicon.italian().withWords(['gruffalò'], 'animali').withoutWords(['gru']);
  assert.equal(lexicon.check('GRUFFALO', 'animali G').word, 'gruffalò');
  assert.equal(lexicon.withoutWords(['ragno']).check('ragni').valid, false);
  assert.notEqual(lexicon.solve('animali G').word, 'gru');
  assert.equal(lexicon.suggest('grufalo', 'animali')[0].word, 'gruffalò');
  assert.deepEqual([check('gruffalò').valid, check('gru').valid], [false, true]);
});

test('one table on two lexicons gives each one’s verdict', () => {
  const lexicons = [Lexicon.italian(), Lexicon.italian().withWords(['gruffalò'], 'animali')];
  const verdicts = [...lexicons, ...lexicons].map((lexicon) => lexicon.check('gruffalò', 'animali G').valid);
  assert.deepEqual(verdicts, [false, true, false, true]);
  lexicons[1].free();
  assertFails('invalid_argument', () => lexicons[1].check('gruffalò', 'animali G'), /freed/);
});

test('a list is read in its own encoding, and reports the rows that it skips', () => {
  const table = 'id;nome\r\n1;Forlì\r\n2;R2D2\r\n3;Cantù\r\n';
  for (const contents of [utf8(table).buffer, Buffer.from(table, 'latin1'), Buffer.from(`\ufeff${table}`, 'utf16le')]) {
    const list = WordList.fromBytes(contents);
    assert.deepEqual(list.words, ['Forlì', 'Cantù']);
    assert.deepEqual(list.skipped.map(({ line, cause }) => [line, cause]), [[3, 'malformed']]);
  }
});

test('a column is chosen by header or by number', () => {
  const table = utf8('uno,due\ngatto,rosso\ncane,verde\n');
  assertFails('ambiguous_column', () => WordList.fromBytes(table), /uno.*due/);
  assert.deepEqual(WordList.fromBytes(table, { column: 'due' }).words, ['rosso', 'verde']);
  assert.deepEqual(WordList.fromBytes(table, { column: 1 }).words.slice(-2), ['gatto', 'cane']);
});

test('a built lexicon survives as bytes', () => {
  const builder = new LexiconBuilder().add(['gatto', 'gru', 'ghiro'], 'animali').remove(['gru']).credit('Terza B');
  for (const lexicon of [builder.build(), Lexicon.fromBytes(builder.toBytes())]) {
    assert.deepEqual(words(lexicon.answers('animali G')).sort(), ['gatto', 'ghiro']);
    assert.equal(lexicon.attribution(), 'Terza B');
  }
});
