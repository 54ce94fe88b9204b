// Other programs know no undo, and not all know question marks or chords made with one button. What is
// written for them uses only left clicks, right clicks and two-button chords wherever that matters.
import { Game } from '../../core/game.ts';
import type { Layout } from '../../core/layout.ts';
import type { Move } from '../../core/move.ts';
import { FLAG, isOpen } from '../../core/position.ts';
import { applyEvent, type CellEvent, isAssist, type Replay } from '../../core/replay.ts';
import { forEachMove, hasBegun } from './playback.ts';
import { CLASSIC_CELL_SIZE, MOUSE, type Recording, Track } from './recording.ts';

/** How long a made-up click holds its button, so that a viewer shows the press. */
const HOLD_MS = 40;

/** Writes moves as the clicks that make them under the plainest rules. */
class Clicker {
  readonly track = new Track();
  readonly #game: Game;

  constructor(layout: Layout) {
    this.#game = new Game(layout);
  }

  get hasBegun(): boolean {
    return hasBegun(this.#game);
  }

  click({ action, cell }: Move, timeMs: number, x: number, y: number): void {
    const add = (kind: number, at = timeMs): void => this.track.add(kind, at, x, y);
    if (action === 'open' || action === 'chord') {
      const pressedAt = Math.max(timeMs - HOLD_MS, Math.min(timeMs, 0));
      add(MOUSE.mv, pressedAt);
      add(MOUSE.lc, pressedAt);
      if (action === 'chord') add(MOUSE.rc, pressedAt);
      add(MOUSE.lr);
      if (action === 'chord') add(MOUSE.rr);
      this.#game.play({ action, cell });
      return;
    }
    // A question mark is a cell without a flag, so a step between those two needs no click.
    const state = this.#game.position.cells[cell];
    if (!isOpen(state) && (state === FLAG) === (action === 'flag')) return;
    for (const kind of [MOUSE.mv, MOUSE.rc, MOUSE.rr]) add(kind);
    this.#game.play({ action: action === 'flag' ? 'flag' : 'unflag', cell });
  }
}

/** A mouse that plays a replay, clicking the middle of each cell. */
export function recordingOfReplay(replay: Replay): Recording {
  const { layout, player, startedAt } = replay;
  const middleOf = (index: number): number => (index + 0.5) * CLASSIC_CELL_SIZE;
  const clicker = new Clicker(layout);
  for (const { action, cell, timeMs } of lineOfPlay(replay)) {
    const move: Move = { action: action === 'start' ? 'open' : action, cell };
    // The clock may have been started by a move that was undone, and must still start at 0.
    const at = clicker.hasBegun ? timeMs : 0;
    clicker.click(move, at, middleOf(cell % layout.width), middleOf(Math.floor(cell / layout.width)));
  }
  const hadHelp = replay.events.some((event) => isAssist(event) || event.action === 'start');
  const mode = hadHelp ? 'given' : replay.mode;
  return { layout, player, startedAt, mode, track: clicker.track, cellSize: CLASSIC_CELL_SIZE, gestures: {} };
}

/** The same path and the same moves, made with plain clicks. */
export function withPlainClicks(recording: Recording): Recording {
  const { times, xs, ys } = recording.track;
  const clicker = new Clicker(recording.layout);
  let next = 0;
  forEachMove(recording, (move, index) => {
    for (; next < index; next++) clicker.track.add(MOUSE.mv, times[next], xs[next], ys[next]);
    // An idle right click is settled on its release, by when the pointer may have left the cell.
    const { cellSize, layout } = recording;
    const within = (pixel: number, line: number): number =>
      Math.min(Math.max(pixel, line * cellSize), (line + 1) * cellSize - 1);
    const x = within(xs[index], move.cell % layout.width);
    const y = within(ys[index], Math.floor(move.cell / layout.width));
    clicker.track.add(MOUSE.mv, times[index], x, y);
    clicker.click(move, times[index], x, y);
    next++;
  });
  return { ...recording, track: clicker.track, gestures: {} };
}

/** Where an event would be with cells of another size. Rounding down keeps it in the same cell. */
export function pixelAt(
  { track, cellSize }: Recording,
  index: number,
  newSize: number,
): [x: number, y: number] {
  const scaled = (pixel: number): number => Math.floor((pixel * newSize) / cellSize);
  return [scaled(track.xs[index]), scaled(track.ys[index])];
}

/** The clicks that were not taken back, up to the first loss: an undo does not erase a loss. */
function lineOfPlay({ layout, events }: Replay): CellEvent[] {
  const game = new Game(layout);
  const line: CellEvent[] = [];
  /** Where in the line the moves that can be undone are. */
  const undoable: number[] = [];
  for (const event of events) {
    const redone = event.action === 'redo' ? game.nextMove : undefined;
    const { refusal } = applyEvent(game, event);
    if (event.action === 'undo' && !refusal) line.length = undoable.pop() ?? 0;
    const click = 'cell' in event ? event : redone && { ...redone, timeMs: event.timeMs };
    if (!click || refusal === 'game-over') continue;
    if (!refusal) undoable.push(line.length);
    line.push(click);
    if (game.status === 'lost') break;
  }
  return line;
}
