import { isSameBoard } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import type { Position } from '../../core/position.ts';
import { clashError } from './clash.ts';
import { Counter, NO_CENSUS } from './counter.ts';
import { type Odds, surplusOf, weigh } from './odds.ts';

// Setting up a counter costs more than counting a small position, so the last one serves again if it is still about.
let recent: WeakRef<Counter> | undefined;

/** Counts a position from scratch, or refuses it. The counter is good only until the next survey. */
export function survey(position: Position, budget: number): { counter: Counter; odds: Odds } {
  let counter = recent?.deref();
  if (!counter || !isSameBoard(counter.frontier.board, position)) {
    counter = new Counter(position);
    recent = new WeakRef(counter);
  }
  const { frontier, pairs } = counter;
  counter.forget();
  counter.budget.left = budget;
  frontier.load(position);
  while (frontier.propagate() && pairs.advance());
  const census = counter.count(NO_CENSUS);
  if (!census) throw clashError(counter, position);
  const odds = weigh(counter, census);
  if (odds) return { counter, odds };
  const { mines, capacity, interior } = surplusOf(counter, census);
  const least = position.mines - mines;
  throw new DemineError('mine-total', { mines: position.mines, least, most: least + capacity + interior });
}
