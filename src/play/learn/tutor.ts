import type { Move } from '../../core/move.ts';
import { LESSONS, skillTaughtBy } from '../../learn/course/lessons.ts';
import type { PracticeEntry } from '../../learn/progress/entries.ts';
import { type Syllabus, syllabusOf } from '../../learn/progress/syllabus.ts';
import type { LearnAction, Sheet } from '../../learn/sheet.ts';
import type { LearnStart } from '../../learn/start.ts';
import { Jobs } from '../jobs.ts';
import { Observable } from '../observable.ts';
import type { Surroundings } from '../table.ts';
import { planFor } from './plans.ts';
import { Sitting } from './sitting.ts';

/** The course and the drills. A front end draws the sitting's sheet, or without a sitting, the syllabus. */
export class Tutor extends Observable {
  readonly jobs: Jobs;
  /** Absent until the progress has been read. */
  syllabus: Syllabus | undefined;
  /** What was asked for. Its sitting follows a moment later. */
  start: LearnStart | undefined;
  /** For reading. */
  sitting: Sitting | undefined;
  readonly #surroundings: Surroundings;
  #openings = 0;

  constructor(surroundings: Surroundings) {
    super();
    this.#surroundings = surroundings;
    this.jobs = new Jobs(surroundings.host, {
      onChange: () => this.changed(),
      onFailure: surroundings.onFailure,
    });
  }

  get sheet(): Sheet | undefined {
    return this.sitting?.sheet;
  }

  /** Begins a sitting, or without a start, shows the syllabus. Progress is read afresh, as another tab may add to it. */
  open(start?: LearnStart): Promise<void> {
    this.close();
    this.start = start;
    this.changed();
    return this.jobs.launch(this.#open(start, this.#openings));
  }

  /** A move on the sheet's board. */
  play(move: Move): Promise<void> {
    const { sitting } = this;
    return sitting?.sheet?.board?.takesMoves ? this.jobs.launch(sitting.play(move)) : Promise.resolve();
  }

  /** Does nothing unless the sheet offers the action. `play` leads to another screen, and is the front end's. */
  async act(action: LearnAction): Promise<void> {
    const { sitting } = this;
    if (!sitting?.sheet?.actions.includes(action) || action === 'play') return;
    await (sitting.isOver
      ? this.open(startAfter(sitting.start, action))
      : this.jobs.launch(sitting.act(action)));
  }

  /** Ends the sitting and all work. The tutor can be opened again. */
  close(): void {
    this.#openings++;
    this.sitting?.close();
    this.jobs.cancel();
    this.sitting = undefined;
    this.start = undefined;
  }

  async #open(start: LearnStart | undefined, opening: number): Promise<void> {
    const { host, keeper } = this.#surroundings;
    const { jobs } = this;
    const entries = await keeper.practice.read();
    if (opening !== this.#openings) return;
    this.syllabus = syllabusOf(entries, host.date());
    if (!start) return;
    try {
      const plan = await jobs.run('thinking', (control) =>
        planFor(start, entries, this.#surroundings, control),
      );
      if (!plan || opening !== this.#openings) return;
      const record = (entry: PracticeEntry): void => void jobs.launch(keeper.practice.add(entry));
      this.sitting = new Sitting(start, plan, {
        host,
        jobs,
        entries,
        record,
        onChange: () => this.changed(),
      });
      await this.sitting.advance();
    } finally {
      // After a cancel or a failure there is nothing to show but the syllabus.
      if (opening === this.#openings && !this.sheet) this.close();
    }
  }
}

/** Where an action of a summary leads. */
function startAfter(start: LearnStart, action: LearnAction): LearnStart | undefined {
  if (action === 'again') return start;
  if (start.kind !== 'lesson') return undefined;
  if (action === 'next-lesson') return { kind: 'lesson', lesson: LESSONS[LESSONS.indexOf(start.lesson) + 1] };
  const skill = action === 'drill' ? skillTaughtBy(start.lesson) : undefined;
  return skill && { kind: 'drill', skill };
}
