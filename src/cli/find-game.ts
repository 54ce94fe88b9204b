import { existsSync, statSync } from 'node:fs';
import type { GameSummary } from '../analysis/statistics.ts';
import { DemineError } from '../core/errors.ts';
import type { Replay } from '../core/replay.ts';
import { foldTyping } from '../formats/text/decode.ts';
import { readInput } from '../node/read-input.ts';
import { type Context, fromFile } from './context.ts';
import { noteShown } from './note-shown.ts';
import { openHistory } from './open-history.ts';

/** The replay in a file or `-`, or of a history id or the start of one; by default, the last finished game. */
export async function findGame(argument: string | undefined, context: Context): Promise<Replay> {
  const prefix = argument === undefined ? undefined : idPrefixIn(argument);
  if (argument !== undefined && prefix === undefined) return readReplay(argument, context);
  const { keeper, games } = openHistory(context);
  const history = await games();
  const { id } = prefix === undefined ? lastFinished(history) : gameByPrefix(history, prefix);
  const replay = await keeper.replayOf(id);
  if (!replay) throw new DemineError('no-such-game', { value: id });
  return replay;
}

/** A file of the same name comes first. */
function idPrefixIn(argument: string): string | undefined {
  const prefix = foldTyping(argument).trim().toLowerCase();
  if (!/^[a-z0-9]{1,32}$/.test(prefix)) return undefined;
  return existsSync(argument) && statSync(argument).isFile() ? undefined : prefix;
}

async function readReplay(path: string, context: Context): Promise<Replay> {
  const { readContent, replayOf } = await import('../formats/content.ts');
  const replay = await fromFile(path, async () =>
    replayOf(readContent(await readInput(path, context.stdin), path)),
  );
  await noteShown(context, (keeper) => keeper.noteSeen(replay.layout));
  return replay;
}

function lastFinished(history: readonly GameSummary[]): GameSummary {
  const finished = history.filter(({ outcome }) => outcome !== 'abandoned');
  const game = finished.findLast(({ imported }) => !imported) ?? finished.at(-1);
  if (!game) throw new DemineError('no-last-game', {});
  return game;
}

function gameByPrefix(history: readonly GameSummary[], prefix: string): GameSummary {
  const games = history.filter(({ id }) => id.startsWith(prefix));
  const game = games.length === 1 ? games[0] : games.find(({ id }) => id === prefix);
  if (game) return game;
  if (games.length === 0) throw new DemineError('no-such-game', { value: prefix });
  throw new DemineError('ambiguous-game', { value: prefix, ids: games.slice(-2).map(({ id }) => id) });
}
