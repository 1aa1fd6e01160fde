// The three views, chosen by the address's fragment so that Back and bookmarks work.

/** @import { Card } from '../batamo/types.js' */

import { attribution } from '../batamo/manual.js';
import { drawCard } from './cards.js';
import { byId } from './dom.js';
import { pauseRace } from './match.js';
import { startReferee } from './referee.js';
import { startSetup } from './setup.js';

const views = ['gioca', 'arbitro', 'regole'].map((id) => byId(id));

/** @returns {HTMLElement | undefined} The heading that the address points at. */
function showView() {
  const target = document.getElementById(location.hash.slice(1));
  const shown = views.find((view) => view.contains(target)) ?? byId('gioca');
  for (const view of views) view.hidden = view !== shown;
  for (const link of byId('sections').querySelectorAll('a')) link.ariaCurrent = link.hash === `#${shown.id}` ? 'page' : null;
  document.title = `${shown.dataset.title} · Batamo`;
  if (target instanceof HTMLHeadingElement) return target;
  return [...shown.querySelectorAll('h1')].find((heading) => heading.offsetParent);
}

export function startViews() {
  for (const example of document.querySelectorAll('[data-cards]')) {
    const cards = /** @type {Card[]} */ (example.getAttribute('data-cards')?.split(' '));
    example.append(...cards.map(drawCard));
  }
  byId('attribution').textContent = attribution();
  showView();
  startReferee();
  startSetup();
  addEventListener('hashchange', () => {
    pauseRace();
    scrollTo(0, 0);
    showView()?.focus();
  });
}
