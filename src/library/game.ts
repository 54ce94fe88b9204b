import { Game as Rules, type Status } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import { checkLayout, type Layout } from '../core/layout.ts';
import type { Move, MoveResult } from '../core/move.ts';
import type { Position } from '../core/position.ts';

/** A game on one layout, which starts with every cell covered. It has no clock, and stores nothing. */
export class Game {
  readonly #rules: Rules;

  constructor(layout: Layout) {
    this.#rules = new Rules(checkLayout(layout));
  }

  /** What the player sees. It changes in place with each move. */
  get position(): Position {
    return this.#rules.position;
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
    return this.#rules.hits;
  }

  /** Makes a move. One that changes nothing is no error: the result says why. */
  play(move: Move): MoveResult {
    return this.#rules.play(move);
  }

  /** Takes back the last move that changed something, even one that ended the game. */
  undo(): MoveResult {
    return this.#rules.undo();
  }

  /** Makes the last move that was taken back again. */
  redo(): MoveResult {
    return this.#rules.redo();
  }
}
