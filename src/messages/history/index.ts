import type { Group, GroupStats, Owner } from '../../analysis/statistics.ts';
import { excerpt, percentLabel } from '../figures.ts';
import { describeBoard, gameText } from '../game/index.ts';
import type { Catalog, Language } from '../language.ts';
import { en, type HistoryText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const historyText: Catalog<HistoryText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** `Expert 30×16/99, no-guess`, and for imported games whose they are. */
export function describeGroup(group: Group & Owner, language: Language): string {
  const text = historyText[language];
  const board = describeBoard(group, group.mode, language);
  if (!group.imported) return board;
  return (
    board + gameText[language].comma + (group.player ? text.importedOf(excerpt(group.player)) : text.imported)
  );
}

/** `Demine`, or an imported game's player, or failing that its format. */
export function sourceLabel({ imported, player }: Owner, most?: number): string {
  return imported ? excerpt(player ?? imported.toUpperCase(), most) : 'Demine';
}

/** `Played 12, won 9 (75%), streak 3 (best 5)` */
export function describeTally(
  { played, won, streak, bestStreak, imported }: GroupStats,
  language: Language,
): string {
  const text = historyText[language];
  const parts = [
    text.played(played),
    text.won(won, percentLabel(won / played)),
    // People save the replays that went well, so a run of wins among them is no streak.
    !imported && text.streak(streak, bestStreak),
  ];
  return parts.filter(Boolean).join(gameText[language].comma);
}

/** `2026-03-01 14:05`, in the local time zone. */
export function dateLabel(ms: number): string {
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 'YYYY-MM-DD hh:mm'.length).replace('T', ' ');
}
