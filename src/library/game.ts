import { Game as Rules, type Status } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Move, MoveResult } from '../core/move.ts';
import { copyPosition, type Position } from '../core/position.ts';
import { aLayout, anObject } from './guards.ts';

/** A game on one layout, which starts with every cell covered. It has no clock, and stores nothing. */
export class Game {
  readonly #rules: Rules;
  /** A copy, so that nothing written to it can bend the rules. */
  readonly #shown: Position;

  constructor(layout: Layout) {
    this.#rules = new Rules(aLayout(layout));
    this.#shown = copyPosition(this.#rules.position);
  }

  /** What the player sees. It changes in place with each move. */
  get position(): Position {
    return this.#shown;
  }

  get status(): Status {
    return this.#rules.status;
  }

  /** Mines less flags. */
  get minesLeft(): number {
    return this.#rules.minesLeft;
  }

  /** The mines that the losing move opened. A chord can open several. */
  get hits(): readonly Cell[] {
    return [...this.#rules.hits];
  }

  /** Makes a move. One that changes nothing is no error: the result says why. */
  play(move: Move): MoveResult {
    return this.#show(this.#rules.play(anObject('move', move)));
  }

  /** Takes back the last move that changed something, even one that ended the game. */
  undo(): MoveResult {
    return this.#show(this.#rules.undo());
  }

  /** Makes the last move that was taken back again. */
  redo(): MoveResult {
    return this.#show(this.#rules.redo());
  }

  #show(result: MoveResult): MoveResult {
    const { cells } = this.#rules.position;
    for (const cell of result.changed) this.#shown.cells[cell] = cells[cell];
    return result;
  }
}
