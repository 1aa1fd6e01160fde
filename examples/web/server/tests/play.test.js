import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Match, solve } from '../../site/batamo/node.js';
import { Store } from '../store.js';
import {
  SEED,
  STILL,
  comeBack,
  create,
  gather,
  join,
  names,
  racing,
  serveRooms,
  startMatch,
  turnedAway,
} from './support.js';

const ONE_ROUND = { rules: { max_rounds: 1 } };

/** Plays as soon as it can, until the match is over. */
async function playOut(person) {
  for (let { view } = person.state; view.phase !== 'over'; { view } = person.state) {
    if (view.you.can.includes('ready')) person.play('ready');
    if (view.you.can.includes('claim')) {
      const answer = solve(view.challenge);
      if (answer) person.claim(answer.word);
      else person.play('pass');
    }
    // An error means that the other person was quicker.
    await person.next(
      ({ type, view: now }) => type === 'error' || now.phase !== view.phase || now.round !== view.round,
    );
  }
}

test('two people and a bot play a whole match, and see the same end', async (t) => {
  const server = await serveRooms(t, { adjustSetup: (setup) => ({ ...setup, seed: 7 }) });
  const people = await gather(server, ['Ada', 'Leo'], { seats: 3, rules: { won_cards_aside: true } });
  await startMatch(people);
  await Promise.all(people.map(playOut));
  const [ada, leo] = people.map(({ state }) => ({ ...state.view, you: null }));
  assert.deepEqual(ada, leo);
  assert.ok(ada.outcome && ada.words.length > 1);
});

test('the server’s timer runs the match with no word from anyone', async (t) => {
  const server = await serveRooms(t);
  const ada = await create(server, 'Ada', {
    level: 'perfect',
    options: { card_ms: 10, turn_after_ms: 10, bot_speed: 400 },
  });
  assert.equal((await ada.send({ type: 'start' }).event('word_accepted')).seat, 1);
});

test('a message is its sender’s, whatever seat it names', async (t) => {
  const [ada, leo] = await racing(await serveRooms(t), ['Ada', 'Leo']);
  for (const type of ['leave', 'rejoin', 'award'])
    assert.equal(await leo.play(type, { seat: 0 }).refusal(), 'bad_message');
  assert.equal((await leo.play('pause', { seat: null }).event('paused')).seat, 1);
  leo.play('resume', {}).claim('gatto', { seat: 0 });
  assert.equal((await ada.event('word_accepted')).seat, 1);
});

test('nobody is sent the seed, a card in hand, or another’s token, hint or wrong word', async (t) => {
  const [ada, leo] = await racing(await serveRooms(t), ['Ada', 'Leo']);
  await ada.play('hint').event('hint_given');
  assert.equal((await ada.claim('tavolo').event('word_refused')).text, 'tavolo');
  await leo.event('word_missed');
  await leo.claim('gatto').event('round_ended');

  const heard = JSON.stringify(leo.received);
  for (const secret of [SEED.slice(0, 15), 'seed', '"Z"', ada.token, 'token_hash', 'hint_given', 'tavolo']) {
    assert.ok(!heard.includes(secret), secret);
  }
  assert.ok(heard.includes('"G"'));
});

test('the others see a hint taken and a last call, but a page of the first version is spared those events', async (t) => {
  const server = await serveRooms(t);
  const [ada, leo, mia] = await racing(server, ['Ada', 'Leo', 'Mia']);
  const old = await comeBack(server, mia, { version: undefined });
  ada.play('hint');
  assert.equal((await leo.event('hint_taken')).seat, 0);
  for (const person of [ada, old]) person.play('pass');
  assert.deepEqual(await leo.event('last_call'), { type: 'last_call', seat: 1, time_ms: 15_000 });
  assert.equal((await old.settled()).view.last_call, 1);
  assert.deepEqual(
    old.events.filter(({ type }) => type === 'hint_taken' || type === 'last_call'),
    [],
  );
});

test('the end comes with the record, in which a slip is its maker’s alone', async (t) => {
  const [ada, leo] = await racing(await serveRooms(t), ['Ada', 'Leo'], ONE_ROUND);
  assert.equal((await ada.claim('girafa').until(({ events }) => events.length > 0)).record, null);
  leo.claim('gatto');
  for (const person of [ada, leo]) await person.event('game_over');
  assert.equal(ada.state.record.seats[1].wins[0].word, 'gatto');
  assert.deepEqual(ada.state.record.seats[0].slips, [{ round: 1, text: 'girafa', meant: 'giraffa' }]);
  assert.doesNotMatch(JSON.stringify(leo.received), /girafa/);
});

test('the others vote on a disputed word', async (t) => {
  const [ada, leo, mia] = await racing(await serveRooms(t), ['Ada', 'Leo', 'Mia']);
  assert.equal((await ada.claim('grufolotto').event('word_refused')).disputable, true);
  ada.play('dispute');
  assert.deepEqual((await leo.event('vote_started')).voters, [1, 2]);
  assert.equal(await ada.play('vote', { round: 1, accept: true, seat: 1 }).refusal(), 'no_vote');
  for (const voter of [leo, mia]) voter.play('vote', { round: 1, accept: true });
  const { result } = await ada.event('round_ended');
  assert.deepEqual([result.winner, result.word], [0, 'grufolotto']);
});

test('a refused input is explained in Italian to its sender alone', async (t) => {
  const server = await serveRooms(t);
  assert.equal(await (await create(server)).play('ready', { round: 0 }).refusal(), 'no_match');
  const [ada, leo] = await racing(server, ['Ada', 'Leo']);
  await ada.play('pause', {}).event('paused');
  const error = await ada.claim('gatto').error();
  assert.deepEqual([error.code, error.fatal], ['paused', false]);
  assert.match(error.message, /pausa/);
  await leo.settled();
});

test('a dropped person returns to the same seat and race, by their token alone', async (t) => {
  const server = await serveRooms(t);
  const [ada, leo] = await racing(server, ['Ada', 'Leo']);
  const stranger = await create(server);
  leo.socket.terminate();
  assert.equal((await ada.event('player_left')).seat, 1);
  assert.equal(Buffer.from(leo.token, 'base64url').length, 32);
  for (const token of ['', leo.token.slice(1), stranger.token]) {
    assert.equal(await turnedAway(server, leo.code, { type: 'return', token }), 'no_room');
  }

  const back = await comeBack(server, leo);
  assert.equal((await ada.event('player_rejoined')).seat, 1);
  assert.equal((await back.claim('gatto').event('word_accepted')).seat, 1);
});

test('a second window takes the seat over, and the first one’s closing does not empty it', async (t) => {
  const server = await serveRooms(t);
  const [ada] = await racing(server, ['Ada', 'Leo']);
  const second = await comeBack(server, ada);
  assert.equal(await ada.refusal(), 'replaced');
  await ada.closed;
  assert.equal((await second.claim('gatto').event('word_accepted')).seat, 0);
  assert.ok(!second.events.some(({ type }) => type === 'player_left'));
});

test('a match that starts without somebody does not wait for them', async (t) => {
  const [ada, leo] = await gather(await serveRooms(t), ['Ada', 'Leo']);
  leo.socket.terminate();
  await ada.until(({ room }) => room.players[1].name === 'Leo' && !room.players[1].connected);
  await startMatch([ada]);
  await ada.play('ready').event('race_started');
});

test('anyone may play again, without those who quit', async (t) => {
  const [ada, leo, mia] = await racing(await serveRooms(t), ['Ada', 'Leo', 'Mia'], ONE_ROUND);
  assert.equal(await leo.send({ type: 'start' }).refusal(), 'match_started');
  await ada.send({ type: 'quit' }).closed;
  const { room, view } = await mia.claim('gatto').until(({ view }) => view.phase === 'over');
  assert.deepEqual([room.host, room.you, view.result.winner, view.seats[0].away], [1, 2, 2, true]);

  await startMatch([mia]);
  assert.deepEqual([names(mia.state), mia.state.view.you.seat, mia.state.view.max_rounds], [['Leo', 'Mia'], 1, 1]);
});

test('each match has a new seed', async (t) => {
  const server = await serveRooms(t, { adjustSetup: undefined });
  const ada = await create(server, 'Ada', { options: STILL });
  const seeds = new Set();
  for (let matches = 0; matches < 3; matches += 1) {
    await startMatch([ada]);
    const match = Match.load(
      new Store(server.data).read(ada.code, ({ match }) => match),
      0,
    );
    seeds.add(match.setup().seed);
    await ada.send({ type: 'lobby' }).until(({ view }) => view === null);
  }
  assert.equal(seeds.size, 3);
});

test('a latecomer joins once the match is over', async (t) => {
  const server = await serveRooms(t);
  const [ada] = await racing(server, ['Ada'], ONE_ROUND);
  await ada.claim('gatto').event('game_over');
  await join(server, ada, 'Leo');
  assert.deepEqual(names(await ada.until(({ view }) => view === null)), ['Ada', 'Leo']);
  assert.deepEqual(ada.state.room.notice, { type: 'joined', name: 'Leo' });
});
