import type { ContentKind, Format } from '../core/file-errors.ts';
import { measureLayout } from '../core/metrics.ts';
import type { GameMode, Variant } from '../core/replay.ts';
import { type Outcome, scoreReplay } from '../core/score.ts';
import { ziniOf } from '../core/zini.ts';
import { type Content, layoutOf } from './content.ts';

/** The figures of a file, with `null` for those that do not apply to it. */
export interface FileFacts {
  readonly format: Format;
  readonly kind: ContentKind;
  readonly width: number;
  readonly height: number;
  /** `null` for a position that says it does not know. */
  readonly mines: number | null;
  readonly bbbv: number | null;
  readonly openings: number | null;
  readonly islands: number | null;
  readonly zini: number | null;
  /** Only a game that ended has a time. */
  readonly timeMs: number | null;
  readonly outcome: Outcome | null;
  readonly player: string | null;
  /** In ISO 8601. */
  readonly date: string | null;
  readonly clicks: number | null;
  readonly bbbvPerSecond: number | null;
  readonly efficiency: number | null;
  readonly mode: GameMode | null;
  readonly variant: Variant | null;
  readonly program: string | null;
}

export function factsOf(content: Content): FileFacts {
  const replay = content.kind === 'replay' ? content.replay : undefined;
  const layout = content.kind === 'replay' ? content.replay.layout : content.layout;
  const { width, height, mines } = content.kind === 'position' ? content.position : layoutOf(content);
  const metrics = layout && measureLayout(layout);
  const score = replay && scoreReplay(replay);
  const ended = score?.outcome === 'unfinished' ? undefined : score;
  return {
    format: content.format,
    kind: content.kind,
    width,
    height,
    mines,
    bbbv: metrics?.bbbv ?? null,
    openings: metrics?.openings ?? null,
    islands: metrics?.islands ?? null,
    zini: layout ? ziniOf(layout) : null,
    timeMs: ended?.timeMs ?? null,
    outcome: score?.outcome ?? null,
    player: replay?.player ?? null,
    date: replay?.startedAt === undefined ? null : new Date(replay.startedAt).toISOString(),
    clicks: score?.clicks ?? null,
    bbbvPerSecond: ended?.bbbvPerSecond ?? null,
    efficiency: score?.efficiency ?? null,
    mode: replay?.mode ?? null,
    variant: replay?.variant ?? null,
    program: replay?.program ?? null,
  };
}
