// What a worker does with replay files: it turns them into games of the history, and judges them.

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type GameTiming, timingOf } from '../../analysis/coach/timing.ts';
import type { GameSummary } from '../../analysis/statistics.ts';
import { DemineError, hasCode } from '../../core/errors.ts';
import type { Format } from '../../core/file-errors.ts';
import type { Replay } from '../../core/replay.ts';
import { readContents, replayOf } from '../../formats/content.ts';
import type { Settled } from '../tasks.ts';
import { fingerprintOf } from './fingerprint.ts';
import { formatGameFile, type KeptGame, summaryOf } from './game-file.ts';
import type { NewGameFile } from './game-folder.ts';
import { openingTimesOf } from './same-game.ts';
import { LATEST_DATE } from './schemas.ts';
import type { TimedGame } from './timing-index.ts';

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

export interface ImportBatch extends ReplayBatch {
  /** The ids that the history has, in one text, which crosses to a worker far sooner than a list. */
  readonly knownIds: string;
}

export interface ImportedGame extends NewGameFile {
  readonly timing?: GameTiming;
}

/** The games of one file, up to the fault that stopped the reading, if any. */
export interface ReadFile<Game> {
  readonly games: readonly Game[];
  readonly stopsEarly: boolean;
  readonly fault?: Exclude<Settled<never>, { value: never }>;
}

const ID_LENGTH = 10;

/** These give the time on the player's wall, with no zone. */
const LOCAL_TIME_FORMATS: readonly Format[] = ['avf', 'mvf'];

/** A larger game can take many seconds to judge, so it waits until the coach is asked. */
const JUDGED_ON_IMPORT = { cells: 2500, events: 5000 };

/** New games are judged while they are at hand, which spares reading them again and fills the waits for the disk. */
export function readReplayFiles(batch: ImportBatch): ReadFile<ImportedGame>[] {
  return mapGames(batch, (game, summary) => {
    const { id, width, height, events } = summary;
    const isQuick = width * height <= JUDGED_ON_IMPORT.cells && events <= JUDGED_ON_IMPORT.events;
    const timing = isQuick && !batch.knownIds.includes(id) ? timingOf(game.replay) : undefined;
    return { summary, text: formatGameFile(game), timing };
  });
}

/** For a report on files that are not to be imported. */
export function timeReplayFiles(batch: ReplayBatch): ReadFile<TimedGame>[] {
  return mapGames(batch, ({ replay }, summary) => [summary, timingOf(replay)]);
}

function mapGames<Game>(
  { files, encoding }: ReplayBatch,
  make: (game: KeptGame, summary: GameSummary) => Game,
): ReadFile<Game>[] {
  return files.map(({ name, bytes, changedAt }) => {
    const games: Game[] = [];
    let stopsEarly = false;
    try {
      for (const content of readContents(bytes, name, { encoding })) {
        const replay = replayOf(content);
        stopsEarly ||= replay.stopsEarly === true;
        games.push(make(...datedGameOf(replay, content.format, changedAt)));
      }
      return { games, stopsEarly };
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      const { code, data } = isAboutReplay(error) ? error : new DemineError('nothing-to-import', {});
      return { games, stopsEarly, fault: { code, data } };
    }
  });
}

/** Any other text is read as a grid, and what is wrong with it as one is no help here. */
function isAboutReplay(error: DemineError): boolean {
  return (
    'format' in error.data || hasCode(error, 'empty-file', 'too-large', 'too-many-actions', 'too-much-undo')
  );
}

function datedGameOf(replay: Replay, format: Format, changedAt: number): [KeptGame, GameSummary] {
  const startedAt = startOf(replay, format);
  const game = { id: idOf(replay), imported: format, endedAt: Math.max(0, Math.round(changedAt)), replay };
  const undated = summaryOf(game);
  if (startedAt === undefined) return [game, undated];
  const endedAt = Math.min(startedAt + undated.timeMs, LATEST_DATE);
  return [
    { ...game, endedAt },
    { ...undated, startedAt, endedAt },
  ];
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
