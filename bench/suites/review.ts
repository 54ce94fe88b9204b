// The cost of reading an Expert replay and putting its time down to its moves, which is what an import pays.
import { stretchesOf } from '../../src/analysis/stretches.ts';
import { LEVELS } from '../../src/core/board.ts';
import { type Cell, distanceBetween } from '../../src/core/grid.ts';
import { HIDDEN } from '../../src/core/position.ts';
import { readContent, replayOf } from '../../src/formats/content.ts';
import { writeContent } from '../../src/formats/write.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { SkillFinder } from '../../src/solver/proof/skill-finder.ts';
import { buildAvf } from '../../test/support/foreign-files.ts';
import { mouseGame, type Style } from '../../test/support/mouse-game.ts';
import { cpuMs, median, report } from '../measure.ts';

const GAMES = 40;
const ROUNDS = 9;
/** Gives about as many mouse events as a real Expert replay has. */
const STEPS = 30;

/** How many cells further the player goes for a move that single numbers show. */
const DETOUR = 3;

/** Takes a safe cell near the last, and never guesses wrong. */
const BY_LOGIC: Style = {
  chords: false,
  *cells({ position, layout }) {
    const isLeft = (cell: Cell): boolean => position.cells[cell] === HIDDEN && !layout?.mineAt[cell];
    for (let last = 0; ; yield last) {
      const { safe } = analyse(position);
      const easy = new SkillFinder(position).provableWith('one-number').safe;
      const effort = (cell: Cell): number =>
        distanceBetween(position, last, cell) + (easy.includes(cell) ? 0 : DETOUR);
      const choices = safe.length > 0 ? safe : [...position.cells.keys()].filter(isLeft);
      if (choices.length === 0) return;
      [last] = choices.sort((one, other) => effort(one) - effort(other));
    }
  },
};

export function run(): void {
  const avf = Array.from({ length: GAMES }, (_, index) =>
    buildAvf(mouseGame(LEVELS.expert, `review ${index}`, STEPS, BY_LOGIC)),
  );
  const demine = avf.map((bytes) => writeContent(readContent(bytes), 'demine'));
  const causes = avf.flatMap((bytes) => stretchesOf(replayOf(readContent(bytes)))).map(({ cause }) => cause);
  // They are most of the cost. Public replays of a strong player have about 14.
  report(
    'moves a game that take more than single numbers',
    causes.filter((cause) => cause !== 'one-number').length / GAMES,
    '',
  );
  for (const [format, files] of Object.entries({ avf, demine })) {
    const judgeAll = (): unknown => files.map((bytes) => stretchesOf(replayOf(readContent(bytes))));
    const ms = median(Array.from({ length: ROUNDS }, () => cpuMs(judgeAll)));
    report(`read and time expert .${format} games, one core`, (1000 * GAMES) / ms, 'games/s', {
      atLeast: 50,
    });
  }
}
