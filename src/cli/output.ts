// What the commands' output has in common.
import type { Room } from '../terminal/grid.ts';
import { write } from '../terminal/streams.ts';
import { wrapText } from '../terminal/text-width.ts';
import type { Context } from './context.ts';

export async function printLines(lines: readonly string[], { stdout }: Context): Promise<void> {
  if (lines.length > 0) await write(stdout, `${lines.join('\n')}\n`);
}

/** An error or a notice, as a line for standard error. */
export function remarkLine(sentence: string): string {
  return `demine: ${sentence}\n`;
}

/** A pipe gets each sentence whole, for `grep`. */
export function wrapped(lines: readonly string[], terminal: Room | undefined): string[] {
  return lines.flatMap((line) => (terminal ? wrapText(line, terminal.columns - 1) : line));
}
