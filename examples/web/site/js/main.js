// Loads the engine. The imports are late so that a missing or unsupported one gets a message.

import { byId } from './dom.js';

try {
  const [{ init }, { startViews }] = await Promise.all([import('../batamo/manual.js'), import('./views.js')]);
  await init();
  byId('loading').hidden = true;
  startViews();
} catch (error) {
  console.error(error);
  byId('loading').hidden = false;
  byId('loading-text').textContent = 'Non riesco a caricare il gioco. Controlla la connessione e riprova.';
  byId('reload').hidden = false;
  byId('reload').addEventListener('click', () => location.reload());
}
