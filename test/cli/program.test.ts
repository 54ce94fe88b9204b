import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.ts';
import { runProgram } from '../../src/cli/program.ts';
import { withLevelFlag } from '../../src/cli/words.ts';
import { helpText } from '../../src/messages/help/index.ts';
import { LANGUAGES, languageOfLocale } from '../../src/messages/language.ts';
import { CLI, demine, environment, scratchFile, scratchFolder } from '../support/cli.ts';

test.each([
  ['--width 0 --height 5', 'width must be a whole number from 1 to 1000, not "0"'],
  ['--width five --height 5', 'not "five"'],
  ['--width 5', '--width also needs --height'],
  ['--width 5 --height 5 --mines 25', 'takes 0 to 24 mines'],
  ['--mines -1', 'takes 0 to 80 mines, not "-1"'],
  ['--density 2', 'density must be below 1'],
  ['--mines 3 --density 0.1', '--mines and --density cannot be used together'],
  ['--level expert --width 9 --height 9', '--level and --width'],
  ['--mode safe --logic pair', '--logic and --mode safe'],
  ['--level hard', '--level must be one of beginner, intermediate, expert'],
  ['--lang fr', '--lang must be one of en, zh-Hans, zh-Hant'],
  ['--levle expert', 'did you mean --level?'],
  ['--seed', '--seed <text> needs a value'],
  ['--lang en sovle x --json', 'no command "sovle"; did you mean solve?'],
  ['help gen', 'did you mean generate?'],
  ['exprt', 'did you mean expert?'],
  ['game.avf', 'needs a command before it: review for a replay'],
  ['dig', 'the commands are play, learn, generate'],
  ['solve x --contnues=all', 'did you mean --continues?'],
  ['--seed solve --jsno', '"demine play --help" lists them'],
  ['solve', '<file> is missing'],
  ['stats now', 'too many arguments'],
  ['generate --start 10,1', '(10, 1) is off the board'],
])('demine %s is a bad command line', (line, cause) => {
  const { status, stdout, stderr } = demine(line.split(' '));
  expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toContain(cause);
});

test('a bad file is named with its line and column, in the language asked for', () => {
  const board = scratchFile('board.txt', '..*\n.x.\n');
  expect(demine(['--board', board])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/board\.txt: Line 2, column 2: "x"/),
  });
  expect(demine(['--board', board, '--lang=zh-Hans']).stderr).toContain('第 2 行第 2 列');
  expect(demine(['--board', `${board}.gone`])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such file'),
  });
  expect(demine(['--board', 'D1AgCBSnDjlaURMpW5W'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('checksum'),
  });
});

test.each([['expert --plain'], ['--plain Expert'], ['play 高级 --plain']])(
  'demine %s plays Expert',
  (line) => {
    expect(demine(line.split(' ')).stdout).toContain('30×16');
  },
);

test('a level is a word for generate too, but not where it is a value', () => {
  const sizeOf = (...args) =>
    JSON.parse(demine(['generate', '--json', '--mode', 'safe', ...args]).stdout).width;
  expect(withLevelFlag(['history', '--import', 'beginner', 'expert'])).not.toContain('--level');
  expect([sizeOf('expert'), sizeOf('--seed', 'expert')]).toEqual([30, 9]);
});

test('all the help is ASCII under LANG=C', async () => {
  let printed = '';
  const stdout = { write: (text) => (printed += text) };
  const streams = { stdout, stderr: stdout, env: { LANG: 'C', DEMINE_HOME: scratchFolder() } };
  for (const words of [[], ...COMMANDS.map(({ name }) => [name])])
    await runProgram([...words, '--help'], streams);
  expect(printed).toContain('30x16');
  expect(printed.match(/[^ -~\n]/g)).toBeNull();
});

test('every example has a caption in every language', () => {
  for (const { name, examples } of COMMANDS) {
    expect(examples.length).toBeGreaterThan(0);
    for (const language of LANGUAGES)
      expect(helpText[language].commands[name].captions).toHaveLength(examples.length);
  }
});

test.each([[['--help']], [['play', '--help']], [['help', 'solve']]])(
  '%j is all in Chinese when asked, with examples',
  (args) => {
    const { status, stdout } = demine([...args, '--lang', 'zh-Hant']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/範例：\n.*demine/);
    expect(stdout).not.toMatch(/Usage|Options|Commands|Arguments|default|display/);
  },
);

test.each([
  ['zh_CN.UTF-8', 'zh-Hans'],
  ['zh', 'zh-Hans'],
  ['zh_HK', 'zh-Hant'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-hant', 'zh-Hant'],
  ['en_GB', 'en'],
  ['C', undefined],
])('locale %s is %s', (locale, language) => {
  expect(languageOfLocale(locale)).toBe(language);
});

describe.skipIf(!existsSync('/dev/full'))('an output that cannot be written', () => {
  const run = (args, fullStream) => {
    const full = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(full));
    const stdio = ['ignore', 'pipe', 'pipe'].with(fullStream, full);
    return spawnSync(process.execPath, [CLI, ...args], {
      stdio,
      env: environment(scratchFolder()),
      encoding: 'utf8',
    });
  };

  test('is a failure with a sentence, if it is standard output', () => {
    expect(run(['generate'], 1)).toMatchObject({
      status: 1,
      stderr: 'demine: Cannot write stdout: the disk is full.\n',
    });
  });

  test('changes neither the results nor the status, if it is standard error', () => {
    const board = scratchFile('board.txt', '..*\n');
    expect(run(['info', `${board}.gone`, board], 2).stdout).toContain('3×1/1');
    expect(run(['--mines', 'many'], 2).status).toBe(2);
  });
});
