// Who may sit beside whom. The rule is the library's, so a name that a room takes is one that its match will take.

import { checkName } from '../site/batamo/node.js';
import { RoomError } from './errors.js';

/**
 * @param {string} name One that is fit by itself.
 * @param {string[]} names
 */
export function isTaken(name, names) {
  return names.some((other) => other.toLowerCase() === name.toLowerCase());
}

/**
 * @param {string} typedName
 * @param {string[]} names
 */
export function checkNameAmong(typedName, names) {
  const name = checkName(typedName);
  if (isTaken(name, names)) throw new RoomError('duplicate_name');
  return name;
}
