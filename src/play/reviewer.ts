import type { Review, ReviewedMove } from '../analysis/review.ts';
import { type Slice, timelineOf } from '../analysis/timeline.ts';
import type { Cell } from '../core/grid.ts';
import { copyPosition } from '../core/position.ts';
import type { Replay } from '../core/replay.ts';
import { ziniReplay } from '../core/zini.ts';
import type { Explanation, ViewerRemark } from '../messages/review/explanation.ts';
import type { Analysis } from '../solver/analyse.ts';
import { hardestStep, type Proof } from '../solver/proof/proof.ts';
import { SKILLS, type Skill } from '../solver/proof/skill.ts';
import type { GameChoice } from './dealer.ts';
import { Jobs } from './jobs.ts';
import { type FrameAction, isFrameAction, type ViewerAction } from './keys.ts';
import { Observable } from './observable.ts';
import type { Surroundings } from './table.ts';
import type { TaskControl } from './tasks.ts';
import { Viewer } from './viewer.ts';
import type { ViewerStep } from './viewer-steps.ts';
import { Walkthrough } from './walkthrough.ts';

/** Where a review begins. An event is shown from just before it. */
export type OpensAt = 'start' | 'outcome' | { readonly eventIndex: number };

/** An answer, with the place that it is about. */
interface Placed<Value> {
  readonly viewer: Viewer;
  readonly made: number;
  readonly value: Value;
}

/** Until there are verdicts these have nothing to show, so they take up a judging that was cancelled. */
const NEED_VERDICTS: readonly ViewerAction[] = ['summary', 'next-mistake', 'previous-mistake'];

/** One game under review: its viewer, the verdicts, and the proof and odds where the viewer stands. */
export class Reviewer extends Observable {
  /** For reading: of the game, or of its board's ZiNi solution. It is moved through `act`, `move` and `showEvent`. */
  viewer: Viewer;
  /** For reading: the game's own viewer, in sight or not. */
  readonly played: Viewer;
  readonly jobs: Jobs;
  review: Review | undefined;
  wantsOdds = false;
  wantsProof = false;
  showsWasted = false;
  /** The player has not moved through the game yet, so its overview is what to show. */
  isUntouched = true;
  /** The last action looked for a mistake in a game that has none. */
  foundNoMistake = false;
  readonly #surroundings: Surroundings;
  #timeline: { readonly key: string; readonly slices: Slice[] } | undefined;
  #moves = new Map<number, ReviewedMove>();
  #odds: Placed<Analysis> | undefined;
  #proof: Placed<Explanation> | undefined;
  #walked: { readonly proof: Proof; readonly walkthrough: Walkthrough } | undefined;
  #isOpen = false;
  #isWorking = false;

  constructor(replay: Replay, opensAt: OpensAt, surroundings: Surroundings) {
    super();
    const { host, keeper, onFailure } = surroundings;
    this.#surroundings = surroundings;
    this.played = new Viewer(replay, () => host.now());
    this.viewer = this.played;
    this.jobs = new Jobs(host, { onChange: () => this.changed(), onFailure });
    if (opensAt === 'outcome') this.viewer.seekOutcome();
    else if (opensAt !== 'start') this.move((viewer) => viewer.seekEvent(opensAt.eventIndex));
    keeper.noteSeen(replay.layout);
  }

  get showsZini(): boolean {
    return this.viewer !== this.played;
  }

  /** What there is to say besides the move. */
  get remark(): ViewerRemark | undefined {
    const { viewer } = this;
    if (this.foundNoMistake) return { kind: 'no-mistakes' };
    if (this.showsZini) return { kind: 'zini', zini: viewer.moveCount, played: this.played.running.final };
    return this.showsWasted ? { kind: 'wasted', clicks: viewer.wasted.map(({ move }) => move) } : undefined;
  }

  /** The cells to mark for wasted clicks, with the number on each. */
  get wastedCells(): Map<Cell, number> {
    const counts = new Map<Cell, number>();
    for (const { move } of this.showsWasted ? this.viewer.wasted : [])
      counts.set(move.cell, (counts.get(move.cell) ?? 0) + 1);
    return counts;
  }

  /** The wrong flags that the upcoming chord trusts. */
  get wrongFlags(): readonly Cell[] {
    return (this.viewer.playing ? undefined : this.verdictOn(this.viewer.upcoming)?.wrongFlags) ?? [];
  }

  /** The time of what is in sight, cut into so many slices. */
  timeline(count: number): readonly Slice[] {
    const review = this.showsZini ? undefined : this.review;
    const key = [count, this.showsZini, review !== undefined].join();
    if (this.#timeline?.key !== key)
      this.#timeline = { key, slices: timelineOf(this.viewer.running, review, count) };
    return this.#timeline.slices;
  }

  /** In motion the last odds stay up until the next come, or the board would flicker. */
  get odds(): Analysis | undefined {
    const { playing, game } = this.viewer;
    const isCurrent = playing || this.#isHere(this.#odds);
    return this.wantsOdds && isCurrent && game.status === 'playing' ? this.#odds?.value : undefined;
  }

  /** What there was to know before the upcoming move: the review's advice, or else the proof that was asked for. */
  get explanation(): Explanation | undefined {
    const { upcoming, playing } = this.viewer;
    if (playing) return undefined;
    const move = this.verdictOn(upcoming);
    if (move && hasAdvice(move)) return { kind: 'advice', move };
    return this.wantsProof && this.#isHere(this.#proof) ? this.#proof?.value : undefined;
  }

  /** The proof in the explanation, whether or not its frames are wanted. */
  get proof(): Proof | undefined {
    const { explanation } = this;
    if (explanation?.kind === 'advice') return explanation.move.proof;
    const holder = explanation?.kind === 'hint' ? explanation.hint : explanation;
    return holder && 'proof' in holder ? holder.proof : undefined;
  }

  /** The lesson on the proof that is at hand, or else on the skill of the upcoming move. */
  get lessonAtHand(): Skill | undefined {
    const { proof } = this;
    const cause = this.verdictOn(this.viewer.upcoming)?.stretch.cause;
    return proof ? hardestStep(proof).skill : SKILLS.find((skill) => skill === cause);
  }

  get walkthrough(): Walkthrough | undefined {
    const proof = this.wantsProof && this.proof;
    if (!proof) return undefined;
    if (this.#walked?.proof !== proof) {
      const walkthrough = new Walkthrough(proof, this.viewer.replay.layout, () => this.changed());
      this.#walked = { proof, walkthrough };
    }
    return this.#walked.walkthrough;
  }

  /** In motion the eye follows the move just made; at rest, the one to come. */
  get step(): ViewerStep | undefined {
    const { playing, latest, upcoming } = this.viewer;
    return playing ? (latest ?? upcoming) : (upcoming ?? latest);
  }

  /** "Play on from here", for the table. */
  get playOn(): GameChoice {
    return { kind: 'play-on', replay: this.viewer.replay, eventCount: this.viewer.branchPoint };
  }

  verdictOn(step: ViewerStep | undefined): ReviewedMove | undefined {
    return step && !this.showsZini ? this.#moves.get(step.eventIndex) : undefined;
  }

  /** The review comes into sight. Resolves once its moves are judged. */
  open(): Promise<void> {
    this.#isOpen = true;
    this.#keepUp();
    return this.jobs.launch(this.#judge());
  }

  /** It goes out of sight, and can be opened again as it was left. */
  close(): void {
    this.#isOpen = false;
    this.viewer.pause();
    this.jobs.cancel();
  }

  /** Gives up the slow work. */
  cancel(): void {
    this.wantsOdds = false;
    this.wantsProof = false;
    this.jobs.cancel();
    this.changed();
  }

  /** Carries out an action. Those that lead to another screen are the front end's, and do nothing here. */
  act(action: ViewerAction): void {
    if (NEED_VERDICTS.includes(action) || action === 'wasted') this.#watch(this.played);
    this.foundNoMistake = false;
    if (!this.review && NEED_VERDICTS.includes(action)) void this.jobs.launch(this.#judge());
    else if (action === 'odds') this.wantsOdds = !this.wantsOdds;
    else if (action === 'wasted') this.showsWasted = !this.showsWasted;
    else if (action === 'zini') this.#toggleZini();
    else if (action === 'hint') this.#wantProof(!this.wantsProof);
    else if (isFrameAction(action)) this.#stepProof(action);
    else this.#travel(action);
    this.#keepUp();
    this.changed();
  }

  /** Moves the viewer as a pointer does: to a time, a step or an event. */
  move(seek: (viewer: Viewer) => void): void {
    seek(this.viewer);
    this.isUntouched = false;
    this.foundNoMistake = false;
    this.#keepUp();
    this.changed();
  }

  /** Pauses just before an event of the game. */
  showEvent(eventIndex: number): void {
    this.#watch(this.played);
    this.move((viewer) => viewer.seekEvent(eventIndex));
  }

  setSpeed(speed: number): void {
    this.viewer.speed = speed;
    this.changed();
  }

  /** Catches up with the clock. Call it before each frame while the viewer is playing. */
  tick(): void {
    this.viewer.tick();
    this.#keepUp();
  }

  #wantProof(isWanted: boolean): void {
    this.viewer.pause();
    this.wantsProof = isWanted;
    this.isUntouched = false;
    this.#walked = undefined;
  }

  /** Where no frames are shown yet, going on begins them. */
  #stepProof(action: FrameAction): void {
    const begins = !this.wantsProof && action !== 'previous-frame';
    if (begins) this.#wantProof(true);
    if (!begins || action === 'answer') this.walkthrough?.act(action);
  }

  #toggleZini(): void {
    const { host } = this.#surroundings;
    this.#watch(
      this.showsZini ? this.played : new Viewer(ziniReplay(this.played.replay.layout), () => host.now()),
    );
    this.isUntouched = false;
    if (this.showsZini) this.viewer.play();
  }

  #watch(viewer: Viewer): void {
    if (viewer === this.viewer) return;
    this.viewer.pause();
    viewer.speed = this.viewer.speed;
    this.viewer = viewer;
  }

  #travel(action: ViewerAction): void {
    // Whoever presses play at once wants the game, and not its last move.
    if (action === 'play-pause' && this.isUntouched) this.viewer.seekStep(0);
    if (this.viewer.act(action)) this.isUntouched = false;
    else this.foundNoMistake = action.endsWith('mistake');
  }

  async #judge(): Promise<void> {
    const { played: viewer, jobs } = this;
    const { runner } = this.#surroundings.host;
    if (this.review || jobs.isRunning('reviewing')) return;
    const review = await jobs.run('reviewing', (control) => runner.run('review', viewer.replay, control));
    if (!review) return;
    this.review = review;
    viewer.judged = review.moves;
    this.#moves = new Map(review.moves.map((move) => [move.eventIndex, move]));
  }

  #isHere(answer: Placed<unknown> | undefined): boolean {
    return answer?.viewer === this.viewer && answer.made === this.viewer.made;
  }

  #keepUp(): void {
    if (!this.#isWorking && this.#missing) void this.jobs.launch(this.#work());
  }

  /** The next piece of work for what is wanted where the viewer stands. */
  get #missing(): ((control: TaskControl) => Promise<void>) | undefined {
    const { game, playing } = this.viewer;
    if (!this.#isOpen || game.status !== 'playing') return undefined;
    if (this.wantsOdds && !this.#isHere(this.#odds)) return (control) => this.#countOdds(control);
    const lacksProof = this.wantsProof && !playing && !this.explanation;
    return lacksProof ? (control) => this.#prove(control) : undefined;
  }

  // One piece at a time: stopping a worker at each step would cost more than letting it finish.
  async #work(): Promise<void> {
    this.#isWorking = true;
    try {
      for (let piece = this.#missing; piece; piece = this.#missing) {
        await this.jobs.run('thinking', piece);
        this.changed();
      }
    } catch (error) {
      this.cancel();
      throw error;
    } finally {
      this.#isWorking = false;
    }
  }

  async #countOdds(control: TaskControl): Promise<void> {
    const { viewer } = this;
    const { game, made } = viewer;
    const { runner } = this.#surroundings.host;
    this.#odds = { viewer, made, value: await runner.run('odds', copyPosition(game.position), control) };
  }

  /** The proof of the upcoming move if it has one, and otherwise the hint that the player could have had. */
  async #prove(control: TaskControl): Promise<void> {
    const { runner } = this.#surroundings.host;
    const { viewer } = this;
    const { game, made, latest, replay } = viewer;
    const position = copyPosition(game.position);
    const target = this.#target();
    const proof = target !== undefined && (await runner.run('proof', { position, target }, control));
    const options = { near: target ?? latest?.move.cell, start: replay.layout.start };
    const value: Explanation = proof
      ? { kind: 'proof', proof }
      : { kind: 'hint', hint: await runner.run('hint', { position, options }, control) };
    this.#proof = { viewer, made, value };
  }

  /** An undo opens nothing, so there is nothing of it to prove. */
  #target(): Cell | undefined {
    const { game, upcoming } = this.viewer;
    if (!upcoming || upcoming.undoes) return undefined;
    const { action, cell } = upcoming.move;
    return action === 'chord' ? game.chordTargets(cell)[0] : cell;
  }
}

function hasAdvice({ proof, bestGuess, fiftyFifty, sealed, verdict }: ReviewedMove): boolean {
  return Boolean(proof || bestGuess || fiftyFifty || sealed) || verdict === 'unknown';
}
