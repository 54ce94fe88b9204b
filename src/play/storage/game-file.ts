// A game of the history: a `.demine` replay with a few more keys.

import * as v from 'valibot';
import { KNOWN_REASONS } from '../../analysis/ranking.ts';
import type { GameSummary } from '../../analysis/statistics.ts';
import type { Replay } from '../../core/replay.ts';
import { scoreReplay } from '../../core/score.ts';
import { replayFromData, replayToData } from '../../formats/demine-replay.ts';
import { type LaidState, replayOfState } from '../game-state.ts';
import { printsOf } from './fingerprint.ts';
import { dateSchema, identityEntries } from './schemas.ts';
import { type Fields, jsonLine, parseFields } from './stored-format.ts';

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
