import { expect, test } from 'vitest';
import { formatReplay } from '../../src/formats/demine-replay.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { demine, jsonLines, scratchFile, scratchFolder } from '../support/cli.ts';

const BOARD = '*...\n....\n';
const REPLAY = formatReplay({
  layout: parseLayout(BOARD),
  player: 'Mal\x1b[2Jory',
  events: [
    { timeMs: 0, action: 'open', cell: 4 },
    { timeMs: 900, action: 'flag', cell: 1 },
    { timeMs: 1000, action: 'open', cell: 0 },
  ],
});

test('--json lists each move with its verdict, and what there was to know', () => {
  const [review] = jsonLines(demine(['review', scratchFile('game.demine', REPLAY), '--json']).stdout);
  expect(review).toMatchObject({
    outcome: 'lost',
    summary: {
      provenShare: 0,
      guesses: 1,
      hesitations: [{ timeMs: 0, durationMs: 900, cause: 'flagging', cell: [1, 2], waiting: 'guess' }],
    },
    moves: [
      { timeMs: 0, action: 'open', cell: [2, 1], verdict: 'first', risk: 0 },
      { timeMs: 900, action: 'flag', cell: [1, 2], verdict: null, risk: null },
      {
        cell: [1, 1],
        verdict: 'needless-guess',
        hitMine: true,
        safeCell: [1, 3],
        steps: [{ rule: 'total' }],
      },
    ],
  });
  expect(review.summary.survivalChance).toBeCloseTo(2 / 3, 12);
});

test('for people it shows the board before each key moment, and no control code from the file', () => {
  const { stdout } = demine(['review', '-'], { input: REPLAY });
  expect(stdout).toContain('Lost. (1, 1) was a needless guess (risk 33.3%): (1, 3) was safe.');
  expect(stdout).toContain('Move 3 at 1.00 s. Open (1, 1): needless guess, risk 33.3%, hit a mine');
  expect(stdout).toContain(' 1 | @ | F | S |\n');
  expect(stdout).not.toContain('\x1b');
});

test('with no argument it reviews the last game played', () => {
  const home = scratchFolder();
  expect(demine(['review'], { home }).status).toBe(1);
  demine(['--board', scratchFile('board.txt', BOARD)], { home, input: '2 1\n1 1\n' });
  expect(demine(['review', '--lang', 'zh-Hant'], { home }).stdout).toContain('(1, 1) 本來不必猜');
});
