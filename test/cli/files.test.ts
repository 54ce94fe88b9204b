import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeLayout } from '../../src/core/layout.ts';
import { readContent } from '../../src/formats/content.ts';
import { formatReplay } from '../../src/formats/demine-replay.ts';
import { demine, jsonLines, scratchFile, scratchFolder } from '../support/cli.ts';
import { buildAvf } from '../support/foreign-files.ts';

const layout = makeLayout({ width: 3, height: 2 }, [2]);
const events = [
  ['lc', 0, 8, 8],
  ['lr', 0, 8, 8],
  ['lc', 400, 40, 24],
  ['lr', 500, 40, 24],
];
const avf = (name = 'Ada') => buildAvf({ layout, events }, { name: Buffer.from(name) });

/** A replay with a hostile name, a damaged one, and a board one folder down. */
function mixedFolder() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a.avf'), avf('=cmd|\x1b[2J'));
  writeFileSync(join(folder, 'b.avf'), avf().subarray(0, 100));
  writeFileSync(join(folder, '.hidden'), 'x');
  mkdirSync(join(folder, '棋 盘'));
  writeFileSync(join(folder, '棋 盘', 'c.txt'), '..*\n...\n');
  return folder;
}

describe('info', () => {
  test('describes one file, in the language asked for', () => {
    const file = scratchFile('game.avf', avf());
    const { status, stdout } = demine(['info', file]);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Board +3×2\/1\n3BV +2\n.*Result +won\nTime \(s\) +0\.50\n.*Player +Ada\nDate +2021-05-22\n/s,
    );
    expect(demine(['info', '-', '--lang', 'zh-Hans'], { input: avf() }).stdout).toMatch(/结果 +胜/);
  });

  test('expands a wildcard, as Windows shells do not', () => {
    const folder = mixedFolder();
    const namesFor = (pattern) =>
      jsonLines(demine(['info', join(folder, pattern), '--json']).stdout).map(({ file }) => basename(file));
    expect(namesFor('*.AVF')).toEqual(['a.avf', 'b.avf']);
    expect(namesFor('*')).toEqual(['a.avf', 'b.avf', 'c.txt']);
    expect(namesFor('(?.avf')).toEqual(['(?.avf']);
  });

  test('goes through a folder and on past a bad file', () => {
    const folder = mixedFolder();
    const { status, stdout, stderr } = demine(['info', folder, '--json']);
    const board = { width: 3, height: 2, mines: 1, bbbv: 2, openings: 1, islands: 1, zini: 2 };
    expect(jsonLines(stdout)).toMatchObject([
      { file: join(folder, 'a.avf'), format: 'avf', kind: 'replay', ...board, timeMs: 500, outcome: 'won' },
      {
        file: join(folder, 'b.avf'),
        error: { code: 'truncated-file', message: expect.stringMatching(/AVF.*byte 100/) },
      },
      { format: 'text', kind: 'layout', ...board, timeMs: null, outcome: null, player: null },
    ]);
    expect([status, stderr]).toEqual([1, '1 of 3 files could not be read.\n']);
  });

  test("a file's text stays text in the table and in CSV", () => {
    const folder = mixedFolder();
    const table = demine(['info', folder]);
    expect(table.stdout).toMatch(
      /^Board .* File\n3×2\/1 .* won .* =cmd\|\ufffd\[2J .*a\.avf\n3×2\/1 .* layout .*c\.txt\n$/,
    );
    expect(table.stderr).toMatch(/^demine: .*b\.avf: This AVF file is cut short at byte 100/);
    const [header, first, second] = demine(['info', folder, '--csv']).stdout.split('\n');
    expect(header).toMatch(
      /^file,format,kind,width,height,mines,bbbv,openings,islands,zini,timeMs,outcome,player,/,
    );
    expect(first).toContain(",avf,replay,3,2,1,2,1,1,2,500,won,'=cmd|\ufffd[2J,");
    expect(second).toMatch(/b\.avf,+"This AVF file is cut short/);
  });

  test('numbers the entries of a file that holds several', () => {
    const { stdout } = demine(['info', '-', '--json'], { input: '{"rows":["*."]}\n{"rows":["**."]}\n' });
    expect(jsonLines(stdout)).toMatchObject([
      { entry: 1, mines: 1 },
      { entry: 2, mines: 2 },
    ]);
  });

  test.runIf(process.platform === 'linux')(
    'reads GBK file names, and does not follow a link in circles',
    () => {
      const folder = scratchFolder();
      writeFileSync(
        Buffer.concat([Buffer.from(`${folder}/`), Buffer.from('\xd6\xd0\xce\xc4.avf', 'latin1')]),
        avf(),
      );
      symlinkSync(folder, join(folder, 'loop'));
      expect(jsonLines(demine(['info', folder, '--json']).stdout)).toMatchObject([
        { file: join(folder, '中文.avf'), outcome: 'won' },
      ]);
    },
  );

  test('says so when a folder is empty or a file is missing', () => {
    const folder = scratchFolder();
    expect(demine(['info', folder])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no files'),
    });
    expect(demine(['info', join(folder, 'x')])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no such file'),
    });
  });
});

describe('convert', () => {
  test('follows the extension, and overwrites only when forced', () => {
    const source = scratchFile('game.avf', avf());
    const target = scratchFile('game.EVF', 'precious');
    expect(demine(['convert', source, target])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(readFileSync(target, 'utf8')).toBe('precious');
    expect(demine(['convert', source, target, '--force'])).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readContent(readFileSync(target))).toMatchObject({
      format: 'evf',
      replay: readContent(avf()).replay,
    });
  });

  test('works in a pipe, and says what it left out', () => {
    const board = demine(['convert', '-', '-', '--to', 'text'], { input: avf() });
    expect(board).toEqual({
      status: 0,
      stdout: '..*\n...\n',
      stderr: expect.stringContaining('moves were left out'),
    });
    const input = formatReplay({
      layout,
      events: [
        { timeMs: 0, action: 'open', cell: 2 },
        { timeMs: 5, action: 'undo' },
      ],
    });
    expect(demine(['convert', '-', '-', '--to', '.RAWVF'], { input }).stderr).toMatch(
      /ends at its first loss.*\n.*known board/,
    );
  });

  test('says that a replay which stops early may be cut short', () => {
    const input = buildAvf({ layout, events: events.slice(0, -1) });
    expect(demine(['convert', '-', '-', '--to', 'demine'], { input }).stderr).toContain('may be cut short');
  });

  test.each([
    ['out.avf', '..*', 2, '--to'],
    ['out.mbf', `${'.'.repeat(255)}*`, 1, 'more than 255'],
    ['out.evf', '..*', 1, 'has no moves'],
    [join('missing', 'out.mbf'), '..*', 1, 'Cannot write'],
  ])('refuses to write %s, and leaves no file', (name, input, status, cause) => {
    const target = join(scratchFolder(), name);
    expect(demine(['convert', '-', target], { input })).toMatchObject({
      status,
      stderr: expect.stringContaining(cause),
    });
    expect(existsSync(target)).toBe(false);
  });
});
