// Fields that several stored formats have.
import * as v from 'valibot';
import { LOGICS, MODES } from '../../core/board.ts';
import { wholeSchema } from '../../formats/demine-replay.ts';
import { NEEDS } from '../../generator/need.ts';
import { GAME_ID } from './store-reader.ts';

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
