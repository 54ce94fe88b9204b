import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { findGame } from '../../src/cli/find-game.ts';
import { CLI, demine, environment, jsonLines, scratchFile, scratchFolder } from '../support/cli.ts';

const SAMPLES = fileURLToPath(new URL('../fixtures/stored/v1', import.meta.url));
const BOARD = 'start: 1 1\n...*\n....\n*.*.\n';
const WIN = '3 2\n2 4\n3 4\n';

/** A won, a lost and an abandoned game. */
function usedHome() {
  const home = scratchFolder();
  cpSync(join(SAMPLES, 'home', 'games'), join(home, 'games'), { recursive: true });
  return home;
}

const rowsIn = (home) => jsonLines(demine(['history', '--json'], { home }).stdout);

describe('demine history and demine stats', () => {
  it('create nothing where there are no games', () => {
    const home = scratchFolder();
    expect(demine(['stats'], { home })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No games yet'),
    });
    expect(demine(['history', '--json'], { home })).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readdirSync(home)).toEqual([]);
  });

  it('give scripts the same rows as JSON and as CSV', () => {
    const home = usedHome();
    const rows = rowsIn(home);
    expect(rows[1]).toMatchObject({
      id: '9vyn0oiqt9',
      width: 4,
      height: 3,
      mines: 3,
      mode: 'given',
      outcome: 'lost',
      timeMs: 661,
      assisted: true,
    });
    const lines = [Object.keys(rows[0]), ...rows.slice(-2).map(Object.values)].map(
      (values) => `${values.join()}\n`,
    );
    expect(demine(['history', '--csv', '--last', '2'], { home }).stdout).toBe(lines.join(''));
    expect(jsonLines(demine(['stats', '--json'], { home }).stdout)).toMatchObject([
      { width: 9, height: 9, mines: 10, mode: 'opening', played: 1, won: 0, bestMs: null },
      {
        width: 4,
        height: 3,
        mines: 3,
        mode: 'given',
        played: 2,
        won: 1,
        bestMs: rows[0].timeMs,
        bestId: rows[0].id,
      },
    ]);
  });

  it('take the language from the flag, then the setting, then the locale', () => {
    const home = usedHome();
    writeFileSync(
      join(home, 'settings.json'),
      Buffer.from('\ufeff{\r\n"language": "zh-Hant"}\r\n', 'utf16le'),
    );
    const env = { LANG: 'zh_CN.UTF-8' };
    expect(demine(['history'], { home, env }).stdout).toContain('編號');
    expect(demine(['history', '--lang', 'en'], { home, env }).stdout).toContain('* assisted');
  });

  it('fail, and name the folder, if the games cannot be read', () => {
    const home = usedHome();
    mkdirSync(join(home, 'games', 'afolder.demine'));
    const { status, stdout, stderr } = demine(['history', '--json'], { home });
    expect([status, jsonLines(stdout).length]).toEqual([1, 3]);
    expect(stderr).toMatch(/Cannot read .*afolder\.demine/);
  });
});

describe('demine history --export and --import', () => {
  it('move the history through a file, which is not overwritten unasked', () => {
    const [from, home, file] = [usedHome(), scratchFolder(), join(scratchFolder(), '备份 1.jsonl')];
    expect(demine(['history', '--export', file], { home: from }).stderr).toMatch(/^Wrote 3 games/);
    expect(demine(['history', '--export', file], { home }).status).toBe(1);
    expect(demine(['history', '--import', file], { home }).stdout).toBe(
      'Added 3 games; 0 were already here.\n',
    );
    const input = demine(['history', '--export', '-'], { home }).stdout;
    expect(input).toBe(readFileSync(file, 'utf8'));
    expect(jsonLines(demine(['history', '--import', '-', '--json'], { home, input }).stdout)).toMatchObject([
      { added: 0, present: 3 },
    ]);
  });

  it('say what is wrong with a file, and fail', () => {
    const lines = readFileSync(join(SAMPLES, 'export.jsonl'), 'utf8').split('\n');
    const importing = (file) => demine(['history', '--import', file]);
    expect(importing(scratchFile('short', lines.slice(0, 3).join('\r\n')))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/Added 2 games.*cut short by 1 game/),
    });
    expect(importing(scratchFile('board.txt', BOARD))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('board.txt: '),
    });
    expect(importing(join(SAMPLES, 'absent')).stderr).toContain('no such file');
  });
});

describe('an export that has to skip a game', () => {
  it('says so, fails, and counts what it holds', () => {
    const home = usedHome();
    rowsIn(home);
    writeFileSync(join(home, 'games', 'woh2ewffwo.demine'), 'garbage');
    const { status, stdout, stderr } = demine(['history', '--export', '-'], { home });
    const [head, ...games] = jsonLines(stdout);
    expect([status, head.games, games.length]).toEqual([1, 2, 2]);
    expect(stderr).toContain('Left out 1 game');
  });
});

describe('replay files', () => {
  /** Two replays of one game, in two formats, and a file that is none. */
  function replayFolder() {
    const folder = scratchFolder();
    const game = JSON.parse(readFileSync(join(SAMPLES, 'home', 'games', 'ih64bydsq8.demine'), 'utf8'));
    const events = game.events.map(([time, ...rest]) => [time * 2, ...rest]);
    writeFileSync(join(folder, 'a.demine'), JSON.stringify({ ...game, events, player: '=小明' }));
    demine(['convert', join(folder, 'a.demine'), join(folder, 'b.evf')]);
    writeFileSync(join(folder, 'a-note.png'), Buffer.from([0x89, 0, 0, 1, 2, 3]));
    return folder;
  }

  it('are imported from a folder, found by filters, and kept out of the records', () => {
    const home = usedHome();
    const before = demine(['stats', '--json'], { home }).stdout;
    const { status, stdout, stderr } = demine(['history', '--json', '--import', replayFolder()], { home });
    expect([status, jsonLines(stdout)]).toMatchObject([1, [{ added: 1, present: 1, badFiles: [{}] }]]);
    expect(stderr).toContain('a-note.png: ');
    expect(demine(['stats', '--json'], { home }).stdout).toBe(before);
    expect(jsonLines(demine(['stats', '--json', '--source', 'imported'], { home }).stdout)).toMatchObject([
      { won: 1, source: 'imported', player: '=小明' },
    ]);
    const csv = demine(['history', '--csv', '--result', 'won', '--sort', 'time', '--reverse'], {
      home,
    }).stdout;
    expect(csv).toMatch(/^\ufeffid,.*\n.*,imported,'=小明\nih64bydsq8,.*,demine,\n$/);
    expect(demine(['history', '--since', '2026-13'], { home }).status).toBe(2);
  });

  it('once reviewed, set no record on their board', () => {
    const [home, replay] = [scratchFolder(), join(SAMPLES, 'home', 'games', 'ih64bydsq8.demine')];
    demine(['review', replay], { home });
    demine(['--board', replay], { home, input: WIN });
    expect(rowsIn(home)).toMatchObject([{ outcome: 'won', unranked: 'shown' }]);
    expect(demine(['history'], { home }).stdout).toMatch(/won \(1\).*\(1\) not ranked: mines seen before/s);
  });
});

describe('finding a game', () => {
  const find = (argument, home = usedHome()) =>
    findGame(argument, { env: { DEMINE_HOME: home }, stderr: process.stderr, language: 'en' });

  it.each([
    [undefined, '9vyn0oiqt9'],
    ['woh2ewffwo', 'woh2ewffwo'],
    ['IH6', 'ih64bydsq8'],
    ['ｉｈ', 'ih64bydsq8'],
  ])('takes %s for %s', async (argument, id) => {
    expect(await find(argument)).toEqual(await find(join(SAMPLES, 'home', 'games', `${id}.demine`)));
  });

  it('tells an unknown id from an ambiguous one, and from an empty history', async () => {
    const home = usedHome();
    const text = readFileSync(join(home, 'games', 'ih64bydsq8.demine'), 'utf8');
    writeFileSync(join(home, 'games', 'ih64other.demine'), text.replace('ih64bydsq8', 'ih64other'));
    await expect(find('ih64', home)).rejects.toMatchObject({ code: 'ambiguous-game' });
    await expect(find('zzz', home)).rejects.toMatchObject({ code: 'no-such-game' });
    await expect(find(undefined, scratchFolder())).rejects.toMatchObject({ code: 'no-last-game' });
  });
});

describe('the real game', () => {
  function started(home) {
    const child = spawn(process.execPath, [CLI, '--board', scratchFile('board.txt', BOARD)], {
      env: environment(home),
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stdout.resume();
    return child;
  }

  it('is not resumed while it runs, and is after kill -9, clock and all', async () => {
    const home = scratchFolder();
    const child = started(home);
    child.stdin.write('3 2\n');
    const journal = () =>
      readFileSync(join(home, 'unfinished', readdirSync(join(home, 'unfinished'))[0]), 'utf8');
    await vi.waitFor(() => expect(journal()).toMatch(/"elapsedMs":\d{4}/), 30_000);
    expect(demine([], { home, input: '0\n' }).stdout).toContain('no saved game');
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(demine([], { home, input: '2\n2 4\n3 4\n' }).stdout).toContain('You win');
    const [game, ...others] = rowsIn(home);
    expect([game.outcome, game.timeMs >= 1000, others]).toEqual(['won', true, []]);
  });

  it('loses no game when four copies run at once', async () => {
    const home = scratchFolder();
    const copies = [1, 2, 3, 4].map(() => started(home));
    for (const { stdin } of copies) stdin.end(Array(5).fill(WIN).join('retry\n'));
    await Promise.all(copies.map((child) => once(child, 'exit')));
    expect(rowsIn(home).map(({ outcome }) => outcome)).toEqual(Array(20).fill('won'));
  });

  it('goes on where it cannot save, and says so once', () => {
    const home = join(scratchFile('plain-file', ''), 'home');
    const { status, stdout, stderr } = demine(['--board', scratchFile('board.txt', BOARD)], {
      home,
      input: WIN,
    });
    expect([status, stdout.includes('You win'), stderr.match(/Not saving/g)]).toEqual([
      0,
      true,
      ['Not saving'],
    ]);
  });

  it.skipIf(process.platform === 'win32')('leaves no part of a file when the disk fills up', () => {
    const home = scratchFolder();
    // Past this limit on a file's size, a write is cut short just as on a full disk.
    const script = 'trap "" XFSZ; ulimit -f 1; exec "$@" --width 60 --height 60 --mode opening';
    const options = { env: environment(home), input: '5 5\nquit\n', encoding: 'utf8' };
    const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI], options);
    expect([status, readdirSync(join(home, 'unfinished'))]).toEqual([0, []]);
    expect(stderr).toContain('Not saving');
  });

  it('starts with a stored board that cannot be', () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'settings.json'), '{"board":{"width":10,"height":19,"mines":846}}');
    const { status, stdout, stderr } = demine([], { home, input: '1\n' });
    expect([status, stdout.includes('Mines left: 10')]).toEqual([0, true]);
    expect(stderr).toContain('The setting "board"');
  });
});
