import type { Field, Site } from './field.ts';
import type { Mask } from './ring.ts';

// Masks are in reading order from the lowest bit.
const TOP_LEFT = 0b000_00_001;
const TOP_RIGHT = 0b000_00_100;
const BOTTOM_LEFT = 0b001_00_000;
const BOTTOM_RIGHT = 0b100_00_000;
const TOP_ROW = 0b000_00_111;
const BOTTOM_ROW = 0b111_00_000;
const LEFT_COLUMN = 0b001_01_001;
const RIGHT_COLUMN = 0b100_10_100;

/**
 * Whether mines can change places with safe cells beside them so that no other safe cell's number changes.
 * Such a field ends in a guess however it is played. Only the two commonest shapes are looked for, which
 * turns away half of all expert layouts for a fraction of the cost of playing them.
 */
export function hasCoinToss(field: Field): boolean {
  const { isMine, stride } = field;
  for (let mine = 0; mine < isMine.length; mine++) {
    if (!isMine[mine]) continue;
    const found =
      isDomino(field, mine, 1, LEFT_COLUMN, RIGHT_COLUMN) ||
      isDomino(field, mine, -1, RIGHT_COLUMN, LEFT_COLUMN) ||
      isDomino(field, mine, stride, TOP_ROW, BOTTOM_ROW) ||
      isDomino(field, mine, -stride, BOTTOM_ROW, TOP_ROW) ||
      isSquare(field, mine) ||
      isSquare(field, mine - 1);
    if (found) return true;
  }
  return false;
}

/** A mine and a safe cell side by side, with no clue behind the one or beyond the other. */
function isDomino(field: Field, mine: Site, step: number, behind: Mask, beyond: Mask): boolean {
  const other = mine + step;
  if (field.safeAround(mine) & behind || field.safeAround(other) & beyond) return false;
  return field.onBoard[other] === 1 && field.isMine[other] === 0;
}

/** A square of four cells with mines on one diagonal alone, and no clue off its corners. */
function isSquare(field: Field, topLeft: Site): boolean {
  const { isMine, onBoard } = field;
  const bottomLeft = topLeft + field.stride;
  const clues =
    (field.safeAround(topLeft) & TOP_LEFT) |
    (field.safeAround(topLeft + 1) & TOP_RIGHT) |
    (field.safeAround(bottomLeft) & BOTTOM_LEFT) |
    (field.safeAround(bottomLeft + 1) & BOTTOM_RIGHT);
  if (clues || !onBoard[topLeft] || !onBoard[bottomLeft + 1]) return false;
  const first = isMine[topLeft];
  return isMine[bottomLeft + 1] === first && isMine[topLeft + 1] !== first && isMine[bottomLeft] !== first;
}
