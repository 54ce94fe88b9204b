// Lessons that are played on a real little board, by the real rules.
import { Game } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { type Layout, makeLayout } from '../../core/layout.ts';
import type { Move } from '../../core/move.ts';
import { FLAG } from '../../core/position.ts';
import { prove } from '../../solver/proof/prove.ts';

export type ExerciseId =
  'open' | 'mine' | 'flag' | 'safe' | 'count' | 'chord' | 'finish' | 'chord-saves' | 'no-flags' | 'one-flag';

export interface Exercise {
  readonly id: ExerciseId;
  readonly layout: Layout;
  /** The moves that lead to the position. */
  readonly before: readonly Move[];
  /** The number that the words speak of. */
  readonly clue?: Cell;
  /** The one move that is asked for. Without it, the board is to be cleared. */
  readonly move?: Move;
  /** A way to clear the board in the fewest clicks, which are then all that is allowed. */
  readonly fewest?: readonly Move[];
}

const open = (cell: Cell): Move => ({ action: 'open', cell });
const flag = (cell: Cell): Move => ({ action: 'flag', cell });
const chord = (cell: Cell): Move => ({ action: 'chord', cell });

const FIRST_BOARD = makeLayout({ width: 6, height: 6 }, [15, 17, 29, 33]);
const FIRST_STEPS: readonly Pick<Exercise, 'id' | 'clue' | 'move'>[] = [
  { id: 'open', move: open(7) },
  { id: 'mine', clue: 8, move: open(15) },
  { id: 'flag', clue: 8, move: flag(15) },
  { id: 'safe', clue: 9, move: open(16) },
  { id: 'count', clue: 10, move: flag(17) },
  { id: 'chord', clue: 20, move: chord(20) },
  { id: 'finish' },
];

/** One game, a move at a time. The mine that is opened to show what happens is taken back. */
export const BASICS: readonly Exercise[] = FIRST_STEPS.map((step, index) => ({
  ...step,
  layout: FIRST_BOARD,
  before: FIRST_STEPS.slice(0, index).flatMap(({ id, move }) => (move && id !== 'mine' ? [move] : [])),
}));

function race(id: ExerciseId, mines: readonly Cell[], fewest: readonly Move[]): Exercise {
  return { id, layout: makeLayout({ width: 5, height: 5 }, mines), before: [open(0)], fewest };
}

export const CLICKS: readonly Exercise[] = [
  race('chord-saves', [10, 16, 24], [flag(16), chord(17), chord(21)]),
  race('no-flags', [15, 17, 21], [open(16), open(22), open(20)]),
  race('one-flag', [4, 18, 21, 22], [flag(18), chord(13), open(20), chord(19)]),
];

export type ExerciseOutcome = 'done' | 'lost' | 'too-many-clicks';

/** What was wrong with a move other than the one that was asked for. Such a move is taken back. */
export type Stray = 'cell' | 'action';

/** A good move, and the number that proves it where the words have not named one. */
interface Guidance extends Move {
  readonly clue?: Cell;
}

/** One try at an exercise. */
export class Workout {
  readonly exercise: Exercise;
  readonly game: Game;
  clicks = 0;
  outcome: ExerciseOutcome | undefined;
  stray: Stray | undefined;

  constructor(exercise: Exercise) {
    this.exercise = exercise;
    this.game = new Game(exercise.layout);
    for (const move of exercise.before) this.game.play(move);
  }

  get isOver(): boolean {
    return this.outcome !== undefined;
  }

  /** A good move from here. In a race it is one only while the player has kept to such moves. */
  get nextMove(): Guidance | undefined {
    const { move, fewest } = this.exercise;
    if (this.isOver) return undefined;
    if (move || fewest) return move ?? fewest?.[this.clicks];
    const { position } = this.game;
    const step = prove(position)?.steps.find(({ flagged }) => !flagged);
    if (!step) return undefined;
    const [clue] = step.clues;
    const mine = step.mines.find((cell) => position.cells[cell] !== FLAG);
    if (mine !== undefined) return { action: 'flag', cell: mine, clue };
    const [cell] = step.safe;
    return { action: position.cells[cell] === FLAG ? 'unflag' : 'open', cell, clue };
  }

  play(move: Move): void {
    const { move: asked, fewest } = this.exercise;
    if (this.isOver || this.game.play(move).refusal) return;
    if (asked) {
      const isAsked = move.action === asked.action && move.cell === asked.cell;
      if (isAsked) this.outcome = 'done';
      else this.game.undo();
      this.stray = isAsked ? undefined : move.cell === asked.cell ? 'action' : 'cell';
      return;
    }
    this.clicks++;
    if (this.game.status !== 'playing') this.outcome = this.game.status === 'won' ? 'done' : 'lost';
    else if (this.clicks === fewest?.length) this.outcome = 'too-many-clicks';
  }
}
