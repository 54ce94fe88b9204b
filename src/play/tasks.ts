// Work that can outlast a frame. Inputs and outputs are plain data, so that a worker can do it.
// Each task loads its code on first use, which keeps the solver out of start-up.

import type { BatchOptions } from '../analysis/simulate.ts';
import type { StudyQuery } from '../analysis/study.ts';
import { levelOf } from '../core/board.ts';
import { DemineError, type ErrorCode, type ErrorData } from '../core/errors.ts';
import type { Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Move } from '../core/move.ts';
import type { Progress } from '../core/notice.ts';
import type { Position } from '../core/position.ts';
import type { Replay } from '../core/replay.ts';
import type { ReadOptions } from '../formats/types.ts';
import type { GenerateOptions } from '../generator/generate.ts';
import type { TaughtByExample } from '../learn/course/lessons.ts';
import type { MistakeOrder } from '../learn/mistakes.ts';
import type { PuzzleOrder } from '../learn/puzzles/find.ts';
import type { Picture } from '../scan/picture.ts';
import type { ScanOptions } from '../scan/scan.ts';
import type { HintOptions } from '../solver/hint.ts';
import type { BoardBatch } from './board-batch.ts';
import type { ImportBatch, ReplayBatch } from './storage/replay-files.ts';

const TASKS = {
  generate: async (options: GenerateOptions, onProgress?: Progress) =>
    options.needs === undefined
      ? (await import('../generator/lay-mines.ts')).layMines(options, onProgress)
      : (await import('../generator/generate.ts')).generate(options, onProgress),
  printBatch: async (batch: BoardBatch, onProgress?: Progress) =>
    (await import('./board-batch.ts')).printBatch(batch, onProgress),
  hint: async ({ position, options }: { position: Position; options: HintOptions }) =>
    (await import('../solver/hint.ts')).findHint(position, options),
  odds: async (position: Position) => (await import('../solver/analyse.ts')).analyse(position),
  simulate: async (options: BatchOptions) => (await import('../analysis/simulate.ts')).playBatch(options),
  loss: async ({ position, move, layout }: { position: Position; move: Move; layout: Layout }) =>
    (await import('../analysis/loss.ts')).explainLoss(position, move, layout),
  review: async (replay: Replay, onProgress?: Progress) =>
    (await import('../analysis/review.ts')).reviewGame(replay, onProgress),
  proof: async ({ position, target }: { position: Position; target: Cell }) =>
    (await import('../solver/proof/prove.ts')).prove(position, { target }),
  scan: async ({ picture, ...options }: ScanOptions & { picture: Picture }) =>
    (await import('../scan/scan.ts')).scanPicture(picture, options),
  study: async (question: StudyQuery) => (await import('../analysis/study.ts')).answerTo(question),
  studyCell: async ({ cell, ...question }: StudyQuery & { cell: Cell }) =>
    (await import('../analysis/study.ts')).proofOfCell(question, cell),
  read: async ({ bytes, name, options }: { bytes: Uint8Array; name: string; options: ReadOptions }) =>
    (await import('../formats/content.ts')).readContent(bytes, name, options),
  puzzle: async (order: PuzzleOrder) => (await import('../learn/puzzles/find.ts')).findPuzzle(order),
  example: async (lesson: TaughtByExample) => (await import('../learn/course/examples.ts')).exampleOf(lesson),
  missed: async (order: MistakeOrder) => (await import('../learn/mistakes.ts')).missedIn(order),
  timeGameFiles: async (texts: readonly string[]) => (await import('./timing-tasks.ts')).timeGameFiles(texts),
  timeReplayFiles: async (batch: ReplayBatch) =>
    (await import('./storage/replay-files.ts')).timeReplayFiles(batch),
  readReplayFiles: async (batch: ImportBatch) =>
    (await import('./storage/replay-files.ts')).readReplayFiles(batch),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface TaskControl {
  /** Aborting it ends the task with the error `cancelled`. */
  readonly signal?: AbortSignal;
  readonly onProgress?: Progress;
}

export interface Runner {
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    control?: TaskControl,
  ): Promise<TaskOutput<Name>>;
}

type TaskTable = {
  [Name in TaskName]: (input: TaskInput<Name>, onProgress?: Progress) => Promise<TaskOutput<Name>>;
};

/** Runs tasks on the calling thread. */
export const inlineRunner: Runner = {
  run: (name, input, control) => (TASKS as TaskTable)[name](input, control?.onProgress),
};

/** A task's end as it crosses between threads, which would strip an error of its class and data. */
export type Settled<Value> =
  { readonly value: Value } | { readonly code: ErrorCode; readonly data: ErrorData[ErrorCode] };

/** The worker's side of a task. */
export async function settleTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  onProgress?: Progress,
): Promise<Settled<TaskOutput<Name>>> {
  try {
    return { value: await inlineRunner.run(name, input, { onProgress }) };
  } catch (error) {
    if (error instanceof DemineError) return { code: error.code, data: error.data };
    throw error;
  }
}

/** The caller's side of a task. */
export function unsettle<Value>(settled: Settled<Value>): Value {
  if ('value' in settled) return settled.value;
  throw new DemineError(settled.code, settled.data);
}

const QUICK_CELLS = 40_000;

/** Whether laying these mines takes less time than handing the job to a worker would. */
export function isQuickToGenerate(options: GenerateOptions): boolean {
  if (options.mode && options.mode !== 'no-guess') return options.width * options.height <= QUICK_CELLS;
  return levelOf(options) !== undefined && options.logic !== 'single' && !options.needs;
}
