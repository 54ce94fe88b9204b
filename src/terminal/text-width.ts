// Text measured in terminal columns, where a Chinese character takes two.
import { eastAsianWidth } from 'get-east-asian-width';

const FIRST_COMBINING = 0x300;

export function characterWidth(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if (code < FIRST_COMBINING) return 1;
  return /[\p{Mn}\p{Me}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(code);
}

export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) width += characterWidth(character);
  return width;
}

export function clipToWidth(text: string, columns: number): string {
  let clipped = '';
  let width = 0;
  for (const character of text) {
    width += characterWidth(character);
    if (width > columns) break;
    clipped += character;
  }
  return clipped;
}

/** The edge that padded text keeps to. */
export type Alignment = 'left' | 'right';

export function padToWidth(text: string, columns: number, side: Alignment = 'left'): string {
  const padding = ' '.repeat(Math.max(0, columns - textWidth(text)));
  return side === 'left' ? text + padding : padding + text;
}

// A line may break before any piece: a word, a bracketed cell such as (3, 5), or one Chinese character,
// each with the punctuation that must stay beside it.
const PIECES =
  / *[“「（]*(?:\(\d+, \d+\)|[\u2e80-\u9fff]|[^\s\u2e80-\u9fff“「（，：；！？）]+|\S)[，。、：；！？）”」,.:;]*/gu;

/** Breaks one line of text into lines of at most `columns`. */
export function wrapText(text: string, columns: number): string[] {
  if (textWidth(text) <= columns) return [text];
  const lines: string[] = [];
  let line = '';
  for (const piece of text.match(PIECES) ?? []) {
    if (line !== '' && textWidth(line + piece) > columns) {
      lines.push(line);
      line = piece.trimStart();
    } else line += piece;
    while (textWidth(line) > Math.max(columns, 2)) {
      const head = clipToWidth(line, Math.max(columns, 2));
      lines.push(head);
      line = line.slice(head.length);
    }
  }
  return [...lines, line];
}
