import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS } from '../src/core/board.ts';
import { Game } from '../src/core/game.ts';
import { centreOf } from '../src/core/grid.ts';
import type { Layout } from '../src/core/layout.ts';
import type { ReplayEvent } from '../src/core/replay.ts';
import { generate } from '../src/generator/generate.ts';
import { nodeHost } from '../src/node/host.ts';
import { fileStore } from '../src/node/storage/file-store.ts';
import { formatGameFile } from '../src/play/storage/game-file.ts';
import { Keeper } from '../src/play/storage/keeper.ts';
import { inlineRunner } from '../src/play/tasks.ts';

/** Fills a `DEMINE_HOME` with Beginner games, each on a board of its own and two in three won, and their index. */
export async function fillHistory(home: string, count: number): Promise<void> {
  mkdirSync(join(home, 'games'), { recursive: true });
  for (let index = 0; index < count; index++) {
    const { layout, mode } = generate({ ...LEVELS.beginner, mode: 'opening', seed: 'history', index });
    const id = index.toString(36).padStart(10, '0');
    const startedAt = Date.UTC(2020, 0) + index * 60_000;
    const replay = { layout, mode, startedAt, events: clicksOn(layout, index % 3 > 0) };
    writeFileSync(
      join(home, 'games', `${id}.demine`),
      formatGameFile({ id, endedAt: startedAt + 30_000, replay }),
    );
  }
  const keeper = new Keeper(fileStore({ DEMINE_HOME: home }), nodeHost(inlineRunner), console.error);
  const { length } = await keeper.history();
  if (length !== count) throw new Error(`The history holds ${length} games, not ${count}`);
}

function clicksOn(layout: Layout, wins: boolean): ReplayEvent[] {
  const game = new Game(layout);
  const events: ReplayEvent[] = [];
  for (const cell of [centreOf(layout), ...layout.mineAt.keys()]) {
    if ((wins && layout.mineAt[cell]) || game.play({ action: 'open', cell }).refusal) continue;
    events.push({ timeMs: events.length * 700, action: 'open', cell });
  }
  return events;
}
