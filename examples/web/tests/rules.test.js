import assert from 'node:assert/strict';

import { attribution } from '../site/batamo/node.js';
import { assertInSight, follow, pageTest, text } from './support.js';

pageTest('the rules give the players and the deal, and set our own rulings apart', { hash: '#regole' }, async (page) => {
  assert.match(await text(page, '#regole'), /da 2 a 4 giocatori.*si distribuiscono tutte/s);
  assert.match(await text(page, '#rulings'), /abbiamo deciso noi.*Due lettere uguali.*L’articolo/s);
});

pageTest('the credits are one link away, whole, and with their links', {}, async (page) => {
  assert.match(await text(page, 'footer'), /non affiliato/);
  await follow(page, 'crediti', '#crediti');
  await assertInSight(page, '#crediti h2');
  assert.equal(await text(page, '#attribution'), attribution());
  const links = await page.locator('#attribution a').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  assert.equal(links.length, attribution().match(/https:/g).length);
  assert.ok(links.includes('https://creativecommons.org/licenses/by-sa/4.0/'));
});

pageTest('the credits’ address opens on them', { hash: '#crediti' }, (page) => assertInSight(page, '#crediti h2'));
