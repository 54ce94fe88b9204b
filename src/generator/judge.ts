import type { Logic } from '../core/board.ts';
import { coveredPosition, type Position } from '../core/position.ts';
import { analyse } from '../solver/analyse.ts';
import type { Spot } from './field.ts';
import { sizeOf } from './ring.ts';
import type { Sweep } from './sweep.ts';

/** The hardest reasoning that the field needs, or `undefined` if reasoning up to `cap` cannot finish it. */
export function logicNeeded(sweep: Sweep, start: Spot, cap: Logic): Logic | undefined {
  sweep.restart(start);
  sweep.useSingles();
  if (sweep.isFinished) return 'single';
  if (cap === 'single') return undefined;
  sweep.usePairs();
  if (sweep.isFinished) return 'pair';
  if (cap === 'pair') return undefined;
  while (!sweep.isFinished) {
    const { safe } = analyse(positionOf(sweep));
    if (safe.length === 0) return undefined;
    for (const cell of safe) sweep.settle(sweep.field.spotOf(cell));
    sweep.usePairs();
  }
  return 'any';
}

function positionOf(sweep: Sweep): Position {
  const { field } = sweep;
  const position = coveredPosition(field);
  for (let cell = 0; cell < position.cells.length; cell++) {
    const spot = field.spotOf(cell);
    if (sweep.isOpen(spot)) position.cells[cell] = sizeOf(field.minesAround[spot]);
  }
  return position;
}
