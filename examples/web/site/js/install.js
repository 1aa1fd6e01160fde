// The button that installs the page in Chromium. Other browsers install from their own menu.

import { byId } from './dom.js';

/** Called before the engine is fetched, because the browser makes its offer once and does not wait. */
export function awaitInstallOffer() {
  const install = byId('install');
  addEventListener('beforeinstallprompt', (offer) => {
    install.hidden = false;
    install.onclick = () => {
      install.hidden = true;
      /** @type {Event & { prompt(): void }} */ (offer).prompt();
    };
  });
}
