import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The built command; `npm test` builds it first. */
export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'demine-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** An English environment whose games are kept in `home`. */
export function environment(home, extra = {}) {
  const unset = {
    LC_ALL: undefined,
    LC_MESSAGES: undefined,
    LANGUAGE: undefined,
    NO_COLOR: undefined,
    NODE_EXTRA_CA_CERTS: undefined,
  };
  return { ...process.env, ...unset, LANG: 'en_US.UTF-8', DEMINE_HOME: home, ...extra };
}

/** Runs the real command to its end. */
export function demine(args, { input = '', home = scratchFolder(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    env: environment(home, env),
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: 50_000,
  });
  return { status, stdout, stderr };
}

export function jsonLines(text) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
