import { cellAt } from '../../../src/core/grid.ts';
import { makeLayout } from '../../../src/core/layout.ts';
import { HIDDEN } from '../../../src/core/position.ts';
import { givenGame } from '../../../src/play/new-game.ts';
import { Keeper } from '../../../src/play/storage/keeper.ts';
import { testHost } from '../../support/host.ts';
import { memoryDisk, memoryStore } from '../../support/memory-store.ts';

const SIZE = { width: 5, height: 4 };

/**
 * Boards of one size that differ by `variant`, 0 to 3. The second row is all mines, so that the first
 * opens a cell at a time, and the last mine is in the last row.
 */
export function layoutNumber(variant = 0) {
  return makeLayout(SIZE, [5, 6, 7, 8, 9, 15 + variant]);
}

export function open(session, row, column) {
  return session.play({ action: 'open', cell: cellAt(session.setup.board, row, column) });
}

/** Opens the first safe cell that is still covered. */
export function openSafe(session) {
  const { layout, position } = session.game;
  const cell = position.cells.findIndex((state, cell) => state === HIDDEN && !layout.mineAt[cell]);
  return session.play({ action: 'open', cell });
}

export function lose(session) {
  return open(session, 2, 1);
}

export function win(session) {
  const { mineAt } = session.game.layout;
  for (const cell of mineAt.keys()) if (!mineAt[cell]) session.play({ action: 'open', cell });
}

/** One machine, on which any number of copies of the game can be started. */
export function machine(files = {}) {
  const disk = memoryDisk(files);
  const host = testHost();
  const start = (store = memoryStore(disk)) => {
    const notices = [];
    const keeper = new Keeper(store, host, (notice) => notices.push(notice));
    /** A game with one cell open, `ms` old. */
    const begin = (variant = 0, ms = 1000) => {
      const session = givenGame(layoutNumber(variant), host);
      keeper.track(session);
      open(session, 1, 1);
      host.pass(ms);
      return session;
    };
    return { store, keeper, notices, begin };
  };
  const outcomes = async () => (await start().keeper.history()).map(({ outcome }) => outcome);
  const named = (pattern) => [...disk.files.keys()].filter((name) => pattern.test(name));
  return { disk, files: disk.files, host, start, outcomes, named };
}

export async function exportOf(keeper) {
  let text = '';
  for await (const line of (await keeper.exportHistory()).lines) text += line;
  return text;
}

/** A file to import, of text or bytes. It comes in small pieces, as from a pipe. */
export function fileOf(content, name = 'file', changedAt = 0) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += 700) yield bytes.subarray(at, at + 700);
  }
  return { name, size: bytes.length, changedAt, chunks };
}

export function importLines(keeper, lines) {
  return keeper.importFiles([fileOf(lines.join('\n'))]);
}
