// Feeding many inputs to workers.

export function* batchesOf<Input>(inputs: readonly Input[], size: number): Generator<Input[]> {
  for (let first = 0; first < inputs.length; first += size) yield inputs.slice(first, first + size);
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
