import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { parsePosition } from '../../src/formats/text/board-text.ts';
import { positionRows } from '../../src/formats/text/symbols.ts';
import { CLI, demine, environment, jsonLines, scratchFile, scratchFolder } from '../support/cli.ts';

const BOARD = '..*.\n....\n...*\n';
const WINNING = ['3 1', '1 4', '2 4'];

function play(lines, { board = BOARD, args = [], ...options } = {}) {
  return demine(['--board', scratchFile('board.txt', board), ...args], {
    input: `${lines.join('\n')}\n`,
    ...options,
  });
}

const lastBoard = ({ stdout }) => positionRows(parsePosition(stdout, 0));

test('piped output is the ruled grid, without escape codes, and ends with the result', () => {
  const { status, stdout, stderr } = play(['3 1', 'f 1 3', '1 4', '2 4'], {
    env: { FORCE_COLOR: '3', CI: 'true' },
  });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain(
    '   | 1 | 2 | 3 | 4\n---|---|---|---|---\n 1 | 0 | 1 | F |\n---|---|---|---|---\n 2 | 0 | 1 | 2 |\n',
  );
  expect(stdout).toMatch(/You win.*\nTime [\d.]+ s, 3BV 3,.*\nShare code: D1\S+\n {2}1 {2}New game/);
  expect(stdout).not.toContain('\x1b');
});

test('a locale that is not UTF-8 gets ASCII alone', () => {
  const { stdout } = play(['what', ...WINNING, '3'], { env: { LC_ALL: 'C' } });
  expect(stdout).toContain('4x3/2');
  expect(stdout).toMatch(/^[ -~\n]+$/);
});

test('a loss shows every mine, the one that was hit and wrong flags, and keeps the numbers', () => {
  const { stdout } = play(['3 1', 'f 2 4', '1 3']);
  expect(
    stdout
      .split('\n')
      .filter((line) => /^ \d \|/.test(line))
      .slice(-3),
  ).toEqual([' 1 | 0 | 1 | ! |', ' 2 | 0 | 1 | 2 | X', ' 3 | 0 | 0 | 1 | *']);
  expect(stdout).toContain('Game over');
});

test('the printed share code plays the same board', () => {
  const [, code] = /Share code: (\S+)/.exec(play(WINNING).stdout);
  expect(demine(['--board', code], { input: WINNING.join('\n') }).stdout).toContain('You win');
});

test('a game after a loss starts from nothing', () => {
  const run = play(['3 1', 'f 2 4', '1 3', '1']);
  expect(lastBoard(run)).toEqual(['....', '....', '....']);
  expect(run.stdout.split('New game').at(-1)).toContain('Mines left: 2  Time: 0:00');
});

test('undo takes back the losing move, and the game stays lost and assisted in the history', () => {
  const home = scratchFolder();
  const { stdout } = play(['3 1', '1 3', 'undo', '1 4', '2 4'], { home });
  expect(stdout).toMatch(/Game over[\s\S]*You win.*\n.*assisted/);
  expect(jsonLines(demine(['history', '--json'], { home }).stdout)).toMatchObject([
    { outcome: 'lost', assisted: true },
  ]);
});

test('each slip gets a message that names it, and costs nothing', () => {
  const slips = [
    'three five',
    '4 1',
    '1 0',
    '-1 2',
    '3 1',
    'c 2 2',
    'c 1 4',
    'f',
    '1 2 3',
    '9',
    '2',
    'x',
    '7',
    'redo',
    '\x1b[2J',
  ];
  const run = play(['3 1', ...slips]);
  for (const message of [
    '"three five" is not a move',
    '(4, 1) is off the board: rows go from 1 to 3',
    '(1, 0) is off the board',
    '(-1, 2) is off',
    '(3, 1) is already open',
    '(2, 2) shows 1 but has 0 flags',
    '(1, 4) is not open',
    'like "f 3 5"',
    'like "3 5".',
    'Row 9 is off the board',
    '"x" is not a column',
    '"7" is not a column',
    'nothing to redo',
    '"\ufffd[2J" is not a move',
  ])
    expect(run.stdout).toContain(message);
  expect([run.status, lastBoard(run)]).toEqual([0, ['01..', '012.', '001.']]);
});

test('the row and the column can come on separate lines, with CRLF', () => {
  expect(lastBoard(play(['3\r', '1\r', 'F 1\r', '3\r']))).toEqual(['01F.', '012.', '001.']);
});

test('question marks are optional', () => {
  expect(play(['f 1 1', 'f 1 1'], { args: ['--question-marks'] }).stdout).toContain(' 1 | ? |');
  expect(play(['f 1 1', 'f 1 1']).stdout).not.toContain('| ?');
});

test('hints alone finish a board', () => {
  const { stdout } = play(['3 1', 'hint', 'hint', 'hint', 'odds', 'auto']);
  expect(stdout).toMatch(/There is a safe move[\s\S]*Look at[\s\S]*is safe\.[\s\S]*\| {3}M[\s\S]*You win/);
});

describe('the menu', () => {
  test('a line that is no choice gets an error and the menu again; the end of input exits with 0', () => {
    const { status, stdout } = demine([], { input: '8\n2\nundo\n' });
    expect(status).toBe(0);
    expect(stdout.match(/is not on the menu|no saved game to resume/g)).toHaveLength(3);
    expect(stdout.match(/1 {2}New game/g)).toHaveLength(4);
  });

  test('a custom size and a mode are asked for until they are right, and are remembered', () => {
    const home = scratchFolder();
    const { stdout } = demine([], { input: '4\n3\n3\n4\nbig\n10 10 100\n10 10\n', home });
    expect(stdout).toMatch(/"big" is not a size[\s\S]*takes 0 to 99 mines[\s\S]*Mines left: 16/);
    expect(demine([], { home }).stdout).toContain('New game: Custom 10×10/16, safe');
  });

  test('a game that was left is offered, and resumes as it was', () => {
    const home = scratchFolder();
    play(['3 1', 'f 1 3', 'quit'], { home });
    const run = demine([], { input: '2\n', home });
    expect([run.stdout.includes('2  Resume: Custom 4×3/2'), lastBoard(run)]).toEqual([
      true,
      ['01F.', '012.', '001.'],
    ]);
  });
});

test('--daily goes on with the daily game that was left', () => {
  const home = scratchFolder();
  const daily = (input) => demine(['--daily', '--level', 'expert'], { input, home });
  const begun = lastBoard(daily(''));
  const { move } = JSON.parse(
    demine(['solve', '-', '--json', '--mines', '99'], { input: begun.join('\n') }).stdout,
  );
  const left = lastBoard(daily(move.cell.join(' ')));
  expect(left).not.toEqual(begun);
  expect(lastBoard(daily(''))).toEqual(left);
});

describe('modes', () => {
  const crowded = (mines, ...args) => ['--width', '5', '--height', '5', '--mines', mines, ...args];

  test('a first click that cannot meet the mode is refused, and another is asked for', () => {
    const { stdout } = demine(crowded('21', '--mode', 'opening'), { input: '3 3\n1 1\n' });
    expect(stdout).toMatch(/at most 16 mines[\s\S]*You win/);
  });

  test('a mode that no click can meet is refused at once', () => {
    expect(demine(crowded('22', '--mode', 'opening'))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('at most 21'),
    });
  });

  test('where none was asked for, the game takes the next one down and says so', () => {
    expect(demine(crowded('23'), { input: '3 3\n' }).stdout).toContain('in mode safe');
  });
});

test('a board over 100×100 shows a window, which view moves', () => {
  const { stdout } = demine(['--width', '1000', '--height', '1000', '--mode', 'safe'], {
    input: 'view 1000 1000\n',
  });
  expect(stdout).toMatch(/Rows 491-510, columns 484-517[\s\S]*Rows 981-1000, columns 967-1000/);
});

test('--announce has no grid, tells each result, and reads the board', () => {
  const { stdout } = play(['3 1', 'look 1 4', 'f 1 3', 'row 1', 'c 2 2', '1 4', '3 4', 'row 3'], {
    args: ['--announce'],
  });
  expect(stdout).not.toContain('|');
  for (const sentence of [
    '2 mines left, 10 safe cells to open',
    '(3, 1) shows 0.',
    '(1, 4): hidden. Round it, (1, 3): hidden; (2, 3): 2; (2, 4): hidden.',
    'Flagged (1, 3).',
    'Row 1, column 1: 0; column 2: 1; column 3: flag; column 4: hidden.',
    '(1, 4) shows 1.',
    '(3, 4) was a mine.',
    'Game over',
    'Row 3, columns 1 to 2: 0; column 3: 1; column 4: the mine that was hit.',
  ])
    expect(stdout).toContain(sentence);
});

test.each([
  [{ LANG: 'zh_CN.UTF-8' }, [], '扫雷成功', '踩到雷'],
  [{ LC_ALL: 'zh_TW.UTF-8' }, [], '恭喜過關', '遊戲結束'],
  [{ LANG: 'zh_CN.UTF-8' }, ['--lang', 'en'], 'You win', 'Game over'],
])('with %j and %j the result is told once, as %s or %s', (env, args, won, lost) => {
  const { stdout } = play(['help', '3 1', 'hint', 'hint', 'hint', '1 3', 'undo', '1 4', '2 4'], {
    env,
    args,
  });
  expect(stdout.match(new RegExp(`${won}|${lost}`, 'g'))).toEqual([lost, won]);
});

test.skipIf(process.platform === 'win32').each([
  ['Ctrl-C', (child) => child.kill('SIGINT'), 130],
  ['quit', (child) => child.stdin.write('quit\n'), 0],
])('%s leaves cleanly while the input stays open', async (_, leave, expected) => {
  const child = spawn(process.execPath, [CLI, '--level', 'beginner'], { env: environment(scratchFolder()) });
  let errors = '';
  child.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  await once(child.stdout, 'data');
  leave(child);
  const [status] = await once(child, 'close');
  expect([status, errors]).toEqual([expected, '']);
});

test('a line without end is refused at the size limit', () => {
  expect(demine([], { input: 'x'.repeat(33 * 2 ** 20) })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('32 MiB'),
  });
});

describe('a whole game', () => {
  test('has filters for the history', () => {
    const [lose, wins] = [['3 1', '1 3', 'retry'], WINNING];
    const { stdout } = play([...lose, ...wins, 'history', 'f', '2', '3', 'F', '3', 'soon', '2999']);
    expect(stdout).toMatch(
      /1 game \[lost\]\n.*Result.*\n1 .* lost .*\nNumber.*soon.*0 games \[lost\] \[From 2999\]/s,
    );
  });

  test('has the review, the history and the statistics, and tells the result once', () => {
    const { stdout } = play(['3 1', 'review', '1 3', 'review', '3', '0', 'history', '1', '0', 'stats']);
    expect(stdout).toMatch(
      /reviewed once it has ended.*Game over.*\| @ \|.*Move 2 of 2.*\n1 +\w+ .*lost.*\| @ \|.*Custom 4×3\/2, given board\n/s,
    );
    expect(stdout.match(/Game over/g)).toHaveLength(1);
  });

  test('plays on from its review', () => {
    const { stdout } = play(['3 1', '1 3', 'review', '8', '1 4', '2 4']);
    expect(stdout).toMatch(/Game over.*It is your move.*You win/s);
  });

  test('takes Chinese commands, in either script', () => {
    const run = play(['翻开 3 1', '插旗 1 3', '標雷３，４', '撤销', '雙擊 2 2', '提示', '帮助']);
    expect(lastBoard(run)).toEqual(['01F.', '012.', '001.']);
    expect(run.stdout).toMatch(
      /Took back the move at \(3, 4\).*Nothing is left to open.*There is a safe move.*flag or unflag/s,
    );
  });

  test('lists the unfinished games, to resume or discard; choosing a level loses none', () => {
    const home = scratchFolder();
    const { stdout } = demine([], {
      input: '3\n3\n1 1\nmenu\n3\n2\n1 1\nmenu\n3\n3\ngames\n2\n2\n0\nnew\n',
      home,
    });
    expect(stdout).toMatch(/saved game is back.*Unfinished games\n {2}1 {2}Expert.*\n {2}2 {2}Intermediate/s);
    expect(jsonLines(demine(['history', '--json'], { home }).stdout)).toMatchObject([
      { width: 16, outcome: 'abandoned' },
      { width: 30, outcome: 'abandoned' },
    ]);
    expect(stdout.split('Mines left').at(-1)).toContain('Expert 30×16/99');
  });
});
