// Checks a built npm package against the sources of a released one: `node javascript.js RELEASED BUILT`.

import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

import { typeBreaks, valueNames } from './type-breaks.js';

const [released, built] = process.argv.slice(2);
const entriesOf = (folder) => JSON.parse(readFileSync(resolve(folder, 'package.json'), 'utf8')).exports;

/** The names that the release's entry exported, and that are undefined when the built one runs. */
async function missingAtRunTime(entry) {
  const declarations = resolve(released, entry.types);
  const module = await import(pathToFileURL(resolve(built, entry.node ?? entry.default)));
  return valueNames(declarations).filter((name) => module[name] === undefined);
}

async function entryBreaks(old, now) {
  if (now === undefined) return ['it is not exported'];
  // A page with no bundler imports these files by their paths.
  const files = typeof old === 'string' ? [old] : Object.values(old);
  const lost = files.filter((file) => !existsSync(resolve(built, file))).map((file) => `${file} is gone`);
  if (lost.length > 0 || !old.types) return lost;
  const undefinedNames = (await missingAtRunTime(old)).map((name) => `${name} is undefined at run time`);
  return [...undefinedNames, ...typeBreaks(resolve(released, old.types), resolve(built, now.types))];
}

for (const [name, entry] of Object.entries(entriesOf(released))) {
  for (const problem of await entryBreaks(entry, entriesOf(built)[name])) {
    console.error(`${name.replace('.', 'batamo')}: ${problem}`);
    process.exitCode = 1;
  }
}
