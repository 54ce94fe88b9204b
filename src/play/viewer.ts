import type { ReviewedMove } from '../analysis/review.ts';
import { isMistake } from '../analysis/verdict.ts';
import { Game } from '../core/game.ts';
import { lengthOf, pointIndexAt } from '../core/path.ts';
import { applyEvent, type Replay } from '../core/replay.ts';
import { RunningScore } from '../core/running-score.ts';
import type { Counters } from '../messages/overview/index.ts';
import type { ViewerAction } from './keys.ts';
import { stepsOf, type TimedMove, type ViewerStep } from './viewer-steps.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16] as const;
const SEEK_MS = 5000;

/**
 * A replay as it is watched. It stands between two moves, so the board shows what the player saw
 * before `upcoming`. Going either way costs only the cells that change.
 */
export class Viewer {
  readonly replay: Replay;
  /** For reading. */
  readonly game: Game;
  readonly steps: readonly ViewerStep[];
  readonly moveCount: number;
  readonly running: RunningScore;
  /** The review's moves, once it is ready. Until then there are no mistakes to jump to. */
  judged: readonly ReviewedMove[] = [];
  readonly #wasted: ReadonlyMap<number, TimedMove>;
  readonly #loss: ViewerStep | undefined;
  readonly #now: () => number;
  #made = 0;
  #timeMs = 0;
  #speed = 1;
  /** When `#timeMs` was last brought up to date, while playing. */
  #readAt: number | undefined;

  constructor(replay: Replay, now: () => number) {
    this.replay = replay;
    this.#now = now;
    const { steps, moveCount, wasted, loss } = stepsOf(replay);
    this.steps = steps;
    this.moveCount = moveCount;
    this.#wasted = new Map(wasted.map((click) => [click.eventIndex, click]));
    this.#loss = loss;
    this.running = new RunningScore(replay);
    this.game = new Game(replay.layout);
    for (const event of replay.events) if (event.action === 'start') applyEvent(this.game, event);
  }

  /** How many of the steps the board shows. */
  get made(): number {
    return this.#made;
  }

  get upcoming(): ViewerStep | undefined {
    return this.steps[this.#made];
  }

  get latest(): ViewerStep | undefined {
    return this.steps[this.#made - 1];
  }

  get timeMs(): number {
    return this.#timeMs;
  }

  get durationMs(): number {
    return Math.max(this.running.final.timeMs, this.steps.at(-1)?.timeMs ?? 0);
  }

  /** The step that the viewer was stepped to, as against scrubbed or played. All that leads up to it is in view. */
  get awaited(): ViewerStep | undefined {
    return !this.playing && this.#timeMs === (this.latest?.timeMs ?? 0) ? this.upcoming : undefined;
  }

  /** How many of the replay's events have happened. Between two steps, the clock decides. */
  get eventCount(): number {
    if (this.awaited) return this.awaited.eventIndex;
    const byClock = Math.max(this.running.eventsBy(this.#timeMs), (this.latest?.eventIndex ?? -1) + 1);
    return Math.min(byClock, this.upcoming?.eventIndex ?? Infinity);
  }

  get counters(): Counters {
    const { path } = this.replay;
    const pathLength = path ? lengthOf(path, 0, pointIndexAt(path, this.#timeMs)) : null;
    return { ...this.running.at(this.eventCount, this.#timeMs), pathLength };
  }

  /** The clicks so far that changed nothing. */
  get wasted(): TimedMove[] {
    const { eventCount } = this;
    return [...this.#wasted.values()].filter(({ eventIndex }) => eventIndex < eventCount);
  }

  isWasted(eventIndex: number): boolean {
    return this.#wasted.has(eventIndex);
  }

  get playing(): boolean {
    return this.#readAt !== undefined;
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.tick();
    this.#speed = speed;
  }

  /** For `branchOf`: how many events lead to the board shown or, once the game has ended, to its last move. */
  get branchPoint(): number {
    const step = this.game.status === 'playing' ? this.upcoming : this.latest;
    return step?.eventIndex ?? this.replay.events.length;
  }

  /** Plays from here, or from the start if this is the end. */
  play(): void {
    if (!this.upcoming) this.seekStep(0);
    this.#readAt = this.#now();
    this.tick();
  }

  pause(): void {
    this.tick();
    this.#readAt = undefined;
  }

  /** Catches up with the clock. Call it before each frame while `playing`. */
  tick(): void {
    if (this.#readAt !== undefined) this.seekTime(this.#timeMs + (this.#now() - this.#readAt) * this.#speed);
  }

  /** Shows every move made up to a time. Playing goes on from there. */
  seekTime(timeMs: number): void {
    this.#timeMs = Math.max(0, Math.min(this.durationMs, timeMs));
    while (this.latest && this.latest.timeMs > this.#timeMs) this.#goTo(this.#made - 1);
    while (this.upcoming && this.upcoming.timeMs <= this.#timeMs) this.#goTo(this.#made + 1);
    this.#readAt = this.playing && this.upcoming ? this.#now() : undefined;
  }

  /** Pauses with so many steps made. */
  seekStep(made: number): void {
    this.#readAt = undefined;
    this.#goTo(Math.max(0, Math.min(this.steps.length, made)));
    this.#timeMs = this.upcoming ? (this.latest?.timeMs ?? 0) : this.durationMs;
  }

  /** Pauses where a review begins: just before the move that first lost the game, undone or not, or else at its end. */
  seekOutcome(): void {
    this.seekEvent(this.#loss?.eventIndex ?? Infinity);
  }

  /** Pauses just before an event. */
  seekEvent(eventIndex: number): void {
    this.seekStep(this.steps.findLastIndex((step) => step.eventIndex < eventIndex) + 1);
  }

  /** Pauses just before the next or previous mistake, going round at the ends. False if the game has none. */
  seekMistake(direction: 1 | -1): boolean {
    const mistakes = this.judged.filter(isMistake);
    if (direction < 0) mistakes.reverse();
    const here = this.upcoming?.eventIndex ?? Infinity;
    const mistake = mistakes.find(({ eventIndex }) => (eventIndex - here) * direction > 0) ?? mistakes[0];
    if (mistake) this.seekEvent(mistake.eventIndex);
    return mistake !== undefined;
  }

  /** Carries out an action that moves through the replay. False for any other, and if there is no mistake to go to. */
  act(action: ViewerAction): boolean {
    this.tick();
    if (action === 'next-mistake') return this.seekMistake(1);
    if (action === 'previous-mistake') return this.seekMistake(-1);
    const transport: Partial<Record<ViewerAction, () => void>> = {
      'play-pause': () => (this.playing ? this.pause() : this.play()),
      'step-back': () => this.seekStep(this.#made - 1),
      'step-forward': () => this.seekStep(this.#made + 1),
      'seek-back': () => this.seekTime(this.#timeMs - SEEK_MS),
      'seek-forward': () => this.seekTime(this.#timeMs + SEEK_MS),
      'to-start': () => this.seekStep(0),
      'to-end': () => this.seekStep(this.steps.length),
      slower: () => this.#shiftSpeed(SPEEDS.findLast((speed) => speed < this.#speed)),
      faster: () => this.#shiftSpeed(SPEEDS.find((speed) => speed > this.#speed)),
    };
    transport[action]?.();
    return action in transport;
  }

  #shiftSpeed(speed: number | undefined): void {
    this.speed = speed ?? this.#speed;
  }

  // Going back over an undo makes its move again, so the game's own redo list is never needed.
  #goTo(made: number): void {
    while (this.#made !== made) {
      const forward = this.#made < made;
      const { move, undoes } = this.steps[forward ? this.#made++ : --this.#made];
      if (undoes === forward) this.game.undo();
      else this.game.play(move);
    }
  }
}
