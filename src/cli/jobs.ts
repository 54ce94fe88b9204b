// Spreading a command's work over threads.
import { wholeNumberOption } from './values.ts';

const MOST_JOBS = 256;

export function jobsOption(value: string): number {
  return wholeNumberOption('--jobs', value, 1, MOST_JOBS);
}

/** Works on up to `most` inputs at once, and no further ahead of the reader, so that memory stays flat. */
export async function* inOrder<Input, Output>(
  inputs: Iterable<Input>,
  start: (input: Input) => Promise<Output>,
  most: number,
): AsyncGenerator<Output> {
  const running: Promise<Output>[] = [];
  for (const input of inputs) {
    const output = start(input);
    // A failure is thrown when its turn comes; until then it must not count as unhandled.
    output.catch(() => undefined);
    running.push(output);
    if (running.length === most) yield* running.splice(0, 1);
  }
  yield* running;
}
