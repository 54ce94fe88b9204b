import { describe, expect, it } from 'vitest';
import { DemineError } from '../../../src/core/errors.ts';
import { MAX_ACTIONS } from '../../../src/formats/faults.ts';
import { demine, scratchFile } from '../../support/cli.ts';
import { exportOf, importLines, lose, machine, win } from './support.ts';

const NOTHING = {
  added: 0,
  updated: 0,
  present: 0,
  newer: 0,
  badLines: [],
  missing: 0,
  badFiles: [],
  damagedHistories: [],
};

async function source() {
  const { keeper, begin } = machine().start();
  await keeper.discard(begin(0).setup.id);
  win(begin(1));
  const lost = begin(2);
  lose(lost);
  return { keeper, lost, lines: (await exportOf(keeper)).trimEnd().split('\n') };
}

describe('export and import', () => {
  it('move a history both ways without duplicates', async () => {
    const { keeper, lines } = await source();
    const other = machine().start();
    expect(await importLines(other.keeper, lines)).toEqual({ ...NOTHING, added: 3 });
    expect(await other.keeper.history()).toEqual(await keeper.history());
    expect(await exportOf(other.keeper)).toBe(await exportOf(keeper));
    win(other.begin(3));
    const back = (await exportOf(other.keeper)).split('\n');
    expect(await importLines(keeper, back)).toEqual({ ...NOTHING, added: 1, present: 3 });
    expect(await keeper.history()).toEqual(await other.keeper.history());
  });

  it('keep the longer log of a game that was played on, whichever comes first', async () => {
    const { keeper, lost, lines } = await source();
    lost.undo();
    win(lost);
    const later = (await exportOf(keeper)).split('\n');
    const other = machine().start().keeper;
    await importLines(other, lines);
    expect(await importLines(other, later)).toEqual({ ...NOTHING, updated: 1, present: 2 });
    expect(await importLines(other, lines)).toEqual({ ...NOTHING, present: 3 });
    expect(await other.history()).toEqual(await keeper.history());
  });

  it('take a history that was pasted out of a chat', async () => {
    const { lines } = await source();
    expect(await importLines(machine().start().keeper, ['```json', ...lines, '```'])).toEqual({
      ...NOTHING,
      added: 3,
    });
  });

  it('carry keys that this version does not know', async () => {
    const { lines } = await source();
    const other = machine().start().keeper;
    await importLines(
      other,
      lines.map((line) => line.replace('{', '{"note":"好",')),
    );
    expect((await exportOf(other)).match(/"note":"好"/g)).toHaveLength(3);
  });

  it('take the good games of a file and account for the rest', async () => {
    const { lines } = await source();
    const [head, first, second, third] = lines;
    const withId = (line, id) => JSON.stringify({ ...JSON.parse(line), id });
    const { start, named } = machine();
    const report = await importLines(start().keeper, [
      `\ufeff${head.replace('"games":3', '"games":8')}\r`,
      '',
      first,
      withId(second, '../../settings'),
      withId(second, JSON.parse(first).id),
      second.replace('"version":1', '"version":2'),
      third.slice(0, 50),
      third,
    ]);
    expect(report).toEqual({ ...NOTHING, added: 2, newer: 1, badLines: [4, 5, 7], missing: 2 });
    expect(named(/./)).toHaveLength(3);
  });

  it.each([
    [[], 'empty-file'],
    [['{"format":"demine-replay","version":1}'], 'damaged-file'],
    [['{', '"format": "demine-history"', '}'], 'bad-history'],
    [['{"format":"demine-history","version":2}'], 'bad-history'],
  ])('refuse %j and write nothing', async (lines, code) => {
    const { start, files } = machine();
    expect(await importLines(start().keeper, lines)).toMatchObject({ badFiles: [{ error: { code } }] });
    expect(files.size).toBe(0);
  });

  it('count only the games that an export holds, and tell of the others', async () => {
    const { start, files, named } = machine();
    const { keeper, begin } = start();
    for (const variant of [0, 1, 2, 3]) win(begin(variant));
    await keeper.flush();
    const [damaged, newer] = named(/^games/);
    files.set(damaged, 'garbage');
    files.set(newer, files.get(newer).replace('"version":1', '"version":2'));
    expect(await keeper.exportHistory()).toMatchObject({ games: 2, skipped: 2 });
    const lines = (await exportOf(keeper)).split('\n');
    expect(await importLines(machine().start().keeper, lines)).toEqual({ ...NOTHING, added: 2 });
  });

  it('blame storage that cannot be read, and not the lines', async () => {
    const { lines } = await source();
    const { keeper, store } = machine().start();
    store.read = (path) => Promise.reject(new DemineError('cannot-read', { path, reason: 'SecurityError' }));
    await expect(importLines(keeper, lines)).rejects.toMatchObject({ code: 'cannot-read' });
  });

  it('fail on a full disk rather than claim games that were not kept', async () => {
    const { lines } = await source();
    const { keeper, store } = machine().start();
    store.failure = 'ENOSPC';
    await expect(importLines(keeper, lines)).rejects.toMatchObject({ code: 'cannot-write' });
  });
});

describe('an imported game', () => {
  const linesWith = async (change) => {
    const { lines } = await source();
    return lines.with(1, JSON.stringify({ ...JSON.parse(lines[1]), ...change }));
  };

  it('may be longer than a replay file', async () => {
    const events = Array(MAX_ACTIONS + 2000).fill([0, 'hint']);
    expect(await importLines(machine().start().keeper, await linesWith({ events }))).toEqual({
      ...NOTHING,
      added: 3,
    });
  });

  it('is skipped if its undos would flood a large board without end', async () => {
    const floods = Array(10_000).fill([
      [0, 'open', 1, 1],
      [0, 'undo'],
    ]);
    const board = { width: 1000, height: 1000, mines: 0, rows: Array(1000).fill('.'.repeat(1000)) };
    const file = (await linesWith({ ...board, events: floods.flat() })).join('\n');
    // By the built command, which floods many times faster than source under the test runner.
    const { stdout, stderr } = demine(['history', '--import', scratchFile('history.jsonl', file)]);
    expect(stdout + stderr).toMatch(/Added 2 games.*line 2/s);
  });
});
