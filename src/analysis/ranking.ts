// Which wins count for records and streaks: those without help, on a board that the player could not have known.
import type { GameSummary, Owner } from './statistics.ts';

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

export interface ListedGame extends GameSummary {
  /** Why it is not ranked, if it is a win that is not. */
  readonly unranked?: Unranked;
}

export function isRanked({ outcome, unranked }: ListedGame): boolean {
  return outcome === 'won' && !unranked;
}

/** Marks the wins that are not ranked. It takes the whole history, because that depends on the other games. */
export function withRanks(history: readonly GameSummary[]): ListedGame[] {
  const whyUnranked = rankingOf(history);
  return history.map((game) => {
    const unranked = whyUnranked(game);
    return unranked ? { ...game, unranked } : game;
  });
}

/** Empty for Demine's own games. Each imported player is ranked against their own games alone. */
export function ownerKeyOf({ imported, player = '' }: Owner): string {
  return imported ? `imported ${player}` : '';
}

/** What having played one board tells of another. */
export function howKnownFrom(played: Prints, board: Prints): Known | undefined {
  if (played.fingerprint === board.fingerprint) return 'played';
  return played.seedprint !== undefined && played.seedprint === board.seedprint ? 'same-seed' : undefined;
}

/**
 * A game is marked as it ends with what was known then. Games from another machine or an earlier release
 * are placed by their dates: a board was known if any other game on it began before this one ended.
 */
function rankingOf(history: readonly GameSummary[]): (game: GameSummary) => Unranked | undefined {
  const earliest = new Map<string, GameSummary>();
  const secondStart = new Map<string, number>();
  const note = (board: string, game: GameSummary): void => {
    const print = board + ownerKeyOf(game);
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
  const isShared = (board: string, game: GameSummary): boolean => {
    const print = board + ownerKeyOf(game);
    return earliest.get(print) !== game || (secondStart.get(print) ?? Infinity) < game.endedAt;
  };
  return (game) => {
    if (game.outcome !== 'won') return undefined;
    if (game.assisted) return 'assisted';
    if (game.known) return game.known;
    if (game.repeat || isShared(game.fingerprint, game)) return 'played';
    return game.seedprint !== undefined && isShared(game.seedprint, game) ? 'same-seed' : undefined;
  };
}
