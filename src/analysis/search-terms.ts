// The words of a search. The command line needs them on every start, so they stand apart from the search.
import { MODES } from '../core/board.ts';

export const MODE_FILTERS = [...MODES, 'given', 'daily'] as const;
/** `ranked` is a win that counts for records. */
export const RESULT_FILTERS = ['won', 'lost', 'abandoned', 'ranked'] as const;
export const SOURCES = ['demine', 'imported'] as const;
export const SORTS = ['date', 'time', '3bv/s', '3bv', 'level', 'mode', 'result', 'source'] as const;

export type ModeFilter = (typeof MODE_FILTERS)[number];
export type ResultFilter = (typeof RESULT_FILTERS)[number];
export type Source = (typeof SOURCES)[number];
export type Sort = (typeof SORTS)[number];
