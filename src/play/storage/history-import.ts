// Reads a file that `history-export.ts` wrote, a line at a time.
import { DemineError } from '../../core/errors.ts';
import { checkLimits, type ReplayLimits } from '../../formats/demine-replay.ts';
import { checkJsonSize } from '../../formats/json.ts';
import { type KeptGame, parseGameFile } from './game-file.ts';
import { isNewer } from './store-reader.ts';
import { EXPORT_FORMAT, type Fields, parseFields, upgraded } from './stored-format.ts';

/** Wider than a replay file's, because a game that was really played and kept has to arrive. */
const IMPORT_LIMITS: ReplayLimits = { actions: 1_000_000, changes: 100_000_000 };

/** Blank, or the fence that a chat puts round a pasted text. */
const NO_CONTENT = /^(```\w*)?$/;

/** `line` is counted from 1. */
export type HistoryPart =
  | { readonly kind: 'head'; readonly line: number; readonly fields: Fields }
  | { readonly kind: 'game'; readonly line: number; readonly game: KeptGame; readonly text: string }
  | { readonly kind: 'damaged' | 'newer'; readonly line: number }
  /** `missing` games were announced and never came. */
  | { readonly kind: 'end'; readonly missing: number };

/** An error among the lines stands for one that could not be read. Throws `bad-history` for any other file. */
export async function* partsOfHistory(lines: AsyncIterable<string | Error>): AsyncGenerator<HistoryPart> {
  let line = 0;
  let awaited: number | undefined;
  for await (const text of lines) {
    line++;
    if (typeof text === 'string' && NO_CONTENT.test(text.trim())) continue;
    if (awaited !== undefined) {
      awaited--;
      yield typeof text === 'string' ? gameIn(text.trim(), line) : { kind: 'damaged', line };
      continue;
    }
    if (typeof text !== 'string') throw text;
    const fields = headIn(text.trim());
    awaited = typeof fields.games === 'number' ? fields.games : 0;
    yield { kind: 'head', line, fields };
  }
  yield { kind: 'end', missing: Math.max(0, awaited ?? 0) };
}

function headIn(text: string): Fields {
  try {
    checkJsonSize(text);
    return upgraded(EXPORT_FORMAT, parseFields(text));
  } catch (error) {
    throw new DemineError('bad-history', { fault: isNewer(error) ? 'newer' : 'format' });
  }
}

function gameIn(text: string, line: number): HistoryPart {
  try {
    checkJsonSize(text, IMPORT_LIMITS.actions);
    const game = parseGameFile(text);
    checkLimits(game.replay, IMPORT_LIMITS);
    return { kind: 'game', line, game, text: `${text}\n` };
  } catch (error) {
    return { kind: isNewer(error) ? 'newer' : 'damaged', line };
  }
}
