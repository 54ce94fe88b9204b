// The cost of reading an Expert replay and putting its time down to its moves, which is what an import pays.
import { stretchesOf } from '../../src/analysis/stretches.ts';
import { LEVELS } from '../../src/core/board.ts';
import { type Cell, distanceBetween } from '../../src/core/grid.ts';
import { HIDDEN } from '../../src/core/position.ts';
import { readContent, replayOf } from '../../src/formats/content.ts';
import { writeContent } from '../../src/formats/write.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { buildAvf } from '../../test/support/foreign-files.ts';
import { mouseGame, type Style } from '../../test/support/mouse-game.ts';
import { cpuMs, median, report } from '../measure.ts';

const GAMES = 40;
const ROUNDS = 9;
/** Gives about as many mouse events as a real Expert replay has. */
const STEPS = 30;

/** The nearest safe cell however hard its proof, which asks more of the judge than people do. It never guesses wrong. */
const NEAREST_SAFE: Style = {
  chords: false,
  *cells({ position, layout }) {
    const isLeft = (cell: Cell): boolean => position.cells[cell] === HIDDEN && !layout?.mineAt[cell];
    const distance = (from: Cell, to: Cell): number => distanceBetween(position, from, to);
    for (let last = 0; ; yield last) {
      const { safe } = analyse(position);
      const choices = safe.length > 0 ? safe : [...position.cells.keys()].filter(isLeft);
      if (choices.length === 0) return;
      [last] = choices.sort((one, other) => distance(last, one) - distance(last, other));
    }
  },
};

export function run(): void {
  const avf = Array.from({ length: GAMES }, (_, index) =>
    buildAvf(mouseGame(LEVELS.expert, `review ${index}`, STEPS, NEAREST_SAFE)),
  );
  const demine = avf.map((bytes) => writeContent(readContent(bytes), 'demine'));
  for (const [format, files] of Object.entries({ avf, demine })) {
    const judgeAll = (): unknown => files.map((bytes) => stretchesOf(replayOf(readContent(bytes))));
    const ms = median(Array.from({ length: ROUNDS }, () => cpuMs(judgeAll)));
    report(`read and time expert .${format} games, one core`, (1000 * GAMES) / ms, 'games/s', {
      atLeast: 50,
    });
  }
}
