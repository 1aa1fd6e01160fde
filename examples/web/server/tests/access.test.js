// Every connection here is to loopback: other names and addresses appear only in headers.

import assert from 'node:assert/strict';
import { hostname } from 'node:os';
import { test } from 'node:test';

import { Access, homeAddresses, isNearby } from '../access.js';
import { greeting } from '../greeting.js';
import { get } from './files.js';
import { Client, create, serveRooms } from './support.js';

async function isLetIn(server, host, origin) {
  try {
    await Client.open(server, 'new', { origin, headers: { host } });
    return true;
  } catch (error) {
    assert.match(error.message, /403/);
    return false;
  }
}

test('only our own page may open a socket', async (t) => {
  const server = await serveRooms(t);
  const host = `localhost:${server.port}`;
  assert.equal(await isLetIn(server, host, `http://${host}`), true);
  for (const origin of ['http://other.example', 'http://localhost:1', `https://${host}`, 'null']) {
    assert.equal(await isLetIn(server, host, origin), false, origin);
  }
});

test('a foreign name that points here gets neither the page nor a room', async (t) => {
  const server = await serveRooms(t);
  for (const host of ['other.example', 'localhost.other.example', '127.0.0.1.other.example', '[']) {
    assert.equal((await get(server, '/', { host })).status, 403, host);
    assert.equal(await isLetIn(server, host, `http://${host}`), false, host);
  }
});

test('behind a proxy, the published origin is let in', async (t) => {
  const server = await serveRooms(t, { origins: ['https://batamo.example'] });
  assert.equal((await get(server, '/', { host: 'batamo.example' })).status, 200);
  assert.equal(await isLetIn(server, 'batamo.example', 'https://batamo.example'), true);
  assert.equal(await isLetIn(server, 'batamo.example', 'http://batamo.example'), false);
});

test('on the home network phones are let in, and the computer’s own page learns what to share', async (t) => {
  const server = await serveRooms(t, { home: ['192.168.1.5'] });
  const host = `192.168.1.5:${server.port}`;
  for (const name of [host, `${hostname().toLowerCase()}.local`])
    assert.equal(await isLetIn(server, name, `http://${name}`), true);
  assert.equal((await create(server)).share_address, `http://${host}/`);
  assert.equal((await create(server, 'Ada', {}, { headers: { host } })).share_address, null);
  assert.equal((await create(await serveRooms(t))).share_address, null);
});

function interfacesWith(addressesByName) {
  const entries = Object.entries(addressesByName);
  return Object.fromEntries(entries.map(([name, addresses]) => [name, addresses.map((address) => ({ address }))]));
}

test('the default route’s address comes before a virtual machine’s, on each system', () => {
  const interfaces = interfacesWith({ vboxnet0: ['192.168.56.1'], en0: ['10.0.0.7'] });
  for (const table of [
    'vboxnet0\t00000000\t0138A8C0\t0003\t0\t0\t0\t00000080\t0\t0\t0\nen0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0\n',
    'Destination  Gateway   Flags  Netif Expire\ndefault      10.0.0.1  UGScg  en0\n192.168.56   link#9    UC     vboxnet0\n',
    '      0.0.0.0        0.0.0.0  10.0.0.1      10.0.0.7   35\r\n 192.168.56.0  255.255.255.0   On-link  192.168.56.1  281\r\n',
  ]) {
    assert.deepEqual(homeAddresses(interfaces, table), ['10.0.0.7', '192.168.56.1'], table);
  }
});

test('a forwarded address may have a port', () => {
  const access = new Access({ trustsProxy: true });
  const caller = (forwarded) =>
    access.caller({ headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress: '127.0.0.1' } });
  assert.deepEqual(
    ['192.0.2.1:5678', '192.0.2.1', '[2001:db8::1]:443', '[2001:db8::1]', '2001:db8::1:443', 'unknown:80'].map(caller),
    [...Array(2).fill('192.0.2.1'), ...Array(3).fill('2001:db8:0:0'), '127.0.0.1'],
  );
});

test('the address to share is a private one, a home’s before a container’s', () => {
  const interfaces = {
    lo: ['127.0.0.1'],
    docker0: ['172.17.0.1'],
    eth0: ['203.0.113.7'],
    wlan0: ['fe80::1', '192.168.1.5'],
  };
  const home = homeAddresses(interfacesWith(interfaces), '');
  assert.deepEqual(home, ['192.168.1.5', '172.17.0.1']);
  const server = { address: 'http://127.0.0.1:8000/', port: 8000 };
  assert.match(greeting(server, home), /open http:\/\/192\.168\.1\.5:8000\//);
  assert.match(greeting(server, []), /no home network/);
});

test('a caller from the internet is not nearby', () => {
  assert.deepEqual(['127.0.0.1', '10.1.2.3', '192.168.0.9', '172.32.0.1', '203.0.113.7', ''].filter(isNearby), [
    '127.0.0.1',
    '10.1.2.3',
    '192.168.0.9',
  ]);
});

test('release.js says that there are rooms, with their limits, and no other path takes a socket', async (t) => {
  const server = await serveRooms(t, { limits: { themeWords: 20 } });
  assert.match(String((await get(server, '/release.js')).body), /"rooms": true[^]*"themeWords": 20,/);
  await assert.rejects(Client.open(server, '../index.html'), /404/);
});
