// The samples were written by the release of their version. They are never edited: a new version adds its own.

import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/core/board.ts';
import { fileStore } from '../../../src/node/storage/file-store.ts';
import { seedprintOf } from '../../../src/play/storage/fingerprint.ts';
import { Keeper } from '../../../src/play/storage/keeper.ts';
import { loadSettings } from '../../../src/play/storage/settings.ts';
import { jsonLines, scratchFolder } from '../../support/cli.ts';
import { testHost } from '../../support/host.ts';
import { memoryDisk, memoryStore } from '../../support/memory-store.ts';
import { exportOf, fileOf, machine } from './support.ts';

describe('what version 1 stored', () => {
  const samples = fileURLToPath(new URL('../../fixtures/stored/v1', import.meta.url));
  const HISTORY = [
    {
      id: 'ih64bydsq8',
      mode: 'given',
      outcome: 'won',
      assisted: false,
      bbbv: 4,
      fingerprint: '147ca61b6597e003',
    },
    { id: '9vyn0oiqt9', mode: 'given', outcome: 'lost', assisted: true, timeMs: 661 },
    { id: 'woh2ewffwo', mode: 'opening', outcome: 'abandoned', width: 9, height: 9, mines: 10 },
  ];

  function opened() {
    const home = scratchFolder();
    cpSync(join(samples, 'home'), home, { recursive: true });
    const store = fileStore({ DEMINE_HOME: home });
    return { home, store, keeper: new Keeper(store, testHost(), expect.unreachable) };
  }

  it('as settings opens whole', async () => {
    expect(await loadSettings(opened().store, expect.unreachable)).toMatchObject({
      board: { width: 20, height: 12, mines: 45 },
      mode: 'opening',
      theme: 'colour-blind',
      language: 'zh-Hant',
      questionMarks: true,
      keys: { flag: ['m', 'f'] },
      longPressMs: 500,
    });
  });

  it('as history opens whole, from the index and from the games alike', async () => {
    const { home, keeper } = opened();
    const history = await keeper.history();
    expect(history).toMatchObject(HISTORY);
    rmSync(join(home, 'index.jsonl'));
    expect(await keeper.history()).toEqual(history);
  });

  it('as unfinished games can be played on', async () => {
    const { keeper } = opened();
    const latest = await keeper.resume();
    expect([latest.elapsedMs, latest.game.minesLeft, latest.setup.deal]).toEqual([
      2166,
      9,
      { mode: 'opening', seed: 'other' },
    ]);
    const undone = await keeper.resume('9vyn0oiqt9');
    expect([undone.elapsedMs, undone.game.opened, undone.assisted]).toEqual([1064, 7, true]);
    await keeper.close();
  });

  it('in a browser opens whole', async () => {
    const files = {};
    for (const [name, , part] of jsonLines(readFileSync(join(samples, 'indexeddb.jsonl'), 'utf8')))
      files[name] = (files[name] ?? '') + part;
    const store = memoryStore(memoryDisk(files));
    const keeper = new Keeper(store, testHost(), expect.unreachable);
    expect(await loadSettings(store, expect.unreachable)).toMatchObject({
      board: LEVELS.expert,
      theme: 'classic',
    });
    expect(await keeper.history()).toMatchObject([
      { id: 'p1yyskqieb', outcome: 'won', timeMs: 3632, unranked: 'assisted' },
      { id: '03opvgures', outcome: 'lost', timeMs: 2884, solvedBbbv: 5 },
    ]);
    const [daily, dealt] = [await keeper.resume('g8yfze8i2s'), await keeper.resume('7zgd0rnekc')];
    expect([daily.setup.daily, daily.elapsedMs, daily.game.minesLeft]).toEqual(['2026-12-26', 2416, 98]);
    expect([dealt.mode, dealt.elapsedMs, dealt.game.minesLeft]).toEqual(['no-guess', 1225, 39]);
  });

  it('as an export can be imported', async () => {
    const { keeper } = machine().start();
    await keeper.importFiles([fileOf(readFileSync(join(samples, 'export.jsonl')))]);
    expect(await keeper.history()).toMatchObject(HISTORY);
  });
});

describe('imported games and seen boards, as first stored', () => {
  const samples = fileURLToPath(new URL('../../fixtures/stored/imports', import.meta.url));
  const exported = readFileSync(join(samples, 'export.jsonl'), 'utf8');

  it('open whole', async () => {
    const home = scratchFolder();
    cpSync(join(samples, 'home'), home, { recursive: true });
    const keeper = new Keeper(fileStore({ DEMINE_HOME: home }), testHost(), expect.unreachable);
    expect(await keeper.allGames()).toMatchObject([
      { id: 'te992bq93o', imported: 'evf', player: '小明', timeMs: 1224 },
      { id: '4octiqkeh8', seedprint: seedprintOf({ width: 9, height: 9 }, { seed: 'a' }) },
    ]);
    expect(await exportOf(keeper)).toBe(exported);
  });

  it('come back whole from an export', async () => {
    const { keeper } = machine().start();
    await keeper.importFiles([fileOf(exported)]);
    expect(await exportOf(keeper)).toBe(exported);
  });
});
