// How fast `demine info` goes through folders of expert replays, and ZiNi over the largest board.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS } from '../../src/core/board.ts';
import { createRandom } from '../../src/core/random.ts';
import { ziniOf } from '../../src/core/zini.ts';
import { readContent } from '../../src/formats/content.ts';
import { writeContent } from '../../src/formats/write.ts';
import { buildAvf, buildMvf, buildRawvf, buildRmv } from '../../test/support/foreign-files.ts';
import { type MouseGame, mouseGame, randomLayout } from '../../test/support/mouse-game.ts';
import { CLEAN_ENV, CLI, medianMs, report, scratchFolder } from '../measure.ts';

const GAMES = 20;
const FILES = 1000;
/** Gives about 8,000 mouse events a game, as a real expert replay of a minute has. */
const STEPS = 30;

const BUILDERS: Record<string, (game: MouseGame) => Uint8Array> = {
  avf: (game) => buildAvf(game),
  rmv: (game) => buildRmv(game, 1),
  evf: (game) => writeContent(readContent(buildAvf(game)), 'evf'),
  mvf: (game) => buildMvf(game, 2007),
  rawvf: (game) => buildRawvf(game),
  demine: (game) => writeContent(readContent(buildAvf(game)), 'demine'),
};

export function run(): void {
  const games = Array.from({ length: GAMES }, (_, index) => mouseGame(LEVELS.expert, `game ${index}`, STEPS));
  report(
    'mouse events in a game, mean',
    games.reduce((sum, { events }) => sum + events.length, 0) / GAMES,
    '',
  );
  for (const [format, build] of Object.entries(BUILDERS)) {
    const folder = scratchFolder();
    const files = games.map(build);
    for (let index = 0; index < FILES; index++)
      writeFileSync(join(folder, `${index}.${format}`), files[index % GAMES]);
    report(`info on ${FILES} expert .${format} files, start-up included`, filesPerSecond(folder), 'files/s', {
      atLeast: 300,
    });
  }
  const layout = randomLayout({ width: 1000, height: 1000, mines: 200_000 }, createRandom('zini'));
  report(
    'ZiNi of 1000×1000/200000',
    medianMs(() => ziniOf(layout)),
    'ms',
  );
}

function filesPerSecond(folder: string): number {
  const env = { ...CLEAN_ENV, DEMINE_HOME: join(folder, '.home') };
  const before = performance.now();
  const { stdout } = spawnSync(process.execPath, [CLI, 'info', folder, '--json'], { env, encoding: 'utf8' });
  const seconds = (performance.now() - before) / 1000;
  const won = stdout.match(/"outcome":"won"/g)?.length;
  if (won !== FILES) throw new Error(`Only ${won} of ${FILES} games replayed to their win`);
  return FILES / seconds;
}
