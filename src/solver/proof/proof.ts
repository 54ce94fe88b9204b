import type { Cell } from '../../core/grid.ts';
import type { Conclusions, Tally } from './clues/tally.ts';
import { difficultyOf, type Skill } from './skill.ts';

/** What a step leans on, from the easiest up: one clue, two, more, or the mine total as well. */
export const RULES = ['single', 'pair', 'group', 'total'] as const;
export type Rule = (typeof RULES)[number];

export type PatternName = '1-1' | '1-2' | '1-2-1' | '1-2-2-1' | 'hole' | 'triangle' | '1-3-1' | '2-2-2';

/** Numbers that players know by sight. */
export interface Pattern {
  readonly name: PatternName;
  /** All its numbers, in the order of the name. */
  readonly tallies: readonly Tally[];
}

/**
 * Sets what some clues need against what others allow. The cells that the limiting clues touch hold no
 * more than those clues need, so the needy clues must find the rest in `mines`. If that takes all of
 * `mines`, the limiting clues are used up, and `safe` is safe. If even that is too few, the clues clash.
 */
export interface Count {
  readonly needy: readonly Tally[];
  readonly limiting: readonly Tally[];
  readonly mines: readonly Cell[];
  readonly safe: readonly Cell[];
  /** The room in `mines` that is not needed: 0 settles the cells, and less is a clash. */
  readonly slack: number;
}

/**
 * One number's part in a chain. Its `inputs` bound the mines in some of its cells, and so it bounds the mines
 * in `cells` the other way: where they hold at least so many, these hold at most so many, and the reverse.
 */
export interface Link {
  readonly tally: Tally;
  readonly inputs: readonly Link[];
  readonly cells: readonly Cell[];
  readonly bound: Bound;
  readonly mines: number;
}

export type Bound = 'least' | 'most';

/** Why a supposition fails: what it forces, and then a clash, or a cell that fails both ways. */
export interface Refutation {
  readonly forced: readonly Count[];
  readonly end: Count | Split;
}

export interface Split {
  readonly cell: Cell;
  readonly ifMine: Refutation;
  readonly ifSafe: Refutation;
}

/** That a cell is a mine, or that it is safe. */
export interface Claim {
  readonly cell: Cell;
  readonly isMine: boolean;
}

export function conclusionOf({ cell, isMine }: Claim): Conclusions {
  return isMine ? { safe: [], mines: [cell] } : { safe: [cell], mines: [] };
}

/** Why a step holds. */
export type Argument =
  /** One clue, or two. */
  | { readonly kind: 'count'; readonly count: Count; readonly pattern?: Pattern }
  /** Very many clues, each with only as many covered cells as it needs mines. */
  | {
      readonly kind: 'crowded';
      readonly tallies: readonly Omit<Tally, 'cells'>[];
      readonly mines: readonly Cell[];
    }
  /** `chain` is the last link. The mine total, if the step uses it, is one of the links. */
  | { readonly kind: 'chain'; readonly chain: Link; readonly pattern?: Pattern }
  /** Supposes the opposite of the claim. */
  | {
      readonly kind: 'supposition';
      readonly claim: Claim;
      readonly refutation: Refutation;
      readonly total?: Tally;
    }
  /** Every placement was tried, and there are too many cases to tell. */
  | {
      readonly kind: 'exhaustion';
      readonly claim: Claim;
      readonly tallies: readonly Tally[];
      readonly total?: Tally;
    };

/** Follows from the open cells in `clues` and the cells that earlier steps settled. */
export interface Step extends Conclusions {
  readonly rule: Rule;
  readonly skill: Skill;
  readonly clues: readonly Cell[];
  readonly pattern?: PatternName;
  readonly argument: Argument;
  /** All that the rest of the proof takes from this step, the player has already flagged. */
  readonly flagged: boolean;
}

/** The last step settles `cell`. */
export interface Proof {
  readonly cell: Cell;
  readonly steps: readonly Step[];
  /** Present only in the proof that a chord must hit a mine: its other cells, which the steps take as safe. */
  readonly supposedSafe?: readonly Cell[];
}

export function oppositeOf(bound: Bound): Bound {
  return bound === 'least' ? 'most' : 'least';
}

export function isSplit(end: Count | Split): end is Split {
  return 'ifMine' in end;
}

/** The step that a player would find hardest, and of several the last. */
export function hardestStep({ steps }: Proof): Step {
  return steps
    .filter((step) => !step.flagged)
    .reduce((hardest, step) => (difficultyOf(step.skill) >= difficultyOf(hardest.skill) ? step : hardest));
}
