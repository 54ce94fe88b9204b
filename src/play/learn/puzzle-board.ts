// A puzzle as its window shows it.
import { faceIn } from '../../core/face.ts';
import type { Cell } from '../../core/grid.ts';
import { FLAG, HIDDEN } from '../../core/position.ts';
import type { Attempt } from '../../learn/puzzles/attempt.ts';
import { cellsShowing, type Puzzle } from '../../learn/puzzles/puzzle.ts';
import { cellsIn, inWindow, isCutOff, showsAllHidden } from '../../learn/puzzles/window.ts';
import type { SheetBoard } from '../../learn/sheet.ts';
import type { Conclusions } from '../../solver/proof/clues/tally.ts';
import type { Frame } from '../../solver/proof/frames/frame.ts';
import type { Mark, Marks } from '../../solver/proof/frames/marks.ts';

/** The window as it was posed, or with the moves of an attempt. */
export function boardOf(puzzle: Puzzle, attempt?: Attempt): SheetBoard {
  const { position, window } = puzzle;
  const cells = cellsIn(position, window);
  const flags = cellsShowing(position, FLAG).length + (attempt?.flagged.size ?? 0);
  const cutOff = cells.filter((cell) => isCutOff(position, window, cell));
  return {
    width: window.width,
    height: window.height,
    faces: cells.map((cell) => (attempt?.flagged.has(cell) ? 'flag' : faceIn(position, cell))),
    takesMoves: attempt !== undefined && !attempt.isOver,
    marks: marksFor(puzzle, { safe: [...(attempt?.opened ?? [])], mines: [] }),
    cutOff: new Set(shownAt(puzzle, cutOff)),
    marked: [],
    minesLeft:
      (puzzle.goal !== 'one-safe' || puzzle.skill === 'total') && showsAllHidden(position, window)
        ? position.mines - flags
        : undefined,
  };
}

/** Where the window shows those of the board's cells that are in it. */
export function shownAt({ position, window }: Puzzle, cells: readonly Cell[]): Cell[] {
  return cells.flatMap((cell) => inWindow(position, window, cell) ?? []);
}

export function marksFor(puzzle: Puzzle, { safe, mines }: Conclusions, isSupposed = false): Marks {
  const marked = (cells: readonly Cell[], kind: 'safe' | 'mine'): [Cell, Mark][] =>
    shownAt(puzzle, cells).map((cell) => [cell, { kind, isSupposed, isLit: !isSupposed }]);
  return new Map([...marked(safe, 'safe'), ...marked(mines, 'mine')]);
}

export function hiddenIn({ position, window }: Puzzle): Cell[] {
  return cellsIn(position, window).filter((cell) => position.cells[cell] === HIDDEN);
}

/** A frame of the whole board, moved to the window. */
export function frameInWindow(puzzle: Puzzle, frame: Frame): Frame {
  const moved = <Placed extends { readonly cell: Cell }>(all: readonly Placed[]): Placed[] =>
    all.flatMap((each) => shownAt(puzzle, [each.cell]).map((cell) => ({ ...each, cell })));
  return {
    ...frame,
    clues: moved(frame.clues),
    supposing: moved(frame.supposing),
    regions: frame.regions.map((region) => ({ ...region, cells: shownAt(puzzle, region.cells) })),
    safe: shownAt(puzzle, frame.safe),
    mines: shownAt(puzzle, frame.mines),
  };
}
