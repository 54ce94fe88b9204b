import type { Review, ReviewedMove } from '../../analysis/review.ts';
import { cellsOpenedBy } from '../../analysis/verdict.ts';
import { copyPosition, type Position } from '../../core/position.ts';
import { presentHint, presentProof } from '../../messages/hint/index.ts';
import { presentAdvice } from '../../messages/review/index.ts';
import type { TaskControl } from '../../play/tasks.ts';
import { Viewer } from '../../play/viewer.ts';
import type { App, Recorded } from '../app.ts';
import { percentsOf, type Scene, shownFace } from '../board/scene.ts';
import { BoardView } from '../board/view.ts';
import { Job } from '../ui/job.tsx';
import { lightsFor, type Note } from '../ui/note.tsx';
import { Observable } from '../ui/observable.ts';

/** One game under review: where its viewer stands, and what is said and drawn there. */
export class Reviewer extends Observable {
  readonly content: Recorded;
  readonly viewer: Viewer;
  readonly board = new BoardView({});
  readonly judging = new Job(() => this.changed());
  readonly proving = new Job(() => this.changed());
  readonly counting = new Job(() => this.changed());
  review: Review | undefined;
  note: Note | undefined;
  showsProof = false;
  showsOdds = false;
  readonly #app: App;
  #movesByEvent = new Map<number, ReviewedMove>();
  #percents: Uint8Array | undefined;
  #explained = '';
  #isTicking = false;

  constructor(app: App, content: Recorded) {
    super();
    this.#app = app;
    this.content = content;
    this.viewer = new Viewer(content.replay, () => app.host.now());
    this.viewer.seekOutcome();
  }

  /** The move that is about to be made, with its verdict. */
  get upcoming(): ReviewedMove | undefined {
    return this.moveAt(this.viewer.made);
  }

  get scene(): Scene {
    const { game, upcoming } = this.viewer;
    const lights = lightsFor(this.note?.(this.#app.language) ?? {}, {
      move: upcoming ? [upcoming.move.cell] : [],
    });
    return { size: game.position, faceAt: (cell) => shownFace(game, cell), lights, percents: this.#percents };
  }

  moveAt(step: number): ReviewedMove | undefined {
    return this.#movesByEvent.get(this.viewer.steps[step]?.eventIndex);
  }

  start(): void {
    this.#explained = '';
    this.settle();
    if (this.review) return;
    this.#app.attempt(async () => {
      const { runner } = this.#app.host;
      this.review = await this.judging.run((control) => runner.run('review', this.content.replay, control));
      this.viewer.judged = this.review?.moves ?? [];
      this.#movesByEvent = new Map(this.review?.moves.map((move) => [move.eventIndex, move]));
      this.settle();
    });
  }

  stop(): void {
    this.viewer.pause();
    for (const job of [this.judging, this.proving, this.counting]) job.cancel();
  }

  /** To be called whenever the viewer has moved or what is to be shown has changed. */
  settle(): void {
    const { made, playing, upcoming } = this.viewer;
    const subject = [made, playing, this.showsProof, this.showsOdds, this.review !== undefined].join();
    if (subject !== this.#explained) {
      this.#explained = subject;
      this.#app.attempt(() => Promise.all([this.#explain(), this.#countOdds()]));
      if (upcoming) this.board.reveal(upcoming.move.cell);
    }
    if (playing && !this.#isTicking) requestAnimationFrame(() => this.#tick());
    this.#isTicking ||= playing;
    this.changed();
  }

  #tick(): void {
    this.#isTicking = false;
    this.viewer.tick();
    this.settle();
  }

  async #explain(): Promise<void> {
    const { game, playing } = this.viewer;
    const move = this.upcoming;
    this.proving.cancel();
    this.note = move && !playing ? (language) => presentAdvice(move, game.position, language) : undefined;
    if (this.note?.('en').lines.length) return;
    this.note = undefined;
    if (!this.showsProof || playing || game.status !== 'playing') return;
    const proof = await this.proving.run((control) => this.#prove(copyPosition(game.position), control));
    if (!proof) return;
    this.note = proof;
    this.changed();
  }

  /** Why the move was certain or, if it was not, what was. */
  async #prove(position: Position, control: TaskControl): Promise<Note> {
    const { runner } = this.#app.host;
    const move = this.viewer.upcoming?.move;
    const target = move && cellsOpenedBy(position, move).at(0);
    const proof = target !== undefined && (await runner.run('proof', { position, target }, control));
    if (proof) return (language) => presentProof(proof, position, language);
    const hint = await runner.run('hint', { position, options: { near: move?.cell } }, control);
    return (language) => presentHint(hint, 3, position, language);
  }

  async #countOdds(): Promise<void> {
    const { game, playing } = this.viewer;
    const isWanted = this.showsOdds && game.status === 'playing';
    this.counting.cancel();
    // During playback the last odds stay up until the next come, or the board would flicker.
    if (!isWanted || !playing) this.#percents = undefined;
    if (!isWanted) return;
    const odds = await this.counting.run((control) =>
      this.#app.host.runner.run('odds', game.position, control),
    );
    if (!odds) return;
    this.#percents = percentsOf(odds);
    this.changed();
  }
}
