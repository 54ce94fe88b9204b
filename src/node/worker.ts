// What a worker thread runs. The build makes it a file of its own, beside the command.
import type { MessagePort } from 'node:worker_threads';
import { type Settled, settleTask, type TaskInput, type TaskName } from '../play/tasks.ts';

export interface TaskMessage {
  readonly name: TaskName;
  readonly input: TaskInput<TaskName>;
  readonly progress?: MessagePort;
}

export default function runJob({ name, input, progress }: TaskMessage): Promise<Settled<unknown>> {
  return settleTask(name, input, progress && ((done) => progress.postMessage(done)));
}
