import type { WinRate } from '../../analysis/win-rate.ts';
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

/** All that it takes to run a simulation again. */
export interface Setup extends Board {
  readonly mode: Mode;
  readonly start: Cell;
  readonly effort: Effort;
  readonly seed: string;
  readonly firstGame: number;
}

/** Two decimals, since strong players differ by tenths of a point. */
export function winRateLabel(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

export function describeSimulation(
  setup: Setup,
  result: WinRate,
  cpuMsPerGame: number,
  language: Language,
): string[] {
  const text = simulateText[language];
  const { games, wins, winRate, interval } = result;
  const start = cellLabelOf(setup, setup.start);
  return [
    text.setup(boardLabel(setup), gameText[language].modes[setup.mode], start, text.efforts[setup.effort]),
    text.boards(excerpt(setup.seed, 200), setup.firstGame, setup.firstGame + games - 1),
    text.result(wins, games, winRateLabel(winRate), winRateLabel(interval[0]), winRateLabel(interval[1])),
    text.cpu(cpuMsPerGame.toFixed(2)),
  ];
}
