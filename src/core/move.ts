import type { Cell } from './grid.ts';

/** A mark names the state it leaves, so a log reads the same with question marks on or off. */
export const MARK_ACTIONS = ['flag', 'question', 'unflag'] as const;
export type MarkAction = (typeof MARK_ACTIONS)[number];

export const MOVE_ACTIONS = ['open', 'chord', ...MARK_ACTIONS] as const;
export type MoveAction = (typeof MOVE_ACTIONS)[number];

export interface Move {
  readonly action: MoveAction;
  readonly cell: Cell;
}

/** Why a move changed nothing. */
export type Refusal =
  | 'game-over'
  | 'already-open'
  | 'flagged'
  | 'already-marked'
  | 'not-open'
  | 'flag-count'
  | 'nothing-to-open'
  | 'nothing-to-undo'
  | 'nothing-to-redo';

export interface MoveResult {
  /** The cells that were opened, covered again or marked. Mines that were hit are in `Game.hits`. */
  readonly changed: Int32Array;
  readonly refusal?: Refusal;
}

const NO_CELLS = new Int32Array(0);

export const UNCHANGED: MoveResult = { changed: NO_CELLS };

export function refused(refusal: Refusal): MoveResult {
  return { changed: NO_CELLS, refusal };
}
