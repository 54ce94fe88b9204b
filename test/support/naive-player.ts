import type { Logic } from '../../src/core/board.ts';
import type { Layout } from '../../src/core/layout.ts';

/** An open cell's unknown neighbours, and how many mines are among them. */
interface Clue {
  cells: number[];
  mines: number;
}

interface Deduction {
  safe: number[];
  mines: number[];
}

/**
 * Plays a layout from its start without guessing, and returns the hardest reasoning it took, or `undefined`
 * if it got stuck. It shares no code or method with the engine: it sees only the numbers, and it counts.
 */
export function playNaively(layout: Layout, cap: Logic = 'any'): Logic | undefined {
  const board = new NaiveBoard(layout);
  const ways = [
    ['single', () => bySingles(board.clues())],
    ['pair', () => byPairs(board.clues())],
    ['any', () => byEnumeration(board.clues(), [...board.unknown], board.minesLeft)],
  ] as const;
  const allowed = ways.findIndex(([logic]) => logic === cap);
  let hardest = 0;
  for (let way = 0; board.unknown.size > board.minesLeft; ) {
    if (way > allowed) return undefined;
    hardest = Math.max(hardest, way);
    way = board.apply(ways[way][1]()) ? 0 : way + 1;
  }
  return ways[hardest][0];
}

class NaiveBoard {
  readonly unknown: Set<number>;
  minesLeft: number;
  readonly #layout: Layout;
  readonly #flagged = new Set<number>();
  #open: { around: number[]; number: number }[] = [];

  constructor(layout: Layout) {
    if (layout.start === undefined) throw new Error('The layout has no start');
    this.#layout = layout;
    this.unknown = new Set(layout.mineAt.keys());
    this.minesLeft = layout.mines;
    this.apply({ safe: [layout.start], mines: [] });
  }

  clues(): Clue[] {
    this.#open = this.#open.filter(({ around }) => around.some((cell) => this.unknown.has(cell)));
    return this.#open.map(({ around, number }) => ({
      cells: around.filter((cell) => this.unknown.has(cell)),
      mines: number - around.filter((cell) => this.#flagged.has(cell)).length,
    }));
  }

  /** Returns whether anything was new. */
  apply({ safe, mines }: Deduction): boolean {
    const { mineAt } = this.#layout;
    for (const cell of mines) {
      if (!mineAt[cell]) throw new Error(`Flagged the safe cell ${cell}`);
      if (this.unknown.delete(cell)) this.minesLeft--;
      this.#flagged.add(cell);
    }
    for (const cell of safe) {
      if (mineAt[cell]) throw new Error(`Opened the mine ${cell}`);
      if (!this.unknown.delete(cell)) continue;
      const around = this.#around(cell);
      this.#open.push({ around, number: around.filter((other) => mineAt[other]).length });
    }
    return safe.length + mines.length > 0;
  }

  #around(cell: number): number[] {
    const { width, height } = this.#layout;
    const x = cell % width;
    const y = (cell - x) / width;
    const around = [];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        if (row !== y || column !== x) around.push(row * width + column);
      }
    }
    return around;
  }
}

function bySingles(clues: Clue[]): Deduction {
  return {
    safe: clues.filter(({ mines }) => mines === 0).flatMap(({ cells }) => cells),
    mines: clues.filter(({ cells, mines }) => mines === cells.length).flatMap(({ cells }) => cells),
  };
}

function cluesByCell(clues: Clue[]): Map<number, Clue[]> {
  const byCell = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.cells) byCell.set(cell, [...(byCell.get(cell) ?? []), clue]);
  }
  return byCell;
}

/** Bounds the mines that two clues share, and sees what that leaves for the rest of the first. */
function byPairs(clues: Clue[]): Deduction {
  const found: Deduction = { safe: [], mines: [] };
  const byCell = cluesByCell(clues);
  for (const one of clues) {
    for (const other of new Set(one.cells.flatMap((cell) => byCell.get(cell) ?? []))) {
      const own = one.cells.filter((cell) => !other.cells.includes(cell));
      const shared = one.cells.length - own.length;
      const least = Math.max(0, one.mines - own.length, other.mines - (other.cells.length - shared));
      const most = Math.min(shared, one.mines, other.mines);
      if (one.mines === least) found.safe.push(...own);
      if (one.mines - most === own.length) found.mines.push(...own);
    }
  }
  return found;
}

/** For each number of mines that some cells can hold, those of them that can then be mines. */
type Outcomes = Map<number, Set<number>>;

/** Lists every arrangement of each connected part of the frontier, and keeps those that the total allows. */
function byEnumeration(clues: Clue[], unknown: number[], minesLeft: number): Deduction {
  const byCell = cluesByCell(clues);
  const inner = unknown.filter((cell) => !byCell.has(cell));
  const innerSet = new Set(inner);
  const innerOutcomes: Outcomes = new Map([[0, new Set()]]);
  for (let count = 1; count <= Math.min(inner.length, minesLeft); count++) innerOutcomes.set(count, innerSet);
  const parts = [...connectedParts(byCell).map((cells) => outcomesOf(cells, byCell)), innerOutcomes];
  const doubtful = new Set<Set<number>>();
  for (const part of parts) {
    let sums = new Set([0]);
    for (const other of parts.filter((candidate) => candidate !== part)) {
      sums = new Set([...sums].flatMap((sum) => [...other.keys()].map((count) => sum + count)));
    }
    for (const [count, cells] of part) if (sums.has(minesLeft - count)) doubtful.add(cells);
  }
  const sets = [...doubtful];
  return { safe: unknown.filter((cell) => !sets.some((cells) => cells.has(cell))), mines: [] };
}

function connectedParts(byCell: Map<number, Clue[]>): number[][] {
  const left = new Set(byCell.keys());
  const parts = [];
  for (const first of left) {
    const part = new Set([first]);
    for (const cell of part) {
      left.delete(cell);
      for (const other of byCell.get(cell)?.flatMap(({ cells }) => cells) ?? []) part.add(other);
    }
    parts.push([...part]);
  }
  return parts;
}

function outcomesOf(cells: number[], byCell: Map<number, Clue[]>): Outcomes {
  const outcomes: Outcomes = new Map();
  const chosen = new Map<number, boolean>();
  const fits = (clue: Clue): boolean =>
    clue.cells.filter((cell) => chosen.get(cell)).length <= clue.mines &&
    clue.cells.filter((cell) => chosen.get(cell) !== false).length >= clue.mines;
  const choose = (index: number, mines: number[]): void => {
    if (index === cells.length) {
      const seen = outcomes.get(mines.length) ?? new Set();
      outcomes.set(mines.length, seen);
      for (const cell of mines) seen.add(cell);
      return;
    }
    const cell = cells[index];
    for (const isMine of [false, true]) {
      chosen.set(cell, isMine);
      if (byCell.get(cell)?.every(fits)) choose(index + 1, isMine ? [...mines, cell] : mines);
    }
    chosen.delete(cell);
  };
  choose(0, []);
  return outcomes;
}
