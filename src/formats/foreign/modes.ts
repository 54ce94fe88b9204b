// The modes of other programs: by number in EVF and RMV, and by name in RAWVF.
import { DemineError } from '../../core/errors.ts';
import type { Format } from '../../core/file-errors.ts';
import type { Replay } from '../../core/replay.ts';

export type ReplayRules = Pick<Replay, 'mode' | 'variant'>;

interface ForeignMode {
  readonly number: number;
  readonly name: string;
  readonly rules: ReplayRules;
}

const STANDARD: ForeignMode = { number: 0, name: 'Classic', rules: { mode: 'safe' } };
const OTHER: ForeignMode = { number: 65_535, name: 'Other', rules: { variant: 'other' } };

const FOREIGN_MODES: readonly ForeignMode[] = [
  STANDARD,
  { number: 1, name: 'UPK', rules: { mode: 'given' } },
  { number: 2, name: 'Cheat', rules: { mode: 'given', variant: 'cheat' } },
  { number: 3, name: 'Density', rules: { mode: 'safe', variant: 'density' } },
  { number: 4, name: 'Opening', rules: { mode: 'opening' } },
  { number: 5, name: 'NoGuess', rules: { mode: 'no-guess' } },
  { number: 6, name: 'StrongNoGuess', rules: { mode: 'no-guess', variant: 'strong-no-guess' } },
  { number: 7, name: 'WeakNoGuess', rules: { mode: 'no-guess', variant: 'weak-no-guess' } },
  { number: 8, name: 'QuasiNoGuess', rules: { variant: 'quasi-no-guess' } },
  { number: 9, name: 'StrongGuessable', rules: { variant: 'strong-guessable' } },
  { number: 10, name: 'WeakGuessable', rules: { variant: 'weak-guessable' } },
  OTHER,
];

/** In these, chords and flags spread by themselves. */
const RECURSIVE = { first: 11, last: 16 };

export const STANDARD_RULES = STANDARD.rules;

export function rulesOfNumber(format: Format, mode: number): ReplayRules {
  if (mode >= RECURSIVE.first && mode <= RECURSIVE.last)
    throw new DemineError('other-rules', { format, mode });
  return (FOREIGN_MODES.find(({ number }) => number === mode) ?? OTHER).rules;
}

export function rulesOfName(text: string): ReplayRules {
  if (text === '') return {};
  return (FOREIGN_MODES.find(({ name }) => name.toLowerCase() === text.toLowerCase()) ?? OTHER).rules;
}

/** No other program has a first click that can lose, so `raw` is written as standard. */
export function foreignModeOf({ mode, variant }: ReplayRules): ForeignMode {
  const matches = ({ rules }: ForeignMode): boolean =>
    rules.variant === variant && (variant !== undefined || rules.mode === mode);
  return FOREIGN_MODES.find(matches) ?? STANDARD;
}
