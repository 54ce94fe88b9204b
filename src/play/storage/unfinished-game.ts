import type { Group } from '../../analysis/statistics.ts';
import type { Layout } from '../../core/layout.ts';
import type { Deal } from '../game-state.ts';
import type { Session } from '../session.ts';

/** Where a game's board came from. `given` is a link, share code or file; `branch`, "play on from here". */
export type Origin = 'dealt' | 'retry' | 'daily' | 'given' | 'branch';

/** What a list of unfinished games tells of one. */
export interface UnfinishedGame extends Group {
  readonly id: string;
  readonly origin: Origin;
  /** Whether the player has opened a cell. One that has only flags or help leaves no row in the history. */
  readonly started: boolean;
  /** The share of the safe cells that are open. */
  readonly progress: number;
  readonly elapsedMs: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly layout: Layout;
  readonly deal?: Deal;
  readonly daily?: string;
}

export function unfinishedGameOf(session: Session, savedAt: number): UnfinishedGame {
  const { setup, mode, elapsedMs, begun } = session;
  const { layout, opened, safeLeft } = session.game;
  if (!layout) throw new Error('No mines are laid yet');
  return {
    id: setup.id,
    ...setup.board,
    mode,
    origin: originOf(session),
    started: begun,
    progress: opened / (opened + safeLeft),
    elapsedMs,
    savedAt,
    layout,
    deal: setup.deal,
    daily: setup.daily,
  };
}

function originOf({ setup, mode, events }: Session): Origin {
  if (events.some(({ action }) => action === 'branch')) return 'branch';
  if (setup.daily !== undefined) return 'daily';
  if (mode === 'given') return 'given';
  return setup.deal ? 'dealt' : 'retry';
}
