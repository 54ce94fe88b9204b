import type { Size } from '../../core/grid.ts';
import { type Budget, DEFAULT_BUDGET } from './budget.ts';
import { Diagram, type Part } from './diagram.ts';
import { firstDirection } from './directions.ts';
import { CLUE, Frontier, type Spot } from './frontier.ts';
import { PairRule } from './pairs.ts';
import { PartCounter } from './part-counter.ts';
import { Plan } from './plan.ts';

/** The frontier at one moment, split into parts that share no clue. */
export interface Census {
  readonly parts: Part[];
  /** The clues of each part that the budget did not stretch to. */
  readonly tangles: Spot[][];
  /** The frontier's `changes` at that moment. */
  readonly changes: number;
}

export const NO_CENSUS: Census = { parts: [], tangles: [], changes: 0 };

/** Each part is first tried with this much for each clue, so that a hard one cannot starve the easy ones. */
const FIRST_TRY = 20_000;
/** The cost of finding and planning for a clue. */
const CLUE_COST = 100;
const SMALL = 300_000;

/** Counts the layouts of a frontier, and after a change counts again only the parts that it touched. */
export class Counter {
  readonly frontier: Frontier;
  readonly pairs: PairRule;
  readonly diagram = new Diagram();
  /** The chance of a mine at each unknown spot, as last mapped. */
  readonly risks: Float64Array;
  readonly budget: Budget = { left: DEFAULT_BUDGET };
  /** After a count fails, clues that cannot all be met, given the cells already settled. */
  clash: readonly Spot[] = [];
  readonly #plan: Plan;
  readonly #partCounter: PartCounter;
  /** The round in which each spot was last gathered into a part. */
  readonly #gathered: Int32Array;
  readonly #queue: Int32Array;
  #round = 0;

  constructor(size: Size) {
    this.frontier = new Frontier(size);
    this.pairs = new PairRule(this.frontier);
    this.risks = new Float64Array(this.frontier.links.length);
    this.#plan = new Plan(this.frontier);
    this.#partCounter = new PartCounter(this.frontier, this.#plan, this.diagram);
    this.#gathered = new Int32Array(this.frontier.links.length);
    this.#queue = new Int32Array(size.width * size.height);
  }

  /** Whether it holds so little memory that it may be kept for another use. */
  get isSmall(): boolean {
    return this.risks.length + this.diagram.ways.length <= SMALL;
  }

  /** Drops every part counted so far, which ends the use of every census. */
  forget(): void {
    this.diagram.boxes = 0;
    this.diagram.nodes = 0;
    this.pairs.clear();
    this.#gathered.fill(0);
    this.#round = 0;
  }

  /** Brings a census up to date. Undefined if the clues clash. */
  count(previous: Census): Census | undefined {
    const { frontier } = this;
    if (!frontier.propagate()) {
      this.clash = [frontier.brokenClue];
      return undefined;
    }
    this.#round++;
    const census: Census = { parts: [], tangles: [], changes: frontier.changes };
    for (let change = previous.changes; change < frontier.changes; change++) {
      if (!this.#countFrom(frontier.changedSpot(change), census)) return undefined;
    }
    for (const part of previous.parts) {
      if (this.#isCurrent(part)) census.parts.push(part);
      else if (!this.#countAgain(part, census)) return undefined;
    }
    for (const clues of previous.tangles) {
      if (!clues.every((clue) => this.#countFrom(clue, census))) return undefined;
    }
    return census.tangles.length > 0 ? this.#tryHarder(census) : census;
  }

  /** Runs `explore`, then takes back all that it settled, opened and counted. */
  suppose<Result>(explore: () => Result): Result {
    const { changes } = this.frontier;
    const { boxes, nodes } = this.diagram;
    const result = explore();
    this.frontier.rollBack(changes);
    this.diagram.boxes = boxes;
    this.diagram.nodes = nodes;
    return result;
  }

  #isCurrent(part: Part): boolean {
    const { cells, cellLinks, cellStart } = this.diagram;
    const { links } = this.frontier;
    for (let index = cellStart[part.firstBox], end = cellStart[part.endBox]; index < end; index++) {
      if (links[cells[index]] !== cellLinks[index]) return false;
    }
    return true;
  }

  #countAgain(part: Part, census: Census): boolean {
    const { cells, cellStart } = this.diagram;
    for (let index = cellStart[part.firstBox], end = cellStart[part.endBox]; index < end; index++) {
      if (!this.#countFrom(cells[index], census)) return false;
    }
    return true;
  }

  /** Adds the part that a spot lies in, if there is one and it is not there yet. False if its clues clash. */
  #countFrom(spot: Spot, census: Census): boolean {
    if (this.frontier.links[spot] === 0 || this.#gathered[spot] === this.#round) return true;
    const clues = this.#gather(spot);
    return this.#countPart(clues, FIRST_TRY * clues.length, census);
  }

  #tryHarder({ parts, tangles, changes }: Census): Census | undefined {
    const census: Census = { parts, tangles: [], changes };
    const smallestFirst = tangles.sort((one, other) => one.length - other.length);
    return smallestFirst.every((clues) => this.#countPart(clues, this.budget.left, census))
      ? census
      : undefined;
  }

  #countPart(clues: Spot[], allowance: number, census: Census): boolean {
    const { budget } = this;
    budget.left -= CLUE_COST * clues.length;
    const isPlanned = budget.left > 0 && this.#plan.draw(clues);
    const part = isPlanned ? this.#partCounter.run(budget, Math.max(0, budget.left - allowance)) : 'too-hard';
    if (part === 'clash') this.clash = clues;
    else if (part === 'too-hard') census.tangles.push(clues);
    else {
      // With a single mine count, a part's odds depend on nothing outside it.
      if (part.ways.length === 1) this.diagram.weigh(part, [1 / part.ways[0]]);
      census.parts.push(part);
    }
    return part !== 'clash';
  }

  /** The clues connected to a spot, nearest first. */
  #gather(start: Spot): Spot[] {
    const { links, steps, state } = this.frontier;
    const gathered = this.#gathered;
    const queue = this.#queue;
    const round = this.#round;
    const clues: Spot[] = [];
    gathered[start] = round;
    queue[0] = start;
    for (let next = 0, length = 1; next < length; next++) {
      const spot = queue[next];
      if (state[spot] === CLUE) clues.push(spot);
      for (let rest = links[spot]; rest; rest &= rest - 1) {
        const other = spot + steps[firstDirection(rest)];
        if (gathered[other] === round) continue;
        gathered[other] = round;
        queue[length++] = other;
      }
    }
    return clues;
  }
}
