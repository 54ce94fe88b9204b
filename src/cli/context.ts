import { DemineError } from '../core/errors.ts';
import type { Language } from '../messages/language.ts';
import type { Streams } from '../terminal/streams.ts';

export interface Context extends Streams {
  readonly language: Language;
}

/** What a command's file exports as `run`. It resolves to the exit status, or throws. */
export type Run<Options> = (options: Options, context: Context, operands: string[]) => Promise<number>;

export const EXIT = { done: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** A fault that lies in the command line. */
export class UsageError extends Error {
  override readonly cause: DemineError;

  constructor(cause: DemineError) {
    super(cause.message);
    this.cause = cause;
  }
}

/** A fault that lies in a named file. */
export class FileError extends Error {
  readonly path: string;
  override readonly cause: DemineError;

  constructor(path: string, cause: DemineError) {
    super(cause.message);
    this.path = path;
    this.cause = cause;
  }
}

/** Runs `read`, and lays any expected failure at the door of the command line. */
export function fromCommandLine<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof DemineError ? new UsageError(error) : error;
  }
}

/** Runs `read`, and puts the file's name in front of any expected failure. */
export async function fromFile<Value>(path: string, read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof DemineError && needsFileName(path, error) ? new FileError(path, error) : error;
  }
}

/** Whether a failure's sentence should follow the file's name. One that cannot be read is named in it already. */
export function needsFileName(path: string, { code }: { readonly code: string }): boolean {
  return path !== '-' && code !== 'cannot-read';
}

/** Runs `work` with a signal that Ctrl-C aborts, in place of ending the process. */
export async function interruptible<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  process.once('SIGINT', abort);
  try {
    return await work(controller.signal);
  } finally {
    process.off('SIGINT', abort);
  }
}
