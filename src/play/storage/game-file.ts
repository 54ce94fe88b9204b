// A game of the history: a `.demine` replay with a few more keys.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { GameSummary } from '../../analysis/statistics.ts';
import { type Layout, packMines } from '../../core/layout.ts';
import type { Replay } from '../../core/replay.ts';
import { scoreReplay } from '../../core/score.ts';
import { replayFromData, replayToData } from '../../formats/demine-replay.ts';
import { wholeSchema } from '../../formats/schemas.ts';
import type { GameState } from '../game-state.ts';
import { GAME_ID } from './shelf.ts';
import { jsonLine, parseFields } from './stored-format.ts';

export const LATEST_DATE = Date.UTC(9999, 0);

export const dateSchema = v.pipe(wholeSchema, v.maxValue(LATEST_DATE));

/** What a game is known by, finished or not. */
export const identityEntries = {
  id: v.pipe(v.string(), v.regex(GAME_ID)),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  repeat: v.optional(v.boolean()),
};

const extrasSchema = v.object({ ...identityEntries, endedAt: dateSchema });

export interface KeptGame extends v.InferOutput<typeof extrasSchema> {
  readonly replay: Replay;
}

/** A game whose mines are laid. */
export type LaidState = GameState & { readonly layout: Layout };

export function replayOfState({ setup, mode, layout, events }: LaidState): Replay {
  return { layout, events, mode, startedAt: setup.createdAt };
}

export function keptGameOf(state: LaidState, endedAt: number): KeptGame {
  const { id, daily, repeat } = state.setup;
  return { id, daily, repeat: repeat || undefined, endedAt, replay: replayOfState(state) };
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

export function summaryOf({ id, endedAt, daily, repeat, replay }: KeptGame): GameSummary {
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
    fingerprint: fingerprintOf(layout),
    ...(repeat && { repeat }),
    ...(daily && { daily }),
  };
}

/** The start cell is left out: the same mines are the same board from wherever it is opened. */
export function fingerprintOf(layout: Layout): string {
  const hash = sha256.create().update(utf8ToBytes(`${layout.width}x${layout.height}:`));
  return bytesToHex(hash.update(packMines(layout)).digest().subarray(0, 8));
}
