// Which of this computer's interfaces has the default route. A container's or a virtual machine's never does.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** A row for every destination, as Linux, macOS and Windows write it. */
const DEFAULT_ROUTE = /^\S+\s+0{8}(\s+\S+){5}\s+0{8}\s|^default\s|^\s*0\.0\.0\.0\s+0\.0\.0\.0\s/;
const PATIENCE_MS = 3000;

/** The system's routing table, or nothing if it cannot be read. */
export function routingTable() {
  try {
    if (process.platform === 'linux') return readFileSync('/proc/net/route', 'utf8');
    return execFileSync('netstat', ['-rn'], { encoding: 'utf8', stdio: 'pipe', timeout: PATIENCE_MS });
  } catch {
    return '';
  }
}

/**
 * @param {string} table
 * @returns {string[]} The cells of the default routes. An interface is among them by its name or by its address.
 */
export function defaultRouteCells(table) {
  return table.split('\n').flatMap((row) => (DEFAULT_ROUTE.test(row) ? row.trim().split(/\s+/) : []));
}
