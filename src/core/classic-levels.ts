import { type Board, isSameBoard, LEVELS } from './board.ts';

/** The levels of the ranked programs, whose beginner board is the older 8×8. */
export const CLASSIC_LEVELS: readonly Board[] = [
  { width: 8, height: 8, mines: 10 },
  LEVELS.intermediate,
  LEVELS.expert,
];

/** A board's index in `CLASSIC_LEVELS`, or -1. */
export function classicLevelOf(board: Board): number {
  return CLASSIC_LEVELS.findIndex((level) => isSameBoard(level, board));
}
