import { onTestFinished } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { Keeper } from '../../src/play/storage/keeper.ts';
import { Table } from '../../src/play/table.ts';
import { testHost } from '../support/host.ts';
import { memoryDisk, memoryStore } from '../support/memory-store.ts';

/** A table with a fake host. Tables on one `disk` are tabs of one browser, or runs on one machine. */
export function openTable({
  disk = memoryDisk(),
  host = testHost(),
  request = { board: LEVELS.beginner },
  isWatched = false,
} = {}) {
  const [failures, settings] = [[], {}];
  const store = memoryStore(disk);
  const keeper = new Keeper(store, host, () => undefined);
  const surroundings = { host, keeper, onFailure: (error) => failures.push(error) };
  const table = new Table(request, {
    ...surroundings,
    isWatched,
    changeSettings: (changes) => Object.assign(settings, changes),
  });
  onTestFinished(() => table.close());
  const outcomes = async () => {
    await table.jobs.settled();
    await keeper.flush();
    return (await keeper.history()).map(({ outcome }) => outcome);
  };
  return { table, store, disk, host, keeper, surroundings, failures, settings, outcomes };
}

export async function tableWith(layout, options) {
  const opened = openTable(options);
  await opened.table.begin({ kind: 'given', layout: parseLayout(layout) });
  return { ...opened, round: opened.table.round };
}

export function coveredCell({ game }, isMine) {
  return game.position.cells.findIndex(
    (state, cell) => state > 8 && Boolean(game.layout.mineAt[cell]) === isMine,
  );
}

/** Opens one safe cell, and gives the game's id. */
export async function halfPlay({ round, session }) {
  await round.play({ action: 'open', cell: session.game.layout ? coveredCell(session, false) : 0 });
  return session.setup.id;
}

/** Lets all that is not waiting for the clock happen. */
export const aMoment = () => new Promise((resolve) => setTimeout(resolve, 20));
