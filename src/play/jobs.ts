import { hasCode } from '../core/errors.ts';
import type { Activity } from '../messages/game/index.ts';
import type { Host } from './host.ts';
import type { TaskControl } from './tasks.ts';

/** Work that has taken long enough to be shown. */
export interface SlowJob {
  readonly activity: Activity;
  /** The share that is done, where the work tells it. */
  readonly done?: number;
}

export interface JobsListener {
  onChange(): void;
  /** Hears of all that fails in work that was attempted or launched. An expected failure is a `DemineError`. */
  onFailure(error: unknown): void;
}

interface Job extends SlowJob {
  readonly controller: AbortController;
  isSlow: boolean;
  done?: number;
}

/** Work that ends sooner than this is never shown as under way. */
const PATIENCE_MS = 250;

/** Work in the background. Slow work shows its progress, and can be cancelled. */
export class Jobs {
  readonly #host: Host;
  readonly #listener: JobsListener;
  readonly #running = new Set<Job>();
  readonly #launched = new Set<Promise<void>>();

  constructor(host: Host, listener: JobsListener) {
    this.#host = host;
    this.#listener = listener;
  }

  get slow(): SlowJob | undefined {
    return [...this.#running].find(({ isSlow }) => isSlow);
  }

  isRunning(activity: Activity): boolean {
    return [...this.#running].some((job) => job.activity === activity);
  }

  /** What `work` gives, or `undefined` if it was cancelled, even too late for the work itself to notice. */
  async run<Value>(
    activity: Activity,
    work: (control: Required<TaskControl>) => Promise<Value>,
  ): Promise<Value | undefined> {
    const job: Job = { activity, controller: new AbortController(), isSlow: false };
    const { signal } = job.controller;
    const wait = new AbortController();
    this.#running.add(job);
    void this.#host.sleep(PATIENCE_MS, wait.signal).then(() => this.#update(job, true, job.done));
    try {
      const value = await work({ signal, onProgress: (done) => this.#update(job, job.isSlow, done) });
      return signal.aborted ? undefined : value;
    } catch (error) {
      if (hasCode(error, 'cancelled')) return undefined;
      throw error;
    } finally {
      this.#drop(job);
      wait.abort();
    }
  }

  /** What `work` gives, or `undefined` once the listener has heard of its failure. */
  attempt<Value>(work: Promise<Value>): Promise<Value | undefined> {
    return work.catch((error) => void this.#listener.onFailure(error));
  }

  /** Lets work go on by itself. The listener hears of its end, so what this returns never rejects. */
  launch(work: Promise<unknown>): Promise<void> {
    const launched: Promise<void> = this.attempt(work).then(() => {
      this.#launched.delete(launched);
      this.#listener.onChange();
    });
    this.#launched.add(launched);
    return launched;
  }

  /** Waits for all that was launched, and for all that this launches in turn. */
  async settled(): Promise<void> {
    while (this.#launched.size > 0) await Promise.all(this.#launched);
  }

  /** Cancels the jobs of one activity, or all. */
  cancel(activity?: Activity): void {
    for (const job of this.#running) {
      if ((activity ?? job.activity) !== job.activity) continue;
      job.controller.abort();
      this.#drop(job);
    }
  }

  #update(job: Job, isSlow: boolean, done: number | undefined): void {
    const isNews = isSlow !== job.isSlow || percentOf(done) !== percentOf(job.done);
    Object.assign(job, { isSlow, done });
    if (isSlow && isNews && this.#running.has(job)) this.#listener.onChange();
  }

  #drop(job: Job): void {
    if (this.#running.delete(job) && job.isSlow) this.#listener.onChange();
  }
}

function percentOf(share: number | undefined): number | undefined {
  return share && Math.floor(share * 100);
}
