import { type Board, checkBoard, DEFAULT_DENSITY, minesAtDensity } from '../core/board.ts';
import type { Layout } from '../core/layout.ts';
import { foldTyping } from '../formats/text/decode.ts';
import { isShareCode, parseShareCode } from '../formats/text/share-code.ts';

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

/** The layout of a share code, a link or a Tatham game ID. `undefined` if the text looks like none of them. */
export async function parseTypedLayout(text: string): Promise<Layout | undefined> {
  if (isShareCode(text) || /^https?:/i.test(text)) return parseShareCode(text);
  if (!/^\d+(x\d+)?\w*[:#]/.test(text)) return undefined;
  const { layoutOf, readContent } = await import('../formats/content.ts');
  return layoutOf(readContent(new TextEncoder().encode(text)));
}
