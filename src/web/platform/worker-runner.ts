import { DemineError } from '../../core/errors.ts';
import {
  type Runner,
  type Settled,
  type TaskControl,
  type TaskInput,
  type TaskName,
  type TaskOutput,
  unsettle,
} from '../../play/tasks.ts';
import type { Reply, TaskMessage } from './worker.ts';

/** How long a cancelled task may run on. Most end within this, which saves starting a new worker. */
const GRACE_MS = 200;
const MOST_IDLE = 2;

/** Gives each task a worker to itself, so that one can be stopped, or be slow, without touching the others. */
export class WorkerRunner implements Runner {
  readonly #idle: Worker[] = [];
  /** Settles when the task that was cancelled last has ended or been stopped. */
  #windingDown: Promise<void> = Promise.resolve();

  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    control: TaskControl = {},
  ): Promise<TaskOutput<Name>> {
    // Without this, a brush dragged across the analysis board would start a worker for each cell.
    if (this.#idle.length === 0) await this.#windingDown;
    if (control.signal?.aborted) throw new DemineError('cancelled', {});
    return unsettle(await this.#settle({ name, input }, control)) as TaskOutput<Name>;
  }

  #settle(job: TaskMessage, { signal, onProgress }: TaskControl): Promise<Settled<unknown>> {
    const worker =
      this.#idle.pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    return new Promise((resolve, reject) => {
      let axe: ReturnType<typeof setTimeout> | undefined;
      let onWoundDown: (() => void) | undefined;
      const cancel = (): void => {
        axe = setTimeout(() => release(false), GRACE_MS);
        this.#windingDown = new Promise((ended) => {
          onWoundDown = ended;
        });
        reject(new DemineError('cancelled', {}));
      };
      const release = (isSound: boolean): void => {
        clearTimeout(axe);
        signal?.removeEventListener('abort', cancel);
        worker.onmessage = null;
        if (isSound && this.#idle.length < MOST_IDLE) this.#idle.push(worker);
        else worker.terminate();
        onWoundDown?.();
      };
      const fail = (fault: string): void => {
        release(false);
        reject(new Error(fault));
      };
      signal?.addEventListener('abort', cancel);
      worker.onerror = (event) => fail(event.message ?? 'The worker could not be loaded');
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (typeof data === 'number') {
          if (!signal?.aborted) onProgress?.(data);
        } else if ('fault' in data) fail(data.fault);
        else {
          release(true);
          resolve(data);
        }
      };
      worker.postMessage(job);
    });
  }
}
