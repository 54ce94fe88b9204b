import { setTimeout as sleep } from 'node:timers/promises';
import type { Cell } from '../../../core/grid.ts';
import { gameText } from '../../../messages/game/index.ts';
import { type Presentation, presentHint } from '../../../messages/hint/index.ts';
import type { Language } from '../../../messages/language.ts';
import { Adviser } from '../../../play/adviser.ts';
import type { Session } from '../../../play/session.ts';
import type { TaskControl } from '../../../play/tasks.ts';
import type { Analysis } from '../../../solver/analyse.ts';
import type { App } from '../app.ts';
import type { Jobs } from '../jobs.ts';

/** The solver's help as it stands on the screen: a hint, the odds, or the solver playing on. */
export class Helper {
  readonly adviser: Adviser;
  /** Whether the player wants the odds, which are then worked out anew after each move. */
  wantsOdds = false;
  odds: Analysis | undefined;
  hint: ((language: Language) => Presentation) | undefined;
  /** Whether the hint has nothing more to give. */
  isHintWhole = false;
  readonly #app: App;
  readonly #session: Session;
  readonly #jobs: Jobs;
  readonly #reveal: (cell: Cell) => void;
  #solver: AbortController | undefined;
  #isSeekingHint = false;
  #isCounting = false;
  #isHalted = false;

  constructor(app: App, session: Session, jobs: Jobs, reveal: (cell: Cell) => void) {
    this.#app = app;
    this.#session = session;
    this.#jobs = jobs;
    this.#reveal = reveal;
    this.adviser = new Adviser(session);
  }

  get isSolving(): boolean {
    return this.#solver !== undefined;
  }

  /** Drops what was true only of the position before. */
  followMove(): void {
    this.hint = undefined;
    this.isHintWhole = false;
    this.odds = undefined;
    this.#refreshOdds();
  }

  async askHint(): Promise<void> {
    // An impatient second press must not start a second search, nor give more away.
    if (this.#isSeekingHint) return;
    this.#isSeekingHint = true;
    const pressed = await this.#think((control) => this.adviser.hint(control)).finally(() => {
      this.#isSeekingHint = false;
    });
    if (!pressed) return;
    this.hint = (language) => presentHint(pressed.hint, pressed.press, this.#session.setup.board, language);
    this.isHintWhole = pressed.press === 3;
    const { focus } = this.hint(this.#app.language);
    if (focus !== undefined) this.#reveal(focus);
  }

  toggleOdds(): void {
    this.wantsOdds = !this.wantsOdds;
    this.odds = undefined;
    this.#refreshOdds();
  }

  halt(): void {
    this.#isHalted = true;
    this.stopSolver();
  }

  resume(): void {
    this.#isHalted = false;
    this.#refreshOdds();
  }

  /** Plays until the game ends or `stopSolver` is called. */
  async runSolver(): Promise<void> {
    const solver = new AbortController();
    this.#solver = solver;
    try {
      while (!solver.signal.aborted && this.#session.game.status === 'playing') {
        const made = await this.#think((control) =>
          this.adviser.solverMove({ ...control, signal: solver.signal }),
        );
        if (!made) return;
        this.#reveal(made.move.cell);
        if (this.#session.game.status !== 'playing') return;
        if ('guess' in made.hint)
          this.hint = (language) => presentHint(made.hint, 3, this.#session.setup.board, language);
        await sleep(made.pauseMs, undefined, { ref: false });
      }
    } finally {
      if (this.#solver === solver) this.#solver = undefined;
    }
  }

  stopSolver(): void {
    this.#solver?.abort();
    this.#solver = undefined;
  }

  get #lacksOdds(): boolean {
    const { game, laying } = this.#session;
    return this.wantsOdds && !this.odds && !this.#isHalted && !laying && game.status === 'playing';
  }

  #refreshOdds(): void {
    if (!this.#isCounting && this.#lacksOdds) this.#app.launch(this.#countOdds());
  }

  // One count at a time: stopping a worker for each quick move would cost more than letting it finish.
  async #countOdds(): Promise<void> {
    this.#isCounting = true;
    try {
      while (this.#lacksOdds) {
        const odds = await this.#think((control) => this.adviser.odds(control));
        if (this.wantsOdds) this.odds = odds;
      }
    } finally {
      this.#isCounting = false;
    }
  }

  #think<Value>(work: (control: TaskControl) => Promise<Value>): Promise<Value | undefined> {
    return this.#jobs.run(gameText[this.#app.language].thinking, work);
  }
}
