// Which wins count for records and streaks: those without help, on a board that the player could not have known.
import type { GameSummary } from './statistics.ts';

/**
 * How a player came to know a board: another game on its mines, another from its seed, a look at its
 * mines, or help with it in a game that was then dropped.
 */
export const KNOWN_REASONS = ['played', 'same-seed', 'shown', 'helped'] as const;
export type Known = (typeof KNOWN_REASONS)[number];

/** Why a win is not ranked. */
export type Unranked = 'assisted' | Known;

/** What a board is recognised by. */
export interface Prints {
  /** The same for games whose mines lie alike. */
  readonly fingerprint: string;
  /** The same for games dealt from one seed, whose mines differ only round the first click. */
  readonly seedprint?: string;
}

/** Gives the reason for a win that is not ranked, and `undefined` for any other game. */
export type Ranking = (game: GameSummary) => Unranked | undefined;

/** What having played one board tells of another. */
export function howKnownFrom(played: Prints, board: Prints): Known | undefined {
  if (played.fingerprint === board.fingerprint) return 'played';
  return played.seedprint !== undefined && played.seedprint === board.seedprint ? 'same-seed' : undefined;
}

/**
 * A game is marked as it ends with what was known then. Games from another machine or an earlier release
 * are placed by their dates: a board was known if any other game on it began before this one ended.
 */
export function rankingOf(history: readonly GameSummary[]): Ranking {
  const earliest = new Map<string, GameSummary>();
  const secondStart = new Map<string, number>();
  const note = (print: string, game: GameSummary): void => {
    const first = earliest.get(print);
    if (!first || game.startedAt < first.startedAt) earliest.set(print, game);
    if (!first) return;
    const laterStart = Math.max(first.startedAt, game.startedAt);
    secondStart.set(print, Math.min(laterStart, secondStart.get(print) ?? Infinity));
  };
  for (const game of history) {
    // It came after another game on its board, whatever its date says.
    if (game.known === 'played' || game.known === 'same-seed') continue;
    note(game.fingerprint, game);
    if (game.seedprint !== undefined) note(game.seedprint, game);
  }
  const isShared = (print: string, game: GameSummary): boolean =>
    earliest.get(print) !== game || (secondStart.get(print) ?? Infinity) < game.endedAt;
  return (game) => {
    if (game.outcome !== 'won') return undefined;
    if (game.assisted) return 'assisted';
    if (game.known) return game.known;
    if (game.repeat || isShared(game.fingerprint, game)) return 'played';
    return game.seedprint !== undefined && isShared(game.seedprint, game) ? 'same-seed' : undefined;
  };
}
