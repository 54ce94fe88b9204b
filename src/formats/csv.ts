import { printable } from '../core/printable.ts';

export type CsvValue = string | number | boolean | null | undefined;

/** Without this mark at the start of a file, Excel reads Chinese names in the system's code page. */
export const CSV_BYTE_ORDER_MARK = '\ufeff';

// Spreadsheets skip leading spaces, and East Asian ones take the full-width signs too.
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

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
