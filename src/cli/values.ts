// The values of options, as people type them.
import { DemineError } from '../core/errors.ts';
import { type Cell, cellAt, type Size } from '../core/grid.ts';
import { foldTyping, wholeNumberIn } from '../formats/text/decode.ts';
import { fromCommandLine, UsageError } from './context.ts';

export function wholeNumberOption(option: string, value: string, least: number, most = 1e12): number {
  const number = wholeNumberIn(value);
  if (number !== undefined && number >= least && number <= most) return number;
  throw new UsageError(new DemineError('bad-number', { option, value, least, most }));
}

/** `--mines` for a position: a total, or `null` for `unknown`. */
export function totalOption(value: string | undefined): number | null | undefined {
  if (value === undefined) return undefined;
  return /^(?:unknown|\?)$/i.test(foldTyping(value).trim()) ? null : wholeNumberOption('--mines', value, 0);
}

/** A cell given as `R,C`. */
export function cellOption(option: string, value: string, size: Size): Cell {
  const match = /^[\s([]*(\d+)[\s,;]+(\d+)[\s)\]]*$/.exec(foldTyping(value));
  if (!match) throw new UsageError(new DemineError('bad-cell', { option, value }));
  return fromCommandLine(() => cellAt(size, Number(match[1]), Number(match[2])));
}

/** Refuses `option` together with any of `others`. All are named as the keys of `options`. */
export function refuseTogether<Options extends object>(
  options: Options,
  option: keyof Options & string,
  ...others: (keyof Options & string)[]
): void {
  const other = others.find((name) => options[name] !== undefined);
  if (options[option] === undefined || other === undefined) return;
  throw new UsageError(new DemineError('options-conflict', { first: `--${option}`, second: `--${other}` }));
}

const MOST_JOBS = 256;

export function jobsOption(value: string): number {
  return wholeNumberOption('--jobs', value, 1, MOST_JOBS);
}
