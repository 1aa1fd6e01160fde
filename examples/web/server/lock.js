// Two servers that held the same room would each write over the other's file, and delete it when their own copy went
// idle. So each leaves a file in the folder, named for its process and its letters, and then looks at the others'.

import fs from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';

const LOCK_NAME = /^(\d+)-\d+-([A-Z]+)\.lock$/;

/** @type {Set<string>} This process's own. In a container, a server that was killed may have had the same id. */
const held = new Set();
let locksTaken = 0;

/**
 * @param {string} path
 * @param {number} pid
 */
function isHeld(path, pid) {
  if (pid === process.pid) return held.has(path);
  const bootedAt = Date.now() - uptime() * 1000;
  if ((fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < bootedAt) return false;
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}

/**
 * Takes the rooms of these letters, or throws if a running server has any of them.
 * @param {string} folder
 * @param {string} letters
 * @returns {() => void} Gives them back.
 */
export function lockLetters(folder, letters) {
  const own = join(folder, `${process.pid}-${(locksTaken += 1)}-${letters}.lock`);
  function unlock() {
    held.delete(own);
    if (fs.existsSync(own)) fs.rmSync(own);
  }
  fs.writeFileSync(own, '');
  held.add(own);

  for (const name of fs.readdirSync(folder)) {
    const [, pid, theirs = ''] = LOCK_NAME.exec(name) ?? [];
    const path = join(folder, name);
    if (!pid || path === own) continue;
    if (!isHeld(path, Number(pid))) fs.rmSync(path, { force: true });
    else if ([...theirs].some((letter) => letters.includes(letter))) {
      unlock();
      throw new Error(
        `Another server, process ${pid}, has the rooms of ${folder}. Stop it, or give this one other --data or ` +
          `--letters. If that process is no server, delete ${name} there.`,
      );
    }
  }
  return unlock;
}
