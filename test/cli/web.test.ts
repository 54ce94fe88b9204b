import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, demine, environment, scratchFolder } from '../support/cli.ts';

async function serve() {
  const server = spawn(process.execPath, [CLI, 'web', '--port', '0', '--no-open'], {
    env: environment(scratchFolder()),
  });
  onTestFinished(() => server.kill());
  const address = String((await once(server.stdout, 'data'))[0]);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  return { server, port: new URL(address).port };
}

/** Not `fetch`, which would tidy the path before the server saw it. */
async function ask(port, path, method = 'GET') {
  const [response] = await once(request({ host: '127.0.0.1', port, path, method }).end(), 'response');
  return { status: response.statusCode, body: await text(response) };
}

test('gives out the built page, under its own policy, and nothing else', async () => {
  const { port } = await serve();
  for (const path of [
    '/../cli.js',
    '/%2e%2e/cli.js',
    '/..%2fcli.js',
    '/..%5ccli.js',
    '/assets/',
    '/%00',
    '/%',
    '//',
  ]) {
    expect((await ask(port, path)).body, path).not.toContain('import');
  }
  expect((await ask(port, '/../cli.js')).status).toBe(404);
  expect((await ask(port, '/', 'POST')).status).toBe(405);
  const { status, body } = await ask(port, '/');
  expect(status).toBe(200);
  expect(body).toContain("default-src 'none'");
  expect(body).not.toContain('unsafe-');
});

test('says so when its port is taken', async () => {
  const { port } = await serve();
  const { status, stdout, stderr } = demine(['web', '--port', port, '--no-open']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(new RegExp(`^demine: Port ${port} is taken.*--port`));
});

test('refuses a port that cannot be', () => {
  const { status, stderr } = demine(['web', '--port', '70000']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('0 to 65535')]);
});

test.skipIf(process.platform === 'win32')('ends on Ctrl-C, even with a connection open', async () => {
  const { server, port } = await serve();
  await ask(port, '/');
  server.kill('SIGINT');
  expect(await once(server, 'exit')).toEqual([130, null]);
});
