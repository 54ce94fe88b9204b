import { Game } from '../core/game.ts';
import { type Cell, checkCell } from '../core/grid.ts';
import { type Move, type MoveResult, refused, UNCHANGED } from '../core/move.ts';
import { type Path, PathRecorder, type Point, slicePath } from '../core/path.ts';
import { FLAG } from '../core/position.ts';
import {
  applyEvent,
  type BareEvent,
  type GameMode,
  isAssist,
  type Replay,
  type ReplayEvent,
} from '../core/replay.ts';
import { Clock } from './clock.ts';
import { type Deal, type GameSetup, type GameState, replayOfState } from './game-state.ts';
import type { Host } from './host.ts';
import type { TaskControl } from './tasks.ts';

export type Change =
  | { readonly kind: 'laid' }
  | { readonly kind: 'event'; readonly event: ReplayEvent; readonly result: MoveResult };

/** One game as it is played: it lays the mines on the first open, runs the clock and logs everything. */
export class Session {
  readonly setup: GameSetup;
  /** For reading. Moves go through the session, or the log would miss them. */
  readonly game: Game;
  readonly host: Host;
  readonly #clock: Clock;
  readonly #events: ReplayEvent[] = [];
  readonly #path = new PathRecorder();
  readonly #listeners = new Set<(change: Change) => void>();
  #mode: GameMode;
  #started = false;
  #begun = false;
  #touched = false;
  #paused = false;
  #assisted = false;
  #laying = false;
  #lastCell: Cell | undefined;
  #revision = 0;
  #pointer: Point | undefined;

  constructor(state: GameState, host: Host) {
    this.setup = state.setup;
    this.host = host;
    this.game = new Game(state.layout ?? state.setup.board);
    this.#mode = state.mode;
    for (const event of state.events) this.#apply(event);
    if (state.path) this.#path.append(state.path);
    this.#clock = new Clock(() => host.now(), state.elapsedMs);
    this.#settleClock(state.elapsedMs);
  }

  /** The mode that was met or, until the mines are laid, the one that is hoped for. */
  get mode(): GameMode {
    return this.#mode;
  }

  /** Whether no mode was asked for and no-guess could not be met, which the player should be told. */
  get modeFellShort(): boolean {
    const { deal } = this.setup;
    return deal !== undefined && deal.mode === undefined && this.#mode !== 'no-guess';
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get clockRunning(): boolean {
    return this.#clock.running;
  }

  /** Whether a cell has been opened, which starts the clock. A start cell that came open does not count. */
  get started(): boolean {
    return this.#started;
  }

  /** Whether this player has opened a cell: in a game taken over from a replay, since then. */
  get begun(): boolean {
    return this.#begun;
  }

  /** Whether this player has done anything: a flag or a call for help is enough. */
  get touched(): boolean {
    return this.#touched;
  }

  get paused(): boolean {
    return this.#paused;
  }

  get assisted(): boolean {
    return this.#assisted;
  }

  /** Whether the mines are being laid. Moves made meanwhile are dropped: the player could not see the board. */
  get laying(): boolean {
    return this.#laying;
  }

  /** Where the position last changed. */
  get lastCell(): Cell | undefined {
    return this.#lastCell;
  }

  /** Goes up whenever the position changes, so that an answer about an older one can be told apart. */
  get revision(): number {
    return this.#revision;
  }

  get events(): readonly ReplayEvent[] {
    return this.#events;
  }

  /** Where the mouse has been. It is live, not a copy. */
  get path(): Path {
    return this.#path;
  }

  /** The game so far. Its `events` and `path` are live, not copies. */
  get state(): GameState {
    const { setup, mode, events, elapsedMs } = this;
    return { setup, mode, layout: this.game.layout, events, elapsedMs, path: this.#path };
  }

  /** The game so far as a replay, once there are mines. */
  get replay(): Replay | undefined {
    const { layout } = this.game;
    return (
      layout &&
      replayOfState({ ...this.state, layout, events: [...this.#events], path: slicePath(this.#path) })
    );
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Makes a move. Only the first open really waits; any other has been made when this returns.
   * If the mines cannot be laid for that open, it rejects and the game is as it was.
   */
  async play(move: Move, control?: TaskControl): Promise<MoveResult> {
    const { game, setup } = this;
    checkCell(game.position, move.cell);
    if (this.#laying) return UNCHANGED;
    if (game.status !== 'playing') return refused('game-over');
    this.resume();
    if (!game.layout && setup.deal && move.action === 'open' && game.position.cells[move.cell] !== FLAG) {
      await this.#lay(setup.deal, move.cell, control);
    }
    return this.#record({ timeMs: this.elapsedMs, action: move.action, cell: move.cell });
  }

  /** Notes where the mouse is. The path is kept only while the clock runs. */
  point(at: Point): void {
    this.#pointer = at;
    if (this.clockRunning) this.#path.add(this.elapsedMs, at.x, at.y);
  }

  /** A loss can be taken back. A win is on record, and final. */
  undo(): MoveResult {
    if (this.game.status === 'won') return refused('game-over');
    return this.game.lastMove ? this.#retrace('undo') : refused('nothing-to-undo');
  }

  redo(): MoveResult {
    return this.game.nextMove ? this.#retrace('redo') : refused('nothing-to-redo');
  }

  /** Stops the clock; for suspending and quitting too. Any move ends the pause. */
  pause(): void {
    if (!this.#paused && this.game.status === 'playing') this.#note('pause');
  }

  resume(): void {
    if (this.#paused) this.#note('resume');
  }

  /** Logs that the player was helped, which marks the game as assisted. */
  noteHelp(action: 'hint' | 'odds' | 'solver'): void {
    if (this.game.status !== 'playing') return;
    this.resume();
    this.#note(action);
  }

  #retrace(action: 'undo' | 'redo'): MoveResult {
    if (this.#laying) return UNCHANGED;
    this.resume();
    return this.#note(action);
  }

  #note(action: BareEvent['action']): MoveResult {
    return this.#record({ timeMs: this.elapsedMs, action });
  }

  async #lay(deal: Deal, start: Cell, control?: TaskControl): Promise<void> {
    this.#laying = true;
    try {
      const { layout, mode } = await this.host.runner.run(
        'generate',
        { ...this.setup.board, ...deal, start },
        control,
      );
      this.game.lay(layout);
      this.#mode = mode;
    } finally {
      this.#laying = false;
    }
    this.#tell({ kind: 'laid' });
  }

  #record(event: ReplayEvent): MoveResult {
    const result = this.#apply(event);
    // The mouse may have come here while the clock stood still.
    if (this.#pointer && this.#started) this.#path.add(event.timeMs, this.#pointer.x, this.#pointer.y);
    this.#settleClock(event.timeMs);
    this.#tell({ kind: 'event', event, result });
    return result;
  }

  #apply(event: ReplayEvent): MoveResult {
    const { action } = event;
    const result = applyEvent(this.game, event);
    this.#events.push(event);
    this.#assisted ||= isAssist(event);
    if (action === 'pause' || action === 'resume') this.#paused = action === 'pause';
    else if (action === 'branch') this.#begun = this.#touched = false;
    else this.#touched ||= action !== 'start' && !result.refusal;
    if (result.refusal || result === UNCHANGED) return result;
    this.#revision++;
    if (action === 'open' || action === 'chord') this.#started = this.#begun = true;
    this.#lastCell =
      'cell' in event ? event.cell : (action === 'undo' ? this.game.nextMove : this.game.lastMove)?.cell;
    return result;
  }

  #settleClock(elapsedMs: number): void {
    if (this.#started && !this.#paused && this.game.status === 'playing') this.#clock.start();
    else this.#clock.stopAt(elapsedMs);
  }

  #tell(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
