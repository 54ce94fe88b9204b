import { Game as Rules, type Status } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Move, MoveResult } from '../core/move.ts';
import { copyPosition, type Position } from '../core/position.ts';
import type { Replay, ReplayEvent } from '../core/replay.ts';
import { aLayout, anObject } from './guards.ts';

/** A game on one layout, which starts with every cell covered. It has no clock, and writes no file. */
export class Game {
  readonly #rules: Rules;
  /** A copy, so that nothing written to it can bend the rules. */
  readonly #shown: Position;
  readonly #layout: Layout;
  readonly #events: ReplayEvent[] = [];

  constructor(layout: Layout) {
    this.#layout = aLayout(layout);
    this.#rules = new Rules(this.#layout);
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

  /** The moves so far that changed something, undo and redo included, for `review` or `writeReplay`. All are at time 0. */
  get replay(): Replay {
    return { layout: aLayout(this.#layout), events: this.#events.map((event) => ({ ...event })) };
  }

  /** Makes a move. One that changes nothing is no error: the result says why. */
  play(move: Move): MoveResult {
    const { action, cell } = anObject('move', move);
    return this.#record(this.#rules.play({ action, cell }), { timeMs: 0, action, cell });
  }

  /** Takes back the last move that changed something, even one that ended the game. */
  undo(): MoveResult {
    return this.#record(this.#rules.undo(), { timeMs: 0, action: 'undo' });
  }

  /** Makes the last move that was taken back again. */
  redo(): MoveResult {
    return this.#record(this.#rules.redo(), { timeMs: 0, action: 'redo' });
  }

  #record(result: MoveResult, event: ReplayEvent): MoveResult {
    const { cells } = this.#rules.position;
    const { changed } = result;
    const shown = this.#shown.cells;
    for (let index = 0; index < changed.length; index++) shown[changed[index]] = cells[changed[index]];
    if (!result.refusal) this.#events.push(event);
    return result;
  }
}
