// A game of the history: a `.demine` replay with a few more keys.

import * as v from 'valibot';
import { KNOWN_REASONS } from '../../analysis/ranking.ts';
import type { GameSummary } from '../../analysis/statistics.ts';
import { LOGICS, MODES } from '../../core/board.ts';
import type { Layout } from '../../core/layout.ts';
import type { Replay } from '../../core/replay.ts';
import { scoreReplay } from '../../core/score.ts';
import { replayFromData, replayToData, wholeSchema } from '../../formats/demine-replay.ts';
import { NEEDS } from '../../generator/need.ts';
import type { GameState } from '../game-state.ts';
import { printsOf } from './fingerprint.ts';
import { GAME_ID } from './store-reader.ts';
import { type Fields, jsonLine, parseFields } from './stored-format.ts';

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
      // The list of skills may grow, and a game must not be lost to a name that this release lacks.
      needs: v.fallback(v.optional(v.picklist(NEEDS)), undefined),
    }),
  ),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  repeat: v.optional(v.boolean()),
};

const extrasSchema = v.object({
  ...identityEntries,
  endedAt: dateSchema,
  known: v.optional(v.picklist(KNOWN_REASONS)),
  /** The format of the replay file that it came from. */
  imported: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9]{1,16}$/))),
});

export interface KeptGame extends v.InferOutput<typeof extrasSchema> {
  readonly replay: Replay;
}

/** A game whose mines are laid. */
export type LaidState = GameState & { readonly layout: Layout };

export function replayOfState({ setup, mode, layout, events, path }: LaidState): Replay {
  return { layout, events, mode, startedAt: setup.createdAt, ...(path && { path }) };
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

export function summaryOf({
  id,
  endedAt,
  deal,
  daily,
  repeat,
  known,
  imported,
  replay,
}: KeptGame): GameSummary {
  const { layout, mode = 'given', variant, player } = replay;
  const { outcome, timeMs, assisted, bbbv, solvedBbbv, freeBbbv, clicks } = scoreReplay(replay);
  // A replay file's own date may be in another zone than `endedAt`.
  const startedAt = imported ? Math.max(0, endedAt - Math.round(timeMs)) : (replay.startedAt ?? endedAt);
  return {
    id,
    width: layout.width,
    height: layout.height,
    mines: layout.mines,
    mode,
    outcome: outcome === 'unfinished' ? 'abandoned' : outcome,
    timeMs: Math.round(timeMs),
    assisted: assisted || variant === 'cheat',
    startedAt,
    endedAt,
    bbbv,
    solvedBbbv,
    ...((freeBbbv > 0 || mayHaveStartCell({ mode, daily, repeat })) && { freeBbbv }),
    clicks,
    events: replay.events.length,
    ...printsOf(layout, { deal, daily }),
    ...(known && { known }),
    ...(repeat && { repeat }),
    ...(daily && { daily }),
    ...(imported && { imported }),
    ...(imported && player && { player }),
  };
}

/** A dealt game never has one: its first open is the player's own. */
export function mayHaveStartCell({ mode, daily, repeat }: Fields): boolean {
  return mode === 'given' || daily !== undefined || repeat === true;
}
