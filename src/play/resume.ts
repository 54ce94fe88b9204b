// Coming back to a board gives its unfinished game back, where starting anew would abandon it.
import { isSameGroup } from '../analysis/statistics.ts';
import { type Board, isSameBoard, LEVELS, levelOf } from '../core/board.ts';
import type { Host } from './host.ts';
import { dailyGame, dealtGame, type GameRequest, utcDay } from './new-game.ts';
import type { Session } from './session.ts';
import type { Keeper, UnfinishedGame } from './storage/keeper.ts';

/** The unfinished game of this size and mode, or else a new one. */
export async function gameFor(request: GameRequest, keeper: Keeper, host: Host): Promise<Session> {
  const group = { ...request.board, mode: request.mode ?? 'no-guess' };
  return (await resumeWhere(keeper, (game) => isSameGroup(game, group))) ?? dealtGame(request, host);
}

/** Today's game for a board's level, as it was left. A custom size takes the first level's. */
export async function todaysGame(board: Board, keeper: Keeper, host: Host): Promise<Session> {
  const level = levelOf(board) ?? 'beginner';
  return (await resumeDaily(LEVELS[level], utcDay(host.date()), keeper)) ?? dailyGame(level, host);
}

/** A game that was just made or, if it is a daily board that was left unfinished, that one as it was. */
export async function unlessBegun(fresh: Session, keeper: Keeper): Promise<Session> {
  const { board, daily } = fresh.setup;
  return (daily !== undefined && (await resumeDaily(board, daily, keeper))) || fresh;
}

function resumeDaily(board: Board, day: string, keeper: Keeper): Promise<Session | undefined> {
  return resumeWhere(keeper, (game) => game.daily === day && isSameBoard(game, board));
}

async function resumeWhere(
  keeper: Keeper,
  isWanted: (game: UnfinishedGame) => boolean,
): Promise<Session | undefined> {
  const saved = (await keeper.unfinished()).find(isWanted);
  return saved && keeper.resume(saved.id);
}
