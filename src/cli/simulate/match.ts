import type { PlayedGame } from '../../analysis/play-out.ts';
import { hasCode } from '../../core/errors.ts';
import type { BotSetup } from '../../node/bot-process.ts';
import { ThreadRunner } from '../../node/thread-runner.ts';
import { inOrder } from '../../play/batches.ts';
import { BotTeam } from './bot-team.ts';
import type { Batch, Order } from './order.ts';

/** One board, as each contestant played it. */
export type Pairing = readonly [ours: PlayedGame, theirs?: PlayedGame];

export interface MatchControl extends Pick<BotSetup, 'env' | 'onRemark'> {
  readonly signal: AbortSignal;
  /** Whether the solver's games must come with their moves. */
  readonly keepsOpens: boolean;
  /** How many games a batch of the solver's should hold now. It changes no result. */
  readonly batchSize: () => number;
}

const BATCHES_A_JOB = 4;

/** The pairings in order, some at a time, until the last or until the signal is aborted. */
export async function* playMatch(order: Order, control: MatchControl): AsyncGenerator<Pairing[]> {
  const { boards, contestants, jobs, seconds } = order;
  const { signal, keepsOpens, env, onRemark } = control;
  const threads = new ThreadRunner(jobs);
  const teams: BotTeam[] = [];
  const players = contestants.map((contestant): ((batch: Batch) => Promise<PlayedGame[]>) => {
    if ('effort' in contestant) {
      return (batch) => threads.run('simulate', { ...batch, ...contestant, keepsOpens }, { signal });
    }
    const team = new BotTeam({ command: contestant.bot, seconds, env, onRemark }, jobs);
    teams.push(team);
    return (batch) => team.play(batch);
  });
  const play = async (batch: Batch): Promise<Pairing[]> => {
    const [ours, theirs] = await Promise.all(players.map((player) => player(batch)));
    return ours.map((game, place) => [game, theirs?.[place]]);
  };
  const closeTeams = (): Promise<unknown> => Promise.all(teams.map((team) => team.close()));
  signal.addEventListener('abort', closeTeams);
  // A bot gets one game at a time, so that every game before a fault is reported.
  const batchSize = teams.length > 0 ? () => 1 : control.batchSize;
  try {
    yield* inOrder(batchesOf(boards, batchSize), play, BATCHES_A_JOB * jobs);
  } catch (error) {
    if (!hasCode(error, 'cancelled')) throw error;
  } finally {
    await Promise.all([threads.close(), closeTeams()]);
  }
}

function* batchesOf(boards: Batch, batchSize: () => number): Generator<Batch> {
  for (let given = 0; given < boards.games; ) {
    const games = Math.min(batchSize() || 1, boards.games - given);
    yield { ...boards, games, firstGame: boards.firstGame + given };
    given += games;
  }
}
