import { setImmediate } from 'node:timers/promises';
import type { Mode } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import type { GeneratedFormat } from '../formats/text/generated.ts';
import { dailyOptions } from '../generator/daily.ts';
import type { GenerateOptions } from '../generator/generate.ts';
import { gameText } from '../messages/game/index.ts';
import { randomText } from '../node/host.ts';
import { ThreadRunner } from '../node/thread-runner.ts';
import { inOrder } from '../play/batches.ts';
import type { BoardBatch, PrintedBatch } from '../play/board-batch.ts';
import { utcDay } from '../play/new-game.ts';
import { inlineRunner, isQuickToGenerate } from '../play/tasks.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import { write } from '../terminal/streams.ts';
import { type BoardOptions, requestFrom } from './board-options.ts';
import { type Context, EXIT, interruptible, type Run } from './context.ts';
import { noteShown } from './note-shown.ts';
import { remarkLine } from './output.ts';
import { cellOption, jobsOption, refuseTogether, wholeNumberOption } from './values.ts';

interface Options extends BoardOptions {
  readonly count?: string;
  readonly start?: string;
  readonly format?: GeneratedFormat;
  readonly json?: boolean;
  readonly jobs?: string;
}

interface Order {
  readonly options: GenerateOptions;
  readonly count: number;
  readonly format: GeneratedFormat;
  readonly jobs: number;
}

/** A batch is large enough to repay its trip to a thread, and small enough to keep the output flowing. */
const BATCH = { boards: 64, cells: 50_000 };

/** No one reads more boards than this off a terminal. */
const MOST_READ = 1000;

export const run: Run<Options> = async (options, context) => {
  if (options.format !== 'json') refuseTogether(options, 'json', 'format');
  const order: Order = {
    options: generateOptionsFrom(options),
    count: wholeNumberOption('--count', options.count ?? '1', 1),
    format: options.json ? 'json' : (options.format ?? 'text'),
    jobs: jobsOption(options.jobs ?? '1'),
  };
  if ((options.daily || options.seed !== undefined) && order.format !== 'code' && context.stdout.isTTY)
    await noteSeeds(order, context);
  await interruptible((signal) => printBoards(order, context, signal));
  return EXIT.done;
};

/** The same boards can be played, and whoever has read their mines on the screen sets no record there. */
function noteSeeds({ options, count }: Order, context: Context): Promise<void> {
  const deals = Array.from({ length: Math.min(count, MOST_READ) }, (_, index) => ({
    seed: options.seed,
    index,
  }));
  return noteShown(context, (keeper) => keeper.noteSeedsSeen(options, deals));
}

function generateOptionsFrom(options: Options): GenerateOptions {
  const { board, seed = randomText(), ...deal } = requestFrom(options);
  refuseTogether(options, 'daily', 'start', 'count');
  if (options.daily) return dailyOptions(options.level ?? 'beginner', utcDay(Date.now()));
  const start = options.start === undefined ? undefined : cellOption('--start', options.start, board);
  return { ...board, ...deal, seed, start };
}

async function printBoards(order: Order, context: Context, signal: AbortSignal): Promise<void> {
  const { options, count } = order;
  const text = gameText[context.language];
  const progress = new ProgressLine(context);
  const jobs = Math.min(order.jobs, Math.ceil(count / batchSize(options)));
  const threads = new ThreadRunner(jobs);
  const runner = jobs === 1 && isQuickToGenerate(options) ? inlineRunner : threads;
  // Of many boards, the number printed says enough.
  const onProgress =
    count === 1 ? (done: number) => progress.update(done, text.activities.laying) : undefined;
  const start = async (batch: BoardBatch): Promise<PrintedBatch & BoardBatch> => ({
    ...batch,
    ...(await runner.run('printBatch', batch, { signal, onProgress })),
  });
  const expected = new Set<Mode>([options.mode ?? 'no-guess']);
  try {
    for await (const batch of inOrder(batchesOf(order), start, runner === threads ? 2 * jobs : 1)) {
      for (const mode of batch.modes.filter((met) => !expected.has(met))) {
        expected.add(mode);
        progress.clear();
        context.stderr.write(remarkLine(text.modeFellShort(text.modes[mode])));
      }
      if (context.stdout.isTTY) progress.clear();
      await write(context.stdout, batch.text, signal);
      progress.update(batch.end / count, `${text.activities.laying} (${batch.end}/${count})`);
      // Lets Ctrl-C and a closed pipe be heard when the work is done on this thread.
      await setImmediate();
      if (signal.aborted) throw new DemineError('cancelled', {});
    }
  } finally {
    progress.clear();
    await threads.close();
  }
}

function batchSize({ width, height }: GenerateOptions): number {
  return Math.min(BATCH.boards, Math.ceil(BATCH.cells / (width * height)));
}

function* batchesOf({ options, count, format }: Order): Generator<BoardBatch> {
  const size = batchSize(options);
  for (let first = 0; first < count; first += size) {
    yield { options, first, end: Math.min(first + size, count), format };
  }
}
