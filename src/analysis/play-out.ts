// One simulated game. Only this file sees the layout: a player gets the numbers it uncovers.
import type { Board } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import { Game } from '../core/game.ts';
import { type Cell, coordinatesOf } from '../core/grid.ts';
import { type Layout, numbersOf } from '../core/layout.ts';
import { copyPosition, isOpen, type Position } from '../core/position.ts';
import type { Effort } from '../solver/guess.ts';
import { Player } from '../solver/player.ts';

/**
 * A bot: given what a player sees, it returns the cell to open, or several to open in turn.
 * It gets the same object all through one game, and may put flags on it.
 */
export type Strategy = (position: Position) => Cell | readonly Cell[];

interface Deal {
  readonly layout: Layout;
  readonly start: Cell;
  /** The game's number, for errors. */
  readonly game: number;
}

let spare: { readonly key: string; readonly player: Player } | undefined;

/** The last player serves again if it can, so that a run in many batches keeps the openings it has worked out. */
export function playerFor(board: Board, effort: Effort): Player {
  const key = [board.width, board.height, board.mines, effort].join();
  const player = spare?.key === key ? spare.player : new Player(board, effort);
  spare = player.isSmall ? { key, player } : undefined;
  return player;
}

/** Returns whether the game was won. Throws `false-certainty` if a cell called safe holds a mine. */
export function playBySolver(player: Player, { layout, start, game }: Deal): boolean {
  const numbers = numbersOf(layout);
  let safeLeft = numbers.length - layout.mines;
  player.newGame();
  for (let cell = start; !layout.mineAt[cell]; ) {
    if (--safeLeft === 0) return true;
    player.see(cell, numbers[cell]);
    const safe = player.safeCell();
    if (safe !== undefined && layout.mineAt[safe]) {
      throw new DemineError('false-certainty', { cell: coordinatesOf(layout, safe), game });
    }
    cell = safe ?? player.guess();
  }
  return false;
}

/** Returns whether the game was won. Throws `bad-strategy` if a turn opens nothing. */
export function playByStrategy(strategy: Strategy, { layout, start, game: number }: Deal): boolean {
  const game = new Game(layout);
  // A copy, so that nothing the strategy writes can bend the rules.
  const view = copyPosition(game.position);
  const { cells } = game.position;
  const open = (cell: Cell): void => {
    for (const changed of game.play({ action: 'open', cell }).changed) view.cells[changed] = cells[changed];
  };
  open(start);
  while (game.status === 'playing') {
    const answer = strategy(view);
    const chosen = [answer].flat();
    const isOnBoard = chosen.every((cell) => Number.isInteger(cell) && cell >= 0 && cell < cells.length);
    if (!isOnBoard || chosen.every((cell) => isOpen(cells[cell]))) {
      throw new DemineError('bad-strategy', {
        game: number,
        value: JSON.stringify(answer) ?? String(answer),
      });
    }
    chosen.forEach(open);
  }
  return game.status === 'won';
}
