import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compareGames, HIDDEN, LEVELS, readReplay, simulateEach } from '../../src/index.ts';
import { CLI, demine, environment, jsonLines, scratchFile, scratchFolder } from '../support/cli.ts';
import { findProgram } from '../support/programs.ts';

const NODE = `"${process.execPath}"`;
const RUN = ['simulate', '--level', 'beginner', '--seed', 'bots', '--games', '12'];
const options = { ...LEVELS.beginner, seed: 'bots', games: 12 };
const firstCovered = ({ cells }) => cells.indexOf(HIDDEN);

/** A command that runs `onTurn` for each position. `first` is the answer that opens the first covered cell. */
function botWith(onTurn, before = '') {
  const source = `${before}
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { game, rows } = JSON.parse(line);
      const row = rows.findIndex((cells) => cells.includes('.'));
      const first = JSON.stringify({ open: [[row + 1, rows[row].indexOf('.') + 1]] });
      ${onTurn}
    });`;
  return `${NODE} "${scratchFile('bot.cjs', source)}"`;
}

test('`solve` as a bot plays each game as the solver does, on any number of cores', () => {
  const bot = `${NODE} "${CLI}" solve - --json`;
  const lines = jsonLines(
    demine([...RUN, '--json', '--each', '--jobs', '2', '--timeout', '45', '--bot', bot]).stdout,
  );
  const totals = lines.pop();
  expect(lines).toEqual([...simulateEach(options)]);
  expect(totals).toMatchObject({ games: 12, wins: lines.filter(({ won }) => won).length, bot });
  expect(totals).not.toHaveProperty('effort');
});

test('a rival plays the same boards, and both sides of each differing game are saved', () => {
  const folder = join(scratchFolder(), 'differing');
  // With a byte order mark, Windows' line ends and a blank line, and a remark.
  const bot = botWith("process.stdout.write('\\ufeff' + first + '\\r\\n\\r\\n')", "console.error('ready');");
  const args = [...RUN, '--json', '--each', '--jobs', '1', '--against', bot, '--save', folder];
  const { stdout, stderr } = demine(args);
  const ours = [...simulateEach({ ...options, replays: true })];
  const theirs = [...simulateEach({ ...options, replays: true, strategy: firstCovered })];
  const lines = jsonLines(stdout);
  expect(lines.pop().against).toEqual({ ...compareGames(ours, theirs), bot });
  expect(lines.map(({ against }) => against)).toEqual(theirs.map(({ won, guesses }) => ({ won, guesses })));
  expect(stderr).toContain('ready\n');

  const differing = ours.filter(({ won }, place) => won !== theirs[place].won).map(({ game }) => game);
  const names = differing.flatMap((game) => [`game-${game}.demine`, `game-${game}-against.demine`]);
  expect(readdirSync(folder).sort()).toEqual(names.toSorted());
  expect(names.slice(0, 2).map((name) => readReplay(readFileSync(join(folder, name))).events)).toEqual(
    [ours, theirs].map((games) => games[differing[0] - 1].replay.events),
  );
});

test('lost games are saved for review, and never over an earlier file', () => {
  const folder = scratchFolder();
  const args = [...RUN, '--level', 'expert', '--jobs', '1', '--save', folder];
  const lost = [...simulateEach({ ...options, ...LEVELS.expert })].filter(({ won }) => !won);
  expect(demine(args).stderr).toContain(`Saved ${lost.length} replays`);
  expect(readdirSync(folder).sort()).toEqual(lost.map(({ game }) => `game-${game}.demine`).sort());
  expect(demine(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
});

test('a command that does not exist is not told to keep answering', () => {
  const { status, stderr } = demine([...RUN, '--jobs', '1', '--bot', 'no-such-bot']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('before its first answer')]);
});

test.each([
  ['exits', 'process.exit(3)', 'exited (status 3). It must keep answering'],
  ['writes two lines', "process.stdout.write(first + '\\n' + first + '\\n')", 'more than one line'],
  ['never ends a line', "process.stdout.write('x'.repeat(40 << 20))", 'a great deal'],
  ['chats', "console.log('thinking\\x1b[2J')", 'answered "thinking\ufffd[2J"'],
  ['counts from 0', `console.log('{"open":[[0,0]]}')`, 'off the board'],
  ['names an open cell', `console.log('{"move":{"cell":[1,1]}}')`, 'no covered cell'],
  ['names nothing', `console.log('{"open":[]}')`, 'no covered cell'],
])('a bot that %s stops the run at that game', (_, fault, sentence) => {
  const bot = botWith(`if (game < 3) console.log(first); else { ${fault} }`);
  const { status, stdout, stderr } = demine([...RUN, '--json', '--each', '--jobs', '1', '--bot', bot]);
  expect([status, jsonLines(stdout).map(({ game }) => game)]).toEqual([1, [1, 2]]);
  expect(stderr).toContain('seed bots stopped after 2 games.\ndemine: In game 3, the bot');
  expect(stderr).toContain(sentence);
});

// Windows has no such signals.
test.skipIf(process.platform === 'win32').each([
  ['stalls', undefined, [1, null]],
  ['is stopped by Ctrl-C', 'SIGINT', [130, null]],
  ['is told to end', 'SIGTERM', [null, 'SIGTERM']],
])('a run that %s leaves no process behind', async (_, signal, ending) => {
  // Both sleepers hold the lifeline open, so its reader ends only once they are dead.
  const bot = "trap '' INT TERM; sleep 600 & echo started >&2; sleep 600";
  const args = [
    CLI,
    ...RUN,
    '--jobs',
    '1',
    '--timeout',
    signal ? '600' : '0.5',
    '--bot',
    `exec 3>"$LIFELINE"; ${bot}`,
  ];
  const lifeline = join(scratchFolder(), 'lifeline');
  await once(spawn('mkfifo', [lifeline]), 'close');
  const watched = once(spawn('cat', [lifeline]), 'close');
  const child = spawn(process.execPath, args, { env: environment(scratchFolder(), { LIFELINE: lifeline }) });
  let stderr = '';
  child.stderr.on('data', (data) => (stderr += data));
  const closed = once(child, 'close');
  await once(child.stderr, 'data');
  if (signal) child.kill(signal);
  expect(await closed).toEqual(ending);
  expect(/In game 1, .* gave no answer in 0.5 s/.test(stderr)).toBe(!signal);
  expect(await watched).toEqual([0, null]);
});

test.each([
  [['--bot', ' '], '--bot needs a command'],
  [['--bot', 'x', '--effort', 'fast'], '--effort'],
  [['--bot', 'x', '--timeout', 'soon'], '--timeout'],
])('%j is a bad command line', (args, named) => {
  expect(demine([...RUN, ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(named) });
});

const python = findProgram('python3');

test.skipIf(!python && !process.env.CI)('the Python bot in the docs gives the report shown there', () => {
  const page = readFileSync(new URL('../../docs/bots.md', import.meta.url), 'utf8');
  const block = (language) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const bot = `"${python}" "${scratchFile('bot.py', block('python'))}"`;
  const args = block('sh')
    .match(/"[^"]*"|\S+/g)
    .slice(1);
  const { stdout } = demine(args.map((arg) => (arg.startsWith('"') ? bot : arg)));
  expect(stdout.split('\n').slice(1)).toEqual(block('text').split('\n').slice(1));
});
