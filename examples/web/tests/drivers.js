// Drives the Firefox and the WebKit that a system has. Playwright cannot: it needs its own builds of them.
//
// Firefox speaks WebDriver BiDi, and WebKit the classic WebDriver. Each driver has the same four commands.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { WebSocket } from 'ws';

const PATIENCE_MS = 120_000;

const onPath = (...names) => names.find((name) => process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, name))));

/** Asks again until the answer is truthy, and gives it. */
export async function eventually(what, ask) {
  let failure = '';
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const answer = await ask().catch((error) => void (failure = error));
    if (answer) return answer;
  }
  assert.fail(`gave up waiting for ${what} ${failure}`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program with a home folder of its own. It and its children end with the test. */
async function launch(context, command, argumentsFor) {
  const home = await mkdtemp(join(tmpdir(), 'batamo-browser-'));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
  const program = spawn(command, argumentsFor(home), { env, stdio: 'ignore', detached: true });
  const exit = once(program, 'exit');
  context.after(async () => {
    if (program.exitCode === null) process.kill(-program.pid);
    await exit;
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });
}

async function startFirefox(context) {
  const port = await freePort();
  await launch(context, onPath('firefox-esr', 'firefox'), (home) => ['--headless', '--profile', home, `--remote-debugging-port=${port}`]);
  const socket = await eventually('Firefox', async () => {
    const attempt = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(attempt, 'open');
    return attempt;
  });
  socket.on('message', (text) => socket.emit(`reply ${JSON.parse(text).id}`, JSON.parse(text)));

  let sent = 0;
  async function send(method, params) {
    const id = (sent += 1);
    socket.send(JSON.stringify({ id, method, params }));
    const [reply] = await once(socket, `reply ${id}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    assert.equal(reply.type, 'success', reply.message);
    return reply.result;
  }

  await send('session.new', { capabilities: {} });
  const tab = await send('browsingContext.create', { type: 'tab' });
  return {
    goto: (url) => send('browsingContext.navigate', { context: tab.context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context: tab.context, wait: 'complete' }),
    act: (actions) => send('input.performActions', { context: tab.context, actions }),
    async evaluate(expression) {
      const target = { context: tab.context };
      const { result, exceptionDetails } = await send('script.evaluate', { expression, target, awaitPromise: false });
      assert.ok(result, exceptionDetails?.text);
      return result.value;
    },
  };
}

async function startWebKit(context) {
  const port = await freePort();
  await launch(context, 'xvfb-run', () => ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`]);

  async function post(path, body) {
    const request = { method: 'POST', body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${value?.error}: ${value?.message}`);
    return value;
  }

  const { sessionId } = await eventually('WebKit', () => post('/session', { capabilities: {} }));
  const send = (command, body) => post(`/session/${sessionId}/${command}`, body);
  return {
    goto: (url) => send('url', { url }),
    reload: () => send('refresh', {}),
    act: (actions) => send('actions', { actions }),
    evaluate: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
  };
}

export const BROWSERS = {
  Firefox: { start: startFirefox, skip: !onPath('firefox-esr', 'firefox') && 'Firefox is not on PATH' },
  WebKit: { start: startWebKit, skip: !(onPath('WebKitWebDriver') && onPath('xvfb-run')) && 'WebKitWebDriver or xvfb-run is not on PATH' },
};
