import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { cellAt } from '../../src/core/grid.ts';
import { MAX_FILE_BYTES } from '../../src/formats/file-size.ts';
import { toRecord } from '../../src/formats/text/record.ts';
import { generate } from '../../src/generator/generate.ts';
import { CLI, demine, environment, jsonLines, scratchFile, scratchFolder } from '../support/cli.ts';

const solve = (input, ...flags) => demine(['solve', '-', ...flags], { input });

const BLANK_FRAME = { clues: [], reduced: [], regions: [], safe: [], mines: [], supposing: [], clash: false };

test('--json gives the certain cells, the odds, the move and its steps', () => {
  expect(jsonLines(solve('1....', '--mines', '1', '--json').stdout)).toEqual([
    {
      exact: true,
      safe: [
        [1, 3],
        [1, 4],
        [1, 5],
      ],
      mines: [[1, 2]],
      probabilities: [[null, 1, 0, 0, 0]],
      move: { cell: [1, 3], risk: 0 },
      steps: [
        {
          rule: 'single',
          clues: [[1, 1]],
          safe: [],
          mines: [[1, 2]],
          text: expect.stringContaining('(1, 2) is a mine'),
        },
        {
          rule: 'total',
          clues: [],
          safe: [
            [1, 3],
            [1, 4],
            [1, 5],
          ],
          mines: [],
          text: expect.stringContaining('No mine is left'),
        },
      ],
      skill: 'total',
      frames: [
        {
          ...BLANK_FRAME,
          text: 'Single numbers already show the only mine.',
          clues: [[1, 1]],
          mines: [[1, 2]],
        },
        {
          ...BLANK_FRAME,
          text: 'No mine is left, so all the other cells are safe.',
          safe: [
            [1, 3],
            [1, 4],
            [1, 5],
          ],
        },
      ],
    },
  ]);
});

test('for people it prints the board with flags and odds, and the proof', () => {
  const { stdout, status } = demine(['solve', scratchFile('position.txt', 'mines: 2\nf.F.\n11..\n')]);
  expect(status).toBe(0);
  expect(stdout).toContain(' 1 | F50 | 50% |   X | 50%');
  expect(stdout).toContain('Wrong flags: (1, 3)');
  expect(stdout).toMatch(/Open \(\d, 3\)\. It is safe\.\n\n1-1 \(1\/2\)/);
});

test("it reads the plain game's grid, pasted", () => {
  const grid = '   | 1 | 2 | 3\n---|---|---|---\n 1 | 1 | F |\n';
  expect(solve(grid, '--mines', '1', '--lang', 'zh-Hans').stdout).toContain('翻开 (1, 3)');
});

test('a bad record gets an error, the rest go on, and the status is 1', () => {
  const records = [
    '{"id":"guess","mines":1,"rows":["11",".."]}',
    '{"mines":1,',
    '',
    '{"id":7,"mines":1,"rows":["3.",".1"]}',
    '{"id":"won","mines":1,"rows":["1F"]}',
  ].join('\r\n');
  const { stdout, stderr, status } = solve(records, '--json');
  expect(jsonLines(stdout)).toMatchObject([
    { id: 'guess', move: { risk: 0.5 }, steps: [] },
    { error: { code: 'bad-json', message: expect.stringContaining('Line 2') } },
    { id: 7, error: { code: 'clues-clash' } },
    { id: 'won', move: null, mines: [[1, 2]] },
  ]);
  expect({ stderr, status }).toEqual({ stderr: '', status: 1 });
  expect(solve(records).stderr).toMatch(/^demine: Line 2.*\ndemine: Line 4: No layout fits/);
});

test('a position that nothing satisfies is refused, to a program as well', () => {
  const { stdout, stderr, status } = solve('mines: 0\n1.', '--json');
  expect(jsonLines(stdout)).toMatchObject([{ error: { code: 'mine-total' } }]);
  expect(stderr).toMatch(/^demine: /);
  expect(status).toBe(1);
});

test.each([
  ['spread over lines', JSON.stringify({ id: 1, mines: 1, rows: ['1....'] }, null, 2)],
  [
    'in UTF-16, after a blank line',
    Buffer.from('\ufeff\r\n{"id":1,"mines":1,"rows":["1...."]}\r\n', 'utf16le'),
  ],
  ['under a comment, in a code fence', '```json\n# mine\n{"id":1,"mines":1,"rows":["1...."]}\n```\n'],
  ['in a list', JSON.stringify([{ id: 1, mines: 1, rows: ['1....'] }], null, 2)],
  ['that is a layout with a start', '{"id":1,"rows":[".*..."],"start":[1,1]}'],
])('it reads a record %s', (_, input) => {
  expect(jsonLines(solve(input, '--json').stdout)).toMatchObject([{ id: 1, mines: [[1, 2]] }]);
});

test('a bot can play a whole game through the pipe', async () => {
  const { layout } = generate({ width: 9, height: 9, mines: 10, seed: 'bot' });
  const game = new Game(layout);
  game.start(layout.start);
  const child = spawn(process.execPath, [CLI, 'solve', '-', '--json'], { env: environment(scratchFolder()) });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  while (game.status === 'playing') {
    child.stdin.write(`${JSON.stringify(toRecord(game.position))}\n`);
    const { move } = JSON.parse((await answers.next()).value);
    game.play({ action: 'open', cell: cellAt(layout, ...move.cell) });
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(game.status).toBe('won');
});

test.each([
  ['is over the size limit', () => ' '.repeat(MAX_FILE_BYTES + 1), 'too-large'],
  ['has an id too deep to echo', () => `{"id":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'bad-field'],
])('the records go on after a line that %s', (_, line, code) => {
  const record = '{"mines":1,"rows":["1."]}';
  const { stdout, status } = solve([record, line(), record].join('\n'), '--json');
  expect(jsonLines(stdout)).toMatchObject([{ exact: true }, { error: { code } }, { exact: true }]);
  expect(status).toBe(1);
});

test('an id comes back whole, and its control codes do not reach the terminal', () => {
  const id = '\x9b2J\u202e';
  const { stdout } = solve(JSON.stringify({ id, mines: 1, rows: ['1.'] }), '--json');
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(jsonLines(stdout)).toMatchObject([{ id }]);
});

const CORNER = '112...\n11..3.\n134...\n2..23.\n.3223.\n1113..\n001..3\n001221\n';

test('each grid of a text is answered, and a bad one is named by its line', () => {
  const { stdout, stderr, status } = solve('mines: 1\n1..\n\nmines: 1\n.3.\n.0.\n\nmines: 1\n##1');
  expect(stdout.match(/Open \(.*\)/g)).toEqual(['Open (1, 3)', 'Open (1, 1)']);
  expect(stderr).toMatch(/Line 5: .* 3×2 .*\n.*Read as 3×1: "#" is covered/);
  expect(status).toBe(1);
});

test('part of a board keeps its own numbering, and only its cells are listed', () => {
  const [answer] = jsonLines(solve(CORNER, '--continues', 'left,bottom', '--json').stdout);
  expect(answer).toMatchObject({
    exact: false,
    density: 0.2,
    safe: [
      [1, 5],
      [1, 6],
      [2, 6],
    ],
    move: { risk: 0 },
  });
  expect([answer.probabilities[0].length, answer.probabilities.length]).toEqual([6, 8]);
  const listed = [answer, ...answer.steps].flatMap(({ safe, mines }) => [...safe, ...mines]);
  expect(listed.filter(([row, column]) => row > 8 || column < 1)).toEqual([]);
});

test('with no total, the odds are those of the density', () => {
  const [answer] = jsonLines(solve('1...', '--mines', 'unknown', '--density', '1/4', '--json').stdout);
  expect(answer).toMatchObject({ exact: false, safe: [], probabilities: [[null, 1, 0.25, 0.25]] });
});

test.each([
  ['no total', CORNER, /--mines unknown.*--continues/],
  ["the whole board's total", `mines: 99\n${CORNER}`, /--mines unknown.*--continues/],
  ['a total of its own', `mines: 12\n${CORNER}`, /6×8 grid cannot be a whole board.*left.*--continues/],
])('a crop with %s gets the offer', (_, input, offer) => {
  const { stderr, status } = solve(input);
  expect(stderr).toMatch(offer);
  expect(stderr).not.toContain('No layout fits');
  expect(status).toBe(1);
});
