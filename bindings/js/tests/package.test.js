import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import test from 'node:test';

import * as batamo from 'batamo';

import { fromCheckout, fromPackage, inCheckout, run } from './support.js';

const runModule = (source) => run('node', '--input-type=module', '--eval', source);

test('the package has the version of the library, its licences and the credits', () => {
  const [, version] = fromCheckout('Cargo.toml').match(/^version = "(.*)"/m);
  assert.equal(JSON.parse(fromPackage('package.json')).version, version);
  for (const name of ['LICENSE-MIT', 'LICENSE-APACHE', 'LICENSE-DATA']) {
    assert.equal(fromPackage(name), fromCheckout(name));
  }
  for (const name of readdirSync(inCheckout('dictionaries/licenses'))) {
    assert.equal(fromPackage(`licenses/${name}`), fromCheckout(`dictionaries/licenses/${name}`));
  }
  assert.match(fromPackage('licenses/rust-crates.txt'), /^fst \(/m);
  assert.match(batamo.attribution(), /CC BY-SA 4\.0/);
  assert.equal(fromPackage('CREDITS.txt').trim(), batamo.attribution().trim());
});

test('the engine does not name the folder in which it was built', () => {
  assert.ok(!readFileSync(new URL(import.meta.resolve('batamo/batamo.wasm'))).includes(inCheckout('src')));
});

test('import and require load it without a warning', () => {
  assert.equal(runModule("import { check } from 'batamo'; console.log(check('Gatti').word)"), 'gatti\n');
  assert.equal(run('node', '--input-type=commonjs', '--print', "require('batamo').check('Gatti').word"), 'gatti\n');
});

test('the manual entry waits for init, which may be tried again', () => {
  const output = runModule(`
    import { readFileSync } from 'node:fs';
    import { check, init } from 'batamo/manual';
    try { check('gatto') } catch (error) { console.log(error.code) }
    await init(new Uint8Array(8)).catch((error) => console.log(error.code));
    await init(readFileSync(new URL(import.meta.resolve('batamo/batamo.wasm'))));
    console.log(check('Gatti').word);`);
  assert.equal(output, 'not_ready\nload_failed\ngatti\n');
});

test('two calls of init at once load one engine', () => {
  const output = runModule(`
    import { readFileSync } from 'node:fs';
    import { Game, init } from 'batamo/manual';
    const engine = readFileSync(new URL(import.meta.resolve('batamo/batamo.wasm')));
    const started = () => init(engine).then(() => new Game({ players: 3 }));
    console.log((await Promise.all([started(), started()])).map((game) => game.players).join());`);
  assert.equal(output, '3,3\n');
});

for (const [module, resolution] of [['nodenext', 'nodenext'], ['esnext', 'bundler']]) {
  test(`a strict TypeScript project compiles with ${resolution} resolution`, () => {
    const options = ['--strict', '--exactOptionalPropertyTypes', '--noEmit', '--target', 'es2022'];
    run('tsc', ...options, '--module', module, '--moduleResolution', resolution, 'consumer/typed.ts');
  });
}

test('the types need neither the DOM’s declarations nor Node’s', () => {
  writeFileSync('bare.ts', "export * from 'batamo';\nexport { init } from 'batamo/manual';");
  run('tsc', '--strict', '--noEmit', '--module', 'nodenext', '--lib', 'es2022', 'bare.ts');
});

test('the types fit what the package really returns', () => {
  const played = JSON.parse(fromCheckout('tests/data/playthroughs.json'));
  const game = new batamo.Game({ hands: ['animali A', 'G B'] });
  const views = [game.view(), game.turnCards() && game.view(), ...played.map(({ view }) => view)];
  const texts = ['gatto', 'cane', 'Roma', 'a', 'g4', 'a'.repeat(999), 'xkxk', 'merda'];
  const samples = {
    GameEvent: [...game.history(), ...played.flatMap(({ moves }) => moves.flatMap(({ events }) => events ?? []))],
    View: views,
    Rules: [game.rules],
    Hint: game.hints(),
    BotMove: [game.botMove(0, 'perfect')],
    Word: game.suggest('girafa'),
    Answer: [game.solve()],
    Verdict: [...batamo.checkBatch(texts, 'animali G'), batamo.check('Firenze', 'F', { proper_nouns: false })],
    SkippedRow: batamo.WordList.fromBytes(Buffer.from('gatto\nR2D2\ncane')).skipped,
    Statistics: [batamo.simulate({ bots: ['child', 'adult', 'adult'], games: 20, seed: 1 })],
  };
  const declare = ([type, values]) => `export const all${type}: batamo.${type}[] = ${JSON.stringify(values, null, 1)};`;
  const declarations = Object.entries(samples).map(declare).join('\n');
  writeFileSync('samples.ts', `import type * as batamo from 'batamo';\n${declarations}`);
  run('tsc', '--strict', '--noEmit', '--module', 'nodenext', 'samples.ts');
});

test('the manual names every export', () => {
  const manual = fromPackage('README.md');
  assert.deepEqual(Object.keys(batamo).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(manual)), []);
});

test('the manual’s examples are strict TypeScript, and give what they say', () => {
  const examples = [...fromPackage('README.md').matchAll(/^```[jt]s\n(.*?)^```/gms)].map(([, source]) => source);
  assert.ok(examples.length >= 5);
  examples.forEach((source, number) => {
    const checked = source.replace(/^ *(.*); +\/\/ => (.*)$/gm, 'assert.deepEqual($1, $2);');
    assert.doesNotMatch(checked, /\/\/ =>/);
    writeFileSync(`example-${number}.ts`, `import assert from 'node:assert/strict';\n${checked}`);
  });
  const nodeTypes = ['--typeRoots', inCheckout('bindings/js/node_modules/@types'), '--types', 'node'];
  run('tsc', '--strict', '--module', 'nodenext', ...nodeTypes, ...examples.map((_, number) => `example-${number}.ts`));
  examples.forEach((_, number) => run('node', `example-${number}.js`));
});
