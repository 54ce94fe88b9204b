import { and } from '../proof/en.ts';

export const en = {
  first: (cell: string, risk: string) => `Bad luck: the first click, at ${cell}, hit a mine (risk ${risk}).`,
  forced: (cell: string, risk: string) => `Nothing was safe, so ${cell} was a forced guess (risk ${risk}).`,
  fiftyFifty: (cell: string, other: string) =>
    `Bad luck: ${cell} or ${other} was a forced guess, a 50/50 (risk 50%).`,
  sealed: (cell: string, risk: string) =>
    `${cell} was a forced guess, in a pocket that nothing could settle (risk ${risk}).`,
  needless: (cell: string, risk: string, safe = 'another cell') =>
    `${cell} was a needless guess (risk ${risk}): ${safe} was safe.`,
  scatter: ' It came while clicking about for an opening.',
  blunder: (cell: string, safe: string | undefined) =>
    `${cell} was certainly a mine: the numbers proved it.${safe ? ` ${safe} was safe.` : ''}`,
  /** `forcedRisk` is given if the chord was a forced guess. */
  wrongFlags: (cell: string, flags: readonly string[], forcedRisk: string | undefined) =>
    `The chord at ${cell} trusted ${flags.length === 1 ? 'a wrong flag' : 'wrong flags'} at ${and(flags)}` +
    `${forcedRisk ? `, in a forced guess (risk ${forcedRisk})` : ''}.`,
  unknown: (cell: string) =>
    `${cell} was a mine; the position was too tangled to say if you could have known.`,
};
