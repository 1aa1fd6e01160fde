// Prints the licences of the crates that are compiled into the engine.

import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** @param {string} command */
const cargo = (command) => execFileSync('cargo', command.split(' '), { encoding: 'utf8', maxBuffer: 64 << 20 });

const target = 'wasm32-unknown-unknown';
const linked = cargo(`tree --package batamo-js --target ${target} --edges normal,no-proc-macro --prefix none`);
const { packages } = JSON.parse(cargo('metadata --format-version 1'));

/** @type {Map<string, string[]>} */
const cratesByText = new Map();
for (const { name, version, license, authors, source, manifest_path: manifest } of packages) {
  if (source === null || !linked.includes(`\n${name} v${version}`)) continue;
  const files = readdirSync(dirname(manifest)).filter((file) => /^(LICENSE|COPYING|COPYRIGHT|UNLICENSE)/.test(file));
  if (files.length === 0) {
    cratesByText.set(`Copyright ${authors.join(', ')}. It has no licence file of its own.`, [`${name} (${license})`]);
  }
  for (const file of files) {
    const text = readFileSync(join(dirname(manifest), file), 'utf8').trim();
    cratesByText.set(text, [...(cratesByText.get(text) ?? []), `${name} (${license}): ${file}`]);
  }
}
for (const [text, crates] of cratesByText) console.log(`${'='.repeat(80)}\n${crates.join('\n')}\n\n${text}\n`);
