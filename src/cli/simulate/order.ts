import { availableParallelism } from 'node:os';
import { usualStart } from '../../analysis/deal.ts';
import type { Logic } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import { foldTyping } from '../../formats/text/decode.ts';
import type { Contestant, Setup } from '../../messages/simulate/index.ts';
import { randomText } from '../../node/host.ts';
import { EFFORTS, type Effort } from '../../solver/guessing/effort.ts';
import { type BoardOptions, requestFrom } from '../board-options.ts';
import { UsageError } from '../context.ts';
import { cellOption, jobsOption, refuseTogether, wholeNumberOption } from '../values.ts';

export interface Options extends BoardOptions {
  readonly games?: string;
  readonly firstGame?: string;
  readonly start?: string;
  readonly effort?: Effort;
  readonly bot?: string;
  readonly against?: string;
  readonly timeout?: string;
  readonly each?: boolean;
  readonly save?: string;
  readonly force?: boolean;
  readonly jobs?: string;
  readonly json?: boolean;
}

/** Which games to play. */
export interface Batch extends Setup {
  readonly logic?: Logic;
  readonly games: number;
}

export interface Order {
  readonly boards: Batch;
  /** Ours, and then the rival if there is one. */
  readonly contestants: readonly Contestant[];
  readonly jobs: number;
  /** The longest that a bot may take over a turn. */
  readonly seconds: number;
}

const USUAL_SECONDS = 10;
const SECONDS = { least: 0.001, most: 86_400 };

export function orderFrom(options: Options): Order {
  refuseTogether(options, 'bot', 'effort');
  const { board, mode = 'safe', logic, seed = randomText() } = requestFrom(options);
  const start =
    options.start === undefined ? usualStart(board, mode) : cellOption('--start', options.start, board);
  const games = wholeNumberOption('--games', options.games ?? '1000', 1);
  const firstGame = wholeNumberOption('--first-game', options.firstGame ?? '1', 1);
  const ours =
    options.bot === undefined ? { effort: options.effort ?? 'normal' } : botOf('--bot', options.bot);
  return {
    boards: { ...board, mode, logic, seed, start, games, firstGame },
    contestants: options.against === undefined ? [ours] : [ours, rivalOf(options.against)],
    jobs: Math.min(jobsOption(options.jobs ?? String(availableParallelism())), games),
    seconds: options.timeout === undefined ? USUAL_SECONDS : secondsOf(options.timeout),
  };
}

function rivalOf(player: string): Contestant {
  const effort = EFFORTS.find((name) => name === foldTyping(player).trim().toLowerCase());
  return effort ? { effort } : botOf('--against', player);
}

function botOf(option: string, command: string): Contestant {
  if (command.trim() !== '') return { bot: command };
  throw new UsageError(new DemineError('no-bot', { option }));
}

function secondsOf(value: string): number {
  const seconds = Number(foldTyping(value));
  if (seconds >= SECONDS.least && seconds <= SECONDS.most) return seconds;
  throw new UsageError(new DemineError('bad-timeout', { value, ...SECONDS }));
}
