// Working offline, and the offer of a new release. worker.js keeps the files.

import { byId } from './dom.js';

const WORKER = 'worker.js';

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate({ waiting, active }) {
  byId('update').hidden = !(waiting && active);
}

/** @param {ServiceWorkerRegistration} registration */
function update({ waiting }) {
  // Another tab may have let it in already.
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage('take over');
}

/** Where the browser has Trusted Types, the page's security policy takes no plain string as a script's address. */
function workerAddress() {
  const policy = Reflect.get(window, 'trustedTypes')?.createPolicy('worker', { createScriptURL: () => WORKER });
  return policy?.createScriptURL(WORKER) ?? WORKER;
}

async function registerWorker() {
  const registration = await navigator.serviceWorker.register(workerAddress(), { updateViaCache: 'none' });
  function watchInstall() {
    registration.installing?.addEventListener('statechange', () => offerUpdate(registration));
    offerUpdate(registration);
  }
  watchInstall();
  registration.addEventListener('updatefound', watchInstall);
  byId('update-now').addEventListener('click', () => update(registration));
  await navigator.serviceWorker.ready;
  byId('offline-ready').hidden = false;
}

export function startOffline() {
  // There are no workers on plain HTTP, nor in some private windows. The page then needs its host.
  registerWorker().catch((error) => console.info('Batamo will not work offline:', error));
}
