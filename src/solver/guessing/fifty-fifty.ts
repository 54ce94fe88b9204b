// A 50/50 is a set of cells with two arrangements of mines that no number can tell apart.
import type { Counter } from '../count/counter.ts';
import { firstDirection, SET_SIZE } from '../count/directions.ts';
import { CLUE, type Frontier, MINE, NOWHERE, SAFE, type Spot, UNKNOWN } from '../count/frontier.ts';
import { type Odds, oddsAfter } from '../count/odds.ts';

/** The two arrangements, and the cells that would tell them apart unless they are all mines. */
interface Shape {
  readonly one: readonly number[];
  readonly other: readonly number[];
  readonly witnesses: readonly number[];
}

/** Beyond this many witnesses still unknown, a 50/50 is too unlikely to matter. */
const MOST_MISSING = 2;
const LEAST_LIKELY = 0.004;

/** A pair across, a pair down and a square, as steps from their first cell. */
function shapesOn({ stride }: Frontier): Shape[] {
  const pair = (along: number, across: number): Shape => ({
    one: [0],
    other: [along],
    witnesses: [-along, 2 * along].flatMap((end) => [end, end - across, end + across]),
  });
  const corners = [-stride - 1, -stride + 2, 2 * stride - 1, 2 * stride + 2];
  return [pair(1, stride), pair(stride, 1), { one: [0, stride + 1], other: [1, stride], witnesses: corners }];
}

/** Finds the 50/50s that have formed, and those that may. */
export class FiftyFifties {
  /**
   * For each spot, the chance that it is part of a 50/50 or one of the mines that seal it. Half of such games
   * are lost anyway, so a guess there risks less than it seems to.
   */
  readonly exposure: Float64Array;
  readonly #counter: Counter;
  readonly #shapes: Shape[];

  constructor(counter: Counter) {
    this.#counter = counter;
    this.#shapes = shapesOn(counter.frontier);
    this.exposure = new Float64Array(counter.risks.length);
  }

  /**
   * A cell that is either safe or in a 50/50, or `NOWHERE`. The risk can never be avoided, and if it is
   * taken at once the number may help elsewhere.
   */
  findUnavoidable(unknown: readonly Spot[]): Spot {
    const { frontier } = this.#counter;
    const chained = new Set<Spot>();
    for (const spot of unknown) {
      if (frontier.links[spot] === 0) continue;
      if (this.#startsBlindPair(spot, this.#shapes[0]) || this.#startsBlindPair(spot, this.#shapes[1]))
        return spot;
      if (!chained.has(spot) && isBlindChain(frontier, spot, chained)) return spot;
    }
    return NOWHERE;
  }

  /** Fills `exposure`, at least wherever the risk is under `worthwhile`. It overwrites the diagram's odds. */
  measure(unknown: readonly Spot[], odds: Odds, worthwhile: number): void {
    const { frontier, risks, budget } = this.#counter;
    for (const spot of unknown) this.exposure[spot] = 0;
    for (const spot of unknown) {
      for (const shape of this.#shapes) {
        if (!this.#couldForm(spot, shape, MOST_MISSING) || budget.left < 0) continue;
        const from = (steps: readonly number[]): Spot[] => steps.map((step) => spot + step);
        const missing = from(shape.witnesses).filter((witness) => frontier.state[witness] === UNKNOWN);
        const mines = [...from(shape.one), ...missing];
        const safe = from(shape.other);
        const involved = [...mines, ...safe];
        if (involved.every((cell) => risks[cell] > worthwhile)) continue;
        if (involved.some((cell) => risks[cell] < LEAST_LIKELY)) continue;
        const chance = 2 * this.#chanceOf(mines, safe, odds);
        for (const cell of involved) this.exposure[cell] += chance;
      }
    }
  }

  /** Two cells that only mines could tell apart, beside a clue that has room for just one. */
  #startsBlindPair(spot: Spot, shape: Shape): boolean {
    const { links, need, steps } = this.#counter.frontier;
    if (!this.#couldForm(spot, shape, 0)) return false;
    for (let rest = links[spot]; rest; rest &= rest - 1) {
      if (need[spot + steps[firstDirection(rest)]] === 1) return true;
    }
    return false;
  }

  #couldForm(spot: Spot, { one, other, witnesses }: Shape, mostMissing: number): boolean {
    const { state } = this.#counter.frontier;
    let missing = 0;
    for (let index = 0; index < witnesses.length; index++) {
      const witness = state[spot + witnesses[index]];
      if (witness === CLUE || (witness === UNKNOWN && ++missing > mostMissing)) return false;
    }
    const isUnknown = (step: number): boolean => state[spot + step] === UNKNOWN;
    return one.every(isUnknown) && other.every(isUnknown);
  }

  #chanceOf(mines: readonly Spot[], safe: readonly Spot[], odds: Odds): number {
    const counter = this.#counter;
    return counter.suppose(() => {
      for (const spot of mines) counter.frontier.settle(spot, MINE);
      for (const spot of safe) counter.frontier.settle(spot, SAFE);
      const after = oddsAfter(counter, odds.census);
      return after?.exact ? Math.exp(after.logLayouts - odds.logLayouts) : 0;
    });
  }
}

/**
 * Clues with one mine in two cells chain those cells into two sides, of which exactly one is mined.
 * Nothing can ever say which if the sides are the same size and every cell beside them sees as much of each.
 */
function isBlindChain(frontier: Frontier, start: Spot, chained: Set<Spot>): boolean {
  const { links, state, steps } = frontier;
  const sides = new Map<Spot, number>([[start, 1]]);
  for (const [spot, side] of sides) {
    chained.add(spot);
    for (let rest = links[spot]; rest; rest &= rest - 1) {
      const clue = spot + steps[firstDirection(rest)];
      if (SET_SIZE[links[clue]] !== 2) continue;
      const first = clue + steps[firstDirection(links[clue])];
      sides.set(
        first === spot ? clue + steps[firstDirection(links[clue] & (links[clue] - 1))] : first,
        -side,
      );
    }
  }
  if ([...sides.values()].reduce((sum, side) => sum + side) !== 0) return false;
  const isBlind = (witness: Spot): boolean =>
    sides.has(witness) ||
    (state[witness] !== CLUE && state[witness] !== UNKNOWN) ||
    steps.reduce((sum, step) => sum + (sides.get(witness + step) ?? 0), 0) === 0;
  return [...sides.keys()].every((spot) => steps.every((step) => isBlind(spot + step)));
}
