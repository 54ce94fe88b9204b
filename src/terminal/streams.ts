import type { Readable, Writable } from 'node:stream';
import type { ReadStream, WriteStream } from 'node:tty';

export type Input = Readable & Partial<Pick<ReadStream, 'isTTY' | 'setRawMode'>>;
export type Output = Writable & Partial<Pick<WriteStream, 'isTTY' | 'columns' | 'rows' | 'getColorDepth'>>;
export type Environment = Readonly<Record<string, string | undefined>>;

/** Where a command reads and writes. Handed in, so that tests can stand in for a terminal. */
export interface Streams {
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Environment;
}

/** Whether an output is a terminal that follows cursor movements. */
export function canRedraw(output: Output, env: Environment): boolean {
  return Boolean(output.isTTY) && env.TERM !== 'dumb';
}

/** Whether to draw with ASCII alone: on the Linux console, and in a locale that is not UTF-8, such as `C`. */
export function isAsciiOnly(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return env.TERM === 'linux' || (locale ? !/utf-?8/i.test(locale) : false);
}

/** Colours as chalk counts them: none, 16, 256 or true colour. */
export function colourLevel(output: Output, env: Environment): 0 | 1 | 2 | 3 {
  if (!canRedraw(output, env) || env.NO_COLOR) return 0;
  // Node takes any `CI` to mean no colour, even on a real terminal.
  const { CI: _, NO_COLOR: __, ...rest } = env;
  const bits = output.getColorDepth?.(rest) ?? 4;
  if (bits >= 24) return 3;
  if (bits >= 8) return 2;
  return bits >= 4 ? 1 : 0;
}

/** Writes, and waits while the reader lags behind, so that memory stays flat. `signal` ends the wait. */
export async function write(output: Output, text: string | Uint8Array, signal?: AbortSignal): Promise<void> {
  if (output.write(text) || signal?.aborted) return;
  await new Promise<void>((resolve) => {
    const goOn = (): void => {
      output.off('drain', goOn).off('error', goOn);
      signal?.removeEventListener('abort', goOn);
      resolve();
    };
    output.on('drain', goOn).on('error', goOn);
    signal?.addEventListener('abort', goOn);
  });
}
