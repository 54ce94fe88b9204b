import type { Moment } from '../../analysis/coach/moments.ts';
import { type Part, partsOfTime } from '../../analysis/coach/parts.ts';
import type { CauseRow, CoachReport, Finding } from '../../analysis/coach/report.ts';
import type { Scope } from '../../analysis/coach/scope.ts';
import type { Trend } from '../../analysis/coach/speed.ts';
import { clockLabel, excerpt, secondsLabel } from '../figures.ts';
import { gameText } from '../game/index.ts';
import { dateLabel } from '../history/index.ts';
import type { Catalog, Language } from '../language.ts';
import { causeName } from '../review/index.ts';
import { describeChoice } from '../search/index.ts';
import { type CoachText, en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const coachText: Catalog<CoachText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

export type CoachColumn = keyof CoachText['columns'];

/** What the report rests on, and why it names nothing if it does not. */
export function describeBasis(report: CoachReport, language: Language): string {
  const text = coachText[language];
  const { games, timeMs, gamesNeeded, findings, firstAt, lastAt, boards, players, wins } = report;
  if (firstAt === null || lastAt === null) return text.noGames;
  const days = new Set([firstAt, lastAt].map((date) => dateLabel(date).split(' ')[0]));
  const caveats = [
    players > 1 && text.mixedPlayers(players),
    boards.length > 1 && text.mixedBoards(boards.length),
    wins === games && text.onlyWins,
    findings.length === 0 && text.nothingFound,
  ];
  return [
    text.basis(games, clockLabel(timeMs), [...days]),
    ...(gamesNeeded > 0 ? [text.tooFew(gamesNeeded)] : caveats),
  ]
    .filter(Boolean)
    .join(gameText[language].space);
}

/** Where the seconds of an average game go. Empty if there were none. */
export function describeAverage(report: CoachReport, language: Language): string {
  const text = coachText[language];
  const perGame = (ms: number): string => (ms / report.games / 1000).toFixed(1);
  const parts = (Object.entries(partsOfTime(report.skills)) as [Part, number][])
    .filter(([, ms]) => Number(perGame(ms)) > 0)
    .map(([part, ms]) => text.parts[part](perGame(ms)));
  return parts.length > 0 ? text.average(perGame(report.timeMs), parts) : '';
}

/** `All games`, `Expert`, or `Ann, Expert` */
export function describeScope({ source, player, board }: Scope, language: Language): string {
  const text = coachText[language];
  const whose = source && (source === 'demine' ? text.ownGames : excerpt(player ?? text.importedGames, 24));
  const parts = [whose, board && describeChoice({ board }, language)];
  return parts.filter(Boolean).join(gameText[language].comma) || text.allGames;
}

export function describeFinding(
  { skill, slow, faulty }: Finding,
  report: CoachReport,
  language: Language,
): string {
  const text = coachText[language];
  const row = report.skills.find((each) => each.skill === skill);
  const sayOfSlow = skill === 'one-number' ? text.slowSingles : text.slow;
  const times = frequencyLabel(row?.moves ?? 0, report);
  const { mistakes = 0, blunders = 0, losses = 0 } = faulty ?? {};
  return [
    slow && sayOfSlow(briefSeconds(slow.costMs), secondsLabel(slow.moveMs), secondsLabel(slow.paceMs), times),
    mistakes > blunders && (skill === 'guess' ? text.guessedEarly : text.missedSafe)(mistakes - blunders),
    blunders > 0 && text.missedMine(blunders),
    losses > 0 && text.lost(losses),
    row && describeChange(row, language),
  ]
    .filter(Boolean)
    .join(gameText[language].space);
}

/** How practice has told on the skills that are no finding, or are one no longer. */
export function describePractice({ skills, findings }: CoachReport, language: Language): string[] {
  return skills
    .filter((row) => row.sincePractice && !findings.some(({ skill }) => skill === row.skill))
    .map((row) => `${causeName(row.skill, language)} - ${describeChange(row, language)}`);
}

function describeChange({ sincePractice, trend }: CauseRow, language: Language): string {
  const text = coachText[language];
  const times = ({ earlierMs, laterMs }: Trend): [string, string] => [
    secondsLabel(earlierMs),
    secondsLabel(laterMs),
  ];
  if (sincePractice) return text.sincePractice[sincePractice.direction](...times(sincePractice));
  return trend && trend.direction !== 'steady' ? text.trends[trend.direction](...times(trend)) : '';
}

/** `2026-03-01 14:05, 4.2 s wait at 0:41` */
export function describeMoment(
  { endedAt, timeMs, durationMs, isMistake }: Moment,
  language: Language,
): string {
  const text = coachText[language];
  const at = clockLabel(timeMs);
  return (
    dateLabel(endedAt) +
    gameText[language].comma +
    (isMistake ? text.mistake(at) : text.wait(briefSeconds(durationMs), at))
  );
}

/** A row of the table, by column. */
export function cellsOf(row: CauseRow, report: CoachReport, language: Language): Record<CoachColumn, string> {
  const { timeMs } = report;
  return {
    skill: causeName(row.skill, language),
    moves: frequencyLabel(row.moves, report),
    share: `${timeMs > 0 ? ((100 * row.timeMs) / timeMs).toFixed(1) : 0}%`,
    median: row.medianMs === null ? '-' : secondsLabel(row.medianMs),
    cost: row.costMs === null ? '-' : secondsLabel(row.costMs).replace(/^-(?=0\.00)/, ''),
    mistakes: String(row.mistakes),
    losses: String(row.losses),
    trend: row.trend ? coachText[language].directions[row.trend.direction] : '-',
  };
}

function frequencyLabel(moves: number, { games }: CoachReport): string {
  return (moves / games).toFixed(moves < games ? 2 : 1);
}

function briefSeconds(ms: number): string {
  return (ms / 1000).toFixed(ms < 1000 ? 2 : 1);
}
