// The keyboard cursor: where it goes, and the move that a key makes under it.

import type { Game } from '../core/game.ts';
import { type Cell, fillNeighbours, type Size } from '../core/grid.ts';
import type { Move } from '../core/move.ts';
import { clamp } from '../core/numbers.ts';
import { FLAG, isOpen, type Position } from '../core/position.ts';
import type { GameAction } from './keys.ts';

const LEAP = 5;

const STRIDES: Partial<Record<GameAction, readonly [rows: number, columns: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  'leap-up': [-LEAP, 0],
  'leap-down': [LEAP, 0],
  'leap-left': [0, -LEAP],
  'leap-right': [0, LEAP],
  'edge-up': [-Infinity, 0],
  'edge-down': [Infinity, 0],
  'edge-left': [0, -Infinity],
  'edge-right': [0, Infinity],
};

/** Where an action takes the cursor, or `undefined` if it is not one that moves it. */
export function cursorAfter(action: GameAction, position: Position, cursor: Cell): Cell | undefined {
  if (action === 'next-number') return unsolvedNumberFrom(position, cursor, 1);
  if (action === 'previous-number') return unsolvedNumberFrom(position, cursor, -1);
  const stride = STRIDES[action];
  return stride && shifted(position, cursor, ...stride);
}

/** The move that an action makes under the cursor, if any. Opening an open number chords. */
export function moveAt(action: GameAction, game: Game, cell: Cell, questionMarks = false): Move | undefined {
  if (action === 'flag') return { action: game.nextMark(cell, questionMarks), cell };
  if (action !== 'open' && action !== 'chord') return undefined;
  return { action: isOpen(game.position.cells[cell]) ? 'chord' : action, cell };
}

/** The cell so many rows and columns away, stopping at the edges. */
export function shifted({ width, height }: Size, cell: Cell, rows: number, columns: number): Cell {
  const row = clamp(Math.floor(cell / width) + rows, 0, height - 1);
  return row * width + clamp((cell % width) + columns, 0, width - 1);
}

const around = new Int32Array(8);

/** In reading order, going round at the end. With no such number the cursor stays. */
function unsolvedNumberFrom(position: Position, cursor: Cell, step: 1 | -1): Cell {
  const { cells } = position;
  let cell = cursor;
  do {
    cell += step;
    if (cell < 0) cell = cells.length - 1;
    else if (cell === cells.length) cell = 0;
  } while (cell !== cursor && !(isOpen(cells[cell]) && touchesUnflagged(position, cell)));
  return cell;
}

function touchesUnflagged(position: Position, cell: Cell): boolean {
  const count = fillNeighbours(position, cell, around);
  for (let index = 0; index < count; index++) {
    const state = position.cells[around[index]];
    if (!isOpen(state) && state !== FLAG) return true;
  }
  return false;
}
