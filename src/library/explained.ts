// A proof as the library shows it: in words and plain cells, without the solver's inner workings.
import type { Cell, Size } from '../core/grid.ts';
import { type Surrounded, seenCell } from '../core/partial.ts';
import type { Language } from '../messages/language.ts';
import { describeFrame, describeStep } from '../messages/proof/index.ts';
import { isClash, type Region } from '../solver/proof/frames/frame.ts';
import { framesOf } from '../solver/proof/frames/frames.ts';
import { hardestStep, type PatternName, type Proof, type Rule } from '../solver/proof/proof.ts';
import type { Skill } from '../solver/proof/skill.ts';

/** One step of a proof. It follows from the open cells in `clues` and the cells that earlier steps settled. */
export interface ProofStep {
  readonly rule: Rule;
  readonly clues: readonly Cell[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  /** The pattern that it is a part of, if players have a name for it. */
  readonly pattern?: PatternName;
  /** The step in words, with each cell by row and column. */
  readonly text: string;
}

/** One thought of a proof, to be shown with its cells marked. It follows from the frames before it. */
export interface Frame {
  /** One sentence. It points at the marks, and names no cell. */
  readonly text: string;
  /** The open cells that it speaks of. */
  readonly clues: readonly Cell[];
  /** What those of them that touch known mines still need. */
  readonly reduced: readonly { readonly cell: Cell; readonly needs: number }[];
  readonly regions: readonly Region[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  /**
   * The suppositions in force. When there are none, all that it says is true of the real board. One about a
   * cell beyond the edge of a partial position has the cell -1.
   */
  readonly supposing: readonly { readonly cell: Cell; readonly mine: boolean }[];
  /** Whether it shows that the suppositions cannot all hold. */
  readonly clash: boolean;
}

/** A proof told twice: in steps for a program, and in frames for a person. */
export interface Explained {
  /** The hardest skill that it takes; `null` where there is no proof. */
  readonly skill: Skill | null;
  readonly steps: readonly ProofStep[];
  readonly frames: readonly Frame[];
}

/** Of a part of a board, only the cells that were seen are listed. */
export function explained(proof: Proof | undefined, grid: Surrounded | Size, language: Language): Explained {
  if (!proof) return { skill: null, steps: [], frames: [] };
  const steps = proof.steps.map((step) => ({
    rule: step.rule,
    ...seenLists(grid, step),
    ...(step.pattern && { pattern: step.pattern }),
    text: describeStep(step, grid, language),
  }));
  const frames = wordedFrames(proof, language).map((frame) => seenFrame(grid, frame));
  return { skill: hardestStep(proof).skill, steps, frames };
}

export function wordedFrames(proof: Proof, language: Language): Frame[] {
  return framesOf(proof).map((frame) => ({
    text: describeFrame(frame, language),
    clues: frame.clues.map(({ cell }) => cell),
    reduced: frame.clues.flatMap(({ cell, number, needs }) => (needs === number ? [] : { cell, needs })),
    regions: frame.regions,
    safe: frame.safe,
    mines: frame.mines,
    supposing: frame.supposing.map(({ cell, isMine }) => ({ cell, mine: isMine })),
    clash: isClash(frame),
  }));
}

export function seenCells(grid: Surrounded | Size, cells: readonly Cell[]): Cell[] {
  return 'seen' in grid ? cells.flatMap((cell) => seenCell(grid, cell) ?? []) : [...cells];
}

type Lists = Pick<Frame, 'clues' | 'safe' | 'mines'>;

function seenLists(grid: Surrounded | Size, { clues, safe, mines }: Lists): Lists {
  return { clues: seenCells(grid, clues), safe: seenCells(grid, safe), mines: seenCells(grid, mines) };
}

function seenFrame(grid: Surrounded | Size, frame: Frame): Frame {
  const seen = <Part extends { cell: Cell }>(part: Part): Part[] =>
    seenCells(grid, [part.cell]).map((cell) => ({ ...part, cell }));
  // The cells of a region that lie beyond the edge may hold some of its mines.
  const regions = frame.regions.map((region) => {
    const cells = seenCells(grid, region.cells);
    return { ...region, cells, least: Math.max(0, region.least - region.cells.length + cells.length) };
  });
  return {
    ...frame,
    ...seenLists(grid, frame),
    regions,
    reduced: frame.reduced.flatMap(seen),
    supposing: frame.supposing.map((part) => seen(part)[0] ?? { ...part, cell: -1 }),
  };
}
