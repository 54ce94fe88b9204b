import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findProgram } from '../support/programs.ts';

/** WebKitGTK, which shares its engine with Safari, on a screen of its own and driven over WebDriver. */
export async function startWebKit() {
  const missing = ['WebKitWebDriver', 'Xvfb'].filter((name) => !findProgram(name));
  if (missing.length > 0) throw new Error(`${missing.join(' and ')} could not be found on PATH.`);
  const home = mkdtempSync(join(tmpdir(), 'demine-webkit-'));
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1100x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', DISPLAY: `:${Number(display)}` },
    stdio: 'ignore',
  });
  const end = async () => {
    for (const child of [driver, screen]) if (child.kill()) await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await vi.waitFor(() => call('GET', '/status'), { timeout: 60_000, interval: 100 });
    session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    await end();
    throw error;
  }
  const act = (source) => call('POST', `${session}/actions`, { actions: [{ id: source.type, ...source }] });
  return {
    goTo: (url) => call('POST', `${session}/url`, { url }),
    evaluate: (work, argument) =>
      call('POST', `${session}/execute/sync`, { script: `return (${work})(...arguments)`, args: [argument] }),
    click: (x, y) =>
      act({
        type: 'pointer',
        actions: [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    picture: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    stop: () => call('DELETE', session).finally(end),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
