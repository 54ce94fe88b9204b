import { type Board, checkBoard, DEFAULT_DENSITY, minesAtDensity } from '../core/board.ts';
import { foldTyping } from '../formats/text/decode.ts';

const SHAPE = /^(\d+)[\s,;x×*]+(\d+)(?:[\s,;/x×*]+(\S.*))?$/i;

/**
 * A custom board as people type it: `30 16 99`, `30x16/99`, `30 16 20%`, or `30 16` for the default density.
 * Returns `undefined` if the text has no such shape, and throws if the numbers are out of range.
 */
export function parseTypedBoard(text: string): Board | undefined {
  const match = SHAPE.exec(foldTyping(text).trim());
  if (!match) return undefined;
  const size = { width: Number(match[1]), height: Number(match[2]) };
  const amount = match[3] ?? DEFAULT_DENSITY;
  return checkBoard({
    ...size,
    mines: /^-?\d+$/.test(amount) ? Number(amount) : minesAtDensity(size, amount),
  });
}
