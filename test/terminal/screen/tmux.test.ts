// The built program in a real terminal, under a shell with job control.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, environment, scratchFolder } from '../../support/cli.ts';
import { SMALL } from '../../support/screen.ts';

const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux && process.env.CI) throw new Error('CI needs tmux, to test the game in a real terminal.');
if (!hasTmux) console.warn('tmux was not found, so the tests in a real terminal are skipped.');

const PATIENCE = { timeout: 30_000, interval: 25 };
const MODES = '#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{wrap_flag}';

function openShell() {
  const home = scratchFolder();
  writeFileSync(join(home, 'small.txt'), SMALL);
  // The inner shell notes its id, which the game then takes over.
  writeFileSync(
    join(home, 'demine'),
    `#!/bin/sh\necho $$ > pid\nexec '${process.execPath}' '${CLI}' "$@"\n`,
    { mode: 0o755 },
  );
  const env = environment(home, { LANG: 'C.UTF-8', TMUX: undefined, HISTFILE: '/dev/null' });
  const tmux = (...args) =>
    spawnSync('tmux', ['-u', '-S', join(home, 'socket'), '-f', '/dev/null', ...args], {
      env,
      cwd: home,
      encoding: 'utf8',
    }).stdout;
  tmux('new-session', '-d', '-x', '80', '-y', '24', "PS1='ready> ' bash --norc --noprofile");
  onTestFinished(async () => {
    tmux('kill-server');
    await expect.poll(() => shell.signal(0), PATIENCE).toBe(false);
  });
  const shell = {
    tmux,
    keys: (...keys) => tmux('send-keys', ...keys),
    shows: (pattern) => expect.poll(() => tmux('capture-pane', '-p'), PATIENCE).toMatch(pattern),
    signal: (name) => spawnSync('sh', ['-c', `kill -${name} $(cat pid)`], { cwd: home }).status === 0,
    async play() {
      shell.keys('stty -g > before; ./demine --board small.txt', 'Enter');
      await shell.shows(/Space Open/);
      shell.keys('J', 'Space');
      await shell.shows(/ 4 \[1\]/);
    },
    async isClean(status) {
      await shell.shows(/ready> *\n*$/);
      shell.keys('echo status $?; stty -g | cmp - before && echo same-$((1+1))', 'Enter');
      await shell.shows(new RegExp(`status ${status}\\nsame-2`));
      expect(tmux('display', '-p', MODES).trim()).toBe('0 1 0 1');
    },
  };
  return shell;
}

describe.skipIf(!hasTmux)('in tmux', () => {
  test.each([
    ['q', 0, (shell) => shell.keys('q')],
    ['Ctrl-C', 130, (shell) => shell.keys('C-c')],
    ['SIGTERM', 143, (shell) => shell.signal('TERM')],
    ['SIGHUP', 129, (shell) => shell.signal('HUP')],
  ])('%s gives the terminal back clean', async (_, status, end) => {
    const shell = openShell();
    await shell.play();
    expect(shell.tmux('display', '-p', MODES).trim()).toBe('1 0 1 0');
    end(shell);
    await shell.isClean(status);
  });

  test('Ctrl-Z gives the shell back, and fg the game', async () => {
    const shell = openShell();
    await shell.play();
    shell.keys('C-z');
    await shell.isClean('1\\d\\d');
    shell.keys('fg', 'Enter');
    await shell.shows(/ 4 \[1\]/);
    shell.keys('l', 'f');
    await shell.shows(/ 4 {2}1 \[⚑\]/);
  });

  test('a game survives kill -9, a resize and a hint from a worker, and is then watched', async () => {
    const shell = openShell();
    await shell.play();
    await shell.shows(/0:0[1-9]/);
    shell.signal('KILL');
    await shell.shows(/ready>/);
    shell.keys('./demine', 'Enter');
    await shell.shows(/Your saved game is back/);
    shell.tmux('resize-window', '-x', '2', '-y', '1');
    shell.tmux('resize-window', '-x', '100', '-y', '30');
    shell.keys('i');
    await shell.shows(/assisted {30,}\(4, 1\)/);
    shell.keys('k', 'l', 'Space');
    await shell.shows(/Game over/);
    shell.keys('q');
    await shell.shows(/ready> *\n*$/);
    shell.keys('./demine replay', 'Enter');
    await shell.shows(/Replay[\s\S]*Lost\./);
  });
});
