import type { Status } from '../../core/game.ts';
import { scoreReplay } from '../../core/score.ts';
import { describeScore, gameText } from '../../messages/game/index.ts';
import { webText } from '../../messages/web/index.ts';
import { Adviser } from '../../play/adviser.ts';
import type { Session } from '../../play/session.ts';
import type { App } from '../app.ts';
import { percentsOf } from '../board/scene.ts';
import { Job } from '../ui/job.tsx';
import type { Note } from '../ui/note.tsx';

const hintWords = () => import('../../messages/hint/index.ts');

/** What is said and drawn about one game: hints, odds, the solver's moves and how it ended. */
export class Coach {
  /** The search for a hint or for the solver's next move. */
  readonly thinking: Job;
  readonly counting: Job;
  note: Note | undefined;
  percents: Uint8Array | undefined;
  showsOdds = false;
  solverPlays = false;
  readonly #app: App;
  readonly #session: Session;
  readonly #adviser: Adviser;
  #revision: number;
  #hasOpened: boolean;
  #status: Status = 'playing';
  /** Counts the solver's runs, so that a stopped one does not wake up into the next. */
  #run = 0;

  constructor(app: App, session: Session) {
    this.#app = app;
    this.#session = session;
    this.#adviser = new Adviser(session);
    this.#revision = session.revision;
    this.#hasOpened = session.started;
    this.thinking = new Job(() => app.changed());
    this.counting = new Job(() => app.changed());
    // A start cell can clear a sparse board by itself.
    if (session.game.status !== 'playing') app.attempt(() => this.#tellEnding());
  }

  /** To be called on each event of the game. */
  keepUp(): void {
    const { revision, game, modeFellShort, mode } = this.#session;
    if (revision === this.#revision) return;
    const wasFirstOpen = game.opened > 0 && !this.#hasOpened;
    this.#hasOpened ||= wasFirstOpen;
    this.#revision = revision;
    if (!this.solverPlays) this.note = undefined;
    if (wasFirstOpen && modeFellShort) {
      this.#say((language) => ({
        lines: [gameText[language].modeFellShort(gameText[language].modes[mode])],
      }));
    }
    if (game.status !== 'playing') this.percents = undefined;
    else if (this.showsOdds) this.#countOdds();
    if (game.status !== 'playing' && this.#status === 'playing') this.#app.attempt(() => this.#tellEnding());
    this.#status = game.status;
  }

  hint(): void {
    if (this.thinking.running && !this.solverPlays) return;
    this.stopSolver();
    this.#app.attempt(async () => {
      const { presentHint } = await hintWords();
      const found = await this.thinking.run((control) => this.#adviser.hint(control));
      if (found)
        this.#say((language) => presentHint(found.hint, found.press, this.#session.setup.board, language));
    });
  }

  toggleOdds(): void {
    this.showsOdds = !this.showsOdds;
    this.percents = undefined;
    if (this.showsOdds) this.#countOdds();
    else this.counting.cancel();
    this.#app.changed();
  }

  toggleSolver(): void {
    if (this.solverPlays) this.stopSolver();
    else this.#app.attempt(() => this.#playOn(++this.#run));
  }

  stopSolver(): void {
    if (!this.solverPlays) return;
    this.solverPlays = false;
    this.#run++;
    this.thinking.cancel();
    this.#app.changed();
  }

  /** Ends all work, as an answer that came later would end a pause. */
  stop(): void {
    this.stopSolver();
    this.thinking.cancel();
    if (this.counting.running) this.toggleOdds();
  }

  #countOdds(): void {
    this.#app.attempt(async () => {
      const odds = await this.counting.run((control) => this.#adviser.odds(control));
      if (!odds) return;
      this.percents = percentsOf(odds);
      if (!odds.exact) this.note ??= (language) => ({ lines: [webText[language].estimates] });
      this.#app.changed();
    });
  }

  async #playOn(run: number): Promise<void> {
    const { game } = this.#session;
    this.solverPlays = true;
    this.#app.changed();
    try {
      const { presentHint } = await hintWords();
      while (run === this.#run && game.status === 'playing') {
        const made = await this.thinking.run((control) => this.#adviser.solverMove(control));
        if (!made || game.status !== 'playing') break;
        this.note = (language) => presentHint(made.hint, 3, game.position, language);
        this.#app.table.board.reveal(made.move.cell);
        this.#app.changed();
        await new Promise((resolve) => setTimeout(resolve, made.pauseMs));
      }
    } finally {
      if (run === this.#run) this.stopSolver();
    }
  }

  async #tellEnding(): Promise<void> {
    const session = this.#session;
    const { replay, revision, game } = session;
    if (!replay) return;
    const score = scoreReplay(replay);
    const ending = game.status === 'won' ? 'won' : 'lost';
    const tell = (why: Note): void => {
      this.note = (language) => {
        const shown = why(language);
        return { ...shown, lines: [...shown.lines.filter(Boolean), describeScore(score, language)] };
      };
      this.#app.changed();
    };
    tell(() => ({ lines: [] }));
    this.#app.reviewed = undefined;
    if (ending === 'lost') this.#app.table.board.reveal(game.hits[0]);
    const why = await (ending === 'won' ? this.#whatWasEarned() : this.#whyLost());
    if (session.revision !== revision || this.#app.table.session !== session) return;
    tell(why);
    const { language } = this.#app;
    const text = gameText[language];
    this.#app.announce([text[ending], ...(this.note?.(language).lines ?? [])].join(text.space));
  }

  async #whatWasEarned(): Promise<Note> {
    const [{ describeEarned }, earned] = await Promise.all([
      import('../../messages/storage/index.ts'),
      this.#app.keeper.earned(this.#session),
    ]);
    return (language) => ({ lines: [describeEarned(earned, language)] });
  }

  async #whyLost(): Promise<Note> {
    const [{ describeLoss }, loss] = await Promise.all([
      import('../../messages/loss/index.ts'),
      this.#adviser.explainLoss(),
    ]);
    const { board } = this.#session.setup;
    const safe = loss?.safeCell === undefined ? [] : [loss.safeCell];
    return (language) => ({ lines: loss ? [describeLoss(loss, board, language)] : [], safe });
  }

  #say(note: Note): void {
    const { language, table } = this.#app;
    const { lines, focus } = note(language);
    this.note = note;
    if (focus !== undefined) table.board.reveal(focus);
    this.#app.announce(lines.join(gameText[language].space));
  }
}
