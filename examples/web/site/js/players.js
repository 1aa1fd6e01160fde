// Who sits at the table.

/** @import { GameEvent } from '../batamo/types.js' */

import { narrate as narrateEvent } from '../batamo/manual.js';

export const YOU = 0;

const NAMES = ['Tu', 'Bip', 'Zeta', 'Bullone'];

/** @param {number} seat */
export const nameOf = (seat) => NAMES[seat] ?? '';

/** @param {GameEvent} event */
export const narrate = (event) => narrateEvent(event, { names: NAMES, listener: YOU });
