// One simulated game. Only this file sees the layout: a player gets the numbers it uncovers.
import type { Board } from '../core/board.ts';
import { DemineError, quoted } from '../core/errors.ts';
import { Game } from '../core/game.ts';
import { type Cell, coordinatesOf } from '../core/grid.ts';
import { type Layout, numbersOf } from '../core/layout.ts';
import { copyPosition, isOpen, type Position } from '../core/position.ts';
import type { Effort } from '../solver/guess.ts';
import { Player } from '../solver/player.ts';
import type { Tracker } from '../solver/tracker.ts';
import type { DealtBoard } from './deal.ts';

/**
 * A bot: given what a player sees, it returns the cell to open, or several to open in turn.
 * It gets the same object all through one game, and may put flags on it.
 */
export type Strategy = (position: Position) => Cell | readonly Cell[];

export interface GameResult {
  /** The game's number, from 1. */
  readonly game: number;
  readonly won: boolean;
  /** How many cells were opened that were not certainly safe: not the first click, but a fatal one. */
  readonly guesses: number;
}

export interface PlayedGame extends GameResult {
  /** The cells that were chosen, from the first click on. */
  readonly opens: readonly Cell[];
}

let spare: { readonly key: string; readonly player: Player } | undefined;

/** The last player serves again if it can, so that a run in many batches keeps the openings it has worked out. */
export function playerFor(board: Board, effort: Effort): Player {
  const key = [board.width, board.height, board.mines, effort].join();
  const player = spare?.key === key ? spare.player : new Player(board, effort);
  spare = player.isSmall ? { key, player } : undefined;
  return player;
}

/** Throws `false-certainty` if a cell called safe holds a mine. */
export function playBySolver(player: Player, { layout, start, game }: DealtBoard): PlayedGame {
  const numbers = numbersOf(layout);
  const opens = [start];
  let guesses = 0;
  player.newGame();
  for (let cell = start; !layout.mineAt[cell]; opens.push(cell)) {
    if (opens.length === numbers.length - layout.mines) return { game, won: true, guesses, opens };
    player.see(cell, numbers[cell]);
    const safe = player.safeCell();
    if (safe === undefined) guesses++;
    else if (layout.mineAt[safe]) {
      throw new DemineError('false-certainty', { cell: coordinatesOf(layout, safe), game });
    }
    cell = safe ?? player.guess();
  }
  return { game, won: false, guesses, opens };
}

/** Throws `bad-strategy` if a turn opens nothing. */
export function playByStrategy(strategy: Strategy, deal: DealtBoard, tracker: Tracker): PlayedGame {
  const game = new BotGame(deal, tracker);
  while (!game.isOver) {
    const answer = strategy(game.view);
    if (game.takeTurn([answer].flat())) continue;
    throw new DemineError('bad-strategy', { game: deal.game, value: quoted(answer) });
  }
  return game;
}

/** A game that someone else's program plays, turn by turn from after the first click. */
export class BotGame implements PlayedGame {
  readonly game: number;
  readonly opens: Cell[] = [];
  /** A copy of the position, so that nothing a strategy writes can bend the rules. */
  readonly view: Position;
  readonly #layout: Layout;
  readonly #rules: Game;
  readonly #tracker: Tracker;

  /** Making a tracker costs more than a short game does, so one serves game after game. */
  constructor({ layout, start, game }: DealtBoard, tracker: Tracker) {
    this.game = game;
    this.#layout = layout;
    this.#rules = new Game(layout);
    this.view = copyPosition(this.#rules.position);
    this.#tracker = tracker;
    this.#open(start);
  }

  get isOver(): boolean {
    return this.#rules.status !== 'playing';
  }

  get won(): boolean {
    return this.#rules.status === 'won';
  }

  /** It takes the solver to tell a guess, so the game is played over only for a caller who asks. */
  get guesses(): number {
    const tracker = this.#tracker;
    const { frontier } = tracker.counter;
    const again = new Game(this.#layout);
    let guesses = 0;
    tracker.newGame();
    for (let next = 1; next < this.opens.length; next++) {
      for (const cell of again.play({ action: 'open', cell: this.opens[next - 1] }).changed) {
        tracker.see(frontier.spotOf(cell), again.position.cells[cell]);
      }
      if (!tracker.isSafe(frontier.spotOf(this.opens[next]))) guesses++;
    }
    return guesses;
  }

  /** Opens the cells in turn. False, with nothing opened, unless all are on the board and one is covered. */
  takeTurn(chosen: readonly Cell[]): boolean {
    const { cells } = this.#rules.position;
    const isOnBoard = chosen.every((cell) => Number.isInteger(cell) && cell >= 0 && cell < cells.length);
    if (!isOnBoard || chosen.every((cell) => isOpen(cells[cell]))) return false;
    for (const cell of chosen) if (!this.isOver && !isOpen(cells[cell])) this.#open(cell);
    return true;
  }

  #open(cell: Cell): void {
    const { cells } = this.#rules.position;
    this.opens.push(cell);
    for (const changed of this.#rules.play({ action: 'open', cell }).changed) {
      this.view.cells[changed] = cells[changed];
    }
  }
}
