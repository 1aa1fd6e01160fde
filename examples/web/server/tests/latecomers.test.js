import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Client, LATEST, comeBack, names, racing, serveRooms, turnedAway } from './support.js';

async function knock(server, host, name) {
  const latecomer = (await Client.open(server, host.code)).send({ type: 'join', name, ...LATEST });
  await latecomer.next(({ type }) => type === 'knocking');
  await host.until(({ room }) => room.knocking.some((other) => other.name === name));
  return latecomer;
}

async function seatGiven(latecomer) {
  const { code, token } = await latecomer.next(({ type }) => type === 'seated');
  await latecomer.until(() => true);
  return Object.assign(latecomer, { code, token });
}

const answer = (host, name, accept) => host.send({ type: 'answer', name, accept });

test('the host gives a latecomer a bot’s seat, which is still theirs after a restart', async (t) => {
  const server = await serveRooms(t);
  const [ada, leo] = await racing(server, ['Ada', 'Leo'], { seats: 4 });
  const mia = await knock(server, ada, 'Mia');
  assert.deepEqual(ada.state.room.knocking, [{ name: 'Mia', seat: 2 }]);
  assert.equal(await mia.play('pause', {}).refusal(), 'bad_message');
  assert.equal(await mia.settled(), undefined, 'nothing of the room is shown at its door');
  assert.equal(await answer(leo, 'Mia', true).refusal(), 'not_host');

  assert.equal((await answer(ada, 'Mia', true).event('seat_given')).seat, 2);
  await seatGiven(mia);
  assert.deepEqual([names(mia.state), mia.state.room.knocking], [['Ada', 'Leo', 'Mia', 'Zeta'], []]);
  assert.equal((await mia.claim('gatto').event('word_accepted')).seat, 2);

  await server.close();
  const { room, view } = (await comeBack(await serveRooms(t, { data: server.data }), mia)).state;
  assert.deepEqual([room.you, room.host, view.seats[2].bot], [2, 0, null]);
});

test('a latecomer may be sent away, or give up', async (t) => {
  const server = await serveRooms(t);
  const [ada] = await racing(server, ['Ada']);
  const [leo, mia] = [await knock(server, ada, 'Leo'), await knock(server, ada, 'Mia')];
  answer(ada, 'Leo', false);
  assert.equal(await leo.refusal(), 'turned_away');
  mia.socket.close();
  await ada.until(({ room }) => room.knocking.length === 0);
  assert.deepEqual(names(await answer(ada, 'Mia', true).settled()), ['Ada', 'Bip']);
});

test('a knock is refused for its name, or when four people are there', async (t) => {
  const server = await serveRooms(t);
  const [ada] = await racing(server, ['Ada', 'Leo', 'Mia']);
  const refusal = (name) => turnedAway(server, ada.code, { type: 'join', name, ...LATEST });
  assert.deepEqual([await refusal('LEO'), await refusal('c4zz0')], ['duplicate_name', 'rude_name']);
  await knock(server, ada, 'Ugo');
  assert.equal(await refusal('Eva'), 'room_full');
});

test('with no free seat a latecomer waits, and plays the next match', async (t) => {
  const server = await serveRooms(t);
  const [ada, leo] = await racing(server, ['Ada', 'Leo'], { rules: { max_rounds: 1 } });
  const mia = await knock(server, ada, 'Mia');
  assert.equal(await answer(ada, 'Mia', true).refusal(), 'no_seat');
  await leo.claim('gatto').event('game_over');
  leo.send({ type: 'start' });
  assert.deepEqual(names(await mia.until(({ view }) => view?.round === 0)), ['Ada', 'Leo', 'Mia']);
});

test('the seat of one who quit goes to anybody, and that of one who is away only to a namesake', async (t) => {
  const server = await serveRooms(t);
  const [ada, leo, mia] = await racing(server, ['Ada', 'Leo', 'Mia']);
  mia.socket.terminate();
  await ada.send({ type: 'quit' }).closed;
  await leo.until(({ room }) => room.host === 1 && !room.players[2].connected);
  const latecomers = [
    await knock(server, leo, 'mia'),
    await knock(server, leo, 'Ugo'),
    await knock(server, leo, 'Eva'),
  ];
  for (const name of ['mia', 'Ugo']) answer(leo, name, true);
  for (const latecomer of latecomers.slice(0, 2)) await seatGiven(latecomer);
  const state = await leo.settled();
  assert.deepEqual(
    [names(state), state.room.host, state.room.knocking],
    [['Ugo', 'Leo', 'mia'], 1, [{ name: 'Eva', seat: null }]],
  );
  assert.equal(await turnedAway(server, mia.code, { type: 'return', token: mia.token }), 'no_room');
});

test('whoever is knocking is told when the room closes', async (t) => {
  const server = await serveRooms(t);
  const [ada] = await racing(server, ['Ada']);
  const leo = await knock(server, ada, 'Leo');
  ada.send({ type: 'quit' });
  assert.equal(await leo.refusal(), 'no_room');
});
