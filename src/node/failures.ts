import { DemineError } from '../core/errors.ts';

/** The system's code for a failure, such as `ENOENT`. */
export function reasonOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

/** A failure while reading `path`, as one that can be put into words. */
export function readFailure(error: unknown, path: string | Buffer): DemineError {
  if (error instanceof DemineError) return error;
  return new DemineError('cannot-read', { path: String(path), reason: reasonOf(error) });
}
