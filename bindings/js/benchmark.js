// Times the first calls, then a check: `node benchmark.js [FOLDER...]`, each an unpacked package, by default the one
// in dist/.
// The packages take turns, and each figure is the best of its passes, so that other work on the machine matters little.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { argv } from 'node:process';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** @typedef {Pick<typeof import('./package/api.js'), 'check' | 'count' | 'solve'>} Package */

const PASSES = 400;
const CHECKS = 250;
const LETTERS = [...'ABCDEFGILMNOPRSTUVZ'];
const ANIMALS = ['gatto', 'giraffa', 'gallo', 'Gru', 'canguro', 'tigre', 'ragno', 'il pinguino'];
const WRONG = ['cane', 'tavolo', 'rosso', 'girafa', 'Genova', 'leone', 'gelato', 'gzxq'];

const cases = readFileSync(new URL('../../tests/data/cases.tsv', import.meta.url), 'utf8').split('\n');
/** The validator's hard cases: articles, accents, punctuation, phrases. */
const hardCases = cases.filter((line) => line && !line.startsWith('#')).map((line) => line.split('\t')[0] ?? '');
const pairs = LETTERS.flatMap((first) => LETTERS.map((second) => `${first} ${second}`));
const triples = pairs.flatMap((pair) => LETTERS.map((third) => `${pair} ${third}`));
/** @type {import('./package/types.js').Challenge} */
const challenge = { theme: 'animals', letters: ['G'], letters_needed: 1 };

let checksSoFar = 0;

/** @param {string[]} texts */
function next(texts) {
  return texts[checksSoFar % texts.length] ?? '';
}

/** @type {Record<string, (batamo: Package) => unknown>} */
const TASKS = {
  'a valid word, on "animali G"': ({ check }) => check(next(ANIMALS), 'animali G'),
  'a valid word, on a challenge': ({ check }) => check(next(ANIMALS), challenge),
  'a wrong word, on "animali G"': ({ check }) => check(next(WRONG), 'animali G'),
  'a hard case, on "animali G"': ({ check }) => check(next(hardCases), 'animali G'),
  'a hard case, on one of 361 tables': ({ check }) => check(next(hardCases), next(pairs)),
  'a hard case, on a new table each time': ({ check }) => check(next(hardCases), next(triples)),
};

/** @param {() => unknown} task */
function microsecondsEach(task) {
  const start = performance.now();
  for (let done = 0; done < CHECKS; done++, checksSoFar++) task();
  return ((performance.now() - start) * 1000) / CHECKS;
}

const folders = argv.length > 2 ? argv.slice(2) : [fileURLToPath(new URL('dist/batamo', import.meta.url))];
/** @type {{ folder: string, batamo: Package }[]} */
const packages = [];
for (const folder of folders) {
  packages.push({ folder, batamo: await import(pathToFileURL(resolve(folder, 'node.js')).href) });
}

/** @param {() => unknown} task */
function milliseconds(task) {
  const start = performance.now();
  task();
  return Number((performance.now() - start).toFixed(1));
}

console.log('Milliseconds for the first calls, which are made only once, in this order');
console.table(
  packages.map(({ folder, batamo }) => ({
    folder,
    verdict: milliseconds(() => batamo.check('mare', 'A R')),
    answer: milliseconds(() => batamo.solve('A R')),
    count: milliseconds(() => batamo.count('A R')),
  })),
);

/** @type {Record<string, Record<string, number>>} */
const table = {};
for (const [name, task] of Object.entries(TASKS)) {
  const best = (table[name] ??= {});
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { folder, batamo } of packages) {
      const time = Number(microsecondsEach(() => task(batamo)).toFixed(2));
      best[folder] = Math.min(best[folder] ?? Infinity, time);
    }
  }
}
console.log('Microseconds for one check');
console.table(table);
