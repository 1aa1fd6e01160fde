// Plays the games that compare.py asks for, with the npm package.

import { stdin, stdout } from 'node:process';
import { json } from 'node:stream/consumers';

import { Game, Lexicon } from 'batamo';

/** @param {{ seed: string, rules: import('batamo').Rules, bots: import('batamo').Bot[], save?: string }} request */
function play({ seed, rules, bots, save }) {
  const game = save ? Game.load(save) : new Game({ players: bots.length, rules, seed });
  const steps = [];
  for (let view = game.view(); !view.outcome; view = game.view()) {
    const move = game.firstBotMove(bots);
    const before = { save: game.save(), view, hints: game.hints(), move };
    let events;
    if (!view.challenge) events = game.turnCards();
    else if (move) events = game.claim(move.round, move.seat, move.word);
    else events = game.pass(view.round);
    steps.push({ ...before, events });
  }
  return steps;
}

const games = (await json(stdin)).map(play);
stdout.write(JSON.stringify({ lexicon: Lexicon.italian().fingerprint(), games }));
