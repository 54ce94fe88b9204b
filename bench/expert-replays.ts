// Expert wins as Arbiter would record them, played by a simulated hand.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS } from '../src/core/board.ts';
import { makeLayout } from '../src/core/layout.ts';
import { HIDDEN } from '../src/core/position.ts';
import { analyse } from '../src/solver/analyse.ts';
import { SkillFinder } from '../src/solver/proof/skill-finder.ts';
import { buildAvf } from '../test/support/foreign-files.ts';
import { type MouseGame, mouseGame, type Style } from '../test/support/mouse-game.ts';

/** Gives about as many mouse events as a real Expert replay has. */
const STEPS = 30;
const CELL_PIXELS = 16;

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

/** Writes the games from `first` up to `end`, which are multiples of four. */
export function writeExpertReplays(folder: string, first: number, end: number): void {
  for (let index = first; index < end; ) {
    for (const game of mirrorsOf(mouseGame(LEVELS.expert, `coach ${index}`, STEPS, EASIEST_FIRST)))
      writeFileSync(join(folder, `${index++}.avf`), buildAvf(game));
  }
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
