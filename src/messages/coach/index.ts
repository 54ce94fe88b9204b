import type { CauseRow, CoachReport, Finding, Moment, Trend } from '../../analysis/coach/report.ts';
import { clockLabel, secondsLabel } from '../figures.ts';
import { gameText } from '../game/index.ts';
import { dateLabel } from '../history/index.ts';
import type { Catalog, Language } from '../language.ts';
import { causeName } from '../review/index.ts';
import { type CoachText, en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const coachText: Catalog<CoachText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

export type CoachColumn = keyof CoachText['columns'];

/** What the report rests on, and why it names nothing if it does not. */
export function describeBasis(report: CoachReport, language: Language): string {
  const text = coachText[language];
  const { games, timeMs, gamesNeeded, findings } = report;
  if (games === 0) return text.noGames;
  const caveat = gamesNeeded > 0 ? text.tooFew(gamesNeeded) : findings.length === 0 && text.nothingFound;
  return [text.basis(games, clockLabel(timeMs)), caveat].filter(Boolean).join(gameText[language].space);
}

export function describeFinding(
  { skill, slow, faulty }: Finding,
  report: CoachReport,
  language: Language,
): string {
  const text = coachText[language];
  const row = report.skills.find((each) => each.skill === skill);
  const sayOfSlow = skill === 'one-number' ? text.slowSingles : text.slow;
  return [
    slow && sayOfSlow(briefSeconds(slow.costMs), secondsLabel(slow.moveMs), secondsLabel(slow.paceMs)),
    faulty && text.faulty(faulty.mistakes, faulty.losses),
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
export function cellsOf(
  row: CauseRow,
  { games, timeMs }: CoachReport,
  language: Language,
): Record<CoachColumn, string> {
  const perGame = row.moves / games;
  return {
    skill: causeName(row.skill, language),
    moves: perGame.toFixed(perGame < 1 ? 2 : 1),
    share: `${timeMs > 0 ? ((100 * row.timeMs) / timeMs).toFixed(1) : 0}%`,
    median: row.medianMs === null ? '-' : secondsLabel(row.medianMs),
    cost: row.costMs === null ? '-' : secondsLabel(row.costMs).replace(/^-(?=0\.00)/, ''),
    mistakes: String(row.mistakes),
    losses: String(row.losses),
    trend: row.trend ? coachText[language].directions[row.trend.direction] : '-',
  };
}

function briefSeconds(ms: number): string {
  return (ms / 1000).toFixed(ms < 1000 ? 2 : 1);
}
