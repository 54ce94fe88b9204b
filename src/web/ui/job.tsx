import type { JSX } from 'preact';
import { type TaskControl, unlessCancelled } from '../../play/tasks.ts';
import type { App } from '../app.ts';
import { Button } from './button.tsx';

/** Work that ends sooner than this is never shown as under way. */
const PATIENCE_MS = 250;

/** One piece of background work at a time: starting another cancels it. */
export class Job {
  /** Set while the work is slow enough to show. `done` is the share done, where the task tells it. */
  slow: { readonly done?: number } | undefined;
  readonly #onChange: () => void;
  #controller: AbortController | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get running(): boolean {
    return this.#controller !== undefined;
  }

  /** Resolves to `undefined` if it is cancelled. */
  async run<Value>(work: (control: TaskControl) => Promise<Value>): Promise<Value | undefined> {
    this.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    this.#controller = controller;
    let done: number | undefined;
    const timer = setInterval(() => signal.aborted || this.#show({ done }), PATIENCE_MS);
    const onProgress = (share: number): void => {
      done = share;
    };
    try {
      return await unlessCancelled(work, { signal, onProgress });
    } finally {
      clearInterval(timer);
      if (this.#controller === controller) this.cancel();
    }
  }

  cancel(): void {
    this.#controller?.abort();
    this.#controller = undefined;
    if (this.slow) this.#show(undefined);
  }

  #show(slow: Job['slow']): void {
    this.slow = slow;
    this.#onChange();
  }
}

interface Props {
  readonly app: App;
  readonly job: Job;
  readonly label: string;
  readonly onCancel?: () => void;
}

export function Progress({ app, job, label, onCancel }: Props): JSX.Element | null {
  if (!job.slow) return null;
  const { done } = job.slow;
  return (
    <div class="progress">
      <span>{label}</span>
      <progress aria-label={label} {...(done !== undefined && { value: done })} />
      <Button label={app.text.cancel} onClick={onCancel ?? (() => job.cancel())} />
    </div>
  );
}
