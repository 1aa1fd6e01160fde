// Loads the engine and the rest of the page side by side, and reports to the watchdog that is written in index.html.

import '../release.js';
import { byId } from './dom.js';
import { awaitInstallOffer } from './install.js';

const loading = byId('loading');
const bar = byId('progress', HTMLProgressElement);
const percentage = byId('percentage');

/** @param {number} fraction */
function showProgress(fraction) {
  bar.value = fraction;
  percentage.textContent = `${Math.floor(bar.position * 100)}%`;
  loading.dispatchEvent(new Event('progress'));
}

/** The total comes from the release: Content-Length counts compressed bytes, and a reader gets them expanded. */
async function downloadEngine() {
  const { path, bytes } = globalThis.BATAMO_RELEASE.engine;
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`${path}: HTTP status ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      showProgress(received / bytes);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** A lost style sheet stops nothing by itself, and would leave cards that cannot be read. */
function requireStyles() {
  for (const { rel, href, sheet } of document.querySelectorAll('link')) {
    if (rel === 'stylesheet' && !sheet?.cssRules.length) throw new Error(`${href} did not arrive`);
  }
}

try {
  requireStyles();
  awaitInstallOffer();
  const [engine, { init }, { startApp }] = await Promise.all([
    downloadEngine(),
    import('../batamo/manual.js'),
    import('./app.js'),
  ]);
  await init(engine);
  startApp();
  loading.dispatchEvent(new Event('load'));
} catch (error) {
  console.error(error);
  loading.dispatchEvent(new Event('error'));
}
