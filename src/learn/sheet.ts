// One screen of a lesson or a drill, as plain data. Its cells are those of the window, not of the whole board.
import type { Face } from '../core/face.ts';
import type { Cell, Size } from '../core/grid.ts';
import type { MoveAction } from '../core/move.ts';
import type { Frame } from '../solver/proof/frames/frame.ts';
import type { Marks } from '../solver/proof/frames/marks.ts';
import type { Skill } from '../solver/proof/skill.ts';
import type { ExerciseId, ExerciseOutcome, Stray } from './course/exercises.ts';
import type { Lesson, TaughtByExample } from './course/lessons.ts';
import type { Lapse } from './mistakes.ts';
import type { Slip } from './puzzles/attempt.ts';
import type { Puzzle } from './puzzles/puzzle.ts';

/** What can be done on a sheet, besides moves. */
export type LearnAction =
  | 'next'
  | 'back'
  | 'skip'
  | 'why'
  | 'hint'
  | 'show-me'
  | 'retry'
  | 'next-lesson'
  | 'drill'
  | 'again'
  | 'course'
  | 'play';

export interface Sheet {
  /** Absent once a sitting is over. */
  readonly board?: SheetBoard;
  readonly saying: Saying;
  /** Where the board takes no moves, the first is the way on. */
  readonly actions: readonly LearnAction[];
  /** How the last thing that the player did has turned out. */
  readonly mood?: 'right' | 'wrong';
}

export interface SheetBoard extends Size {
  readonly faces: readonly Face[];
  readonly takesMoves: boolean;
  readonly marks: Marks;
  /** Numbers that also count cells out of view. */
  readonly cutOff: ReadonlySet<Cell>;
  /** The cells that the words call marked. */
  readonly marked: readonly Cell[];
  /** The cell of a wrong answer. */
  readonly wrong?: Cell;
  /** Each hidden cell's chance of a mine. */
  readonly risks?: ReadonlyMap<Cell, number>;
  /** Only where every cell that they can be on is in view. */
  readonly minesLeft?: number;
  readonly clicks?: { readonly made: number; readonly allowed: number };
}

export type Saying =
  /** `cell` is where the move that is asked for is made. */
  | { readonly kind: 'exercise'; readonly id: ExerciseId; readonly cell?: Cell; readonly stray?: Stray }
  /** With `hasClue`, the number that proves the move is highlighted. */
  | { readonly kind: 'guided'; readonly action: MoveAction; readonly cell: Cell; readonly hasClue: boolean }
  | {
      readonly kind: 'exercised';
      readonly outcome: ExerciseOutcome;
      readonly fewest?: number;
    }
  | { readonly kind: 'opened-mine' }
  | { readonly kind: 'opening'; readonly lesson: TaughtByExample }
  | { readonly kind: 'ask'; readonly goal: Puzzle['goal'] | 'mixed'; readonly lapse?: Lapse }
  | { readonly kind: 'more'; readonly count: number }
  /** A hint highlights the numbers to look at. */
  | { readonly kind: 'hint' | 'solved' | 'answer'; readonly skill: Skill }
  | { readonly kind: 'refuted'; readonly slip: Slip }
  | { readonly kind: 'frame'; readonly frame: Frame }
  /** `risk` is that of the cell that the player opened. */
  | { readonly kind: 'guess'; readonly isRight: boolean; readonly least: number; readonly risk?: number }
  | { readonly kind: 'fifty-fifty'; readonly isRight: boolean }
  | ({ readonly kind: 'summary' } & SittingResult);

/** How a sitting went. */
export interface SittingResult {
  readonly asked: number;
  readonly right: number;
  readonly lesson?: Lesson;
  /** For a timed run, the best score before it, or 0. */
  readonly bestBefore?: number;
  readonly risen: readonly { readonly skill: Skill; readonly level: number }[];
  /** Some of the puzzles were the player's own mistakes, which will come back. */
  readonly hadMistakes: boolean;
  /** There was nothing to ask. */
  readonly hadNothing: boolean;
}
