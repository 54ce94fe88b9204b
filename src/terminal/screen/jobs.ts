import { type TaskControl, unlessCancelled } from '../../play/tasks.ts';
import type { App } from './app.ts';
import type { Span } from './frame.ts';
import type { Paragraph } from './panel.ts';

interface Job {
  readonly label: string;
  readonly controller: AbortController;
  /** Whether it has taken long enough to be worth mentioning. */
  isSlow: boolean;
  done?: number;
}

const QUIET_MS = 300;
const BAR_WIDTH = 20;

/** A view's work in the background. Slow work shows its progress, and any of it can be cancelled. */
export class Jobs {
  readonly #app: App;
  readonly #running = new Set<Job>();

  constructor(app: App) {
    this.#app = app;
  }

  get isSlow(): boolean {
    return [...this.#running].some((job) => job.isSlow);
  }

  /** Resolves to `undefined` if the work was cancelled. */
  async run<Value>(
    label: string,
    work: (control: TaskControl) => Promise<Value>,
  ): Promise<Value | undefined> {
    const job: Job = { label, controller: new AbortController(), isSlow: false };
    const { signal } = job.controller;
    const timer = setTimeout(() => {
      job.isSlow = true;
      this.#app.redraw();
    }, QUIET_MS);
    const onProgress = (done: number): void => {
      const isNews = Math.floor(done * 100) !== Math.floor((job.done ?? -1) * 100);
      job.done = done;
      if (job.isSlow && isNews) this.#app.redraw();
    };
    this.#running.add(job);
    try {
      return await unlessCancelled(work, { signal, onProgress });
    } finally {
      clearTimeout(timer);
      this.#running.delete(job);
      this.#app.redraw();
    }
  }

  cancel(): void {
    for (const { controller } of this.#running) controller.abort();
    this.#running.clear();
  }

  /** A line about the slow work, if there is any. */
  describe(): Paragraph[] {
    const job = [...this.#running].find(({ isSlow }) => isSlow);
    if (!job) return [];
    const { look, text } = this.#app;
    const { label, done } = job;
    const filled = Math.floor((done ?? 0) * BAR_WIDTH);
    const percent = `${Math.floor((done ?? 0) * 100)}%`.padStart(5);
    const bar = [
      { text: look.glyphs.played.repeat(filled), tone: 'accent' },
      { text: `${look.glyphs.unplayed.repeat(BAR_WIDTH - filled)}${percent}`, tone: 'faint' },
    ] as const;
    const groups: (readonly Span[])[] = [
      [{ text: `${label}…`, tone: 'text' }],
      ...(done === undefined ? [] : [bar]),
      [{ text: text.escapeCancels, tone: 'faint' }],
    ];
    return [{ groups }];
  }
}
