import { plainText } from '../../messages/plain/index.ts';
import { padToWidth, textWidth } from '../text-width.ts';
import type { Message, Voice } from './board-page.ts';

/** The commands, in two columns where they fit; for a screen reader, in sentences. */
export function helpLines({ language, announce }: Voice): Message {
  const { help, spokenHelp } = plainText[language];
  return (columns) => {
    if (announce) return spokenHelp;
    const half = Math.ceil(help.length / 2);
    const [left, right] = [help.slice(0, half), help.slice(half)].map(aligned);
    const leftWidth = Math.max(...left.map(textWidth));
    const lines = left.map((line, index) =>
      `${padToWidth(line, leftWidth)}   ${right[index] ?? ''}`.trimEnd(),
    );
    return lines.every((line) => textWidth(line) <= columns) ? lines : aligned(help);
  };
}

/** Each entry's command, and its meaning in a column of its own. */
export function aligned(entries: readonly (readonly string[])[]): string[] {
  const width = Math.max(...entries.map(([typed]) => textWidth(typed)));
  return entries.map(([typed, meaning]) => `${padToWidth(typed, width)}  ${meaning}`);
}
