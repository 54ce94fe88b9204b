// A game of the history: a `.demine` replay with a few more keys.

import * as v from 'valibot';
import { KNOWN_REASONS } from '../../analysis/ranking.ts';
import type { GameSummary } from '../../analysis/statistics.ts';
import { LOGICS, MODES } from '../../core/board.ts';
import type { Layout } from '../../core/layout.ts';
import type { Replay } from '../../core/replay.ts';
import { scoreReplay } from '../../core/score.ts';
import { replayFromData, replayToData } from '../../formats/demine-replay.ts';
import { wholeSchema } from '../../formats/schemas.ts';
import type { GameState } from '../game-state.ts';
import { printsOf } from './fingerprint.ts';
import { GAME_ID } from './store-reader.ts';
import { jsonLine, parseFields } from './stored-format.ts';

export const LATEST_DATE = Date.UTC(9999, 0);

export const dateSchema = v.pipe(wholeSchema, v.maxValue(LATEST_DATE));

/** What a game is known by, finished or not. */
export const identityEntries = {
  id: v.pipe(v.string(), v.regex(GAME_ID)),
  deal: v.optional(
    v.object({
      seed: v.string(),
      index: v.optional(wholeSchema),
      mode: v.optional(v.picklist(MODES)),
      logic: v.optional(v.picklist(LOGICS)),
    }),
  ),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  repeat: v.optional(v.boolean()),
};

const extrasSchema = v.object({
  ...identityEntries,
  endedAt: dateSchema,
  known: v.optional(v.picklist(KNOWN_REASONS)),
});

export interface KeptGame extends v.InferOutput<typeof extrasSchema> {
  readonly replay: Replay;
}

/** A game whose mines are laid. */
export type LaidState = GameState & { readonly layout: Layout };

export function replayOfState({ setup, mode, layout, events }: LaidState): Replay {
  return { layout, events, mode, startedAt: setup.createdAt };
}

export function keptGameOf(state: LaidState, endedAt: number): KeptGame {
  const { id, deal, daily, repeat } = state.setup;
  return { id, deal, daily, repeat: repeat || undefined, endedAt, replay: replayOfState(state) };
}

export function formatGameFile({ replay, ...extras }: KeptGame): string {
  const { format, version, ...rest } = replayToData(replay);
  return jsonLine({ format, version, ...extras, ...rest });
}

export function parseGameFile(text: string): KeptGame {
  const data = parseFields(text);
  // First, so that a newer version is known for one whatever else has changed.
  const replay = replayFromData(data);
  return { ...v.parse(extrasSchema, data), replay };
}

export function summaryOf({ id, endedAt, deal, daily, repeat, known, replay }: KeptGame): GameSummary {
  const { layout, mode = 'given', startedAt = endedAt } = replay;
  const { outcome, timeMs, assisted, bbbv, solvedBbbv, clicks } = scoreReplay(replay);
  return {
    id,
    width: layout.width,
    height: layout.height,
    mines: layout.mines,
    mode,
    outcome: outcome === 'unfinished' ? 'abandoned' : outcome,
    timeMs: Math.round(timeMs),
    assisted,
    startedAt,
    endedAt,
    bbbv,
    solvedBbbv,
    clicks,
    events: replay.events.length,
    ...printsOf(layout, { deal, daily }),
    ...(known && { known }),
    ...(repeat && { repeat }),
    ...(daily && { daily }),
  };
}
