import { describe, expect, it } from 'vitest';
import { statisticsOf } from '../../../src/analysis/statistics.ts';
import { writeContent } from '../../../src/formats/write.ts';
import { exportOf, fileOf, layoutNumber, machine, open, win } from './support.ts';

const STARTED_AT = Date.UTC(2021, 4, 22);

/** A win by a player, with a move every `stepMs`. */
function replayOf(variant, stepMs = 123, more = {}) {
  const layout = layoutNumber(variant);
  const safe = [...layout.mineAt.keys()].filter((cell) => !layout.mineAt[cell]);
  const events = safe.map((cell, index) => ({ timeMs: index * stepMs, action: 'open', cell }));
  return { layout, events, mode: 'safe', player: '小明', startedAt: STARTED_AT, ...more };
}

function saved(replay, format = 'demine', changedAt = 0) {
  return fileOf(writeContent({ kind: 'replay', format, replay }, format), `game.${format}`, changedAt);
}

describe('importing replay files', () => {
  it('keeps their player, date and path, apart from the records', async () => {
    const { keeper, begin } = machine().start();
    win(begin(0, 9000));
    const before = await keeper.history();
    const path = { times: [0, 50], xs: [8, 20], ys: [8, 9] };
    const replay = replayOf(1, 100, { mode: 'given', path });
    await keeper.importFiles([
      saved(replay),
      saved(replayOf(2, 100, { startedAt: undefined }), 'demine', 5e11),
    ]);
    const [undated, dated] = await keeper.allGames();
    expect([undated.endedAt, dated]).toMatchObject([5e11, { player: '小明', endedAt: STARTED_AT + 1200 }]);
    expect(await keeper.replayOf(dated.id)).toEqual(replay);
    expect(await keeper.history()).toEqual(before);
    expect(statisticsOf(await keeper.allGames())).toMatchObject([
      { mode: 'given', played: 1, bestMs: 9000, imported: undefined },
      { mode: 'safe', player: '小明' },
      { mode: 'given', player: '小明', bestMs: 1200 },
    ]);
  });

  it('names a replay that stops early, and the game goes on saying so', async () => {
    const { keeper } = machine().start();
    const cut = replayOf(0);
    cut.events.length = 2;
    const report = await keeper.importFiles([saved(replayOf(1), 'evf'), saved(cut, 'rawvf')]);
    expect(report).toMatchObject({ added: 2, stoppedEarly: ['game.rawvf'] });
    const { id } = (await keeper.allGames()).find(({ outcome }) => outcome !== 'won');
    expect((await keeper.replayOf(id)).stopsEarly).toBe(true);
  });

  it('takes the same game once, from any format and to a hundredth of a second', async () => {
    const { keeper } = machine().start();
    const replay = replayOf(0);
    const events = replay.events.map((event) => ({ ...event, timeMs: event.timeMs - (event.timeMs % 10) }));
    const files = [saved(replay), saved(replay, 'evf'), saved(replay, 'rawvf'), saved({ ...replay, events })];
    expect(await keeper.importFiles(files)).toMatchObject({ added: 1, present: 3 });
    expect(await keeper.importFiles([...files, saved(replayOf(0, 130))])).toMatchObject({
      added: 1,
      present: 4,
    });
  });

  it("knows the player's own game in another format, whichever comes first", async () => {
    const { start, host } = machine();
    const { keeper, begin } = start();
    const session = begin();
    await open(session, 1, 3);
    session.undo();
    host.pass(500);
    win(session);
    const evf = saved(session.replay, 'evf');
    expect(await keeper.importFiles([evf])).toMatchObject({ added: 0, present: 1 });
    const other = machine().start().keeper;
    await other.importFiles([evf]);
    await other.importFiles([fileOf(await exportOf(keeper))]);
    expect(await other.allGames()).toEqual(await keeper.allGames());
  });

  it('goes on past bad files, and tells its progress', async () => {
    const { keeper } = machine().start();
    const good = Array.from({ length: 60 }, (_, index) => saved(replayOf(index % 4, 100 + 20 * index)));
    const bad = [fileOf('', 'empty'), fileOf('*..\n...\n', 'board.txt'), fileOf('hello', 'notes.txt')];
    const told = [];
    const report = await keeper.importFiles([bad[0], ...good, ...bad.slice(1)], {
      onProgress: (done) => told.push(done),
    });
    expect(report).toMatchObject({
      added: 60,
      badFiles: [
        { file: 'empty', error: { code: 'empty-file' } },
        { file: 'board.txt', error: { code: 'wrong-kind' } },
        { file: 'notes.txt', error: { code: 'nothing-to-import' } },
      ],
    });
    expect([told.at(-1), told]).toEqual([1, told.toSorted((one, other) => one - other)]);
  });

  it('keeps what had come in when it is cancelled, and adds the rest next time', async () => {
    const { keeper } = machine().start();
    const files = [0, 1, 2, 3].map((variant) => saved(replayOf(variant)));
    const controller = new AbortController();
    const control = { signal: controller.signal, onProgress: () => controller.abort() };
    expect(await keeper.importFiles(files, control)).toMatchObject({ added: 1 });
    expect(await keeper.importFiles(files)).toMatchObject({ added: 3, present: 1 });
  });

  it('moves them with the history, still as imported games', async () => {
    const { keeper, begin } = machine().start();
    win(begin(0));
    await keeper.importFiles([saved(replayOf(1))]);
    const other = machine().start().keeper;
    expect(await other.importFiles([fileOf(await exportOf(keeper))])).toMatchObject({ added: 2 });
    expect(await other.allGames()).toEqual(await keeper.allGames());
    await other.removeImported(await other.allGames());
    expect(await other.allGames()).toEqual(await keeper.history());
  });

  it('ranks each player on their own, and never a game in cheat mode', async () => {
    const { keeper } = machine().start();
    const later = { startedAt: STARTED_AT + 60_000 };
    const replays = [
      replayOf(0),
      replayOf(0, 200, { ...later, player: 'Ann' }),
      replayOf(0, 300, later),
      replayOf(1, 400, { ...later, variant: 'cheat' }),
    ];
    await keeper.importFiles(replays.map((replay) => saved(replay)));
    const reasons = (await keeper.allGames()).map(({ unranked }) => unranked);
    expect(reasons).toEqual([undefined, undefined, 'played', 'assisted']);
  });
});
