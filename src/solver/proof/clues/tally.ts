import { type Cell, neighboursOf } from '../../../core/grid.ts';
import { isOpen, type Position } from '../../../core/position.ts';

/** Covered cells that are settled, or supposed: `true` for a mine. */
export type SettledCells = ReadonlyMap<Cell, boolean>;

export interface Conclusions {
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
}

export function learn(known: Map<Cell, boolean>, { safe, mines }: Conclusions): void {
  for (const cell of safe) known.set(cell, false);
  for (const cell of mines) known.set(cell, true);
}

export function knownFrom(conclusions: Conclusions): SettledCells {
  const known = new Map<Cell, boolean>();
  learn(known, conclusions);
  return known;
}

/** Stands for the mine total where a clue is expected: it is one more clue, which touches every covered cell. */
export const TOTAL: Cell = -1;

/** What a clue still asks for. */
export interface Tally {
  readonly clue: Cell;
  /** The known mines that it touches. With `needs`, they add up to its number. */
  readonly found: readonly Cell[];
  readonly needs: number;
  /** The unsettled cells that it touches. */
  readonly cells: readonly Cell[];
  /** Present where this is the sum of two numbers that share no cell. Its `clue` is then the first one's. */
  readonly parts?: readonly Tally[];
}

export function joined(one: Tally, other: Tally): Tally {
  const [found, cells] = [
    [...one.found, ...other.found],
    [...one.cells, ...other.cells],
  ];
  return { clue: one.clue, found, needs: one.needs + other.needs, cells, parts: [one, other] };
}

export function partsOf(tally: Tally): readonly Tally[] {
  return tally.parts ?? [tally];
}

export function readClue(position: Position, clue: Cell): Tally {
  const { cells } = position;
  if (clue !== TOTAL) {
    const covered = neighboursOf(position, clue).filter((cell) => !isOpen(cells[cell]));
    return { clue, found: [], needs: cells[clue], cells: covered };
  }
  const covered: Cell[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (!isOpen(cells[cell])) covered.push(cell);
  return { clue, found: [], needs: position.mines, cells: covered };
}

/** Takes the known cells out of a tally. */
export function narrow(tally: Tally, known: SettledCells): Tally {
  const found = [...tally.found];
  const cells: Cell[] = [];
  let needs = tally.needs;
  for (const cell of tally.cells) {
    const isMine = known.get(cell);
    if (isMine === undefined) cells.push(cell);
    else if (isMine) {
      found.push(cell);
      needs--;
    }
  }
  return { clue: tally.clue, found, needs, cells };
}

export function cluesAround(position: Position, cell: Cell): Cell[] {
  return neighboursOf(position, cell).filter((other) => isOpen(position.cells[other]));
}

export function totalNeeds(tallies: readonly Tally[]): number {
  return tallies.reduce((sum, tally) => sum + tally.needs, 0);
}

/** For each cell, the tallies that touch it. */
export function talliesByCell(tallies: readonly Tally[]): Map<Cell, Tally[]> {
  const byCell = new Map<Cell, Tally[]>();
  for (const tally of tallies) {
    for (const cell of tally.cells) {
      const touching = byCell.get(cell);
      if (touching) touching.push(tally);
      else byCell.set(cell, [tally]);
    }
  }
  return byCell;
}

/** Splits tallies into regions that share no cell. Within a region, neighbours stay close in the order. */
export function regionsOf(tallies: readonly Tally[]): Tally[][] {
  const byCell = talliesByCell(tallies);
  const waiting = new Set(tallies);
  const regions: Tally[][] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const region = [first];
    for (const tally of region) {
      for (const cell of tally.cells) {
        for (const other of byCell.get(cell) ?? []) if (waiting.delete(other)) region.push(other);
      }
    }
    regions.push(region);
  }
  return regions;
}

/** The tallies that touch an unsettled cell, as they stand. */
export type TalliesAt = (cell: Cell) => readonly Tally[];

export function talliesAtIn(tallies: readonly Tally[]): TalliesAt {
  const byCell = talliesByCell(tallies);
  return (cell) => byCell.get(cell) ?? [];
}

/** The tallies that touch any of the cells, each once. Searches ask so often that `flatMap` would be most of their time. */
export function talliesAtAny(talliesAt: TalliesAt, cells: readonly Cell[]): Tally[] {
  const found = new Map<Cell, Tally>();
  for (const cell of cells) for (const tally of talliesAt(cell)) found.set(tally.clue, tally);
  return [...found.values()];
}

export function without(cells: readonly Cell[], taken: readonly Cell[]): Cell[] {
  // Only the total has so many cells that a set pays.
  if (taken.length <= 8) return cells.filter((cell) => !taken.includes(cell));
  const isTaken = new Set(taken);
  return cells.filter((cell) => !isTaken.has(cell));
}

export function within(cells: readonly Cell[], bounds: readonly Cell[]): Cell[] {
  return cells.filter((cell) => bounds.includes(cell));
}

export function overlap(cells: readonly Cell[], others: readonly Cell[]): boolean {
  return cells.some((cell) => others.includes(cell));
}
