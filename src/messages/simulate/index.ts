import type { GameResult } from '../../analysis/play-out.ts';
import type { Comparison, WinRate } from '../../analysis/win-rate.ts';
import type { Board, Mode } from '../../core/board.ts';
import type { Cell } from '../../core/grid.ts';
import type { Effort } from '../../solver/guess.ts';
import { boardLabel, cellLabelOf, excerpt } from '../figures.ts';
import { gameText } from '../game/index.ts';
import type { Catalog, Language } from '../language.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const simulateText: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** All that it takes to lay a simulation's boards again. */
export interface Setup extends Board {
  readonly mode: Mode;
  readonly start: Cell;
  readonly seed: string;
  readonly firstGame: number;
}

/** Who plays: the solver at an effort, or a command. */
export type Contestant = { readonly effort: Effort } | { readonly bot: string };

export interface Totals {
  readonly result: WinRate;
  /** Of use only if there is a rival. */
  readonly comparison: Comparison;
  readonly cpuMsPerGame: number;
}

/** Two decimals, since strong players differ by tenths of a point. */
export function winRateLabel(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

/** A difference between win rates, in points and with its sign. */
function pointsLabel(share: number): string {
  return `${share > 0 ? '+' : ''}${(share * 100).toFixed(2)}`;
}

export function describePairing(
  [ours, theirs]: readonly [GameResult, GameResult?],
  language: Language,
): string {
  const text = simulateText[language];
  const ending = ({ won, guesses }: GameResult): string => text.ending(won, guesses);
  return text.pairing(ours.game, ending(ours), theirs && ending(theirs));
}

export function describeSimulation(
  setup: Setup,
  [ours, rival]: readonly Contestant[],
  { result, comparison, cpuMsPerGame }: Totals,
  language: Language,
): string[] {
  const text = simulateText[language];
  const { games, wins, winRate, interval } = result;
  const nameOf = (player: Contestant): string =>
    'effort' in player ? text.efforts[player.effort] : text.bot(excerpt(player.bot, 200));
  const lines = [
    text.setup(
      boardLabel(setup),
      gameText[language].modes[setup.mode],
      cellLabelOf(setup, setup.start),
      nameOf(ours),
    ),
    text.boards(excerpt(setup.seed, 200), setup.firstGame, setup.firstGame + games - 1),
    text.result(wins, games, winRateLabel(winRate), winRateLabel(interval[0]), winRateLabel(interval[1])),
  ];
  // The time is that of this process, so it is the player's only if the solver plays alone.
  if (!rival) return 'effort' in ours ? [...lines, text.cpu(cpuMsPerGame.toFixed(2))] : lines;
  const [low, high] = comparison.interval;
  const verdict = text.verdicts[low > 0 ? 'better' : high < 0 ? 'worse' : 'unclear'];
  return [
    ...lines,
    text.rival(nameOf(rival), comparison.wins, winRateLabel(comparison.wins / games)),
    text.wonAlone(...comparison.wonAlone),
    text.difference(pointsLabel(comparison.difference), pointsLabel(low), pointsLabel(high), verdict),
  ];
}
