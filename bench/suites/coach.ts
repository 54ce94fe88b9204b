// Importing and judging folders of Expert replays with the real commands, on all cores.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS } from '../../src/core/board.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { HIDDEN } from '../../src/core/position.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { SkillFinder } from '../../src/solver/proof/skill-finder.ts';
import { buildAvf } from '../../test/support/foreign-files.ts';
import { type MouseGame, mouseGame, type Style } from '../../test/support/mouse-game.ts';
import { CLEAN_ENV, CLI, median, report, scratchFolder } from '../measure.ts';

const [FEW, MANY] = [1000, 10_000];
/** Gives about as many mouse events as a real Expert replay has. */
const STEPS = 30;
const CELL_PIXELS = 16;

const TELL_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

/** Takes all that single numbers show, then one harder cell, and never guesses wrong. */
const EASIEST_FIRST: Style = {
  chords: false,
  *cells({ position, layout }) {
    for (;;) {
      const { safe } = new SkillFinder(position).provableWith('one-number');
      const lucky = (): number =>
        position.cells.findIndex((state, cell) => state === HIDDEN && !layout?.mineAt[cell]);
      yield* safe.length > 0 ? safe : [analyse(position).safe[0] ?? lucky()];
    }
  },
};

export function run(): void {
  const root = scratchFolder();
  const [few, rest] = [join(root, 'few'), join(root, 'rest')];
  for (const folder of [few, rest]) mkdirSync(folder);
  for (let index = 0; index < MANY; ) {
    for (const game of mirrorsOf(mouseGame(LEVELS.expert, `coach ${index}`, STEPS, EASIEST_FIRST)))
      writeFileSync(join(index < FEW ? few : rest, `${index++}.avf`), buildAvf(game));
  }
  const small = importAndJudge([few], FEW);
  const large = importAndJudge([few, rest], MANY);
  report(`import and judge ${FEW} Expert replays`, (1000 * FEW) / small.ms, 'games/s', { atLeast: 100 });
  report(`import and judge ${MANY}`, (1000 * MANY) / large.ms, 'games/s', { atLeast: 100 });
  report(`time for ${MANY} against ${FEW}`, large.ms / small.ms, 'times', { atMost: 12 });
  report(`peak memory for ${FEW}`, small.peakMb, 'MB');
  report(`peak memory for ${MANY}`, large.peakMb, 'MB');
  const again = Array.from({ length: 5 }, () => demine(large.home, 'coach').ms);
  report(`a second coach over ${MANY} games`, median(again), 'ms', { atMost: 1000 });
}

function importAndJudge(folders: string[], count: number): { home: string; ms: number; peakMb: number } {
  const home = scratchFolder();
  const imported = demine(home, 'history', '--import', ...folders);
  const judged = demine(home, 'coach', '--json');
  const { games } = JSON.parse(judged.stdout);
  if (games !== count) throw new Error(`The coach saw ${games} games, not ${count}`);
  return { home, ms: imported.ms + judged.ms, peakMb: Math.max(imported.peakMb, judged.peakMb) };
}

function demine(home: string, ...args: string[]): { ms: number; peakMb: number; stdout: string } {
  const before = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', TELL_PEAK, CLI, ...args], {
    env: { ...CLEAN_ENV, DEMINE_HOME: home },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`demine ${args[0]} ended with ${status}: ${stderr}`);
  const peakKb = Math.max(...Array.from(stderr.matchAll(/peak (\d+)/g), ([, figure]) => Number(figure)));
  return { ms: performance.now() - before, peakMb: peakKb / 1024, stdout };
}

/** Four games on four boards, for the cost of playing one. */
function mirrorsOf(game: MouseGame): MouseGame[] {
  const { width, height, mineAt } = game.layout;
  return [0, 1, 2, 3].map((way) => {
    const across = (x: number, length: number): number => (way & 1 ? length - 1 - x : x);
    const down = (y: number, length: number): number => (way & 2 ? length - 1 - y : y);
    const mines = [...mineAt.keys()]
      .filter((cell) => mineAt[cell])
      .map((cell) => down(Math.floor(cell / width), height) * width + across(cell % width, width));
    return {
      layout: makeLayout(game.layout, mines),
      events: game.events.map(([name, timeMs, x, y]) => [
        name,
        timeMs,
        across(x, width * CELL_PIXELS),
        down(y, height * CELL_PIXELS),
      ]),
      moves: [],
    };
  });
}
