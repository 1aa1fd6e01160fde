// The guard itself: it must refuse each kind of break, and let the API grow.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';

import { typeBreaks } from './type-breaks.js';

/** Each case is the old declaration, the new one, and the breaks, if any. */
const CASES = [
  ['function a(): void', 'function z(): void', 'a is gone'],
  ['function b(x: string): void', 'function b(x: number): void', 'b(x) has lost string'],
  ['function c(x?: string): void', 'function c(x: string): void', 'c(x) has lost undefined'],
  ['function d(): void', 'function d(x: string): void', 'd(x) is required'],
  ['function e(x: string): void', 'function e(): void', 'e(x) is gone'],
  ['function f(x: { a?: 1 }): void', 'function f(x: { b?: 1 }): void', 'f(x).a is gone'],
  ['function g(x: { a: 1 }): void', 'function g(x: { a: 1; b: 1 }): void', 'g(x).b is required'],
  ['function h(): { a: 1 }[]', 'function h(): { a?: 1 }[]', 'h()[].a may be undefined'],
  ['class I { m(): void }', 'class I {}', 'I.prototype.m is gone', 'new I().m is gone'],
  ['type J = "a" | "b"', 'type J = "a" | "c"', 'J has lost "b"'],
  ['function k(x: "a"): void', 'function k(x: "a" | 1, y?: string): void'],
  ['function l(x: { a: 1 }): { a: 1 }', 'function l(x: { a: 1; b?: 1 }): { a: 1; b: 1 }'],
  ['function m(): { type: "a" }[]', 'function m(): ({ type: "a" } | { type: "b" })[]'],
];

test('it lists the breaks, and nothing else', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'batamo-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = ['old.d.ts', 'new.d.ts'].map((name, column) => {
    writeFileSync(join(folder, name), CASES.map((row) => `export ${row[column]};`).join('\n'));
    return join(folder, name);
  });
  assert.deepEqual(typeBreaks(...files).sort(), CASES.flatMap((row) => row.slice(2)).sort());
});
