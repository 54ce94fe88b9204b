import { printable } from '../core/printable.ts';

export type CsvValue = string | number | boolean | null | undefined;

// Spreadsheets skip leading spaces, and East Asian ones take the full-width signs too.
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/**
 * The first line. Excel needs a byte order mark to show Chinese, but scripts take one for a part of the
 * first column's name, so the caller chooses.
 */
export function csvHeader(columns: readonly string[], withByteOrderMark: boolean): string {
  return (withByteOrderMark ? '\ufeff' : '') + csvLine(columns);
}

/** One line of CSV, without its line end. Text stays text: it holds no control code and starts no formula. */
export function csvLine(values: readonly CsvValue[]): string {
  return values.map(csvField).join(',');
}

function csvField(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  // Where the list separator is a semicolon, a spreadsheet starts a cell after one even inside quotes.
  const text = printable(value).replace(FORMULA_START, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
