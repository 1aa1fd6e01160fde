import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import test from 'node:test';
import { inspect } from 'node:util';

import * as batamo from 'batamo';
import { BatamoError, Game, Lexicon, LexiconBuilder, Match, WordList } from 'batamo';
import { answers, check, checkBatch, solve } from 'batamo';

import { assertFails, declaredCodes, inCheckout, race, raceOfPeople, utf8 } from './support.js';

const index = new LexiconBuilder().add(['gatto', 'gru'], 'animals').toBytes();

test('a failure has its code, and names its cause', () => {
  const save = race().save();
  const failures = [
    ['unknown_card', () => solve('pianeti G'), /pianeti/],
    ['battle', () => solve('animali colori')],
    ['too_many_cards', () => solve('A B C D E')],
    ['unknown_bot', () => race().botMove(0, 'genius'), /genius/],
    ['player_count', () => new Game({ players: 5 }), /5/],
    ['empty_hand', () => new Game({ hands: ['A', ''] })],
    ['round_in_progress', () => race().turnCards()],
    ['round_not_started', () => race().pass(2)],
    ['unknown_seat', () => race().award(1, 9)],
    ['unknown_seat', () => race().botMove(9, 'child')],
    ['no_word', () => race().claim(1, 0, [])],
    ['malformed', () => Game.load(save.slice(0, -9))],
    ['checksum', () => Game.load(save.replace('"seed":"1"', '"seed":"2"'))],
    ['newer_version', () => Game.load(save.replace('"version":1', '"version":99'))],
    ['too_large', () => Game.load(' '.repeat(9 << 20))],
    ['bad_word', () => new WordList(['R2D2']), /R2D2/],
    ['empty', () => WordList.fromBytes(new Uint8Array())],
    ['no_such_column', () => WordList.fromBytes(utf8('a,b\nuno,due'), { column: 'nome' }), /nome/],
    ['not_an_index', () => Lexicon.fromBytes(utf8('gatto\n'.repeat(50)))],
    ['damaged', () => Lexicon.fromBytes(index.subarray(0, -1))],
    ['invalid_argument', () => check(7), /string/],
    ['invalid_argument', () => check('gatto', null), /cards/],
    ['invalid_argument', () => checkBatch('gatto'), /array/],
    ['invalid_argument', () => solve('A B', { top: 3 }), /top/],
    ['invalid_argument', () => solve('A B', { order: 'best' }), /order.*fastest/],
    ['invalid_argument', () => answers('A B', { limit: -1 }), /limit/],
    ['invalid_argument', () => new Game({ players: 2, rules: { short: true } }), /short/],
    ['invalid_argument', () => new Game({ players: 2, seed: 2 ** 53 }), /seed/],
    ['invalid_argument', () => new Game({ players: 2 ** 32 + 2 }), /players/],
    ['invalid_argument', () => race().claim(1, 0.5, 'gatto'), /0\.5/],
  ];
  for (const failure of failures) assertFails(...failure);
});

test('the type ErrorCode has every code of the library’s errors', () => {
  const sources = readdirSync(inCheckout('src'), { recursive: true }).filter((path) => path.endsWith('.rs'));
  const library = sources.map((path) => readFileSync(inCheckout(`src/${path}`), 'utf8')).join('\n');
  const codes = [...library.matchAll(/^ +\w+Error(?:Kind)?::.* => "([a-z_]+)",$/gm)].map(([, code]) => code);
  assert.ok(codes.length > 30);
  // The package opens no file.
  assert.deepEqual(codes.filter((code) => code !== 'io' && !declaredCodes.includes(code)), []);
});

test('a refused action changes nothing, and is explained to the player', () => {
  const game = race();
  game.pass(1);
  const before = game.save();
  assert.throws(() => game.claim(1, 0, 'gatto'), (error) => /tardi/.test(error.explain()));
  assert.throws(() => game.claim(1, 0, 'gatto'), (error) => /late/.test(error.explain('en')));
  assert.equal(game.save(), before);
});

test('an index that is cut, or has a flipped bit, is an error', () => {
  const isRefusal = (error) => error instanceof BatamoError && error.code !== 'internal';
  for (let position = 0; position < index.length; position += position < 200 ? 1 : 499) {
    assert.throws(() => Lexicon.fromBytes(index.subarray(0, position)), isRefusal);
    assert.throws(() => Lexicon.fromBytes(index.with(position, index[position] ^ 1)), isRefusal);
  }
});

test('arguments past the limits are refused', () => {
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: 'gatto' }) }) };
  assertFails('too_large', () => checkBatch(endless));
  assertFails('too_large', () => solve(new Array(2 ** 32 - 1)));
  assertFails('too_large', () => solve('A'.repeat(40 << 20)));
  assertFails('too_large', () => WordList.fromBytes(new Uint8Array(600 << 20)));
});

function oddValues() {
  const cyclic = {};
  cyclic.self = cyclic;
  const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], []);
  const detached = new ArrayBuffer(8);
  structuredClone(detached, { transfer: [detached] });
  const freed = new WordList(['gatto']);
  freed.free();
  return [
    ...[undefined, null, true, 0, 3, -1, 0.5, NaN, Infinity, 2 ** 32, 2 ** 64, 1n, -1n, Symbol('odd'), () => 1],
    ...['', ' ', '\0', '\ud800', 'é'.repeat(5000), 'gatto', 'animali', 'A B', '{}'],
    ...[[], [[]], [null], [7], ['\ud800'], new Array(3), Array(2000).fill('A'), nested(200), nested(50_000)],
    ...[{}, Object.create(null), cyclic, { '\ud800': 1 }, { length: 2 }, new Map(), new Set([1]), new Date(), /a/],
    ...[new Uint8Array(40), new Float64Array(2), detached, freed, Lexicon.prototype, race(), Lexicon.italian()],
  ];
}

/** Copies of `value` in which the whole, or one part at any depth, is `odd`. */
function* spoilt(value, odd) {
  yield odd;
  if (!Array.isArray(value) && value?.constructor !== Object) return;
  for (const key of Object.keys(value)) {
    const copy = () => (Array.isArray(value) ? [...value] : { ...value });
    for (const part of spoilt(value[key], odd)) yield Object.assign(copy(), { [key]: part });
  }
}

const lexicon = Lexicon.fromBytes(index);
const challenge = { theme: 'animals', letters: ['G'], letters_needed: 1 };
const outcome = { ending: 'round_cap', winners: [0], scores: [3, 1] };
const mistake = { reason: 'missing_letters', missing: ['A', 'G'], needed: 2 };
const rules = { deck: ['A', 'B', 'C', 'names'], max_rounds: 3, one_try: true };
const solving = { all: false, order: 'familiar', vocabulary: 'full', excluding: ['gru'] };
const players = [{ name: 'Ada' }, { name: 'Bip', bot: 'child' }];
const narrating = { language: 'en', names: ['Ada'], listener: 0 };

/** What to call a method on, its name and good arguments. */
const CALLS = [
  ...[
    ['check', 'gatto', challenge, { all: false, proper_nouns: true, vulgar_words: true, language: 'en' }],
    ['checkBatch', ['gatto'], ['animali', 'G'], {}],
    ['solve', 'animali G', solving],
    ['answers', 'Q Z', { limit: 2 }],
    ['count', challenge, { all: false }],
    ['suggest', 'gato', 'animali G', { all: true }],
    ['correction', 'gato', 'animali G', { proper_nouns: false }],
    ['hear', ['ehm, gatto'], 'animali G', { starts_with: true }],
    ['count', 'A', { within: 'basic', base_forms: true, min_letters: 2, max_syllables: 3, containing: 'tt' }],
    ['checkName', 'Ada'],
    ['readThemes', 'sport;dolci\ncalcio;torta', { column: '*', language: 'it' }],
    ['lemmas', 'gatti'],
    ['lookup', 'gatti'],
    ['syllables', 'gatto'],
    ['describe', challenge, 'en'],
    ['displayName', 'child', 'en'],
    ['explain', mistake, 'en'],
    ['explain', { reason: 'wrong_theme', theme: 'names', fits: ['cities'] }],
    ['explain', { reason: 'malformed', problem: 'bad_character', character: '7' }],
    ['explain', { type: 'length', letters: 3 }],
    ['explain', outcome],
    ['narrate', { type: 'game_over', outcome }, narrating],
    ['narrate', { type: 'battle_started', seats: [0, 1] }, narrating],
    ['narrate', { type: 'word_refused', seat: 0, candidate: 0, mistake }, narrating],
    ['simulate', { bots: ['child', 'adult'], games: 1, rules, seed: 1, lexicon }],
  ].map((call) => [() => batamo, ...call]),
  ...[
    ['apply', { type: 'claim', round: 1, seat: 0, words: ['gatto'] }],
    ['claim', 1, 0, 'gatto'],
    ['suggest', 'gato'],
    ['isDisputable', 'gato'],
    ['pass', 1],
    ['award', 1, 0, 'gato'],
    ['judge', 'gato', { language: 'en' }],
    ['botMove', 0, 'child'],
    ['firstBotMove', [null, 'child']],
  ].map((call) => [race, ...call]),
  [raceOfPeople, 'apply', { type: 'claim', round: 1, seat: 0, words: ['gatto'], spoken: true, elapsed_ms: 5 }, 9],
  [raceOfPeople, 'tick', 9],
  [raceOfPeople, 'view', 0],
  [() => Match, 'load', raceOfPeople().save(), 0, { lexicon }],
  [() => ({ Match: (...given) => new Match(...given) }), 'Match', { players, options: { card_ms: 5 }, lexicon }, 0],
  [() => Game, 'load', race().save(), { lexicon }],
  [() => Lexicon, 'fromBytes', index],
  [() => lexicon, 'withWords', ['ghiro'], 'animali'],
  [() => lexicon, 'withoutWords', ['gru'], 'animali'],
  [() => lexicon, 'withTheme', 'sport', ['judo'], { singular: 'uno sport', proper_nouns: false }],
  [() => lexicon, 'leftovers', ['gru'], 'animali'],
  [() => lexicon, 'review', ['gru'], { theme: 'animali', language: 'it' }],
  [() => lexicon, 'cards', 'animali G'],
  [() => WordList, 'fromText', 'gatto', { language: 'it' }],
  [() => new LexiconBuilder(), 'addTheme', 'sport', ['judo'], { singular: 'uno sport' }],
  [() => WordList, 'fromBytes', utf8('gatto'), { column: 1, theme: 'animals' }],
  [() => new LexiconBuilder(), 'add', ['gatto'], 'animali'],
  [() => new LexiconBuilder(), 'remove', ['gatto'], 'animali'],
  [() => new LexiconBuilder(), 'credit', 'Terza B'],
  [() => ({ Game: (options) => new Game(options) }), 'Game', { players: 2, rules, seed: 1, lexicon }],
  [() => ({ Game: (options) => new Game(options) }), 'Game', { hands: ['A', ['B', 'C']] }],
  [() => ({ WordList: (words) => new WordList(words) }), 'WordList', ['gatto']],
];

for (const [owner, method, ...good] of CALLS) {
  test(`${method} answers or throws a coded error, whatever its arguments`, () => {
    owner()[method](...good);
    let refusals = 0;
    for (const odd of oddValues()) {
      for (const given of [...spoilt(good, odd)].slice(1)) {
        try {
          owner()[method](...given);
        } catch (error) {
          const isCoded = error instanceof BatamoError && error.code !== 'internal';
          if (!isCoded || !declaredCodes.includes(error.code)) assert.fail(`${inspect(given)}: ${inspect(error)}`);
          assert.ok(error.message.length < 500, error.message);
          refusals++;
        }
      }
    }
    assert.ok(refusals > 20);
    assert.equal(check('gatto').valid, true);
  });
}
