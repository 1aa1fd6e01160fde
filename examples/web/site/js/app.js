// Starts each part, and follows the address's fragment, so that Back, reloads and links work everywhere.

import { showCredits } from './credits.js';
import { byId, closeDialogs } from './dom.js';
import { startOffline } from './offline.js';
import { startReferee } from './referee/referee.js';
import { hasRooms, showDoor, showRoom, startRooms, stepOutOfRoom } from './room/room.js';
import { showScreen, watchKeyboard } from './screens.js';
import { pauseSolo, showSetup, showSolo, startSolo } from './solo.js';
import { startTable } from './table/table.js';
import { guardTaps } from './tap-guard.js';
import { startThemeEditor } from './theme-editor.js';
import { followThemeInOtherTabs } from './themes.js';
import { startVoice } from './voice.js';

/** @param {HashChangeEvent} [change] */
function followAddress(change) {
  const [place = '', code = ''] = location.hash.slice(1).split('/');
  closeDialogs();
  pauseSolo();

  if (place === 'arbitro') showScreen('arbitro', 'arbitro');
  else if (place === 'regole') showScreen('regole', 'regole');
  else if (place === 'crediti') showScreen('regole', 'regole', byId('crediti'));
  else if (place === 'stanza' && hasRooms) showRoom(code);
  else if (place === 'insieme' && hasRooms) showDoor();
  else {
    stepOutOfRoom();
    if (place === 'nuova') showSetup(change && new URL(change.oldURL).hash);
    else showSolo();
  }
}

export function startApp() {
  watchKeyboard();
  guardTaps();
  showCredits();
  followThemeInOtherTabs();
  startThemeEditor();
  startVoice();
  startTable();
  startSolo();
  startRooms();
  startReferee();
  byId('loading').hidden = true;
  followAddress();
  addEventListener('hashchange', followAddress);
  startOffline();
}
