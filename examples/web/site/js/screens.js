// Shows one screen at a time, and keeps what matters in sight on a small one.

import { byId } from './dom.js';

/** @typedef {'setup' | 'match' | 'door' | 'lobby' | 'arbitro' | 'regole'} Screen */
/** @typedef {'gioca' | 'insieme' | 'arbitro' | 'regole'} Section */

/** Less than this is a phone with its keyboard open, on its side, or with very big text. */
const CRAMPED_HEIGHT_REM = 34;

/** @type {string | undefined} */
let shown;

/**
 * @param {Screen} id
 * @param {Section} section The link that leads to it.
 * @param {HTMLElement} [anchor] Where to start reading, if not at the top.
 */
export function showScreen(id, section, anchor) {
  const place = [id, section, anchor?.id].join();
  if (place === shown) return;
  const isFirst = shown === undefined;
  shown = place;

  for (const screen of document.querySelectorAll('.screen')) screen.toggleAttribute('hidden', screen.id !== id);
  const current = byId(`to-${section}`);
  for (const link of byId('sections').querySelectorAll('a')) link.ariaCurrent = link === current ? 'page' : null;
  document.title = `${current.textContent} · Batamo`;

  // The first screen is left where it is: somebody may have been reading the rules while the page loaded.
  if (anchor) anchor.scrollIntoView();
  else if (!isFirst) scrollTo(0, 0);
  if (anchor || !isFirst) (anchor ?? byId(id).querySelector('h1'))?.focus({ preventScroll: true });
}

/**
 * Scrolls as little as shows them all. If they do not fit, the last wins.
 * @param {Element[]} parts
 */
export function keepInSight(...parts) {
  for (const part of parts) part.scrollIntoView({ block: 'nearest' });
}

/** A media query would not do: Safari's keyboard covers the page without resizing it. */
export function watchKeyboard() {
  function measure() {
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    document.documentElement.classList.toggle('cramped', height < CRAMPED_HEIGHT_REM * rem);
  }
  measure();
  (visualViewport ?? window).addEventListener('resize', measure);
}
