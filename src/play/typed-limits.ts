// The dates and times of a search, as people type them.
import type { GameFilter } from '../analysis/search.ts';
import { DemineError } from '../core/errors.ts';
import { foldTyping } from '../formats/text/decode.ts';

export interface TypedLimits {
  readonly since?: string;
  readonly until?: string;
  readonly over?: string;
  readonly under?: string;
}

export function limitsOf({ since, until, over, under }: TypedLimits): GameFilter {
  return {
    since: since === undefined ? undefined : parsePeriod(since).start,
    before: until === undefined ? undefined : parsePeriod(until).end,
    overMs: over === undefined ? undefined : parseSeconds(over),
    underMs: under === undefined ? undefined : parseSeconds(under),
  };
}

/** In milliseconds since 1970. `end` is the first moment after it. */
interface Period {
  readonly start: number;
  readonly end: number;
}

/** A year, month or day in the local zone: `2026`, `2026-03`, `2026/3/1`, `2026年3月1日`. */
export function parsePeriod(value: string): Period {
  const text = foldTyping(value).replace(/\s/g, '');
  const match =
    /^([1-9]\d{3})年?(?:(?:(?<=年)|[-/.])(\d\d?)月?(?:(?:(?<=月)|[-/.])(\d\d?)[日号號]?)?)?$/.exec(text);
  const [year, month = 1, day = 1] = match?.slice(1).filter(Boolean).map(Number) ?? [];
  const start = new Date(year, month - 1, day);
  if (!match || start.getMonth() !== month - 1) throw new DemineError('bad-day', { value });
  if (match[3]) return { start: start.getTime(), end: new Date(year, month - 1, day + 1).getTime() };
  return { start: start.getTime(), end: new Date(year, match[2] ? month : 12).getTime() };
}

/** Milliseconds, from `45`, `45.5`, `45,5 s` or `1:30`. */
export function parseSeconds(value: string): number {
  const match = /^(?:(\d{1,4}):)?(\d{1,7}(?:\.\d{1,3}|,\d\d?)?)\s*[s秒]?$/i.exec(foldTyping(value).trim());
  if (!match) throw new DemineError('bad-seconds', { value });
  return Number(match[1] ?? 0) * 60_000 + Math.round(Number(match[2].replace(',', '.')) * 1000);
}
