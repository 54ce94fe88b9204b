import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { simulate } from '../../src/analysis/simulate.ts';
import { LEVELS } from '../../src/core/board.ts';
import { CLI, demine, environment, jsonLines, scratchFolder } from '../support/cli.ts';

const resultOf = (...args: string[]) =>
  jsonLines(demine(['simulate', '--json', '--seed', 'cli', ...args]).stdout)[0];

test("the result is the library's, with any number of threads", () => {
  const expected = simulate({ ...LEVELS.beginner, seed: 'cli', games: 300, firstGame: 5 });
  for (const jobs of ['1', '3']) {
    const result = resultOf('--games', '300', '--first-game', '5', '--jobs', jobs);
    expect(result).toMatchObject({ ...expected, mode: 'safe', start: [1, 1], effort: 'normal' });
    expect(result.cpuMsPerGame).toBeGreaterThan(0);
  }
});

test('an opening starts at row 4, column 4, or the nearest cell', () => {
  const args = ['--games', '1', '--mode', 'opening', '--width', '9', '--height', '3'];
  expect(resultOf(...args).start).toEqual([3, 4]);
});

test('the report names the seed, the rate and its interval', () => {
  const { stdout } = demine(['simulate', '--games', '20', '--seed', 'cli', '--mode', 'no-guess']);
  expect(stdout).toContain(
    'Seed cli, games 1 to 20\nWon 20 of 20 games: 100.00% (95% interval 83.89% to 100.00%)',
  );
});

test.each([
  [['--games', '0'], '--games'],
  [['--effort', 'hard'], 'fast'],
  [['--start', '10,1'], '(10, 1)'],
  [['--mode', 'opening', '--mines', '80'], '72'],
])('%j is a bad command line', (args, named) => {
  const { status, stdout, stderr } = demine(['simulate', ...args]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(named);
});

// Windows has no way to send a process Ctrl-C.
test.skipIf(process.platform === 'win32')(
  'Ctrl-C reports the games so far, and how to play the rest',
  async () => {
    const args = [
      'simulate',
      '--json',
      '--seed',
      'cli',
      '--games',
      '1000000000',
      '--jobs',
      '1',
      '--level',
      'beginner',
    ];
    const child = spawn(process.execPath, [CLI, ...args], { env: environment(scratchFolder()) });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) child[name].on('data', (data) => (output[name] += data));
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    const [status] = await once(child, 'close');
    const [{ games, wins }] = jsonLines(output.stdout);
    expect(status).toBe(130);
    expect(output.stderr).toMatch(/games, [\d.]+% won, [\d:]+ left/);
    expect(output.stderr).toContain(`--first-game ${games + 1} --games ${1e9 - games}`);
    expect(wins).toBe(simulate({ ...LEVELS.beginner, seed: 'cli', games }).wins);
  },
);
