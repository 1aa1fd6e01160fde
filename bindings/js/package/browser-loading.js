// Starts loading the engine for browser.js, and works round WebKit's bug 242740.
//
// There, when several modules import one that has a top-level await, all but the first run too early: as soon as its
// first import has been evaluated. So this file is that import, it has the whole API evaluated with it, and a call that
// comes before the engine fetches it there and then, blocking until it has come.

/* global XMLHttpRequest */

import './api.js';
import { load, loadWithShortcut } from './engine.js';

/** Safari and every browser on iOS. Chromium says that it is AppleWebKit/537. */
const isWebKit = /AppleWebKit\/6/.test(globalThis.navigator?.userAgent ?? '');

/** @param {URL} address */
async function compile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {URL} address */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open('GET', address, false);
  // A page's blocking request gives only text. In this encoding the low byte of each character is the file's.
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status >= 400) throw new Error(`HTTP status ${request.status}`);
  const text = request.responseText;
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

function loadInWebKit() {
  const address = new URL('./wasm/batamo_bg.wasm', import.meta.url);
  return loadWithShortcut(
    () => compile(address),
    () => fetchNow(address),
  );
}

export const loaded = isWebKit ? loadInWebKit() : load();
