import { DemineError } from '../../core/errors.ts';
import { Game } from '../../core/game.ts';
import { Gestures, type Pointer } from '../../core/gestures.ts';
import type { Move } from '../../core/move.ts';
import { CELL_PIXELS, type Path, PathRecorder } from '../../core/path.ts';
import type { CellEvent, Replay } from '../../core/replay.ts';
import { MAX_ACTIONS } from '../faults.ts';
import { MOUSE, type Recording, type Track } from './recording.ts';

const RELEASES: readonly number[] = [MOUSE.lr, MOUSE.rr, MOUSE.mr];

/** Plays a recording through the rules, and hands over each move with the index of the event that made it. */
function forEachMove(recording: Recording, visit: (move: Move, index: number, game: Game) => void): void {
  const game = new Game(recording.layout);
  const gestures = new Gestures(game, recording.gestures);
  const { kinds, length } = recording.track;
  for (let index = 0; index < length; index++) {
    if (kinds[index] === MOUSE.mv) continue;
    const move = feed(gestures, kinds[index], pointerAt(recording, index));
    if (!move) continue;
    game.play(move);
    visit(move, index, game);
    if (game.status !== 'playing') return;
  }
}

/** The moves and the path of a recording, on a clock that starts when the first cell is opened. */
export function replayOfRecording(recording: Recording): Replay {
  const { track, cellSize, gestures, ...labels } = recording;
  checkLength(track);
  const events: CellEvent[] = [];
  let firstOpen: number | undefined;
  let end: number | undefined;
  forEachMove(recording, ({ action, cell }, index, game) => {
    if (hasBegun(game)) firstOpen ??= index;
    if (game.status !== 'playing') end = index + 1;
    const timeMs = firstOpen === undefined ? 0 : track.times[index] - track.times[firstOpen];
    events.push({ timeMs, action, cell });
  });
  return {
    ...labels,
    events,
    ...(firstOpen !== undefined && { path: pathOf(recording, firstOpen, end ?? track.length) }),
    ...(end === undefined && { stopsEarly: true }),
  };
}

function pathOf({ track, cellSize, layout }: Recording, from: number, to: number): Path {
  const { kinds, times, xs, ys } = track;
  const path = new PathRecorder();
  for (let index = from; index < to; index++) {
    // EVF puts a pointer that has left the board past its last corner, wherever it really is.
    const isAway = xs[index] >= layout.width * cellSize && ys[index] >= layout.height * cellSize;
    if (isAway || kinds[index] === MOUSE.mt) continue;
    const timeMs = times[index] - times[from];
    path.add(timeMs, (xs[index] * CELL_PIXELS) / cellSize, (ys[index] * CELL_PIXELS) / cellSize);
  }
  return { ...path };
}

/** Every move takes a press, so counting those refuses an overlong game before any of it is played. */
function checkLength({ kinds, length }: Track): void {
  let presses = 0;
  for (let index = 0; index < length; index++) {
    if (kinds[index] !== MOUSE.mv && !RELEASES.includes(kinds[index])) presses++;
    if (presses > MAX_ACTIONS) throw new DemineError('too-many-actions', { most: MAX_ACTIONS });
  }
}

/** When, by the track's own clock, the first cell was opened. */
export function firstOpenTime(recording: Recording): number | undefined {
  let time: number | undefined;
  forEachMove(recording, (_, index, game) => {
    if (hasBegun(game)) time ??= recording.track.times[index];
  });
  return time;
}

export function hasBegun(game: Game): boolean {
  return game.opened > 0 || game.status === 'lost';
}

export function pointerAt({ layout, track, cellSize }: Recording, index: number): Pointer {
  const column = Math.floor(track.xs[index] / cellSize);
  const row = Math.floor(track.ys[index] / cellSize);
  const onBoard = column >= 0 && column < layout.width && row >= 0 && row < layout.height;
  return onBoard ? row * layout.width + column : undefined;
}

function feed(gestures: Gestures, kind: number, cell: Pointer): Move | undefined {
  switch (kind) {
    case MOUSE.lc:
    case MOUSE.sc:
      return gestures.press('left', cell, kind === MOUSE.sc);
    case MOUSE.lr:
      return gestures.release('left', cell);
    case MOUSE.rc:
      return gestures.press('right', cell);
    case MOUSE.rr:
      return gestures.release('right', cell);
    case MOUSE.mc:
      return gestures.press('middle', cell);
    case MOUSE.mr:
      return gestures.release('middle', cell);
    default:
      gestures.options = { ...gestures.options, questionMarks: !gestures.options.questionMarks };
      return undefined;
  }
}
