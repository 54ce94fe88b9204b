import { type GameSummary, type GroupStats, rateOf } from '../../analysis/statistics.ts';
import { rateLabel, secondsLabel } from '../../messages/figures.ts';
import { describeGroup, describeTally, historyText } from '../../messages/history/index.ts';
import { clipToWidth, textWidth, wrapText } from '../text-width.ts';
import { aligned, GAP, inAlphabet, rowsOf, type Typesetting } from './view.ts';

const INDENT = '  ';
const MOST_BARS = 40;
const BARS = { blocks: '▁▂▃▄▅▆▇█', ascii: '_.-=*#' };

export interface StatsLine {
  readonly text: string;
  readonly isTitle?: boolean;
  /** The game that set the record on this line. */
  readonly record?: GameSummary;
}

/** A paragraph for each group, then what is counted. */
export function statsLines(groups: readonly GroupStats[], view: Typesetting): string[] {
  const text = historyText[view.language];
  return [
    ...groups.flatMap((group) => [...groupLines(group, view).map((line) => line.text), '']),
    ...wrapText(groups.length > 0 ? text.rankedNote : text.noGames, view.width).map((line) =>
      fitted(line, view),
    ),
  ];
}

/** The title at the margin, and the rest indented. */
export function groupLines(group: GroupStats, view: Typesetting): StatsLine[] {
  const { language, width } = view;
  const room = width - INDENT.length;
  const records = [undefined, group.fastest, group.highestRate];
  const lines: StatsLine[] = [
    ...wrapText(inAlphabet(describeGroup(group, language), view), width).map((text) => ({
      text,
      isTitle: true,
    })),
    ...wrapText(describeTally(group, language), room).map((text) => ({ text: INDENT + text })),
    ...recordLines(group, room, view).map((text, row) => ({ text: INDENT + text, record: records[row] })),
  ];
  return lines.map((line) => ({ ...line, text: fitted(line.text, view) }));
}

function fitted(line: string, { width }: Typesetting): string {
  return clipToWidth(line, width).trimEnd();
}

/** A heading, the times and the rates; or nothing, without a ranked win. */
function recordLines(group: GroupStats, room: number, { language, ascii }: Typesetting): string[] {
  const { bestMs, averageMs, bestBbbvPerSecond, averageBbbvPerSecond } = group;
  if (bestMs === null || averageMs === null) return [];
  const text = historyText[language];
  const figures = [
    aligned(['', text.columns.time, text.columns.rate], 'left'),
    aligned([text.best, secondsLabel(bestMs), rateLabel(bestBbbvPerSecond)], 'right'),
    aligned([text.average, secondsLabel(averageMs), rateLabel(averageBbbvPerSecond)], 'right'),
  ];
  const left = room - textWidth(figures.map(([heading]) => heading + GAP).join(''));
  const wins = group.ranked.slice(-Math.min(left, MOST_BARS));
  const heading = text.trend(wins.length);
  if (wins.length < 2 || textWidth(heading) > left) return rowsOf(figures);
  const bars = ascii ? BARS.ascii : BARS.blocks;
  const times = wins.map(({ timeMs }) => timeMs);
  return rowsOf([...figures, [heading, trendOf(times, bars), trendOf(wins.map(rateOf), bars)]]);
}

/** A bar for each value, from the lowest bar for the least to the highest for the most. */
function trendOf(values: readonly (number | null)[], bars: string): string {
  const known = values.filter((value) => value !== null);
  const least = Math.min(...known);
  const span = Math.max(...known) - least;
  const barOf = (value: number): string =>
    bars[Math.round((span === 0 ? 0.5 : (value - least) / span) * (bars.length - 1))];
  return values.map((value) => (value === null ? ' ' : barOf(value))).join('');
}
