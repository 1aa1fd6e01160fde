// The dictionaries' own credits, which their licence asks every app to show.

import { attribution } from '../batamo/manual.js';
import { byId, element } from './dom.js';

/** The group makes `split` keep the addresses, at the odd places. Their last character is no punctuation. */
const ADDRESS = /(https:\/\/[^\s,;()]*[\w/])/;

export function showCredits() {
  const parts = attribution()
    .split(ADDRESS)
    .map((part, at) => (at % 2 === 0 ? part : Object.assign(element('a', '', part), { href: part })));
  byId('attribution').replaceChildren(...parts);
}
