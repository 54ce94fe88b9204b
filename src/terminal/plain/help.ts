import { plainText } from '../../messages/plain/index.ts';
import { padToWidth, textWidth } from '../text-width.ts';
import type { Voice } from './board-view.ts';

/** The commands in two columns, to leave room for the board above; for a screen reader, in sentences. */
export function helpLines({ language, announce }: Voice): string[] {
  const { help, spokenHelp } = plainText[language];
  if (announce) return spokenHelp;
  const half = Math.ceil(help.length / 2);
  const [left, right] = [help.slice(0, half), help.slice(half)].map(aligned);
  const leftWidth = Math.max(...left.map(textWidth));
  return left.map((line, index) => `${padToWidth(line, leftWidth)}   ${right[index] ?? ''}`.trimEnd());
}

function aligned(entries: readonly string[][]): string[] {
  const width = Math.max(...entries.map(([typed]) => typed.length));
  return entries.map(([typed, meaning]) => `${typed.padEnd(width)}  ${meaning}`);
}
