// A game's summary in characters that every terminal has: its figures, where the time went, and the timeline.
import type { Review } from '../../analysis/review.ts';
import { type Slice, timelineOf } from '../../analysis/timeline.ts';
import type { Board } from '../../core/board.ts';
import type { RunningScore } from '../../core/running-score.ts';
import { rateLabel, secondsLabel } from '../../messages/figures.ts';
import type { Language } from '../../messages/language.ts';
import { type Figure, overviewText, presentOverview, type ShareRow } from '../../messages/overview/index.ts';
import { padToWidth, textWidth } from '../text-width.ts';

/** Only the heading of the first is a sentence, and may need wrapping. */
export interface Section {
  readonly heading?: string;
  readonly lines: readonly string[];
}

const WIDEST = 76;
const GAP = '   ';
const BAR = { thought: '#', travel: '-' };
const CHART_ROWS = 3;
const MARKS = { mistake: '!', guess: '?' };
/** In less room than this, a picture tells nothing. */
const NARROWEST_PICTURE = 12;

export function overviewSections(
  { review, running, board }: { review: Review; running: RunningScore; board: Board },
  room: number,
  language: Language,
): Section[] {
  const text = overviewText[language];
  const columns = Math.min(room, WIDEST);
  const { ending, headline, shares, waits, details } = presentOverview(review.overview, board, language);
  const key = `${BAR.thought} ${text.thought}  ${BAR.travel} ${text.travel}`;
  const hasTravel = shares.some(({ travel }) => travel > 0);
  const sections = [
    { heading: ending, lines: figureLines(headline, columns) },
    {
      heading: hasTravel ? text.timeShares + GAP + key : text.timeShares,
      lines: shareLines(shares, columns),
    },
    { lines: timelineLines(review, running, columns, language) },
    {
      heading: text.longestWaits,
      lines: table(
        waits.map(({ time, text }) => [time, text]),
        ['right', 'left'],
      ),
    },
    { lines: figureLines(details, columns) },
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

/** As many to a line as fit. */
export function figureLines(figures: readonly Figure[], columns: number): string[] {
  const lines: string[] = [];
  for (const { label, value } of figures) {
    const joined = `${lines.at(-1)}${GAP}${label} ${value}`;
    if (lines.length > 0 && textWidth(joined) <= columns) lines[lines.length - 1] = joined;
    else lines.push(`${label} ${value}`);
  }
  return lines;
}

function table(rows: readonly (readonly string[])[], sides: readonly ('left' | 'right')[]): string[] {
  const widths = sides.map((_, column) => Math.max(...rows.map((row) => textWidth(row[column]))));
  const isLast = (column: number): boolean => column === sides.length - 1 && sides[column] === 'left';
  return rows.map((row) =>
    row
      .map((cell, column) => (isLast(column) ? cell : padToWidth(cell, widths[column], sides[column])))
      .join('  '),
  );
}

function shareLines(shares: readonly ShareRow[], columns: number): string[] {
  const heads = table(
    shares.map(({ label, time, clicks }) => [label, time, clicks]),
    ['left', 'right', 'right'],
  );
  return heads.map((head, index) => {
    const room = columns - textWidth(head) - 2;
    if (room < NARROWEST_PICTURE) return head;
    const { thought, travel } = shares[index];
    const bar = BAR.thought.repeat(Math.max(1, Math.round(thought * room)));
    return `${head}  ${bar.padEnd(Math.round((thought + travel) * room), BAR.travel)}`;
  });
}

function timelineLines(review: Review, running: RunningScore, columns: number, language: Language): string[] {
  const text = overviewText[language];
  const { timeMs } = running.final;
  const gutter = Math.max(textWidth(text.waits), textWidth(text.seconds(secondsLabel(timeMs)))) + 1;
  if (timeMs === 0 || columns - gutter < NARROWEST_PICTURE) return [];
  const slices = timelineOf(running, review, columns - gutter);
  const chart = (
    label: string,
    top: (most: number) => string,
    heightOf: (slice: Slice) => number,
  ): string[] => {
    const values = slices.map(heightOf);
    if (values.every((value) => value === 0)) return [];
    const labels = [top(Math.max(...values)), label];
    return barRows(values).map((row, index) => (padToWidth(labels[index] ?? '', gutter) + row).trimEnd());
  };
  const marks = slices.map(({ mark }) => (mark ? MARKS[mark] : '-')).join('');
  const marksUsed = (['mistake', 'guess'] as const).filter((mark) => marks.includes(MARKS[mark]));
  const start = ['0', ...marksUsed.map((mark) => `${MARKS[mark]} ${text[mark]}`)].join(GAP);
  const end = padToWidth(text.seconds(secondsLabel(timeMs)), slices.length - textWidth(start), 'right');
  return [
    ...chart(text.figures.speed, rateLabel, ({ pace }) => pace),
    ...chart(
      text.waits,
      (most) => text.seconds(secondsLabel(most)),
      ({ waitMs }) => waitMs,
    ),
    ...[marks, textWidth(start + end) <= slices.length ? start + end : start].map(
      (line) => ' '.repeat(gutter) + line,
    ),
  ];
}

/** Upright bars, from the top row down. A dot is half a row. */
function barRows(values: readonly number[]): string[] {
  const most = Math.max(...values);
  const halves = values.map((value) => Math.round((2 * CHART_ROWS * value) / most));
  return Array.from({ length: CHART_ROWS }, (_, row) => {
    const below = 2 * (CHART_ROWS - 1 - row);
    return halves.map((height) => ' .|'[Math.max(0, Math.min(2, height - below))]).join('');
  });
}
