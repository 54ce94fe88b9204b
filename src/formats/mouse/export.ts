// Other programs know no undo, and not all know question marks or chords made with one button. What is
// written for them uses only left clicks, right clicks and two-button chords wherever that matters.
import { Game } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { Move } from '../../core/move.ts';
import { CELL_PIXELS, cellUnder, middleOf, type Path, type Point } from '../../core/path.ts';
import { FLAG, isOpen } from '../../core/position.ts';
import { applyEvent, type CellEvent, isAssist, type Replay } from '../../core/replay.ts';
import { hasBegun } from './playback.ts';
import { MOUSE, type Recording, Track } from './recording.ts';

/** How long a made-up click holds its button, so that a viewer shows the press. */
const HOLD_MS = 40;

/** Writes moves as the clicks that make them under the plainest rules, along the path if there is one. */
class Clicker {
  readonly track = new Track();
  readonly #layout: Layout;
  readonly #game: Game;
  readonly #path: Path | undefined;
  #nextPoint = 0;

  constructor({ layout, path }: Replay) {
    this.#layout = layout;
    this.#game = new Game(layout);
    this.#path = path;
  }

  click({ action, cell }: Move, clockMs: number): void {
    // The clock may have been started by a move that was undone, and must still start at 0.
    const timeMs = hasBegun(this.#game) ? clockMs : 0;
    const { x, y } = this.#moveTo(cell, timeMs);
    const add = (kind: number, at = timeMs): void => this.track.add(kind, at, x, y);
    if (action === 'open' || action === 'chord') {
      const pressedAt = Math.max(timeMs - HOLD_MS, 0);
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

  /** Follows the path up to a click. A click that was made by key, away from the path, is in the cell's middle. */
  #moveTo(cell: Cell, timeMs: number): Point {
    const middle = middleOf(this.#layout, cell);
    if (!this.#path) return middle;
    const { times, xs, ys } = this.#path;
    const isOnCell = (index: number): boolean => cellUnder(this.#layout, xs[index], ys[index]) === cell;
    // Within one tick of a coarse clock the pointer may click and move on.
    const isDue = (index: number): boolean =>
      times[index] < timeMs || (times[index] === timeMs && !isOnCell(index - 1));
    for (; isDue(this.#nextPoint); this.#nextPoint++) {
      this.track.add(MOUSE.mv, times[this.#nextPoint], xs[this.#nextPoint], ys[this.#nextPoint]);
    }
    const last = this.#nextPoint - 1;
    return isOnCell(last) ? { x: xs[last], y: ys[last] } : middle;
  }
}

/** A mouse that plays a replay. A game with help is marked as played on a known board. */
export function recordingOfReplay(replay: Replay): Recording {
  const { events, path, stopsEarly, ...labels } = replay;
  const clicker = new Clicker(replay);
  for (const { action, cell, timeMs } of lineOfPlay(replay)) {
    clicker.click({ action: action === 'start' ? 'open' : action, cell }, timeMs);
  }
  const hadHelp = events.some((event) => isAssist(event) || event.action === 'start');
  const recording = { ...labels, track: clicker.track, cellSize: CELL_PIXELS, gestures: {} };
  return hadHelp ? { ...recording, mode: 'given', variant: undefined } : recording;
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
