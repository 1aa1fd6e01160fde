// Temporary folders, and plain HTTP requests whose headers and bytes nothing tidies.

import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { after } from 'node:test';

const root = mkdtempSync(join(tmpdir(), 'batamo-server-'));
after(() => rmSync(root, { recursive: true }));

/** A new folder with these files, given as path and content. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, 'test-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export async function get({ port }, path, headers = {}, method = 'GET') {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end(),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}
