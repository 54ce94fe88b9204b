// Greedy ZiNi: the clicks of a player who knows the mines and always takes the chord that saves most.
// A number's premium is the 3BV that opening and chording it would solve, less the clicks it would take.
// Premiums are kept up to date as cells change, so the cost is O(n log n) rather than a scan per click.
import { type Cell, fillNeighbours } from './grid.ts';
import { type Layout, numbersOf } from './layout.ts';
import { forEachGroup, ROLE, rolesOf } from './metrics.ts';
import type { Move } from './move.ts';
import type { CellEvent, Replay } from './replay.ts';

/** Slow enough to follow when the solution is played. */
const CLICK_MS = 400;

type OnClick = (action: Move['action'], cell: Cell) => void;

/** An estimate of the fewest clicks that win when flags and chords are allowed. */
export function ziniOf(layout: Layout): number {
  let clicks = 0;
  playGreedily(layout, () => clicks++);
  return clicks;
}

/** The clicks that `ziniOf` counts, as a game to watch. */
export function ziniReplay({ start, ...layout }: Layout): Replay {
  const events: CellEvent[] = [];
  playGreedily(layout, (action, cell) => events.push({ timeMs: events.length * CLICK_MS, action, cell }));
  return { layout, events, mode: 'given' };
}

// Other programs break ties column by column, which is reading order on the transposed board.
function playGreedily(layout: Layout, onClick: OnClick): void {
  const { width, height } = layout;
  const turnedBack = (cell: Cell): Cell => (cell % height) * width + Math.floor(cell / height);
  new GreedyPlayer(transposed(layout), (action, cell) => onClick(action, turnedBack(cell))).play();
}

function transposed({ width, height, mines, mineAt }: Layout): Layout {
  const turned = new Uint8Array(mineAt.length);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      turned[column * height + row] = mineAt[row * width + column];
  }
  return { width: height, height: width, mines, mineAt: turned };
}

/** Each cell's premium, under a tournament tree that finds the first of the highest. */
class Premiums {
  readonly #leaves: number;
  readonly #tree: Int8Array;

  constructor(premiums: Int8Array) {
    this.#leaves = 2 ** Math.ceil(Math.log2(premiums.length));
    const tree = new Int8Array(2 * this.#leaves).fill(-1);
    tree.set(premiums, this.#leaves);
    for (let node = this.#leaves - 1; node > 0; node--)
      tree[node] = Math.max(tree[2 * node], tree[2 * node + 1]);
    this.#tree = tree;
  }

  add(cell: Cell, change: number): void {
    const tree = this.#tree;
    tree[this.#leaves + cell] += change;
    for (let node = (this.#leaves + cell) >> 1; node > 0; node >>= 1) {
      const highest = Math.max(tree[2 * node], tree[2 * node + 1]);
      if (tree[node] === highest) return;
      tree[node] = highest;
    }
  }

  /** The best cell to chord, unless every chord costs more than it saves. */
  best(): Cell | undefined {
    const tree = this.#tree;
    if (tree[1] < 0) return undefined;
    let node = 1;
    while (node < this.#leaves) node = tree[2 * node] === tree[1] ? 2 * node : 2 * node + 1;
    return node - this.#leaves;
  }
}

class GreedyPlayer {
  readonly #layout: Layout;
  readonly #onClick: OnClick;
  readonly #roles: Uint8Array;
  /** 1 for a cell that is open, or a mine that is flagged. */
  readonly #done: Uint8Array;
  /** For each zero, its opening's index in `#borders`. */
  readonly #openingOf: Int32Array;
  /** The numbers around each opening; `undefined` once it is open. */
  readonly #borders: (Cell[] | undefined)[] = [];
  readonly #premiums: Premiums;
  readonly #around = new Int32Array(8);
  readonly #chorded = new Int32Array(8);

  constructor(layout: Layout, onClick: OnClick) {
    this.#onClick = onClick;
    this.#layout = layout;
    this.#roles = rolesOf(layout);
    this.#done = new Uint8Array(this.#roles.length);
    this.#openingOf = new Int32Array(this.#roles.length);
    this.#findOpenings();
    this.#premiums = new Premiums(this.#firstPremiums());
  }

  play(): void {
    for (let next = 0; next < this.#roles.length; next++) {
      for (let best = this.#premiums.best(); best !== undefined; best = this.#premiums.best()) {
        this.#flagAndChord(best);
      }
      if (!this.#isUnsolved(next)) continue;
      this.#open(next);
      this.#onClick('open', next);
    }
  }

  #findOpenings(): void {
    const around = this.#around;
    const lastBordered = new Int32Array(this.#roles.length).fill(-1);
    forEachGroup(this.#layout, this.#roles, ROLE.zero, (zeros) => {
      const opening = this.#borders.length;
      const border: Cell[] = [];
      for (const zero of zeros) {
        this.#openingOf[zero] = opening;
        for (let index = fillNeighbours(this.#layout, zero, around) - 1; index >= 0; index--) {
          const cell = around[index];
          if (this.#roles[cell] !== ROLE.border || lastBordered[cell] === opening) continue;
          lastBordered[cell] = opening;
          border.push(cell);
        }
      }
      this.#borders.push(border);
    });
  }

  #firstPremiums(): Int8Array {
    const roles = this.#roles;
    const mines = numbersOf(this.#layout);
    const isolatedAt = roles.map((role) => Number(role === ROLE.isolated));
    const isolated = numbersOf({ ...this.#layout, mineAt: isolatedAt });
    const premiums = new Int8Array(roles.length).fill(-1);
    for (let cell = 0; cell < roles.length; cell++) {
      if (!this.#isNumber(cell)) continue;
      // Opening an isolated number solves 1 of the 3BV, which pays for that click; a border does not.
      premiums[cell] = isolated[cell] - mines[cell] - (roles[cell] === ROLE.border ? 2 : 1);
    }
    for (const border of this.#borders) for (const cell of border ?? []) premiums[cell]++;
    return premiums;
  }

  #isNumber(cell: Cell): boolean {
    return this.#roles[cell] === ROLE.border || this.#roles[cell] === ROLE.isolated;
  }

  #isUnsolved(cell: Cell): boolean {
    if (this.#roles[cell] === ROLE.zero) return this.#borders[this.#openingOf[cell]] !== undefined;
    return this.#roles[cell] === ROLE.isolated && !this.#done[cell];
  }

  #flagAndChord(cell: Cell): void {
    if (!this.#done[cell]) this.#onClick('open', cell);
    this.#open(cell);
    for (let index = fillNeighbours(this.#layout, cell, this.#chorded) - 1; index >= 0; index--) {
      const other = this.#chorded[index];
      if (this.#roles[other] !== ROLE.mine) this.#open(other);
      else if (!this.#done[other]) {
        this.#done[other] = 1;
        this.#addAround(other, 1);
        this.#onClick('flag', other);
      }
    }
    this.#onClick('chord', cell);
  }

  #open(cell: Cell): void {
    if (this.#done[cell]) return;
    this.#done[cell] = 1;
    if (this.#roles[cell] === ROLE.border) this.#premiums.add(cell, 1);
    else if (this.#roles[cell] === ROLE.isolated) this.#addAround(cell, -1);
    else this.#flood(this.#openingOf[cell]);
  }

  #flood(opening: number): void {
    for (const cell of this.#borders[opening] ?? []) {
      this.#premiums.add(cell, -1);
      this.#open(cell);
    }
    this.#borders[opening] = undefined;
  }

  #addAround(cell: Cell, change: number): void {
    for (let index = fillNeighbours(this.#layout, cell, this.#around) - 1; index >= 0; index--) {
      if (this.#isNumber(this.#around[index])) this.#premiums.add(this.#around[index], change);
    }
  }
}
