import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Board } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { centreOf } from '../../src/core/grid.ts';
import { numbersOf } from '../../src/core/layout.ts';
import { generate } from '../../src/generator/generate.ts';
import { bareStartMs, CLEAN_ENV, CLI, median, medianMs, report, scratchFolder } from '../measure.ts';

const LARGEST = { width: 1000, height: 1000, mines: 1000 };
const TENTH = { width: 400, height: 250, mines: 100 };
const STARTS = 31;

export async function run(): Promise<void> {
  const [large, small] = [LARGEST, TENTH].map((board) => medianMs(() => layAndFlood(board)));
  report('Lay and flood 1000×1000/1000, warm', large, 'ms', { atMost: 100 });
  const cold = Array.from({ length: 5 }, layAndFloodInNewProcess);
  report('Lay and flood 1000×1000/1000, first call', median(cold.map(({ ms }) => ms)), 'ms', { atMost: 100 });
  report('Peak memory of that process', Math.max(...cold.map(({ megabytes }) => megabytes)), 'MB', {
    atMost: 150,
  });
  report('Ten times the cells', large / small, '× the time', { atMost: 12 });
  const dense = { ...LARGEST, mines: 999_000, mode: 'safe', seed: 'bench' } as const;
  report(
    'Lay 1000×1000/999000',
    medianMs(() => generate(dense)),
    'ms',
  );
  const [beginner, largest] = [9, 1000].map(oneCellNs);
  report('Open one cell and undo it, 9×9', beginner, 'ns');
  report('Open one cell and undo it, 1000×1000', largest, 'ns');

  const home = scratchFolder();
  const [bare, prompt]: number[][] = [[], []];
  for (let round = 0; round < STARTS; round++) {
    bare.push(bareStartMs());
    prompt.push(await firstPromptMs(home));
  }
  report('node -e 0', median(bare), 'ms');
  report('First prompt', median(prompt) / median(bare), '× node -e 0', { atMost: 3 });
}

function layAndFlood(board: Board): void {
  const game = new Game(generate({ ...board, mode: 'opening', seed: 'bench' }).layout);
  game.play({ action: 'open', cell: centreOf(board) });
  if (game.safeLeft > board.mines) throw new Error('The flood stopped short');
}

function layAndFloodInNewProcess(): { ms: number; megabytes: number } {
  const script = `
    import { Game, generate } from ${JSON.stringify(pathToFileURL(resolve('dist/index.js')))};
    const before = performance.now();
    const { layout } = generate({ ...${JSON.stringify(LARGEST)}, mode: 'opening', seed: 'bench' });
    new Game(layout).play({ action: 'open', cell: layout.start });
    console.log(JSON.stringify({ ms: performance.now() - before, megabytes: process.resourceUsage().maxRSS / 1000 }));`;
  return JSON.parse(
    spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }).stdout,
  );
}

function oneCellNs(side: number): number {
  const { layout } = generate({
    width: side,
    height: side,
    mines: Math.floor(side ** 2 / 5),
    mode: 'raw',
    seed: 'bench',
  });
  const game = new Game(layout);
  const numbered = [...numbersOf(layout).entries()].filter(
    ([cell, number]) => number > 0 && !layout.mineAt[cell],
  );
  const cells = Array.from(
    { length: 1000 },
    (_, index) => numbered[Math.floor((index * numbered.length) / 1000)][0],
  );
  const batchMs = medianMs(() => {
    for (const cell of cells) {
      game.play({ action: 'open', cell });
      game.undo();
    }
  });
  return (batchMs * 1e6) / cells.length;
}

async function firstPromptMs(home: string): Promise<number> {
  const before = performance.now();
  const child = spawn(process.execPath, [CLI, '--plain', '--lang', 'en'], {
    env: { ...CLEAN_ENV, DEMINE_HOME: home },
  });
  const closed = once(child, 'close');
  let output = '';
  for await (const chunk of child.stdout) {
    output += chunk;
    if (output.includes('Choose:')) break;
  }
  const elapsed = performance.now() - before;
  child.stdin.end();
  await closed;
  if (!output.includes('Choose:')) throw new Error('The game showed no prompt');
  return elapsed;
}
