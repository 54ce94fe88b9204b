// The three forms in which `demine info` prints its rows.
import { printable, printableJson } from '../core/printable.ts';
import { csvHeader, csvLine } from '../formats/csv.ts';
import type { FileFacts } from '../formats/facts.ts';
import { boardLabel, percentLabel, rateLabel, secondsLabel } from '../messages/figures.ts';
import { formatLabel } from '../messages/file-errors/format-label.ts';
import type { FilesText } from '../messages/files/en.ts';
import { filesText } from '../messages/files/index.ts';
import type { Language } from '../messages/language.ts';
import { type Alignment, clipToWidth, padToWidth, textWidth } from '../terminal/text-width.ts';
import { needsFileName } from './context.ts';
import { remarkLine } from './output.ts';

interface Source {
  readonly file: string;
  /** From 1, in a file that holds several. */
  readonly entry?: number;
}

export type Row = Source & (FileFacts | { readonly error: { code: string; message: string } });

type Report = (row: Row) => { stream: 'stdout' | 'stderr'; lines: string };
type Label = keyof FilesText['labels'];

const CSV_COLUMNS = [
  'file',
  'format',
  'kind',
  'width',
  'height',
  'mines',
  'bbbv',
  'openings',
  'islands',
  'zini',
  'timeMs',
  'outcome',
  'player',
  'date',
  'clicks',
  'bbbvPerSecond',
  'efficiency',
  'entry',
  'error',
] as const;

/** The table's columns, with the width that their usual values need. The file comes last, at any length. */
const TABLE_COLUMNS: readonly [Label, number, Alignment][] = [
  ['board', 8, 'left'],
  ['bbbv', 4, 'right'],
  ['zini', 4, 'right'],
  ['outcome', 10, 'left'],
  ['time', 8, 'right'],
  ['speed', 5, 'right'],
  ['player', 14, 'left'],
];

export function jsonReport(): Report {
  return (row) => ({ stream: 'stdout', lines: `${printableJson(row)}\n` });
}

export function csvReport(language: Language): Report {
  let header = `${csvHeader(CSV_COLUMNS, language !== 'en')}\n`;
  return (row) => {
    const values: Partial<Record<(typeof CSV_COLUMNS)[number], string | number | null>> =
      'error' in row ? { file: row.file, error: row.error.message } : row;
    const lines = `${header}${csvLine(CSV_COLUMNS.map((column) => values[column]))}\n`;
    header = '';
    return { stream: 'stdout', lines };
  };
}

/** All that is known of a lone file, or a table with the main figures of many. */
export function textReport(language: Language, fileCount: number): Report {
  const text = filesText[language];
  let header = tableLine(text.labels, text);
  return (row) => {
    if ('error' in row) {
      const name = needsFileName(row.file, row.error) ? `${printable(row.file)}: ` : '';
      return { stream: 'stderr', lines: remarkLine(name + row.error.message) };
    }
    const values = valuesOf(row, text);
    if (fileCount === 1 && row.entry === undefined) return { stream: 'stdout', lines: card(values, text) };
    const lines = header + tableLine({ outcome: text.kinds[row.kind], ...values }, text);
    header = '';
    return { stream: 'stdout', lines };
  };
}

function valuesOf(row: Source & FileFacts, text: FilesText): Partial<Record<Label, string>> {
  const values = {
    file: printable(row.file) + (row.entry === undefined ? '' : ` #${row.entry}`),
    format: `${formatLabel(row.format)} ${text.kinds[row.kind]}`,
    board: boardLabel(row),
    bbbv: row.bbbv,
    openings: row.openings,
    islands: row.islands,
    zini: row.zini,
    outcome: row.outcome && text.outcomes[row.outcome],
    time: row.timeMs === null ? null : secondsLabel(row.timeMs),
    speed: row.bbbvPerSecond === null ? null : rateLabel(row.bbbvPerSecond),
    clicks: row.clicks,
    efficiency: row.efficiency === null ? null : percentLabel(row.efficiency),
    player: row.player,
    date: row.date?.slice(0, 'YYYY-MM-DD'.length) ?? null,
  } satisfies Record<Label, unknown>;
  const known = Object.entries(values).filter(([, value]) => value !== null);
  return Object.fromEntries(known.map(([label, value]) => [label, String(value)]));
}

function card(values: Partial<Record<Label, string>>, { labels }: FilesText): string {
  const width = Math.max(...Object.values(labels).map(textWidth));
  return Object.entries(values)
    .map(([label, value]) => `${padToWidth(labels[label as Label], width)}  ${value}\n`)
    .join('');
}

function tableLine(values: Partial<Record<Label, string>>, { labels }: FilesText): string {
  const cells = TABLE_COLUMNS.map(([label, usual, side]) => {
    const width = Math.max(usual, textWidth(labels[label]));
    const value = label === 'player' ? clipToWidth(values.player ?? '-', width) : (values[label] ?? '-');
    return padToWidth(value, width, side);
  });
  return `${[...cells, values.file].join('  ')}\n`;
}
