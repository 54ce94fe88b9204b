// The list of unfinished games. It stands apart from the game's words, which the page needs before the first move.
import { type Board, levelOf } from '../core/board.ts';
import type { GameMode } from '../core/replay.ts';
import { boardLabel, clockLabel } from './figures.ts';
import { gameText } from './game/index.ts';
import type { Catalog, Language } from './language.ts';

const en = {
  title: 'Unfinished games',
  discard: 'Discard',
  playedOn: 'played on',
  cleared: (share: string) => `${share} cleared`,
};

export const unfinishedText: Catalog<typeof en> = {
  en,
  'zh-Hans': {
    title: '未完成的对局',
    discard: '放弃',
    playedOn: '从复盘接着玩',
    cleared: (share) => `已扫 ${share}`,
  },
  'zh-Hant': {
    title: '未完成的對局',
    discard: '放棄',
    playedOn: '從覆盤接著玩',
    cleared: (share) => `已完成 ${share}`,
  },
};

interface Unfinished extends Board {
  readonly mode: GameMode;
  readonly origin: string;
  readonly daily?: string;
  readonly progress: number;
  readonly elapsedMs: number;
}

/** `Expert 30×16/99, daily 2026-03-01, 40% cleared, 1:05` */
export function describeUnfinished(game: Unfinished, language: Language): string {
  const { levels, modes, daily, comma } = gameText[language];
  const { playedOn, cleared } = unfinishedText[language];
  const kind = game.origin === 'branch' ? playedOn : modes[game.mode];
  return [
    `${levels[levelOf(game) ?? 'custom']} ${boardLabel(game)}`,
    game.daily ? daily(game.daily) : kind,
    cleared(`${Math.floor(game.progress * 100)}%`),
    clockLabel(game.elapsedMs),
  ].join(comma);
}
