import { availableParallelism } from 'node:os';
import { usualStart } from '../analysis/simulate.ts';
import { type WinRate, winRateOf } from '../analysis/win-rate.ts';
import type { Logic } from '../core/board.ts';
import { hasCode } from '../core/errors.ts';
import { coordinatesOf } from '../core/grid.ts';
import { clockLabel } from '../messages/figures.ts';
import { describeSimulation, type Setup, simulateText, winRateLabel } from '../messages/simulate/index.ts';
import { randomText } from '../node/host.ts';
import { ThreadRunner } from '../node/thread-runner.ts';
import { inOrder } from '../play/batches.ts';
import type { Effort } from '../solver/guess.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import { write } from '../terminal/streams.ts';
import { type BoardOptions, requestFrom } from './board-options.ts';
import { type Context, EXIT, interruptible, type Run } from './context.ts';
import { jobsOption } from './jobs.ts';
import { cellOption, wholeNumberOption } from './values.ts';

interface Options extends BoardOptions {
  readonly games?: string;
  readonly firstGame?: string;
  readonly start?: string;
  readonly effort?: Effort;
  readonly jobs?: string;
  readonly json?: boolean;
}

interface Order extends Setup {
  readonly logic?: Logic;
  readonly games: number;
}

/** The games finished so far, which are always the first ones of the order. */
interface Tally {
  games: number;
  wins: number;
}

/** A batch aims to take this long: enough to repay its trip to a thread, and little to lose to Ctrl-C. */
const BATCH_MS = 100;
const BATCHES_A_JOB = 4;

export const run: Run<Options> = async (options, context) => {
  const order = orderFrom(options);
  const jobs = Math.min(jobsOption(options.jobs ?? String(availableParallelism())), order.games);
  const cpuBefore = process.cpuUsage();
  const { games, wins } = await interruptible((signal) => playGames(order, jobs, context, signal));
  const { user, system } = process.cpuUsage(cpuBefore);

  const text = simulateText[context.language];
  if (games > 0) {
    const result = winRateOf(wins, games);
    const cpuMsPerGame = (user + system) / 1000 / games;
    const lines = options.json
      ? [jsonOf(order, result, cpuMsPerGame)]
      : describeSimulation(order, result, cpuMsPerGame, context.language);
    await write(context.stdout, `${lines.join('\n')}\n`);
  }
  if (games === order.games) return EXIT.done;
  const notice =
    games > 0 ? text.interrupted(order.games - games, order.firstGame + games) : text.nothingPlayed;
  context.stderr.write(`demine: ${notice}\n`);
  return EXIT.interrupted;
};

function orderFrom(options: Options): Order {
  const { board, mode = 'safe', logic, seed = randomText() } = requestFrom(options);
  return {
    ...board,
    mode,
    logic,
    seed,
    start:
      options.start === undefined ? usualStart(board, mode) : cellOption('--start', options.start, board),
    effort: options.effort ?? 'normal',
    games: wholeNumberOption('--games', options.games ?? '1000', 1),
    firstGame: wholeNumberOption('--first-game', options.firstGame ?? '1', 1),
  };
}

async function playGames(order: Order, jobs: number, context: Context, signal: AbortSignal): Promise<Tally> {
  const text = simulateText[context.language];
  const progress = new ProgressLine(context);
  const threads = new ThreadRunner(jobs);
  const tally: Tally = { games: 0, wins: 0 };
  const msPerGame = paceOf(tally);
  const batches = batchesOf(order, () => Math.min(Math.ceil(BATCH_MS / jobs / msPerGame()), tally.games));
  const play = (batch: Order): Promise<WinRate> => threads.run('simulate', batch, { signal });
  try {
    for await (const { games, wins } of inOrder(batches, play, BATCHES_A_JOB * jobs)) {
      tally.games += games;
      tally.wins += wins;
      const left = clockLabel((order.games - tally.games) * msPerGame());
      const label = text.progress(tally.games, order.games, winRateLabel(tally.wins / tally.games), left);
      progress.update(tally.games / order.games, label);
    }
  } catch (error) {
    if (!hasCode(error, 'cancelled')) throw error;
  } finally {
    progress.clear();
    await threads.close();
  }
  return tally;
}

/** Tells the time a game takes from the later part of the run, since the first games are slowed by warming up. */
function paceOf(tally: Tally): () => number {
  let older = { games: 0, time: performance.now() };
  let newer = older;
  return () => {
    const now = { games: tally.games, time: performance.now() };
    if (now.games > 2 * newer.games) [older, newer] = [newer, now];
    return (now.time - older.time) / (now.games - older.games);
  };
}

/** How the games are cut into batches changes no result, so it may follow the clock. */
function* batchesOf(order: Order, wantedGames: () => number): Generator<Order> {
  for (let given = 0; given < order.games; ) {
    const games = Math.min(Math.max(wantedGames(), 1), order.games - given);
    yield { ...order, games, firstGame: order.firstGame + given };
    given += games;
  }
}

function jsonOf(order: Order, result: WinRate, cpuMsPerGame: number): string {
  const { width, height, mines, mode, logic, effort, seed, firstGame } = order;
  const start = coordinatesOf(order, order.start);
  const setup = { width, height, mines, mode, logic, start, effort, seed, firstGame };
  return JSON.stringify({ ...result, cpuMsPerGame, ...setup });
}
