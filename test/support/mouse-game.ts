// A won game as a mouse would play it, for building the files of other programs.
import type { Board } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { type Cell, neighboursOf } from '../../src/core/grid.ts';
import { type Layout, makeLayout } from '../../src/core/layout.ts';
import type { Move } from '../../src/core/move.ts';
import { HIDDEN } from '../../src/core/position.ts';
import { createRandom, type Random } from '../../src/core/random.ts';
import type { MOUSE } from '../../src/formats/mouse/recording.ts';

export type MouseName = keyof typeof MOUSE;
type MouseEvent = readonly [name: MouseName, timeMs: number, x: number, y: number];

export interface MouseGame {
  readonly layout: Layout;
  /** With 16 pixels to a cell, in whole hundredths of a second from the first open. */
  readonly events: readonly MouseEvent[];
  readonly moves: readonly (Move & { timeMs: number })[];
}

const TICK_MS = 10;
const CHORDS: MouseName[][] = [
  ['lc', 'rc', 'lr', 'rr'],
  ['rc', 'lc', 'rr', 'lr'],
  ['mc', 'mr'],
];

export function randomLayout(board: Board, random: Random): Layout {
  const mines = new Set<Cell>();
  while (mines.size < board.mines) mines.add(random.below(board.width * board.height));
  return makeLayout(board, mines);
}

export interface Style {
  /** The cells to open, of which mines are passed over. */
  cells(game: Game): Iterable<Cell>;
  readonly chords: boolean;
}

const ROW_BY_ROW: Style = { cells: ({ position }) => position.cells.keys(), chords: true };

/** `steps` is the mouse movements between two clicks; real expert replays have about 25. */
export function mouseGame(board: Board, seed: string, steps = 2, style = ROW_BY_ROW): MouseGame {
  const random = createRandom(seed);
  const layout = randomLayout(board, random);
  const game = new Game(layout);
  const events: MouseEvent[] = [];
  const moves: MouseGame['moves'][number][] = [];
  let timeMs = 0;

  const click = (move: Move, names: MouseName[], actsOn: number): void => {
    const x = (move.cell % layout.width) * 16 + random.below(16);
    const y = Math.floor(move.cell / layout.width) * 16 + random.below(16);
    const [, , fromX, fromY] = events.at(-1) ?? ['mv', 0, x, y];
    for (let step = 1; step <= steps && moves.length > 0; step++) {
      timeMs += TICK_MS;
      const between = (from: number, to: number): number => Math.round(from + ((to - from) * step) / steps);
      events.push(['mv', timeMs, between(fromX, x), between(fromY, y)]);
    }
    for (const [index, name] of names.entries()) {
      if (moves.length > 0) timeMs += TICK_MS;
      events.push([name, timeMs, x, y]);
      if (index === actsOn) moves.push({ ...move, timeMs });
    }
    game.play(move);
  };

  const { cells } = game.position;
  for (const cell of style.cells(game)) {
    if (game.status !== 'playing') break;
    if (layout.mineAt[cell]) continue;
    if (cells[cell] === HIDDEN) click({ action: 'open', cell }, ['lc', 'lr'], 1);
    const covered = neighboursOf(layout, cell).filter((other) => cells[other] === HIDDEN);
    if (!style.chords || random.below(2) === 0 || covered.every((other) => layout.mineAt[other])) continue;
    for (const mine of covered.filter((other) => layout.mineAt[other])) {
      click({ action: 'flag', cell: mine }, ['rc', 'rr'], 0);
    }
    const chord = CHORDS[random.below(CHORDS.length)];
    click({ action: 'chord', cell }, chord, chord.length / 2);
  }
  return { layout, events, moves };
}
