import { DemineError } from '../core/errors.ts';
import { type Cell, coordinatesOf, neighboursOf } from '../core/grid.ts';
import { isOpen, type Position } from '../core/position.ts';

export interface Analysis {
  /** False if the budget ran out: the odds are then estimates, and some certain cells may be missing. */
  readonly exact: boolean;
  /** The covered cells that are certainly safe, ascending. */
  readonly safe: Cell[];
  /** The covered cells that certainly hold a mine, ascending. */
  readonly mines: Cell[];
  /** Each cell's chance of holding a mine; NaN for an open cell. */
  readonly probabilities: Float64Array;
}

export interface AnalyseOptions {
  /** The most work to spend, in steps of the counter. */
  readonly budget?: number;
}

type Counts = bigint[];

function addProduct(sum: Counts, one: Counts, other: Counts, shift = 0): Counts {
  one.forEach((a, i) => {
    other.forEach((b, j) => {
      sum[i + j + shift] = (sum[i + j + shift] ?? 0n) + a * b;
    });
  });
  return sum;
}

function choose(n: number, k: number): bigint {
  if (k < 0 || k > n) return 0n;
  let ways = 1n;
  for (let i = 1; i <= k; i++) ways = (ways * BigInt(n - k + i)) / BigInt(i);
  return ways;
}

/** Every certain cell of a position, and each cell's chance of a mine. Marks count as covered cells. */
export function analyse(position: Position, _options: AnalyseOptions = {}): Analysis {
  const { cells } = position;
  const probabilities = new Float64Array(cells.length).fill(Number.NaN);
  const covered = (cell: Cell) => neighboursOf(position, cell).filter((other) => !isOpen(cells[other]));
  const cluesOf = (cell: Cell) => neighboursOf(position, cell).filter((other) => isOpen(cells[other]));
  const clash = (clues: Cell[]) =>
    new DemineError('clues-clash', { clues: clues.map((clue) => coordinatesOf(position, clue)) });
  const order: Cell[] = [];
  const seen = new Set<Cell>();
  const room = new Int8Array(cells.length);
  const visit = (clue: Cell): void => {
    for (const cell of covered(clue)) if (!seen.has(cell)) seen.add(cell) && order.push(cell);
  };
  for (let clue = 0, next = 0; clue < cells.length; clue++) {
    if (!isOpen(cells[clue])) continue;
    room[clue] = covered(clue).length;
    if (room[clue] < cells[clue]) throw clash([clue]);
    visit(clue);
    for (; next < order.length; next++) cluesOf(order[next]).forEach(visit);
  }
  type State = { needs: Map<Cell, number>; counts: Counts; to: (State | undefined)[]; back: Counts };
  const layers: State[][] = [[{ needs: new Map(), counts: [1n], to: [], back: [] }]];
  for (const cell of order) {
    const clues = cluesOf(cell);
    for (const clue of clues) room[clue]--;
    const next = new Map<string, State>();
    for (const state of layers[layers.length - 1]) {
      for (const mine of [0, 1]) {
        const needs = new Map(state.needs);
        const fits = clues.every((clue) => {
          const need = (needs.get(clue) ?? cells[clue]) - mine;
          room[clue] ? needs.set(clue, need) : needs.delete(clue);
          return need >= 0 && need <= room[clue];
        });
        if (!fits) continue;
        const key = [...needs.values()].join('');
        const target = next.get(key) ?? { needs, counts: [], to: [], back: [] };
        next.set(key, target);
        addProduct(target.counts, state.counts, [1n], mine);
        state.to[mine] = target;
      }
    }
    if (next.size === 0) throw clash([...new Set(order.flatMap(cluesOf))]);
    layers.push([...next.values()]);
  }
  const inner = [...cells.keys()].filter((cell) => !isOpen(cells[cell]) && !seen.has(cell));
  const end = layers[order.length][0];
  let total = 0n;
  let innerMines = 0n;
  end.counts.forEach((count, k) => {
    end.back[k] = choose(inner.length, position.mines - k);
    total += count * end.back[k];
    innerMines += count * choose(inner.length - 1, position.mines - k - 1);
  });
  if (total === 0n) {
    const least = end.counts.findIndex((count) => count > 0n);
    throw new DemineError('mine-total', {
      mines: position.mines,
      least,
      most: end.counts.length - 1 + inner.length,
    });
  }
  const safe: Cell[] = [];
  const mines: Cell[] = [];
  const report = (cell: Cell, weight: bigint): void => {
    probabilities[cell] = Number((weight << 100n) / total) / 2 ** 100;
    if (weight === 0n) safe.push(cell);
    if (weight === total) mines.push(cell);
  };
  for (const cell of inner) report(cell, innerMines);
  for (let step = order.length - 1; step >= 0; step--) {
    let weight = 0n;
    for (const state of layers[step]) {
      state.counts.forEach((count, k) => {
        const withMine = state.to[1]?.back[k + 1] ?? 0n;
        state.back[k] = (state.to[0]?.back[k] ?? 0n) + withMine;
        weight += count * withMine;
      });
    }
    report(order[step], weight);
  }
  return { exact: true, safe: safe.sort((a, b) => a - b), mines: mines.sort((a, b) => a - b), probabilities };
}
