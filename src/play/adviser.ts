import type { Cell } from '../core/grid.ts';
import type { Move } from '../core/move.ts';
import { copyPosition, FLAG, type Position } from '../core/position.ts';
import type { Press } from '../messages/hint/index.ts';
import type { Analysis } from '../solver/analyse.ts';
import type { Hint } from '../solver/hint.ts';
import type { Jobs } from './jobs.ts';
import type { FrameAction } from './keys.ts';
import type { Session } from './session.ts';
import type { TaskControl } from './tasks.ts';
import type { Walkthrough } from './walkthrough.ts';

export interface HintPress {
  readonly hint: Hint;
  readonly press: Press;
  /** From the third press on, where the hint has a proof. */
  readonly walkthrough?: Walkthrough;
}

export interface AdviserSurroundings {
  readonly jobs: Jobs;
  /** Whether anyone watches the solver play, who needs time to follow it. */
  readonly isWatched: boolean;
  onChange(): void;
  make(move: Move): Promise<void>;
  lookAt(cell: Cell): void;
}

/** The solver lingers over a guess and over each frame of a hard proof, so that there is time to see why. */
const SOLVER_PAUSE_MS = { sure: 100, frame: 700, guess: 1200 };

const NEXT_PRESS: Record<Press, Press> = { 1: 2, 2: 3, 3: 3 };

/**
 * The solver's help with one game: a hint, the odds, or the solver playing on. An answer about a position
 * that has changed meanwhile is dropped, and only help that was given marks the game as assisted.
 */
export class Adviser {
  /** The hint that was asked for, or the reasoning that the solver's last move belongs to. */
  hint: HintPress | undefined;
  odds: Analysis | undefined;
  readonly #session: Session;
  readonly #surroundings: AdviserSurroundings;
  readonly #jobs: Jobs;
  #wantsOdds = false;
  #isCounting = false;
  #isHalted = false;
  #solver: AbortController | undefined;
  /** How far the hint for this position has been asked. */
  #asked: HintPress | undefined;
  #frameCode: typeof import('./walkthrough.ts') | undefined;

  constructor(session: Session, surroundings: AdviserSurroundings) {
    this.#session = session;
    this.#surroundings = surroundings;
    this.#jobs = surroundings.jobs;
  }

  /** While they are wanted, the odds are worked out anew after each move. */
  get wantsOdds(): boolean {
    return this.#wantsOdds;
  }

  set wantsOdds(isWanted: boolean) {
    this.#wantsOdds = isWanted;
    this.odds = undefined;
    this.#jobs.cancel('counting');
    this.#refreshOdds();
    this.#surroundings.onChange();
  }

  get solverPlays(): boolean {
    return this.#solver !== undefined;
  }

  /** Each call on the same position goes one press further, and after the third, one frame. */
  async askHint(): Promise<void> {
    this.stopSolver();
    // An impatient second press must not start a second search, nor give more away.
    if (!this.#jobs.isRunning('thinking')) await this.#jobs.launch(this.#pressHint());
  }

  /** Steps through the proof that is shown. The answer can be had without one. */
  async step(action: FrameAction): Promise<void> {
    this.stopSolver();
    const isShown = this.hint?.walkthrough && this.hint === this.#asked;
    if (action === 'answer' && !isShown && !this.#jobs.isRunning('thinking'))
      await this.#jobs.launch(this.#pressHint(3));
    this.hint?.walkthrough?.act(action);
  }

  /** Puts the hint away. Asking again goes on from where it was. */
  dismissHint(): void {
    this.hint = undefined;
    this.#surroundings.onChange();
  }

  /** Plays until the game ends or `stopSolver` is called. */
  async runSolver(): Promise<void> {
    if (this.#solver) return;
    const solver = new AbortController();
    this.#solver = solver;
    this.#surroundings.onChange();
    await this.#jobs.launch(
      this.#playOn(solver.signal).finally(() => {
        if (this.#solver === solver) this.#solver = undefined;
      }),
    );
  }

  stopSolver(): void {
    if (!this.#solver) return;
    this.#solver.abort();
    this.#solver = undefined;
    this.#jobs.cancel('thinking');
    this.#surroundings.onChange();
  }

  /** Drops what was true only of the position before. */
  followMove(): void {
    this.#asked = undefined;
    this.odds = undefined;
    if (!this.#solver || this.#session.game.status !== 'playing') this.hint = undefined;
    this.#refreshOdds();
  }

  /** Starts nothing until `resume`: an answer that came later would end a pause. */
  halt(): void {
    this.#isHalted = true;
    this.stopSolver();
  }

  resume(): void {
    this.#isHalted = false;
    this.#refreshOdds();
  }

  async #pressHint(press = this.#asked ? NEXT_PRESS[this.#asked.press] : 1): Promise<void> {
    const asked = this.#asked;
    if (asked?.walkthrough) {
      if (this.hint === asked) asked.walkthrough.act('next-frame');
      this.hint = asked;
      return;
    }
    const hint = asked?.hint ?? (await this.#findHint());
    const pressed = hint && (press < 3 ? { hint, press } : await this.#inFull(hint));
    if (!pressed) return;
    this.hint = this.#asked = pressed;
    this.#session.noteHelp('hint');
  }

  /** Nothing, if the position changes while the code for frames is fetched. */
  async #inFull(hint: Hint): Promise<HintPress | undefined> {
    if (!('proof' in hint)) return { hint, press: 3 };
    const { revision, setup } = this.#session;
    this.#frameCode ??= await import('./walkthrough.ts');
    if (this.#session.revision !== revision) return undefined;
    const walkthrough = new this.#frameCode.Walkthrough(hint.proof, setup.board, this.#surroundings.onChange);
    return { hint, press: 3, walkthrough };
  }

  async #playOn(stopped: AbortSignal): Promise<void> {
    const session = this.#session;
    while (!stopped.aborted) {
      const hint = await this.#findHint();
      const shown = hint && (await this.#inFull(hint));
      if (!shown || stopped.aborted) return;
      this.hint = shown;
      if (shown.walkthrough) await this.#playFrames(shown.walkthrough, stopped);
      if (stopped.aborted) return;
      for (const move of movesFor(hint, session.game.position)) {
        session.noteHelp('solver');
        await this.#surroundings.make(move);
        this.#surroundings.lookAt(move.cell);
        // Without a layout, the first open was refused.
        if (session.game.status !== 'playing' || !session.game.layout) return;
        await this.#linger(hint, stopped);
        if (stopped.aborted) return;
      }
    }
  }

  /** Whoever stops the solver midway keeps the proof to step through, so seeing it is help already. */
  async #playFrames(walkthrough: Walkthrough, stopped: AbortSignal): Promise<void> {
    if (!this.#surroundings.isWatched || walkthrough.skill === 'one-number') return walkthrough.act('answer');
    this.#asked = this.hint;
    this.#session.noteHelp('solver');
    this.#surroundings.onChange();
    for (const _ of walkthrough.frames) {
      await this.#session.host.sleep(SOLVER_PAUSE_MS.frame, stopped);
      if (stopped.aborted) return;
      walkthrough.act('next-frame');
    }
  }

  #linger(hint: Hint, stopped: AbortSignal): Promise<void> {
    const { host } = this.#session;
    if (!this.#surroundings.isWatched) return host.giveWay();
    return host.sleep(SOLVER_PAUSE_MS['guess' in hint ? 'guess' : 'sure'], stopped);
  }

  get #lacksOdds(): boolean {
    return this.#wantsOdds && !this.odds && !this.#isHalted && this.#canAdvise;
  }

  get #canAdvise(): boolean {
    return this.#session.game.status === 'playing' && !this.#session.laying;
  }

  #refreshOdds(): void {
    if (!this.#isCounting && this.#lacksOdds) void this.#jobs.launch(this.#countOdds());
  }

  // One count at a time: stopping a worker for each quick move would cost more than letting it finish.
  async #countOdds(): Promise<void> {
    const session = this.#session;
    this.#isCounting = true;
    try {
      while (this.#lacksOdds) {
        this.odds = await this.#ask('counting', (position, control) =>
          session.host.runner.run('odds', position, control),
        );
        if (this.odds) session.noteHelp('odds');
      }
    } finally {
      this.#isCounting = false;
    }
  }

  #findHint(): Promise<Hint | undefined> {
    const { game, host, lastCell } = this.#session;
    const options = { near: lastCell, start: game.layout?.start };
    return this.#ask('thinking', (position, control) =>
      host.runner.run('hint', { position, options }, control),
    );
  }

  async #ask<Answer>(
    activity: 'thinking' | 'counting',
    question: (position: Position, control: TaskControl) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const { game, revision } = this.#session;
    if (!this.#canAdvise) return undefined;
    const answer = await this.#jobs.run(activity, (control) =>
      question(copyPosition(game.position), control),
    );
    return this.#session.revision === revision && this.#canAdvise ? answer : undefined;
  }
}

/** The mines of a proof are flagged first, so that a watcher can follow. */
function movesFor(hint: Hint, { cells }: Position): Move[] {
  const mines = 'proof' in hint ? hint.proof.steps.flatMap((step) => step.mines) : [];
  const flags = mines.filter((cell) => cells[cell] !== FLAG).map((cell): Move => ({ action: 'flag', cell }));
  const lift: Move[] = cells[hint.cell] === FLAG ? [{ action: 'unflag', cell: hint.cell }] : [];
  return [...flags, ...lift, { action: 'open', cell: hint.cell }];
}
