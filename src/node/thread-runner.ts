import { setMaxListeners } from 'node:events';
import type { Tinypool } from 'tinypool';
import { DemineError } from '../core/errors.ts';
import {
  inlineRunner,
  isQuickToGenerate,
  type Runner,
  type TaskControl,
  type TaskInput,
  type TaskName,
  type TaskOutput,
  unsettle,
} from '../play/tasks.ts';
import type { TaskMessage } from './worker.ts';

const WORKER_FILE = 'worker.js';

/** Runs tasks on worker threads, which start only when first needed and can be stopped in mid-task. */
export class ThreadRunner implements Runner {
  readonly #threads: number;
  #pool: Promise<Tinypool> | undefined;

  constructor(threads = 1) {
    this.#threads = threads;
  }

  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    control: TaskControl = {},
  ): Promise<TaskOutput<Name>> {
    if (name === 'generate' && isQuickToGenerate(input as TaskInput<'generate'>)) {
      return inlineRunner.run(name, input, control);
    }
    const { signal, onProgress } = control;
    // Many tasks may share one signal, and Node would warn of a leak from the eleventh.
    if (signal) setMaxListeners(0, signal);
    const { MessageChannel } = await import('node:worker_threads');
    const channel = onProgress && new MessageChannel();
    if (onProgress) channel?.port1.on('message', onProgress);
    const job: TaskMessage = { name, input, progress: channel?.port2 };
    try {
      const pool = await this.#start();
      return unsettle(await pool.run(job, { signal, transferList: channel ? [channel.port2] : [] }));
    } catch (error) {
      throw signal?.aborted ? new DemineError('cancelled', {}) : error;
    } finally {
      channel?.port1.close();
    }
  }

  /** Ends the threads, so that the process can exit. */
  async close(): Promise<void> {
    await (await this.#pool)?.destroy();
  }

  #start(): Promise<Tinypool> {
    this.#pool ??= import('tinypool').then(
      ({ Tinypool }) =>
        new Tinypool({
          filename: new URL(WORKER_FILE, import.meta.url).href,
          minThreads: this.#threads,
          maxThreads: this.#threads,
        }),
    );
    return this.#pool;
  }
}
