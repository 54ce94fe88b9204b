import type { Review, ReviewedMove } from '../../../analysis/review.ts';
import type { Cell } from '../../../core/grid.ts';
import { copyPosition } from '../../../core/position.ts';
import { cellLabelOf } from '../../../messages/figures.ts';
import { gameText } from '../../../messages/game/index.ts';
import { type Presentation, presentHint, presentProof } from '../../../messages/hint/index.ts';
import { describeMove, presentAdvice, reviewText } from '../../../messages/review/index.ts';
import type { TaskControl } from '../../../play/tasks.ts';
import type { Viewer, ViewerStep } from '../../../play/viewer.ts';
import type { Analysis } from '../../../solver/analyse.ts';
import type { App } from '../app.ts';
import { Jobs } from '../jobs.ts';

/** What the solver has to say about the place where a viewer stands. */
export class Commentary {
  readonly jobs: Jobs;
  review: Review | undefined;
  wantsOdds = false;
  wantsProof = false;
  readonly #app: App;
  readonly #viewer: Viewer;
  #moves = new Map<number, ReviewedMove>();
  /** Each with the number of steps made in the position that it is about. */
  #odds: { readonly made: number; readonly value: Analysis } | undefined;
  #proof: { readonly made: number; readonly value: Presentation } | undefined;
  #isReviewing = false;
  #isWorking = false;

  constructor(app: App, viewer: Viewer) {
    this.#app = app;
    this.#viewer = viewer;
    this.jobs = new Jobs(app);
  }

  /** In motion the last odds stay up until the next come, or the board would flicker. */
  get odds(): Analysis | undefined {
    const { made, playing } = this.#viewer;
    return this.wantsOdds && (playing || this.#odds?.made === made) ? this.#odds?.value : undefined;
  }

  /** What there was to know before the upcoming move: the review's advice, or else the proof that was asked for. */
  get advice(): Presentation | undefined {
    const { upcoming, playing, made, replay } = this.#viewer;
    if (playing) return undefined;
    const move = upcoming && this.reviewed(upcoming);
    const advice = move && presentAdvice(move, replay.layout, this.#app.language);
    if (advice && advice.lines.length > 0) return advice;
    return this.wantsProof && this.#proof?.made === made ? this.#proof.value : undefined;
  }

  reviewed({ eventIndex }: ViewerStep): ReviewedMove | undefined {
    return this.#moves.get(eventIndex);
  }

  describe(step: ViewerStep): string {
    const { language, text } = this.#app;
    const { layout } = this.#viewer.replay;
    const { eventIndex, timeMs, move, undoes } = step;
    if (undoes) return text.viewer.undone(cellLabelOf(layout, move.cell));
    const action = move.action === 'question' ? 'unflag' : move.action;
    return describeMove(
      this.reviewed(step) ?? { eventIndex, timeMs, action, cell: move.cell },
      layout,
      language,
    );
  }

  async loadReview(): Promise<void> {
    const { host, language } = this.#app;
    const viewer = this.#viewer;
    if (this.review || this.#isReviewing) return;
    this.#isReviewing = true;
    this.review = await this.jobs
      .run(reviewText[language].reviewing, (control) => host.runner.run('review', viewer.replay, control))
      .finally(() => {
        this.#isReviewing = false;
      });
    viewer.judged = this.review?.moves ?? [];
    this.#moves = new Map(this.review?.moves.map((move) => [move.eventIndex, move]));
  }

  /** Starts on whatever is wanted and missing, one piece at a time. Called before each frame. */
  keepUp(): void {
    const { game, made, playing } = this.#viewer;
    if (this.#isWorking || game.status !== 'playing') return;
    if (this.wantsOdds && this.#odds?.made !== made) this.#start((control) => this.#countOdds(control));
    else if (this.wantsProof && !playing && this.#proof?.made !== made)
      this.#start((control) => this.#prove(control));
  }

  cancel(): void {
    this.wantsOdds = false;
    this.wantsProof = false;
    this.jobs.cancel();
  }

  #start(work: (control: TaskControl) => Promise<void>): void {
    this.#isWorking = true;
    const done = this.jobs.run(gameText[this.#app.language].thinking, work).catch((error) => {
      this.cancel();
      throw error;
    });
    this.#app.launch(
      done.finally(() => {
        this.#isWorking = false;
      }),
    );
  }

  async #countOdds(control: TaskControl): Promise<void> {
    const { game, made } = this.#viewer;
    this.#odds = {
      made,
      value: await this.#app.host.runner.run('odds', copyPosition(game.position), control),
    };
  }

  /** The proof of the upcoming move if it has one, and otherwise the hint that the player could have had. */
  async #prove(control: TaskControl): Promise<void> {
    const { host, language } = this.#app;
    const { game, made, latest, replay } = this.#viewer;
    const position = copyPosition(game.position);
    const target = this.#target();
    const proof = target !== undefined && (await host.runner.run('proof', { position, target }, control));
    const options = { near: target ?? latest?.move.cell, start: replay.layout.start };
    const value = proof
      ? presentProof(proof, position, language)
      : presentHint(await host.runner.run('hint', { position, options }, control), 3, position, language);
    this.#proof = { made, value };
  }

  #target(): Cell | undefined {
    const { game, upcoming } = this.#viewer;
    if (!upcoming || upcoming.undoes) return undefined;
    const { action, cell } = upcoming.move;
    return action === 'chord' ? game.chordTargets(cell)[0] : cell;
  }
}
