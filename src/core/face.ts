import type { Game } from './game.ts';
import type { Cell } from './grid.ts';
import { FLAG, isOpen, type Position, QUESTION } from './position.ts';

/** What a cell looks like: an open cell's number, a covered state, or what the end of the game uncovers. */
export type Face = number | 'hidden' | 'flag' | 'question' | 'mine' | 'flagged-mine' | 'hit' | 'wrong-flag';

export function faceIn(position: Position, cell: Cell): Face {
  const state = position.cells[cell];
  if (isOpen(state)) return state;
  if (state === FLAG) return 'flag';
  return state === QUESTION ? 'question' : 'hidden';
}

export function faceOf(game: Game, cell: Cell): Face {
  const face = faceIn(game.position, cell);
  if (typeof face === 'number' || game.status === 'playing') return face;
  if (!game.layout?.mineAt[cell]) return face === 'flag' ? 'wrong-flag' : face;
  if (game.hits.includes(cell)) return 'hit';
  return face === 'flag' ? 'flagged-mine' : 'mine';
}
