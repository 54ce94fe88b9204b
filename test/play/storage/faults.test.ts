import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DemineError } from '../../../src/core/errors.ts';
import { memoryStore } from '../../support/memory-store.ts';
import { lose, machine, open, win } from './support.ts';

const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A machine with a won game, a lost one and an unfinished one that has been saved three times. */
async function usedMachine() {
  const made = machine();
  const { keeper, begin } = made.start();
  win(begin(0));
  lose(begin(1));
  const session = begin(2);
  await keeper.flush();
  await open(session, 1, 2);
  await keeper.flush();
  await keeper.close();
  return { ...made, journal: made.named(/^unfinished/)[0], game: made.named(/^games/)[0] };
}

describe('a crash', () => {
  it('after any write loses nothing that was reported saved, and counts no game twice', async () => {
    let crashes = 0;
    for (let finished = false; !finished; crashes++) {
      const { start } = machine();
      const { keeper, store, begin } = start();
      store.crashAfter = crashes;
      const saved = { begun: [], ended: new Map() };
      const play = async (variant, ...steps) => {
        const session = begin(variant);
        await keeper.flush();
        saved.begun.push(session.setup.id);
        for (const step of steps) {
          step(session);
          await keeper.flush();
          if (!saved.ended.has(session.setup.id)) saved.ended.set(session.setup.id, session.game.status);
        }
      };
      const life = play(0)
        .then(() => play(1, win))
        .then(() => play(2, lose, (session) => session.undo(), win));
      finished = await Promise.race([life.then(() => true), settled()]);

      const after = start();
      const history = await after.keeper.history();
      const kept = [...history, ...(await after.keeper.unfinished())].map(({ id }) => id);
      expect(kept).toEqual(expect.arrayContaining(saved.begun));
      expect(new Set(history.map(({ id }) => id)).size).toBe(history.length);
      for (const [id, outcome] of saved.ended)
        expect(history).toContainEqual(expect.objectContaining({ id, outcome }));
      store.files.delete('index.jsonl');
      expect(await start().keeper.history()).toEqual(history);
      expect(after.notices).toEqual([]);
    }
    expect(crashes).toBeGreaterThan(20);
  });

  it('between the last move and the filing still counts the game', async () => {
    const { start, outcomes, named } = machine();
    const { keeper, store, begin } = start();
    const session = begin();
    await keeper.flush();
    store.crashAfter = 1;
    lose(session);
    await settled();
    expect(named(/^games/)).toEqual([]);
    expect(await start().keeper.resume()).toBeUndefined();
    expect(await outcomes()).toEqual(['lost']);
    expect(named(/^unfinished/)).toEqual([]);
  });

  it('that tears the last line of a journal anywhere loses only that line', async () => {
    const { files, journal } = await usedMachine();
    const text = files.get(journal);
    for (let length = text.indexOf('\n'); length < text.length; length++) {
      const { start, outcomes } = machine({ [journal]: text.slice(0, length) });
      const { keeper, notices } = start();
      const session = await keeper.resume();
      expect(session.game.opened).toBe(text.slice(0, length).split('\n').length > 2 ? 2 : 1);
      await open(session, 1, 5);
      await keeper.close();
      const again = await keeper.resume();
      expect(again.game.position).toEqual(session.game.position);
      expect([notices, await outcomes()]).toEqual([[], []]);
    }
  });

  it('that brings back an old journal cannot undo a win', async () => {
    const { start, files, journal, outcomes } = await usedMachine();
    const stale = files.get(journal);
    const { keeper } = start();
    const session = await keeper.resume();
    win(session);
    await keeper.close();
    files.set(journal, stale);
    await keeper.discard(session.setup.id);
    expect(await outcomes()).toEqual(['won', 'lost', 'won']);
  });
});

describe('a journal with a bad line', () => {
  it.each([
    ['garbage', '\0\0{"eve'],
    ['an event off the board', '{"events":[[1000,"open",9,9]],"elapsedMs":1000,"savedAt":5}'],
    ['a time that runs backwards', '{"events":[[3,"open",1,4]],"elapsedMs":1000,"savedAt":5}'],
  ])('gives back the game up to %s, and is kept', async (_, bad) => {
    const { start, files, journal } = await usedMachine();
    const later = '{"events":[[2000,"open",1,5]],"elapsedMs":2000,"savedAt":5}';
    const line = files.get(journal).split('\n').length;
    const text = `${files.get(journal)}${bad}\n${later}\n`;
    files.set(journal, text);
    const { keeper, notices } = start();
    expect((await keeper.resume()).game.opened).toBe(2);
    await keeper.close();
    const session = await keeper.resume();
    expect(notices).toEqual([{ code: 'journal-cut', path: journal, line, keptAs: `${journal}.damaged` }]);
    expect(files.get(`${journal}.damaged`)).toBe(text);
    win(session);
    expect(await keeper.earned(session)).toMatchObject({ unranked: 'played' });
  });
});

describe('the index', () => {
  it.each([
    ['missing', () => undefined],
    ['short of a row', (text) => text.slice(0, text.lastIndexOf('\n'))],
    ['torn', (text) => text.slice(0, -30)],
    ['wrong in a row', (text) => text.replace('"won"', '"drawn"')],
    ['listing a game twice', (text) => text + text.slice(text.indexOf('\n'))],
  ])('is mended without a word when it is %s', async (_, spoil) => {
    const { start, files, named } = await usedMachine();
    const history = await start().keeper.history();
    files.set('index.jsonl', spoil(files.get('index.jsonl')));
    if (!files.get('index.jsonl')) files.delete('index.jsonl');
    const { keeper, notices } = start();
    expect([await keeper.history(), notices]).toEqual([history, []]);
    // With the index whole again, no game's file is read.
    for (const name of named(/^games/)) files.set(name, 'unread');
    expect(await start().keeper.history()).toEqual(history);
  });

  it('drops a game whose file was removed', async () => {
    const { files, game, outcomes } = await usedMachine();
    files.delete(game);
    expect(await outcomes()).toEqual(['lost']);
  });

  it('is followed by a running copy as others add to it or make it anew', async () => {
    const { start, files } = await usedMachine();
    const [watcher, player] = [start().keeper, start()];
    await watcher.history();
    const session = await player.keeper.resume();
    for (const step of [lose, () => session.undo(), () => files.delete('index.jsonl'), win]) {
      step(session);
      const history = await player.keeper.history();
      expect(await watcher.history()).toEqual(history);
    }
  });
});

describe('a file', () => {
  const useAll = async ({ keeper, begin }) => {
    await keeper.resume();
    win(begin(3));
    await keeper.close();
    for (const { id } of await keeper.history()) await keeper.replayOf(id);
  };
  const FILES = ['journal', 'game', 'index'];

  it.each(FILES)('that is a damaged %s is set aside unchanged, with one notice', async (kind) => {
    const used = await usedMachine();
    const name = used[kind] ?? 'index.jsonl';
    used.files.set(name, '\0\0garbage');
    const copy = used.start();
    await useAll(copy);
    expect(copy.notices).toEqual([{ code: 'damaged', path: name, keptAs: `${name}.damaged` }]);
    expect(used.files.get(`${name}.damaged`)).toBe('\0\0garbage');
    expect((await used.outcomes()).at(-1)).toBe('won');
  });

  it.each(FILES)("that is a newer version's %s is left alone, with one notice", async (kind) => {
    const used = await usedMachine();
    const name = used[kind] ?? 'index.jsonl';
    const text = `${used.files.get(name).replace('"version":1', '"version":2')}\nnew things`.split('\n');
    const newer = kind === 'game' ? text[0] : text.join('\n');
    used.files.set(name, newer);
    const copy = used.start();
    await useAll(copy);
    expect(copy.notices).toEqual([{ code: 'newer', path: name }]);
    expect(used.files.get(name)).toBe(newer);
    expect((await used.outcomes()).at(-1)).toBe('won');
  });

  it('that cannot be read is neither set aside nor written over', async () => {
    const { start, disk, files } = await usedMachine();
    const index = files.get('index.jsonl');
    const store = memoryStore(disk);
    const failure = new DemineError('cannot-read', { path: 'index.jsonl', reason: 'EACCES' });
    const copy = start({
      ...store,
      read: (name) => (name === 'index.jsonl' ? Promise.reject(failure) : store.read(name)),
    });
    await useAll(copy);
    expect(copy.notices).toEqual([{ code: 'unreadable', ...failure.data }]);
    expect([files.get('index.jsonl'), (await copy.keeper.history()).length]).toEqual([index, 3]);
  });

  it('changed anywhere never stops the game, and is never destroyed unread', async () => {
    const { files } = await usedMachine();
    const edit = fc.record({
      name: fc.constantFrom(...files.keys()),
      at: fc.nat(),
      cut: fc.nat(12),
      put: fc.constantFrom('', '0', '9999999999999', '-', '"', '*', '\n', 'null', '[]', '1e99'),
    });
    await fc.assert(
      fc.asyncProperty(edit, async ({ name, at, cut, put }) => {
        const old = files.get(name);
        const text = old.slice(0, at % old.length) + put + old.slice((at % old.length) + cut);
        const made = machine({ ...Object.fromEntries(files), [name]: text });
        const copy = made.start();
        await useAll(copy);
        expect(await made.outcomes()).toContain('won');
        for (const { code, keptAs } of copy.notices) {
          expect(['damaged', 'journal-cut', 'newer']).toContain(code);
          expect(made.files.get(keptAs ?? name)).toBe(text);
        }
      }),
    );
  });
});

describe('a disk that cannot be written', () => {
  it('is told once, and all that was played is saved when it works again', async () => {
    const { start, host, outcomes } = machine();
    const { keeper, store, begin, notices } = start();
    store.failure = 'ENOSPC';
    win(begin(0));
    await keeper.discard(begin(1).setup.id);
    const last = begin(2);
    await keeper.flush();
    expect(notices).toMatchObject([{ code: 'not-saving', reason: 'ENOSPC' }]);
    expect(keeper.isSaving).toBe(false);

    store.failure = undefined;
    host.pass(5000);
    keeper.tick();
    await settled();
    expect(notices.map(({ code }) => code)).toEqual(['not-saving', 'saving-again']);
    expect(await outcomes()).toEqual(['won', 'abandoned']);
    store.crash();
    expect((await start().keeper.resume()).setup.id).toBe(last.setup.id);
  });

  it('is not tried again on every move', async () => {
    const { keeper, store, begin } = machine().start();
    store.failure = 'EROFS';
    const session = begin();
    await keeper.flush();
    store.crashAfter = 1000;
    for (const column of [2, 3, 4]) await open(session, 1, column).then(settled);
    expect(store.crashAfter).toBe(1000);
  });

  it('leaves no half line in the journal when it fills up during a move', async () => {
    const { start, files, journal } = await usedMachine();
    const { keeper, store } = start();
    const session = await keeper.resume();
    await keeper.flush();
    store.failure = 'ENOSPC';
    await open(session, 1, 3);
    await keeper.flush();
    files.set(journal, `${files.get(journal)}{"events":[[`);
    store.failure = undefined;
    await keeper.close();
    expect((await start().keeper.resume()).game.opened).toBe(3);
  });

  it('still gives the history and the saved game', async () => {
    const { start, files } = await usedMachine();
    files.set('index.jsonl', 'garbage');
    const { keeper, store, notices } = start();
    store.failure = 'EROFS';
    expect(await keeper.history()).toHaveLength(2);
    expect((await keeper.resume()).game.opened).toBe(2);
    await keeper.close();
    expect(notices).toEqual([
      { code: 'damaged', path: 'index.jsonl' },
      expect.objectContaining({ code: 'not-saving', reason: 'EROFS' }),
    ]);
  });
});

it('a finished game keeps its journal for as long as the history cannot be read', async () => {
  const { start, named, outcomes } = machine();
  const { keeper, store, notices, begin } = start();
  const { read } = store;
  store.read = (path) =>
    path.startsWith('games/')
      ? Promise.reject(new DemineError('cannot-read', { path, reason: 'EACCES' }))
      : read(path);
  win(begin());
  await keeper.close();
  expect(notices.map(({ code }) => code)).toEqual(['unreadable', 'not-saving']);
  expect(named(/^unfinished/)).toHaveLength(1);
  store.crash();
  expect(await outcomes()).toEqual(['won']);
});

it('rebuilding the index tells its progress, and holds up neither input nor saving', async () => {
  const { start, files, host, named } = await usedMachine();
  files.delete('index.jsonl');
  const { keeper, begin } = start();
  const told = [];
  const waiting = [];
  host.giveWay = () => new Promise((resolve) => waiting.push(resolve));
  const history = keeper.history((done) => {
    told.push(done);
    if (done === 0) host.pass(1000);
  });
  await settled();
  expect([told, waiting.length]).toEqual([[0], 1]);
  win(begin(3, 0));
  await keeper.flush();
  expect(named(/^games/)).toHaveLength(3);
  waiting[0]();
  expect([(await history).length, told]).toEqual([2, [0, 0.5]]);
  expect(await keeper.history()).toHaveLength(3);
});
