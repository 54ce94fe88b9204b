import type { Cell } from '../core/grid.ts';
import type { Move, MoveResult, Refusal } from '../core/move.ts';
import type { ReplayEvent } from '../core/replay.ts';
import { scoreReplay } from '../core/score.ts';
import type { Ending } from '../messages/ending.ts';
import type { Remark } from '../messages/game/index.ts';
import { Adviser, type AdviserSurroundings } from './adviser.ts';
import type { Jobs } from './jobs.ts';
import type { FrameAction } from './keys.ts';
import type { Session } from './session.ts';
import type { Keeper } from './storage/keeper.ts';

export interface RoundSurroundings extends Omit<AdviserSurroundings, 'make' | 'lookAt'> {
  readonly keeper: Keeper;
}

/** A quick player's pointer makes many such clicks, which need no explaining. */
const IDLE_CLICKS: readonly Refusal[] = ['already-open', 'nothing-to-open', 'not-open'];

/** One game on the table: its moves, the help given, and all that there is to say of it. */
export class Round {
  /** For reading. */
  readonly session: Session;
  readonly adviser: Adviser;
  /** Said until the next move. */
  remark: Remark | undefined;
  /** The score comes at once, and the reason for a loss or what a win earned a moment later. */
  ending: Ending | undefined;
  /** The last thing that happened, for those who cannot see it. */
  latest: { readonly event: ReplayEvent; readonly result: MoveResult } | undefined;
  /** A cell to bring into view. Each request is a new object. */
  focus: { readonly cell: Cell } | undefined;
  readonly #surroundings: RoundSurroundings;
  readonly #jobs: Jobs;
  readonly #unsubscribe: () => void;
  #revision: number;
  #movedBy: 'key' | 'pointer' = 'key';

  constructor(session: Session, surroundings: RoundSurroundings) {
    this.session = session;
    this.#surroundings = surroundings;
    this.#jobs = surroundings.jobs;
    this.#revision = session.revision;
    this.adviser = new Adviser(session, {
      ...surroundings,
      make: (move) => this.#make(move),
      lookAt: (cell) => this.#lookAt(cell),
    });
    this.#unsubscribe = session.subscribe((change) => {
      if (change.kind === 'event') this.#follow(change.event, change.result);
    });
    // A start cell can clear a whole board.
    if (session.game.status !== 'playing') this.#sumUp();
  }

  /** Whether there is a game to lose. */
  get isUnderWay(): boolean {
    return this.session.begun && this.session.game.status === 'playing';
  }

  get takesMoves(): boolean {
    const { game, paused, laying } = this.session;
    return game.status === 'playing' && !paused && !laying;
  }

  /** The player's own move, which takes the game back from the solver. Only the first open really waits. */
  async play(move: Move, by: 'key' | 'pointer' = 'key'): Promise<void> {
    if (!this.takesMoves) return;
    this.adviser.stopSolver();
    this.#movedBy = by;
    await this.#jobs.attempt(this.#make(move));
  }

  retrace(way: 'undo' | 'redo'): void {
    this.adviser.stopSolver();
    const { refusal } = this.session[way]();
    const { lastCell } = this.session;
    if (refusal) this.say({ kind: 'refused', refusal });
    else if (lastCell !== undefined) this.#lookAt(lastCell);
  }

  askHint(): Promise<void> {
    this.remark = undefined;
    return this.adviser.askHint();
  }

  stepProof(action: FrameAction): Promise<void> {
    this.remark = undefined;
    return this.adviser.step(action);
  }

  say(remark: Remark | undefined): void {
    this.remark = remark;
    this.#surroundings.onChange();
  }

  pause(): void {
    this.halt();
    this.session.pause();
  }

  /** Ends a pause or a halt. */
  resume(): void {
    this.session.resume();
    this.adviser.resume();
    if (this.ending && !this.ending.isExplained) void this.#jobs.launch(this.#explain(this.ending));
  }

  /** Stops all that goes on by itself, except the clock. */
  halt(): void {
    this.adviser.halt();
    this.#jobs.cancel();
  }

  /** Gives up the slow work. Odds that have not come are no longer wanted. */
  cancel(): void {
    if (!this.adviser.odds) this.adviser.wantsOdds = false;
    this.adviser.stopSolver();
    this.#jobs.cancel();
  }

  /** Takes the round off the table for good. */
  close(): void {
    this.halt();
    this.#unsubscribe();
  }

  async #make(move: Move): Promise<void> {
    const { session } = this;
    if (session.game.layout) await session.play(move);
    else await this.#jobs.launch(this.#jobs.run('laying', (control) => session.play(move, control)));
  }

  #follow(event: ReplayEvent, result: MoveResult): void {
    const { revision, game, modeFellShort, mode } = this.session;
    this.latest = { event, result };
    if (event.action === 'resume') this.adviser.resume();
    const { refusal } = result;
    if (refusal && 'cell' in event && !(this.#movedBy === 'pointer' && IDLE_CLICKS.includes(refusal)))
      this.remark = { kind: 'refused', refusal, cell: event.cell };
    if (revision !== this.#revision) {
      this.#revision = revision;
      // The first open is where it turns out that no-guess could not be met.
      const isFirstOpen = event.action === 'open' && result.changed.length === game.opened;
      this.remark = modeFellShort && isFirstOpen ? { kind: 'mode-fell-short', mode } : undefined;
      this.ending = undefined;
      this.adviser.followMove();
      if (game.status !== 'playing') this.#sumUp();
    }
    this.#surroundings.onChange();
  }

  #sumUp(): void {
    const { replay, game } = this.session;
    if (!replay) return;
    this.ending = { score: scoreReplay(replay), isExplained: false };
    if (game.status === 'lost') this.focus = { cell: game.hits[0] };
    void this.#jobs.launch(this.#explain(this.ending));
  }

  async #explain(ending: Ending): Promise<void> {
    const { game, host } = this.session;
    const { layout, lastMove: move } = game;
    let reason: Pick<Ending, 'earned' | 'loss'> = {};
    if (game.status === 'won') reason = { earned: await this.#surroundings.keeper.earned(this.session) };
    else if (layout && move) {
      const loss = await this.#jobs.run('thinking', (control) =>
        host.runner.run('loss', { position: game.previousPosition(), move, layout }, control),
      );
      if (!loss) return;
      reason = { loss };
    }
    if (this.ending === ending) this.ending = { ...ending, ...reason, isExplained: true };
  }

  #lookAt(cell: Cell): void {
    this.focus = { cell };
    this.#surroundings.onChange();
  }
}
