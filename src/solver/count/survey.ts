import { DemineError } from '../../core/errors.ts';
import type { Position } from '../../core/position.ts';
import { clashError } from './clash.ts';
import { type Census, Counter, NO_CENSUS } from './counter.ts';
import { type Odds, surplusOf, weigh } from './odds.ts';

/** Setting up a counter costs more than counting a small position, so one that has stayed small serves again. */
let spare: Counter | undefined;
let keepsLarge = false;

/** For work that surveys one board many times. A new counter for a vast board costs a whole collection of garbage. */
export function reusingCounter<Result>(work: () => Result): Result {
  const before = keepsLarge;
  keepsLarge = true;
  try {
    return work();
  } finally {
    keepsLarge = before;
    if (!spare?.isSmall) spare = undefined;
  }
}

/** Counts a position from scratch, or refuses it. The counter is good only until the next survey. */
export function survey(position: Position, budget: number): { counter: Counter; odds: Odds } {
  const { counter, census } = takeCensus(position, budget);
  const odds = weigh(counter, census);
  if (odds) return { counter, odds };
  const { width, height, mines } = position;
  const surplus = surplusOf(counter, census);
  const least = mines - surplus.mines;
  const most = least + surplus.capacity + surplus.interior;
  throw new DemineError('mine-total', { width, height, mines, least, most });
}

/** The first half of a survey, which has no use for the mine total. */
export function takeCensus(position: Position, budget: number): { counter: Counter; census: Census } {
  const { width, height } = position;
  const fits = spare?.frontier.size.width === width && spare.frontier.size.height === height;
  const counter = (fits && spare) || new Counter(position);
  const { frontier, pairs } = counter;
  counter.forget();
  counter.budget.left = budget;
  frontier.load(position);
  while (frontier.propagate() && pairs.advance());
  const census = counter.count(NO_CENSUS);
  spare = keepsLarge || counter.isSmall ? counter : undefined;
  if (!census) throw clashError(counter, position);
  return { counter, census };
}
