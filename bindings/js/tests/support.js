import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { BatamoError, Game, Match } from 'batamo';

export const inCheckout = (path) => join(process.env.BATAMO_CHECKOUT, path);
export const fromCheckout = (path) => readFileSync(inCheckout(path), 'utf8');
export const fromPackage = (path) => readFileSync(join('node_modules/batamo', path), 'utf8');
export const utf8 = (text) => new TextEncoder().encode(text);

/** The manual's example that opens with a comment naming this file. */
export const configInManual = (file) => fromPackage('README.md').split('```js\n// ' + file)[1].match(/\n(.*?)```/s)[1];

const errorCodeType = fromPackage('types.d.ts').split('type ErrorCode')[1].split(';')[0];
export const declaredCodes = errorCodeType.match(/(?<=')\w+(?=')/g);

export function assertFails(code, work, message = /./) {
  assert.throws(work, (error) => {
    assert.ok(error instanceof BatamoError, error);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });
  assert.ok(declaredCodes.includes(code), `the type ErrorCode lacks ${code}`);
}

/** The output of a command that must succeed. */
export function run(command, ...parameters) {
  const { status, stdout, stderr, error } = spawnSync(command, parameters, { encoding: 'utf8' });
  assert.equal(status, 0, `${error ?? ''}${stdout}${stderr}`);
  return stdout + stderr;
}

/** A game in its first race, which asks for an animal with G. */
export function race(options = {}) {
  const game = new Game({ hands: ['animali A animali', 'G B T'], seed: 1, ...options });
  game.turnCards();
  return game;
}

/** A match between two people, at time 0 and in the same race. */
export function raceOfPeople(setup = {}) {
  const players = [{ name: 'Ada' }, { name: 'Leo' }];
  const match = new Match({ players, hands: ['animali A animali', 'G B T'], options: { card_ms: 0 }, ...setup }, 0);
  for (const seat of [0, 1]) match.apply({ type: 'ready', round: 0, seat }, 0);
  return match;
}
