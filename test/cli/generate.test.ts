import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { measureLayout } from '../../src/core/metrics.ts';
import { formatLayout, parseLayout } from '../../src/formats/text/board-text.ts';
import { parseShareCode } from '../../src/formats/text/share-code.ts';
import { dailyOptions } from '../../src/generator/daily.ts';
import { generate } from '../../src/generator/generate.ts';
import { dealtGame, utcDay } from '../../src/play/new-game.ts';
import { CLI, demine, environment, jsonLines, scratchFolder } from '../support/cli.ts';
import { testHost } from '../support/host.ts';
import { playNaively } from '../support/naive-player.ts';

const run = (line) => demine(['generate', ...line.split(' ')]);

/** Starts an order that would take hours, and waits for its first output. */
async function startEndless(jobs) {
  const child = spawn(process.execPath, [CLI, 'generate', '--count', '1000000000', '--jobs', jobs], {
    env: environment(scratchFolder()),
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const errors = child.stderr.toArray();
  const ended = once(child, 'close').then(async ([status]) => ({
    status,
    // Progress lines come on a slow machine, and are no complaint.
    complaints: (await errors).join('').replace(/^\[[#-]+\] .*\n/gm, ''),
  }));
  await once(child.stdout, 'data');
  return { child, ended };
}

describe('demine generate', () => {
  it('prints the seed’s boards in order, a blank line between them, on any number of threads', () => {
    const boards = Array.from({ length: 400 }, (_, index) =>
      formatLayout(generate({ ...LEVELS.beginner, seed: 'club', start: 11, index }).layout),
    );
    for (const jobs of [1, 6]) {
      const { status, stdout, stderr } = run(`--seed club --start 2,3 --count 400 --jobs ${jobs}`);
      expect({ status, stdout }).toEqual({ status: 0, stdout: boards.join('\n') });
      expect(stderr).not.toContain('Warning');
    }
  });

  it.each([10, 35])('prints first the board that a game with %i mines gets for that click', async (mines) => {
    const session = dealtGame({ board: { width: 9, height: 9, mines }, seed: 'same' }, testHost());
    await session.play({ action: 'open', cell: 11 });
    expect(parseLayout(run(`--mines ${mines} --seed same --start 2,3`).stdout)).toEqual(session.game.layout);
  });

  it('describes each board in JSON', () => {
    const records = jsonLines(run('--width 12 --height 9 --mines 40 --logic pair --count 3 --json').stdout);
    expect(records).toHaveLength(3);
    for (const record of records) {
      const layout = parseShareCode(record.code);
      expect(parseLayout(JSON.stringify(record))).toEqual(layout);
      expect(record).toMatchObject({
        mines: 40,
        start: [5, 7],
        bbbv: measureLayout(layout).bbbv,
        mode: 'no-guess',
        logic: playNaively(layout, 'pair'),
        uniform: false,
      });
    }
  });

  it('prints today’s daily board', () => {
    const before = utcDay(Date.now());
    const layout = parseShareCode(run('--daily --level expert --format code').stdout.trim());
    const boards = [before, utcDay(Date.now())].map((day) => generate(dailyOptions('expert', day)).layout);
    expect(boards).toContainEqual(layout);
  });

  it('says once that it fell back to a lesser mode', () => {
    const { status, stdout, stderr } = run('--width 10 --height 2 --mines 5 --count 100 --json');
    expect(status).toBe(0);
    expect(jsonLines(stdout).map(({ mode, logic }) => logic ?? mode)).toEqual(Array(100).fill('opening'));
    expect(stderr.match(/mode opening/g)).toHaveLength(1);
  });

  it.each([
    ['--width 10 --height 2 --mines 5 --mode no-guess --count 500 --jobs 2', 'No no-guess board was found'],
    ['--width 5 --height 5 --mines 17 --mode opening', 'at most 16 mines'],
    ['--jobs 0', '--jobs takes a whole number'],
    ['--daily --start 1,1', '--daily and --start'],
    ['--json --format code', '--json and --format'],
  ])('refuses %s', (line, cause) => {
    expect(run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });

  it.each(['1', '2'])('is silent when the pipe closes, with --jobs %s', async (jobs) => {
    const { child, ended } = await startEndless(jobs);
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, complaints: '' });
  });

  it.skipIf(process.platform === 'win32').each(['1', '2'])('ends on Ctrl-C, with --jobs %s', async (jobs) => {
    const { child, ended } = await startEndless(jobs);
    child.kill('SIGINT');
    expect(await ended).toEqual({ status: 130, complaints: '' });
  });

  it.skipIf(process.platform === 'win32')('ends on Ctrl-C while the reader has stopped reading', async () => {
    const { child } = await startEndless('1');
    child.stdout.pause();
    await setTimeout(1000);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
  });
});
