// What a TypeScript user writes must compile, and each marked mistake must not.

import { BatamoError, Game, Lexicon, LexiconBuilder, WordList, check, explain, narrate, solve, suggest } from 'batamo';
import { Match, hear, readThemes, standardDeck } from 'batamo';
import type { ErrorCode, GameEvent, Letter, Theme, Word } from 'batamo';
import { init } from 'batamo/manual';

await init(new URL('batamo.wasm', import.meta.url));

const verdict = check('Gatti', 'animali G');
if (verdict.valid) verdict.themes satisfies Theme[];
else if (verdict.reason === 'missing_letters') verdict.missing satisfies Letter[];
else explain(verdict, 'en') satisfies string;
solve(['Q', 'Z'], { order: 'familiar' })?.word satisfies string | undefined;
suggest('girafa') satisfies Word[];

const lexicon = Lexicon.italian().withWords(new WordList(['gruffalò']), 'animali');
new LexiconBuilder().add(['gatto']).build() satisfies Lexicon;
const game = new Game({ players: 2, rules: { one_try: true }, seed: 1n, lexicon });
const view = game.view();
if (view.phase === 'race') check('gatto', view.challenge);
try {
  for (const event of game.claim(game.round, 0, ['gatto']) satisfies GameEvent[]) {
    if (event.type === 'word_refused') explain(event.mistake);
    narrate(event, { names: ['Ada'], listener: 0 });
  }
} catch (error) {
  if (error instanceof BatamoError) error.code satisfies ErrorCode;
}

// A table by theme needs no more than the box's four.
const icons: Record<Theme, string> = { animals: 'a', cities: 'b', names: 'c', colors: 'd' };
if (view.challenge?.theme) icons[view.challenge.theme] satisfies string;

const hearing = hear(['la giraffa'], 'frutta G', { starts_with: true });
if (hearing.valid) hearing.word satisfies string;
for (const { name, words } of readThemes('sport\njudo').themes) lexicon.withTheme(name, words).count(name);
const rules = { deck: [...standardDeck(), 'frutta'] };
const match = new Match({ players: [{ name: 'Ada' }, { name: 'Bip', bot: 'child' }], rules }, Date.now());
for (const event of match.apply({ type: 'ready', round: 0, seat: 0 }, Date.now())) {
  if (!event.to || event.to.includes(0)) narrate(event, { names: match.names });
  if (event.type === 'race_started') event.has_answer satisfies boolean;
}
new Match({ ...match.setup(), seed: 8 }, match.deadline ?? 0).view(0).you?.can.includes('claim');

// @ts-expect-error: a match needs the time
match.tick();
// @ts-expect-error: a vote says yes or no
match.apply({ type: 'vote', round: 1, seat: 0 }, 0);
// @ts-expect-error: a refusal has no themes
verdict.themes;
// @ts-expect-error: there may be no answer
solve('Q Z').word;
// @ts-expect-error: not an order
solve('Q Z', { order: 'best' });
// @ts-expect-error: players or hands, not both
new Game({ players: 2, hands: ['A', 'B'] });
// @ts-expect-error: not a rule
new Game({ players: 2, rules: { short: true } });
// @ts-expect-error: not a bot
game.botMove(0, 'genius');
// @ts-expect-error: not every event has a seat
game.turnCards()[0].seat;
// @ts-expect-error: the outcome is typed
game.outcome?.winner;
// @ts-expect-error: a lexicon has no constructor
new Lexicon();
