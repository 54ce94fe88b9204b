import type { Move } from '../../core/move.ts';
import { LESSONS, skillTaughtBy } from '../../learn/course/lessons.ts';
import { bestScore, type PracticeEntry, type Unstamped } from '../../learn/progress/entries.ts';
import { standingsOf } from '../../learn/progress/levels.ts';
import type { Puzzle } from '../../learn/puzzles/puzzle.ts';
import type { LearnAction, Sheet, SittingResult } from '../../learn/sheet.ts';
import type { LearnStart } from '../../learn/start.ts';
import type { Host } from '../host.ts';
import type { Jobs } from '../jobs.ts';
import type { Walkthrough } from '../walkthrough.ts';
import { ExerciseQuestion } from './exercise-question.ts';
import type { Item, SittingPlan } from './plans.ts';
import { PuzzleQuestion } from './puzzle-question.ts';
import type { Question } from './question.ts';
import { workedExample } from './slides.ts';

export interface SittingSurroundings {
  readonly host: Host;
  readonly jobs: Jobs;
  /** The progress before this sitting. */
  readonly entries: readonly PracticeEntry[];
  record(entry: PracticeEntry): void;
  onChange(): void;
}

const RUN = { lengthMs: 180_000, missMs: 10_000 };
/** In a run, a solved puzzle stays just long enough to be seen. */
const FLASH_MS = 300;

/** One lesson, drill or run, from its first question to its summary. */
export class Sitting {
  readonly start: LearnStart;
  readonly plan: SittingPlan;
  /** Which of the plan's items is on show, from 0. */
  index: number;
  readonly #surroundings: SittingSurroundings;
  readonly #over = new AbortController();
  readonly #recorded: PracticeEntry[] = [];
  #question: Question | undefined;
  /** Made while the one before it is being answered. */
  #upcoming: Promise<Question> | undefined;
  #isAdvancing = false;
  #shownAt = 0;
  #asked = 0;
  #right = 0;
  #endsAt: number | undefined;
  #summary: SittingResult | undefined;

  constructor(start: LearnStart, plan: SittingPlan, surroundings: SittingSurroundings) {
    this.start = start;
    this.plan = plan;
    const step = start.kind === 'lesson' ? (start.step ?? 0) : 0;
    this.index = (step < plan.length ? step : 0) - 1;
    this.#surroundings = surroundings;
  }

  /** Absent until the first question is ready. */
  get sheet(): Sheet | undefined {
    if (!this.#summary) return this.#question?.sheet;
    return { saying: { kind: 'summary', ...this.#summary }, actions: actionsAfter(this.start) };
  }

  /** The proof that the sheet is a frame of, if it is one. */
  get walkthrough(): Walkthrough | undefined {
    return this.isOver ? undefined : this.#question?.walkthrough;
  }

  get isOver(): boolean {
    return this.#summary !== undefined;
  }

  /** A timed run's score and clock, while it lasts. */
  get run(): { readonly score: number; readonly leftMs: number; readonly shareLeft: number } | undefined {
    if (this.#endsAt === undefined || this.isOver) return undefined;
    const leftMs = Math.max(0, this.#endsAt - this.#surroundings.host.now());
    return { score: this.#right, leftMs, shareLeft: leftMs / RUN.lengthMs };
  }

  play(move: Move): Promise<void> {
    return this.#tellQuestion((question) => question.play(move));
  }

  act(action: LearnAction): Promise<void> {
    return this.#tellQuestion((question) => question.act(action));
  }

  /** Goes to the next question. If finding it fails or is cancelled, the sitting ends there. */
  async advance(): Promise<void> {
    const { host, jobs, onChange } = this.#surroundings;
    const index = this.index + 1;
    if (index === this.plan.length) return this.#finish(true);
    this.#isAdvancing = true;
    const upcoming = this.#upcoming ?? this.#questionAt(index);
    let question: Question | undefined;
    try {
      question = await jobs.run('thinking', ({ signal }) => unlessAborted(upcoming, signal));
    } finally {
      this.#isAdvancing = false;
      if (!question) this.#finish(false);
    }
    if (!question || this.#over.signal.aborted) return;
    [this.index, this.#question, this.#shownAt] = [index, question, host.now()];
    this.#upcoming = index + 1 < this.plan.length ? this.#questionAt(index + 1) : undefined;
    // A failure is told when the question is wanted, and not at all if it never is.
    this.#upcoming?.catch(() => undefined);
    if (this.start.kind === 'run' && index === 0) void this.#watchClock();
    onChange();
  }

  /** Stops all work. What was answered is kept; a run that is left has no score. */
  close(): void {
    this.#over.abort();
  }

  async #tellQuestion(tell: (question: Question) => void): Promise<void> {
    const question = this.#question;
    if (this.run?.leftMs === 0) this.#finish(true);
    if (!question || this.#isAdvancing || this.#over.signal.aborted) return;
    tell(question);
    if (this.run?.leftMs === 0) return this.#finish(true);
    if (question.isFinished) return this.advance();
    this.#surroundings.onChange();
    if (!this.run || question.sheet.mood !== 'right') return;
    this.#isAdvancing = true;
    await this.#surroundings.host.sleep(FLASH_MS, this.#over.signal);
    if (!this.#over.signal.aborted) await this.advance();
  }

  async #questionAt(index: number): Promise<Question> {
    const item = this.plan.itemAt(index);
    const { runner } = this.#surroundings.host;
    const control = { signal: this.#over.signal };
    if ('exercise' in item) return new ExerciseQuestion(item.exercise);
    if ('example' in item)
      return workedExample(item.example, await runner.run('example', item.example, control));
    return this.#ask(
      'missed' in item ? item.missed.puzzle : await runner.run('puzzle', item.problem, control),
      item,
    );
  }

  #ask(puzzle: Puzzle, item: Item): Question {
    const own = 'missed' in item ? item : undefined;
    const mistake = own && { game: own.game, eventIndex: own.missed.eventIndex };
    let timeMs: number | undefined;
    return new PuzzleQuestion(puzzle, {
      isMixed: this.plan.isMixed && !own,
      isTimed: this.start.kind === 'run',
      lapse: own?.missed.lapse,
      onSeen: () => {
        timeMs ??= Math.round(this.#surroundings.host.now() - this.#shownAt);
      },
      onVerdict: (right) => {
        this.#asked++;
        if (right) this.#right++;
        else if (this.#endsAt !== undefined) this.#endsAt -= RUN.missMs;
        this.#record({ kind: 'answer', skill: puzzle.skill, right, timeMs: timeMs ?? 0, mistake });
      },
    });
  }

  /** Wakes on each whole second that is left, so that a clock that is drawn stays right. */
  async #watchClock(): Promise<void> {
    const { host, onChange } = this.#surroundings;
    const { signal } = this.#over;
    this.#endsAt = host.now() + RUN.lengthMs;
    while (this.run?.leftMs && !signal.aborted) {
      await host.sleep(this.run.leftMs % 1000 || 1000, signal);
      onChange();
    }
    this.#finish(true);
  }

  #finish(isComplete: boolean): void {
    if (this.#over.signal.aborted) return;
    const { start } = this;
    const { entries, onChange } = this.#surroundings;
    const lesson = isComplete && start.kind === 'lesson' ? start.lesson : undefined;
    const isScored = isComplete && start.kind === 'run';
    if (lesson) this.#record({ kind: 'lesson', lesson });
    if (isScored) this.#record({ kind: 'run', score: this.#right });
    const before = standingsOf(entries);
    const after = standingsOf([...entries, ...this.#recorded]);
    this.#summary = {
      asked: this.#asked,
      right: this.#right,
      lesson,
      bestBefore: isScored ? (bestScore(entries) ?? 0) : undefined,
      // Level 1 is had for trying, and is no news.
      risen: after.filter(({ level }, index) => level > Math.max(1, before[index].level)),
      hadMistakes: this.#recorded.some((entry) => entry.kind === 'answer' && entry.mistake),
      hadNothing: this.plan.length === 0,
    };
    this.close();
    onChange();
  }

  #record(fields: Unstamped): void {
    const { host, record } = this.#surroundings;
    const entry = { id: host.randomText(), at: host.date(), ...fields };
    this.#recorded.push(entry);
    record(entry);
  }
}

function actionsAfter(start: LearnStart): LearnAction[] {
  if (start.kind === 'missed') return ['play', 'course'];
  if (start.kind !== 'lesson') return ['again', 'course', 'play'];
  if (start.lesson === 'basics') return ['play', 'next-lesson', 'course'];
  if (start.lesson === LESSONS.at(-1)) return ['course', 'play'];
  return skillTaughtBy(start.lesson)
    ? ['next-lesson', 'drill', 'course', 'play']
    : ['next-lesson', 'course', 'play'];
}

function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value | undefined> {
  return Promise.race([
    work,
    new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined))),
  ]);
}
