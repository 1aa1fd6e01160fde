import assert from 'node:assert/strict';
import test from 'node:test';

import { Game, Lexicon, LexiconBuilder, WordList, check, describe, displayName } from 'batamo';
import { readThemes, simulate, standardDeck } from 'batamo';

import { assertFails, race, utf8 } from './support.js';

const italian = Lexicon.italian();
const lexicon = italian.withTheme('Strumenti musicali', ['violino', 'arpa'], { singular: 'uno strumento' });
const card = 'theme:strumenti musicali';

test('the bundled named themes are cards, outside the standard deck', () => {
  assert.deepEqual(italian.namedThemes(), ['frutta', 'mestieri', 'nazioni', 'piante']);
  assert.ok(check('mela', 'Frutta M').valid);
  assert.equal(check('muro', 'frutta M').message, 'Qui serve un frutto.');
  assert.deepEqual(standardDeck(), new Game({ players: 2 }).rules.deck);
  assert.ok(italian.withWords(['zorbola'], 'frutta').check('zorbola', 'frutta Z').valid);
});

test('an own theme is a card of its lexicon alone', () => {
  assert.deepEqual([lexicon.namedThemes().at(-1), lexicon.cards('Strumenti musicali v')], [card, [card, 'V']]);
  assert.equal(lexicon.check('i violini', 'strumenti musicali V').word, 'violini');
  assert.equal(lexicon.check('tavolo', [card, 'V']).message, 'Qui serve uno strumento.');
  assert.equal(lexicon.withoutWords(['violino'], 'strumenti musicali').solve([card, 'V']), null);
  assert.equal(displayName(card), 'strumenti musicali');
  assert.match(describe([card, 'V']), /strumenti musicali/);
  assertFails('unknown_card', () => check('violino', 'strumenti V'));
  assertFails('unknown_card', () => italian.withWords(['violino'], 'strumenti'));
});

test('a theme’s name is checked, and the error is in both languages', () => {
  assertFails('reserved_theme_name', () => italian.withTheme('G', ['gatto']));
  assertFails('bad_theme_name', () => italian.withTheme('x'.repeat(41), ['gatto']), /limit/);
  assert.throws(() => italian.withTheme('x'.repeat(41), ['gatto']), (error) => /limite/.test(error.explain()));
});

test('a theme of proper nouns gives its words a capital', () => {
  const rivers = italian.withTheme('fiumi', ['zambesi'], { proper_nouns: true });
  assert.equal(rivers.check('zambesi', 'fiumi Z').word, 'Zambesi');
});

test('a game is played on an own theme, and needs its lexicon', () => {
  const game = race({ hands: [[card, 'A'], 'V B'], lexicon });
  assert.deepEqual([game.challenge.theme, game.challenge.own_theme], ['strumenti musicali', true]);
  assert.equal(lexicon.solve(game.challenge).word, 'violino');
  assertFails('unknown_theme', () => Game.load(game.save()), /strumenti/);
  const rules = { deck: [...standardDeck(), 'strumenti musicali'], max_rounds: 3 };
  assert.equal(new Game({ players: 2, rules, lexicon }).rules.deck.at(-1), card);
  const experiment = { bots: ['child', 'child'], games: 1, rules: { deck: [...'ABC', card] } };
  assertFails('unknown_theme', () => simulate(experiment));
});

test('a builder puts a theme into an index', () => {
  const builder = new LexiconBuilder().addTheme('sport', ['calcio', 'nuoto']).add(['judo'], 'sport');
  const built = Lexicon.fromBytes(builder.remove(['nuoto'], 'sport').toBytes());
  assert.deepEqual(built.answers('sport O').map(({ word }) => word).sort(), ['calcio', 'judo']);
  assertFails('unknown_card', () => builder.add(['rugby'], 'sprot'));
});

test('what a removal leaves is reported', () => {
  const leftovers = italian.withoutWords(['gufo', 'pero']).leftovers(['gufo', 'pero']);
  assert.deepEqual(leftovers.map(({ input, word }) => [input, word]), [['pero', 'però']]);
});

test('a pasted list reports what was skipped and assumed, in either language', () => {
  const pasted = 'violino\nR2D2\nflauto, strumento a fiato\n';
  const [english, inItalian] = [undefined, 'it'].map((language) => WordList.fromText(pasted, { language }));
  assert.deepEqual(english.skipped, WordList.fromBytes(utf8(pasted)).skipped);
  assert.deepEqual([inItalian.skipped[0].line, inItalian.notes[0].code], [2, 'second_word']);
  assert.notEqual(inItalian.skipped[0].message, english.skipped[0].message);
  assert.match(inItalian.notes[0].message, /riga 3/);
});

test('a sheet defines several themes, the box’s among them', () => {
  const text = 'Sport;Animali\ncalcio;gruffalò\nnuoto;\n';
  for (const sheet of [readThemes(text), readThemes(utf8(text))]) {
    assert.deepEqual(sheet.notes.map(({ code }) => code), ['themes_by_column']);
    const all = sheet.themes.reduce((sofar, { name, words }) => sofar.withTheme(name, words), italian);
    assert.deepEqual([all.count('sport'), all.check('gruffalò', 'animali').valid], [2, true]);
  }
});

test('a list is reviewed before it becomes a theme', () => {
  const list = WordList.fromText('mestolo\npentolla\n');
  assert.deepEqual(italian.review(list, { theme: 'cucina', language: 'it' }), [
    { word: 'mestolo', status: 'new', meant: null, message: 'è una parola, nuova per questo tema' },
    { word: 'pentolla', status: 'unknown', meant: 'pentola', message: 'non è nel dizionario: forse «pentola»?' },
  ]);
  const many = italian.review(Array(10_001).fill('gatto'), { theme: 'animali' });
  assert.equal(many.filter(({ status }) => status === 'known').length, 10_001);
});

test('every skipped row is given, however many', () => {
  assert.equal(WordList.fromText(`gatto\n${'R2\n'.repeat(10_001)}`).skipped.at(-1).line, 10_002);
});
