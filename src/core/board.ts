import { DemineError } from './errors.ts';
import { checkSize, type Size } from './grid.ts';

/** A size and a mine total: all that is known of a game before it starts. */
export interface Board extends Size {
  readonly mines: number;
}

export const LEVEL_NAMES = ['beginner', 'intermediate', 'expert'] as const;
export type Level = (typeof LEVEL_NAMES)[number];

/** The three standard boards. They are frozen, because the promise about seeds rests on them. */
export const LEVELS: Readonly<Record<Level, Board>> = Object.freeze({
  beginner: Object.freeze({ width: 9, height: 9, mines: 10 }),
  intermediate: Object.freeze({ width: 16, height: 16, mines: 40 }),
  expert: Object.freeze({ width: 30, height: 16, mines: 99 }),
});

/** What the first click is promised, from the most to the least. */
export const MODES = ['no-guess', 'opening', 'safe', 'raw'] as const;
export type Mode = (typeof MODES)[number];

/** The hardest reasoning that a no-guess board may need, from the easiest up. */
export const LOGICS = ['single', 'pair', 'any'] as const;
export type Logic = (typeof LOGICS)[number];

export const DEFAULT_DENSITY = '1/6';

/** Returns the board alone, without whatever else the argument carries. */
export function checkBoard({ width, height, mines }: Board): Board {
  checkSize({ width, height });
  const most = width * height - 1;
  if (!Number.isInteger(mines) || mines < 0 || mines > most) {
    throw new DemineError('bad-mines', { width, height, value: mines, most });
  }
  return { width, height, mines };
}

export function isSameBoard(one: Board, other: Board): boolean {
  return one.width === other.width && one.height === other.height && one.mines === other.mines;
}

export function levelOf(board: Board): Level | undefined {
  return LEVEL_NAMES.find((level) => isSameBoard(LEVELS[level], board));
}

/** The mines that a density (`1/6`, `0.2`, `20%`) gives, rounded down. */
export function minesAtDensity(size: Size, density: string): number {
  checkSize(size);
  const { top, bottom } = densityFraction(density);
  return Number((BigInt(size.width * size.height) * top) / bottom);
}

/** A density as a share of the cells. */
export function parseDensity(density: string): number {
  const { top, bottom } = densityFraction(density);
  return Number(top) / Number(bottom);
}

interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

function densityFraction(density: string): Fraction {
  const fraction = parseFraction(
    density
      .normalize('NFKC')
      .replace(/\s*([/%])\s*/g, '$1')
      .trim(),
  );
  if (!fraction || fraction.top >= fraction.bottom) throw new DemineError('bad-density', { value: density });
  return fraction;
}

// Exact, because in floating point 29% of 100 is 28.999….
function parseFraction(text: string): Fraction | undefined {
  const ratio = /^(\d+)\/(\d+)$/.exec(text);
  if (ratio) return { top: BigInt(ratio[1]), bottom: BigInt(ratio[2]) };
  const decimal = /^(?=[.,]?\d)(\d*)(?:[.,](\d*))?(%?)$/.exec(text);
  if (!decimal) return undefined;
  const [, whole, places = '', percent] = decimal;
  return { top: BigInt(whole + places), bottom: 10n ** BigInt(places.length + (percent ? 2 : 0)) };
}
