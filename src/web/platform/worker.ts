// What a worker runs: one task at a time.
import { type Settled, settleTask, type TaskInput, type TaskName } from '../../play/tasks.ts';

export interface TaskMessage {
  readonly name: TaskName;
  readonly input: TaskInput<TaskName>;
}

/** The share done so far, the task's end, or a fault that was not expected. */
export type Reply = number | Settled<unknown> | { readonly fault: string };

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data: { name, input } }: MessageEvent<TaskMessage>) => {
  settleTask(name, input, reply).then(reply, (error: unknown) => reply({ fault: String(error) }));
});
