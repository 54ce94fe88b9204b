import { PairedTally, winRateOf } from '../analysis/win-rate.ts';
import { DemineError } from '../core/errors.ts';
import { clockLabel, excerpt } from '../messages/figures.ts';
import {
  describePairing,
  describeSimulation,
  simulateText,
  winRateLabel,
} from '../messages/simulate/index.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import { write } from '../terminal/streams.ts';
import { type Context, EXIT, interruptible, type Run } from './context.ts';
import { printLines, remarkLine } from './output.ts';
import { pairingToJson, totalsToJson } from './simulate/json.ts';
import { type Pairing, playMatch } from './simulate/match.ts';
import { type Options, type Order, orderFrom } from './simulate/order.ts';
import { ReplayFolder } from './simulate/save.ts';

/** A batch aims to take this long: enough to repay its trip to a thread, and little to lose to Ctrl-C. */
const BATCH_MS = 100;

export const run: Run<Options> = async (options, context) => {
  const { language } = context;
  const text = simulateText[language];
  const order = orderFrom(options);
  const folder =
    options.save === undefined ? undefined : new ReplayFolder(options.save, order, options.force === true);
  const lineOf = options.json ? pairingToJson : (pairing: Pairing) => describePairing(pairing, language);
  const cpuBefore = process.cpuUsage();
  const { games, wins, comparison } = await interruptible((signal) =>
    playGames(order, { signal, folder, lineOf: options.each ? lineOf : undefined }, context),
  );
  const { user, system } = process.cpuUsage(cpuBefore);

  const { boards, contestants } = order;
  if (games > 0) {
    const totals = {
      result: winRateOf(wins, games),
      comparison,
      cpuMsPerGame: (user + system) / 1000 / games,
    };
    await printLines(
      options.json
        ? [totalsToJson(order, totals)]
        : describeSimulation(boards, contestants, totals, language),
      context,
    );
  }
  if (folder) context.stderr.write(remarkLine(text.saved(folder.saved, excerpt(folder.path, 200))));
  if (games === boards.games) return EXIT.done;
  const rest = text.interrupted(boards.games - games, boards.firstGame + games);
  context.stderr.write(remarkLine(games > 0 ? rest : text.nothingPlayed));
  return EXIT.interrupted;
};

interface Watch {
  readonly signal: AbortSignal;
  readonly folder?: ReplayFolder;
  /** The line to print for each game, if any. */
  readonly lineOf?: (pairing: Pairing) => string;
}

/** The tally is of the games finished, which are always the first ones of the order. */
async function playGames(
  order: Order,
  { signal, folder, lineOf }: Watch,
  context: Context,
): Promise<PairedTally> {
  const text = simulateText[context.language];
  const { games } = order.boards;
  const progress = new ProgressLine(context);
  const tally = new PairedTally();
  const msPerGame = paceOf(tally);
  const match = playMatch(order, {
    signal,
    env: context.env,
    keepsOpens: folder !== undefined,
    batchSize: () => Math.min(Math.ceil(BATCH_MS / order.jobs / msPerGame()), tally.games),
    onRemark: (bytes) => {
      progress.clear();
      return write(context.stderr, bytes);
    },
  });
  try {
    for await (const pairings of match) {
      for (const pairing of pairings) {
        const [ours, theirs = ours] = pairing;
        tally.add(ours.won, theirs.won);
        await folder?.offer(pairing);
      }
      if (lineOf) {
        if (context.stdout.isTTY) progress.clear();
        await write(context.stdout, `${pairings.map(lineOf).join('\n')}\n`, signal);
      }
      const left = clockLabel((games - tally.games) * msPerGame());
      progress.update(
        tally.games / games,
        text.progress(tally.games, games, winRateLabel(tally.wins / tally.games), left),
      );
    }
  } catch (error) {
    if (!(error instanceof DemineError && 'game' in error.data)) throw error;
    progress.clear();
    // The totals, which name the seed, will not come; and without it the game that failed cannot be found again.
    context.stderr.write(remarkLine(text.failedAfter(tally.games, excerpt(order.boards.seed, 200))));
    throw error;
  } finally {
    progress.clear();
  }
  return tally;
}

/** Tells the time a game takes from the later part of the run, since the first games are slowed by warming up. */
function paceOf(tally: PairedTally): () => number {
  let older = { games: 0, time: performance.now() };
  let newer = older;
  return () => {
    const now = { games: tally.games, time: performance.now() };
    if (now.games > 2 * newer.games) [older, newer] = [newer, now];
    return (now.time - older.time) / (now.games - older.games);
  };
}
