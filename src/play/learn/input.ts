// What the game's own keys and clicks mean on a sheet.
import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { FLAG, HIDDEN, type Position } from '../../core/position.ts';
import type { LearnAction, Sheet, SheetBoard } from '../../learn/sheet.ts';
import type { GameAction } from '../keys.ts';

/** The game's key for each action, besides `open`, which takes the way on. */
export const KEY_OF: Partial<Record<LearnAction, GameAction>> = {
  back: 'left',
  skip: 'new',
  why: 'hint',
  hint: 'hint',
  'show-me': 'hint',
  retry: 'retry',
  again: 'retry',
};

/** The action that a key stands for. While the board takes moves, the keys of play stay the board's. */
export function learnActionFor(
  key: GameAction,
  { board, actions }: Pick<Sheet, 'board' | 'actions'>,
): LearnAction | undefined {
  if (key === 'previous-frame' || key === 'next-frame')
    return board?.takesMoves
      ? undefined
      : learnActionFor(key === 'next-frame' ? 'right' : 'left', { board, actions });
  if (board?.takesMoves) return actions.find((action) => KEY_OF[action] === key);
  const isWayOn =
    key === 'open' || (board && (key === 'right' || (key === 'new' && !actions.includes('skip'))));
  return isWayOn ? actions[0] : actions.find((action) => KEY_OF[action] === key);
}

/** Opening a number chords, and flagging a flag lifts it. */
export function moveOn({ faces }: SheetBoard, cell: Cell, verb: 'open' | 'flag'): Move {
  if (verb === 'flag') return { action: faces[cell] === 'flag' ? 'unflag' : 'flag', cell };
  return { action: typeof faces[cell] === 'number' ? 'chord' : 'open', cell };
}

/** Enough of a position to steer a cursor over. */
export function positionOf({ width, height, faces }: SheetBoard): Position {
  const cells = Uint8Array.from(faces, (face) =>
    typeof face === 'number' ? face : face === 'flag' ? FLAG : HIDDEN,
  );
  return { width, height, mines: 0, cells };
}
