import { DemineError } from '../../src/core/errors.ts';

/** The code and data of the error that `work` throws, or `undefined` if it throws none. */
export function failureOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof DemineError) return { code: error.code, ...error.data };
    throw error;
  }
  return undefined;
}
