import fc from 'fast-check';
import { neighboursOf } from '../../src/core/grid.ts';
import { numbersOf } from '../../src/core/layout.ts';
import { FLAG, HIDDEN, isOpen, type Position } from '../../src/core/position.ts';

/** A position from rows of `.`, `F` and digits. */
export function positionOf(mines: number, ...rows: string[]): Position {
  const cells = Uint8Array.from(rows.join(''), (mark) => ({ '.': HIDDEN, F: FLAG })[mark] ?? Number(mark));
  return { width: rows[0].length, height: rows.length, mines, cells };
}

/** Every way to lay mines that meets the given clues, whatever the total, as bit masks. */
export function layoutsMeeting(position: Position, clues: number[]): number[] {
  const covered = [...position.cells.keys()].filter((cell) => !isOpen(position.cells[cell]));
  const all = maskOf(covered);
  const rules = clues.map((clue) => [maskOf(neighboursOf(position, clue)), position.cells[clue]]);
  const layouts: number[] = [];
  for (let layout = all; ; layout = (layout - 1) & all) {
    if (rules.every(([around, number]) => bitCount(layout & around) === number)) layouts.push(layout);
    if (layout === 0) return layouts;
  }
}

export function cluesOf(position: Position): number[] {
  return [...position.cells.keys()].filter((cell) => isOpen(position.cells[cell]));
}

export function layoutsOf(position: Position): number[] {
  return layoutsMeeting(position, cluesOf(position)).filter((layout) => bitCount(layout) === position.mines);
}

export function maskOf(cells: number[]): number {
  return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}

export function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

/** Positions that some layout fits, of up to 30 cells with at most `mostCovered` covered. */
export function smallPositions(mostCovered: number): fc.Arbitrary<Position> {
  return fc
    .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 4 }))
    .chain(([width, height]) => {
      const length = width * height;
      const kinds = fc.constantFrom('mine', 'covered', 'flag', 'open', 'open');
      return fc.array(kinds, { minLength: length, maxLength: length }).map((drawn) => {
        let covered = 0;
        const kept = drawn.map((kind) => (kind !== 'open' && ++covered <= mostCovered ? kind : 'open'));
        const mineAt = Uint8Array.from(kept, (kind) => Number(kind === 'mine'));
        const board = { width, height, mines: kept.filter((kind) => kind === 'mine').length };
        const cells = numbersOf({ ...board, mineAt }).map((number, cell) =>
          kept[cell] === 'open' ? number : kept[cell] === 'flag' ? FLAG : HIDDEN,
        );
        return { ...board, cells };
      });
    })
    .filter(({ mines, cells }) => mines < cells.length);
}
