// Saving, and the commands that read a long history.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Board, LEVELS } from '../../src/core/board.ts';
import { nodeHost } from '../../src/node/host.ts';
import { fileStore } from '../../src/node/storage/file-store.ts';
import { dealtGame } from '../../src/play/new-game.ts';
import type { Session } from '../../src/play/session.ts';
import { Keeper } from '../../src/play/storage/keeper.ts';
import { inlineRunner } from '../../src/play/tasks.ts';
import { fillHistory } from '../long-history.ts';
import { CLEAN_ENV, CLI, median, report, scratchFolder } from '../measure.ts';

const GAMES = 50_000;
const host = nodeHost(inlineRunner);

export async function run(): Promise<void> {
  for (const [name, board] of Object.entries({
    Expert: LEVELS.expert,
    '1000×1000': { width: 1000, height: 1000, mines: 166_666 },
  })) {
    report(`A move on ${name}, saved`, await savedMoveMs(board), 'ms');
  }
  const home = scratchFolder();
  await fillHistory(home, GAMES);
  const medianRun = (...args: string[]): number => median(Array.from({ length: 5 }, () => runMs(home, args)));
  report(`demine stats, ${GAMES} games`, medianRun('stats'), 'ms', { atMost: 1000 });
  report(`demine history --json, ${GAMES} games`, medianRun('history', '--json'), 'ms');
  const endings = await endingMs(home, 5);
  report(`The last move of a win, saved, ${GAMES} games`, median(endings.saved), 'ms');
  report(`The records of a run's first win, ${GAMES} games`, endings.earned[0], 'ms');
  report(`The records of its later wins, ${GAMES} games`, median(endings.earned.slice(1)), 'ms');
  rmSync(join(home, 'index.jsonl'));
  report(`demine stats, ${GAMES} games, rebuilding the index`, runMs(home, ['stats']), 'ms');
}

function runMs(home: string, args: string[]): number {
  const before = performance.now();
  const env = { ...CLEAN_ENV, DEMINE_HOME: home };
  const { status } = spawnSync(process.execPath, [CLI, ...args], { env, stdio: 'ignore' });
  if (status !== 0) throw new Error(`demine ${args.join(' ')} ended with ${status}`);
  return performance.now() - before;
}

function keeperIn(home: string): Keeper {
  return new Keeper(fileStore({ DEMINE_HOME: home }), host, (notice) => {
    throw new Error(JSON.stringify(notice));
  });
}

async function begin(keeper: Keeper, board: Board): Promise<Session> {
  const session = dealtGame({ board, mode: 'safe' }, host);
  keeper.track(session);
  await session.play({ action: 'open', cell: 0 });
  await keeper.flush();
  return session;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const before = performance.now();
  await work();
  return performance.now() - before;
}

async function savedMoveMs(board: Board): Promise<number> {
  const keeper = keeperIn(scratchFolder());
  const session = await begin(keeper, board);
  const cell = session.game.layout?.mineAt.indexOf(1) ?? 0;
  const times: number[] = [];
  for (let count = 0; count < 2000; count++) {
    const move = { action: session.game.nextMark(cell), cell };
    times.push(await timed(() => session.play(move).then(() => keeper.flush())));
  }
  await keeper.close();
  return median(times);
}

async function endingMs(home: string, wins: number): Promise<{ saved: number[]; earned: number[] }> {
  const keeper = keeperIn(home);
  const times = { saved: [] as number[], earned: [] as number[] };
  while (times.saved.length < wins) {
    const session = await begin(keeper, LEVELS.expert);
    let moveMs = 0;
    for (const [cell, mine] of session.game.layout?.mineAt.entries() ?? []) {
      if (mine || session.game.status !== 'playing') continue;
      moveMs = await timed(() => session.play({ action: 'open', cell }).then(() => keeper.flush()));
    }
    times.saved.push(moveMs);
    times.earned.push(await timed(() => keeper.earned(session)));
  }
  await keeper.close();
  return times;
}
