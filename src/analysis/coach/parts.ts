import type { Cause } from '../stretches.ts';
import type { CauseRow } from './report.ts';

export type Part = 'singles' | 'harder' | 'flagging' | 'wasted' | 'travel' | 'rest';

const PARTS: Partial<Record<Cause, Part>> = {
  'one-number': 'singles',
  flagging: 'flagging',
  wasted: 'wasted',
  opening: 'rest',
  idle: 'rest',
  unknown: 'rest',
};

/** All the time of a report in a few parts. The pointer's travel is taken out of the others. */
export function partsOfTime(rows: readonly CauseRow[]): Record<Part, number> {
  const parts = { singles: 0, harder: 0, flagging: 0, wasted: 0, travel: 0, rest: 0 };
  for (const { skill, timeMs, travelMs } of rows) {
    parts[PARTS[skill] ?? 'harder'] += timeMs - travelMs;
    parts.travel += travelMs;
  }
  return parts;
}
