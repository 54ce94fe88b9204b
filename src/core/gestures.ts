import type { Game } from './game.ts';
import { type Cell, neighboursOf } from './grid.ts';
import type { Move } from './move.ts';
import { canOpen, isOpen } from './position.ts';

export type Button = 'left' | 'right' | 'middle';

/** The cell under the pointer, or `undefined` off the board. */
export type Pointer = Cell | undefined;

export interface GestureOptions {
  /** A left click on an open cell chords. */
  readonly leftChord?: boolean;
  /** A right click on a flag leaves a question mark. */
  readonly questionMarks?: boolean;
  /** A left press marks a covered cell, for those who have no right button. */
  readonly flagMode?: boolean;
}

/**
 * Turns the mouse into moves, as the classic game does: a mark on the press, an open or a chord on the
 * release. It only looks at the game; the caller plays each move that it returns. A click that can
 * change nothing is returned too, because click counts include it.
 */
export class Gestures {
  options: GestureOptions;
  readonly #game: Pick<Game, 'position' | 'nextMark'>;
  readonly #down: Record<Button, boolean> = { left: false, right: false, middle: false };
  #pointer: Pointer;
  /** The left button went down with Shift held, which makes its release a chord. */
  #shift = false;
  /** The left button is down but has done its work, so its release must not open a cell. */
  #spent = false;
  /** A right press on an open cell. It counts as a click only if it does not turn into a chord. */
  #idleRight: Pointer;

  constructor(game: Pick<Game, 'position' | 'nextMark'>, options: GestureOptions = {}) {
    this.#game = game;
    this.options = options;
  }

  isDown(button: Button): boolean {
    return this.#down[button];
  }

  /** The covered cells that should look pressed now: the one held, or all that the chord would open. */
  get pressed(): Cell[] {
    const cell = this.#pointer;
    if (cell === undefined) return [];
    const action = this.#down.middle ? 'chord' : this.#down.left && this.#leftAction(cell);
    if (!action) return [];
    const { position } = this.#game;
    const held = action === 'chord' ? [cell, ...neighboursOf(position, cell)] : [cell];
    return held.filter((other) => canOpen(position.cells[other]));
  }

  move(cell: Pointer): void {
    this.#pointer = cell;
  }

  press(button: Button, cell: Pointer, shift = false): Move | undefined {
    const alone = !this.#down.left && !this.#down.right;
    this.#down[button] = true;
    this.#pointer = cell;
    if (button === 'left') this.#shift = shift;
    if (!alone || cell === undefined || button === 'middle') return undefined;
    const covered = !isOpen(this.#game.position.cells[cell]);
    if (button === 'left') {
      if (!covered || shift || !this.options.flagMode) return undefined;
      this.#spent = true;
    }
    if (covered) return { action: this.#game.nextMark(cell, this.options.questionMarks), cell };
    this.#idleRight = cell;
    return undefined;
  }

  release(button: Button, cell: Pointer): Move | undefined {
    this.#pointer = cell;
    if (!this.#down[button]) return undefined;
    this.#down[button] = false;
    if (button === 'left') return this.#releaseLeft(cell);
    return button === 'right' ? this.#releaseRight(cell) : chordAt(cell);
  }

  /** Forgets the buttons without making a move, for when their release will never be heard of. */
  cancel(): void {
    Object.assign(this.#down, { left: false, right: false, middle: false });
    this.#shift = false;
    this.#spent = false;
    this.#idleRight = undefined;
  }

  #leftAction(cell: Cell): 'open' | 'chord' | undefined {
    if (this.#down.right || this.#shift) return 'chord';
    if (this.#spent) return undefined;
    if (!isOpen(this.#game.position.cells[cell])) return this.options.flagMode ? undefined : 'open';
    return this.options.leftChord ? 'chord' : 'open';
  }

  #releaseLeft(cell: Pointer): Move | undefined {
    const action = cell === undefined ? undefined : this.#leftAction(cell);
    this.#shift = false;
    this.#spent = false;
    this.#idleRight = undefined;
    return action && cell !== undefined ? { action, cell } : undefined;
  }

  #releaseRight(cell: Pointer): Move | undefined {
    const idle = this.#idleRight;
    this.#idleRight = undefined;
    if (!this.#down.left) return idle === undefined ? undefined : { action: 'flag', cell: idle };
    this.#spent = true;
    return chordAt(cell);
  }
}

function chordAt(cell: Pointer): Move | undefined {
  return cell === undefined ? undefined : { action: 'chord', cell };
}
