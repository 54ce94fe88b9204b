// What to draw for a frame. Every game draws these same marks in its own way.
import type { Cell, Size } from '../../../core/grid.ts';
import { type Frame, isClash, LABELS, type Region } from './frame.ts';

/** How many tints regions take in turn. */
const TINTS = 4;

export type Mark =
  /** `needs` is present where the number touches known mines, and needs more. */
  | { readonly kind: 'clue'; readonly needs?: number; readonly isBroken: boolean }
  | { readonly kind: 'region'; readonly region: Region; readonly tint: number }
  /** What an earlier frame settled stays as a reminder, and is not lit. */
  | { readonly kind: 'safe' | 'mine'; readonly isSupposed: boolean; readonly isLit: boolean };

export type Marks = ReadonlyMap<Cell, Mark>;

/** Rows and columns from 0, the last included. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A frame of a vast board can speak of a hundred thousand cells, so `isShown` may keep to those in sight. */
export function marksOf(
  frames: readonly Frame[],
  index: number,
  isShown: (cell: Cell) => boolean = () => true,
): Marks {
  const frame = frames[index];
  const marks = new Map<Cell, Mark>();
  const markConclusions = (source: Frame): void => {
    const look = { isSupposed: source.supposing.length > 0, isLit: source === frame };
    for (const cell of source.safe.filter(isShown)) marks.set(cell, { kind: 'safe', ...look });
    for (const cell of source.mines.filter(isShown)) marks.set(cell, { kind: 'mine', ...look });
  };
  for (const earlier of frames.slice(0, index)) if (holdsIn(earlier, frame)) markConclusions(earlier);
  for (const claim of frame.supposing) {
    const isLit =
      frame.thought.kind === 'chord' ||
      (frame.thought.kind === 'suppose' && claim === frame.supposing.at(-1));
    marks.set(claim.cell, { kind: claim.isMine ? 'mine' : 'safe', isSupposed: true, isLit });
  }
  for (const region of frame.regions) {
    const mark: Mark = { kind: 'region', region, tint: tintOf(region.label) };
    for (const cell of region.cells) marks.set(cell, mark);
  }
  markConclusions(frame);
  // The dozens of numbers behind a count of the known mines would only hide what is left.
  const clues = frame.thought.kind === 'minesLeft' ? [] : frame.clues;
  for (const { cell, number, needs } of clues.filter((clue) => isShown(clue.cell))) {
    const isReduced = needs !== number && needs > 0;
    marks.set(cell, { kind: 'clue', isBroken: isClash(frame), ...(isReduced && { needs }) });
  }
  return marks;
}

export function tintOf(label: string): number {
  return LABELS.indexOf(label) % TINTS;
}

/** A region's count as it is written beside its letter: `=1`, `≥2`, `≤1`. */
export function countLabel({ least, most }: Region): string {
  if (least === most) return `=${least}`;
  return least > 0 ? `≥${least}` : `≤${most}`;
}

/** The cells that some frames speak of, and all that their numbers touch. */
export function areaOf(frames: readonly Frame[], size: Size): Area {
  const area = { top: size.height, left: size.width, bottom: 0, right: 0 };
  const include = (cells: readonly Cell[], reach = 0): void => {
    for (const cell of cells) {
      const row = Math.floor(cell / size.width);
      const column = cell % size.width;
      area.top = Math.min(area.top, Math.max(row - reach, 0));
      area.bottom = Math.max(area.bottom, Math.min(row + reach, size.height - 1));
      area.left = Math.min(area.left, Math.max(column - reach, 0));
      area.right = Math.max(area.right, Math.min(column + reach, size.width - 1));
    }
  };
  for (const { clues, regions, safe, mines, supposing } of frames) {
    include(
      clues.map(({ cell }) => cell),
      1,
    );
    for (const cells of [safe, mines, supposing.map(({ cell }) => cell)]) include(cells);
    for (const { cells } of regions) include(cells);
  }
  return area.top > area.bottom ? { top: 0, left: 0, bottom: size.height - 1, right: size.width - 1 } : area;
}

/** Whether all that an earlier frame supposed is still being supposed. */
function holdsIn(earlier: Frame, { supposing }: Frame): boolean {
  return earlier.supposing.every(
    ({ cell, isMine }, depth) => supposing[depth]?.cell === cell && supposing[depth].isMine === isMine,
  );
}
