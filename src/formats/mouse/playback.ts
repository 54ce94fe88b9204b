import { DemineError } from '../../core/errors.ts';
import { Game } from '../../core/game.ts';
import { Gestures, type Pointer } from '../../core/gestures.ts';
import type { Move } from '../../core/move.ts';
import type { CellEvent, Replay } from '../../core/replay.ts';
import { MAX_ACTIONS } from '../faults.ts';
import { MOUSE, type Recording, type Track } from './recording.ts';

const RELEASES: readonly number[] = [MOUSE.lr, MOUSE.rr, MOUSE.mr];

/** Plays a recording through the rules, and hands over each move with the index of the event that made it. */
export function forEachMove(
  recording: Recording,
  visit: (move: Move, index: number, game: Game) => void,
): void {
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

/** The moves of a recording, on a clock that starts when the first cell is opened. */
export function replayOfRecording(recording: Recording): Replay {
  const { layout, mode, player, startedAt, track } = recording;
  checkLength(track);
  const events: CellEvent[] = [];
  let origin: number | undefined;
  forEachMove(recording, ({ action, cell }, index, game) => {
    if (hasBegun(game)) origin ??= track.times[index];
    events.push({ timeMs: origin === undefined ? 0 : track.times[index] - origin, action, cell });
  });
  return { layout, events, mode, player, startedAt };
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
