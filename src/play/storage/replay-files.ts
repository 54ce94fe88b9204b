// The part of an import that a worker can do: turning replay files into games of the history.

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { DemineError, hasCode } from '../../core/errors.ts';
import type { Format } from '../../core/file-errors.ts';
import type { Replay } from '../../core/replay.ts';
import { readContents, replayOf } from '../../formats/content.ts';
import type { Settled } from '../tasks.ts';
import { fingerprintOf } from './fingerprint.ts';
import { formatGameFile, summaryOf } from './game-file.ts';
import type { NewGameFile } from './game-folder.ts';
import { openingTimesOf } from './same-game.ts';
import { LATEST_DATE } from './schemas.ts';

export interface ReplayFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** When the file was last changed: the date of a game that names none. */
  readonly changedAt: number;
}

export interface ReplayBatch {
  readonly files: readonly ReplayFile[];
  /** Of players' names that are not UTF-8. */
  readonly encoding?: string;
}

/** The games of one file, up to the fault that stopped the reading, if any. */
export interface ReadFile {
  readonly games: readonly NewGameFile[];
  readonly fault?: Exclude<Settled<never>, { value: never }>;
}

const ID_LENGTH = 10;

/** These give the time on the player's wall, with no zone. */
const LOCAL_TIME_FORMATS: readonly Format[] = ['avf', 'mvf'];

export function readReplayFiles({ files, encoding }: ReplayBatch): ReadFile[] {
  return files.map(({ name, bytes, changedAt }) => {
    const games: NewGameFile[] = [];
    try {
      for (const content of readContents(bytes, name, { encoding })) {
        games.push(gameFileOf(replayOf(content), content.format, changedAt));
      }
      return { games };
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      const { code, data } = isAboutReplay(error) ? error : new DemineError('nothing-to-import', {});
      return { games, fault: { code, data } };
    }
  });
}

/** Any other text is read as a grid, and what is wrong with it as one is no help here. */
function isAboutReplay(error: DemineError): boolean {
  return (
    'format' in error.data || hasCode(error, 'empty-file', 'too-large', 'too-many-actions', 'too-much-undo')
  );
}

function gameFileOf(replay: Replay, format: Format, changedAt: number): NewGameFile {
  const startedAt = startOf(replay, format);
  const game = { id: idOf(replay), imported: format, endedAt: Math.max(0, Math.round(changedAt)), replay };
  const undated = summaryOf(game);
  if (startedAt === undefined) return { summary: undated, text: formatGameFile(game) };
  const endedAt = Math.min(startedAt + undated.timeMs, LATEST_DATE);
  return { summary: { ...undated, startedAt, endedAt }, text: formatGameFile({ ...game, endedAt }) };
}

/** Made from the game itself, so that it is the same from any file and on any machine. */
function idOf(replay: Replay): string {
  const digest = sha256(utf8ToBytes(`${fingerprintOf(replay.layout)} ${openingTimesOf(replay).join()}`));
  return Array.from(digest.subarray(0, ID_LENGTH), (byte) => (byte % 36).toString(36)).join('');
}

function startOf({ startedAt }: Replay, format: Format): number | undefined {
  if (startedAt === undefined || !LOCAL_TIME_FORMATS.includes(format)) return startedAt;
  // Taking that wall to be in this machine's zone shows the game at the hour that its player remembers.
  return Math.max(0, startedAt + new Date(startedAt).getTimezoneOffset() * 60_000);
}
