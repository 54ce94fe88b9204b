import type { GroupStats } from '../../analysis/statistics.ts';
import { percentLabel } from '../figures.ts';
import { gameText } from '../game/index.ts';
import type { Catalog, Language } from '../language.ts';
import { en, type HistoryText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const historyText: Catalog<HistoryText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** `Played 12, won 9 (75%), streak 3 (best 5)` */
export function describeTally({ played, won, streak, bestStreak }: GroupStats, language: Language): string {
  const text = historyText[language];
  const parts = [
    text.played(played),
    text.won(won, percentLabel(won / played)),
    text.streak(streak, bestStreak),
  ];
  return parts.join(gameText[language].comma);
}

/** `2026-03-01 14:05`, in the local time zone. */
export function dateLabel(ms: number): string {
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 'YYYY-MM-DD hh:mm'.length).replace('T', ' ');
}
