// The ways in which a game begins.
import { type Board, checkBoard, type Level, type Logic, type Mode } from '../core/board.ts';
import type { Layout } from '../core/layout.ts';
import type { GameMode, Replay, ReplayEvent } from '../core/replay.ts';
import { dailyOptions } from '../generator/daily.ts';
import { checkNeed, fitsCap, type Need } from '../generator/need.ts';
import { clearCellsFor } from '../generator/scatter.ts';
import type { GameSetup } from './game-state.ts';
import type { Host } from './host.ts';
import { Session } from './session.ts';

/** What a board is to promise. Without a mode, the best that can be met. */
export interface Rules {
  readonly mode?: Mode;
  readonly logic?: Logic;
  readonly needs?: Need;
}

/** What the player asked for. Without a seed the host draws one. */
export interface GameRequest extends Rules {
  readonly board: Board;
  readonly seed?: string;
  /** Which of the seed's boards this is, from 0. */
  readonly index?: number;
}

const ID_LENGTH = 10;

/** Refuses rules that no first click could meet. A corner leaves the most room for mines. */
export function checkRequest({ board, mode, logic, needs }: GameRequest): void {
  if (needs) checkNeed(needs, logic ?? 'any');
  if (mode) clearCellsFor(board, mode, 0);
}

/** Whether both ask for the same kind of board, with a default spelt out or not. */
export function isSameRules(one: Rules, other: Rules): boolean {
  return (
    modeOf(one) === modeOf(other) &&
    (one.logic ?? 'any') === (other.logic ?? 'any') &&
    one.needs === other.needs
  );
}

/** The mode that is asked or hoped for. */
export function modeOf({ mode }: Rules): Mode {
  return mode ?? 'no-guess';
}

/** What a mode picked in a menu asks for. No-guess is the default, which gives way on boards too crowded for it. */
export function modeToAsk(picked: Mode): Mode | undefined {
  return picked === 'no-guess' ? undefined : picked;
}

/** The rules once a menu has set the logic cap, which drops a need that is beyond it. */
export function withLogic({ needs }: Rules, logic: Logic): Rules {
  return {
    logic: logic === 'any' ? undefined : logic,
    needs: needs && fitsCap(needs, logic) ? needs : undefined,
  };
}

/** The rules once a menu has set the skill that is needed, which lifts a cap that is below it. */
export function withNeed({ logic }: Rules, needs: Need | undefined): Rules {
  return { logic: needs && logic && !fitsCap(needs, logic) ? undefined : logic, needs };
}

/** What stored settings ask for. A file that was written by hand may pair them as no menu would. */
export function storedRequest({ board, mode, logic, needs }: GameRequest): GameRequest {
  return { board, mode, ...(modeOf({ mode }) === 'no-guess' && withNeed({ logic }, needs)) };
}

/** A game whose mines are laid on the first open. */
export function dealtGame({ board, seed, ...rest }: GameRequest, host: Host): Session {
  const setup = {
    ...newSetup(board, host),
    deal: { ...rest, seed: seed ?? host.randomText() },
    ...(seed === undefined && { hasNewSeed: true }),
  };
  return new Session({ setup, mode: modeOf(rest), events: [], elapsedMs: 0 }, host);
}

/** The request for the game after this one: like it, but never the same board. */
export function nextRequest(request: GameRequest): GameRequest {
  return request.seed === undefined ? request : { ...request, index: (request.index ?? 0) + 1 };
}

/** A game on a layout from a file or a share code, with its start cell open. */
export function givenGame(layout: Layout, host: Host): Session {
  return gameOn(layout, 'given', newSetup(layout, host), host);
}

/** Today's board for a level, by the UTC calendar, with its start cell open. */
export async function dailyGame(level: Level, host: Host): Promise<Session> {
  const daily = utcDay(host.date());
  const { layout, mode } = await host.runner.run('generate', dailyOptions(level, daily));
  return gameOn(layout, mode, { ...newSetup(layout, host), daily }, host);
}

/** A moment's day, as `2026-03-01`. */
export function utcDay(date: number): string {
  return new Date(date).toISOString().slice(0, 10);
}

/** The same board again, from the same start. */
export function retryOf(session: Session): Session {
  const { game, mode, host, setup } = session;
  if (!game.layout) return dealtGame({ board: setup.board, ...setup.deal }, host);
  const repeat = setup.repeat || session.started;
  return gameOn(game.layout, mode, { ...newSetup(setup.board, host), daily: setup.daily, repeat }, host);
}

/** "Play on from here": an assisted game that takes over after the first `eventCount` events of a replay. */
export function branchOf(replay: Replay, eventCount: number, host: Host): Session {
  const { layout, mode = 'given' } = replay;
  const taken = replay.events.slice(0, eventCount);
  const elapsedMs = taken.at(-1)?.timeMs ?? 0;
  const opening = taken.length === 0 ? startEvents(layout) : taken;
  const events: ReplayEvent[] = [...opening, { timeMs: elapsedMs, action: 'branch' }];
  const session = new Session(
    { setup: { ...newSetup(layout, host), repeat: true }, mode, layout, events, elapsedMs },
    host,
  );
  session.resume();
  return session;
}

function gameOn(layout: Layout, mode: GameMode, setup: GameSetup, host: Host): Session {
  return new Session({ setup, mode, layout, events: startEvents(layout), elapsedMs: 0 }, host);
}

function startEvents({ start }: Layout): ReplayEvent[] {
  return start === undefined ? [] : [{ timeMs: 0, action: 'start', cell: start }];
}

function newSetup(board: Board, host: Host): GameSetup {
  return { id: host.randomText().slice(0, ID_LENGTH), createdAt: host.date(), board: checkBoard(board) };
}
