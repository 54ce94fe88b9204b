import { describe, expect, it } from 'vitest';
import { checkJsonSize } from '../../../src/formats/json.ts';
import { describeNotice } from '../../../src/messages/storage/index.ts';
import { Keeper } from '../../../src/play/storage/keeper.ts';
import { testHost } from '../../support/host.ts';
import { memoryDisk, memoryStore } from '../../support/memory-store.ts';
import { importLines } from './support.ts';

const HEAD = '{"format":"demine-practice","version":1}';
const run = (score) => ({ id: `run${score}`, at: score, kind: 'run', score });

function openCopy(disk = memoryDisk()) {
  const notices = [];
  const store = memoryStore(disk);
  const keeper = new Keeper(store, testHost(), ({ code }) => notices.push(code));
  const scores = async () => (await keeper.practice.read()).map(({ score }) => score);
  const exported = async () => {
    const lines = [];
    for await (const line of (await keeper.exportHistory()).lines) lines.push(line);
    return lines;
  };
  return { keeper, practice: keeper.practice, store, notices, scores, exported };
}

const diskWith = (...lines) => memoryDisk({ 'practice.jsonl': lines.join('\n') });

describe('progress', () => {
  it('is stored with its format, and shared by two tabs that both begin it', async () => {
    const disk = memoryDisk();
    const [one, other] = [openCopy(disk), openCopy(disk)];
    await Promise.all([one.practice.add(run(2)), other.practice.add(run(1))]);
    expect([await one.scores(), await other.scores()]).toEqual([
      [1, 2],
      [1, 2],
    ]);
    expect(disk.files.get('practice.jsonl').split('\n')[0]).toBe(HEAD);
  });

  it('loses only the line that a kill cut short', async () => {
    const { practice, scores } = openCopy(diskWith(HEAD, JSON.stringify(run(1)), '{"id":"run2","at":2,"ki'));
    await practice.add(run(3));
    expect(await scores()).toEqual([1, 3]);
  });

  it('says once which lines do not count, and keeps them', async () => {
    const altered = JSON.stringify({ ...run(2), score: '2' });
    const disk = diskWith(HEAD, JSON.stringify(run(1)), '', altered, 'a note', JSON.stringify(run(3)));
    const before = disk.files.get('practice.jsonl');
    const told = [];
    const { practice } = new Keeper(memoryStore(disk), testHost(), (notice) => told.push(notice));
    for (const _ of [1, 2]) expect(await practice.read()).toEqual([run(1), run(3)]);
    expect(told.map((notice) => describeNotice(notice, 'en'))).toEqual([
      expect.stringMatching(/^2 lines of .*practice\.jsonl, starting with line 4, are damaged/),
    ]);
    expect(disk.files.get('practice.jsonl')).toBe(before);
  });

  it('says nothing of the line ends and blank lines that an editor leaves', async () => {
    const { scores, notices } = openCopy(diskWith(`${HEAD}\r`, `${JSON.stringify(run(1))}\r`, ' \r', ''));
    expect([await scores(), notices]).toEqual([[1], []]);
  });

  it('that was damaged in an export is reported by the import, which takes the rest', async () => {
    const [head] = await openCopy(diskWith(HEAD, JSON.stringify(run(1)), JSON.stringify(run(2)))).exported();
    const { keeper, scores } = openCopy();
    const damaged = await importLines(keeper, [head.replace('%7B', '%7')]);
    expect([damaged.badLines, await scores()]).toEqual([[1], [2]]);
    expect((await importLines(keeper, [head])).badLines).toEqual([]);
  });

  it('counts while the store refuses it, and is saved once it can be', async () => {
    const disk = memoryDisk();
    const { practice, store, scores, notices } = openCopy(disk);
    store.failure = 'ENOSPC';
    await practice.add(run(1));
    expect([await scores(), notices]).toEqual([[1], ['not-saving']]);
    store.failure = undefined;
    await practice.add(run(2));
    expect(await openCopy(disk).scores()).toEqual([1, 2]);
  });

  it('of a newer format is left alone', async () => {
    const disk = diskWith(HEAD.replace('1', '2'));
    const { practice, notices } = openCopy(disk);
    await practice.add(run(1));
    expect([notices, disk.files.get('practice.jsonl')]).toEqual([['newer'], HEAD.replace('1', '2')]);
  });

  it('travels with the history, once however often it is imported, and with what this release cannot read', async () => {
    const unknown = '{"id":"later","at":5,"kind":"answer","skill":"a skill+to come"}';
    const lines = await openCopy(diskWith(HEAD, JSON.stringify(run(1)), unknown)).exported();
    const disk = diskWith(HEAD, JSON.stringify(run(2)));
    const { keeper, scores } = openCopy(disk);
    for (const _ of [1, 2]) await importLines(keeper, lines);
    expect(await scores()).toEqual([1, 2]);
    expect(disk.files.get('practice.jsonl').split('\n').slice(2)).toEqual([JSON.stringify(run(1)), unknown]);
  });

  it("never makes an export's first line too heavy for a release that does not know it", async () => {
    const many = Array.from({ length: 2000 }, (_, score) => JSON.stringify(run(score)));
    const [head, ...games] = await openCopy(diskWith(HEAD, ...many)).exported();
    expect([JSON.parse(head), games]).toMatchObject([{ format: 'demine-history', version: 1, games: 0 }, []]);
    expect(() => checkJsonSize(head, 10)).not.toThrow();
  });
});
