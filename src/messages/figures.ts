// How figures are written, which is the same in every language. `Intl` is avoided: its first use
// costs tens of milliseconds of start-up.
import { type Cell, type Coordinates, coordinatesOf, type Size } from '../core/grid.ts';
import { printable } from '../core/printable.ts';

/** `30×16` */
export function sizeLabel({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** `30×16/99`, or `30×16/?` if the total is not known. */
export function boardLabel(board: Size & { readonly mines: number | null }): string {
  return `${sizeLabel(board)}/${board.mines ?? '?'}`;
}

/** `(3, 5)`: row, then column, as a move is typed. */
export function cellLabel([row, column]: Coordinates): string {
  return `(${row}, ${column})`;
}

export function cellLabelOf(size: Size, cell: Cell): string {
  return cellLabel(coordinatesOf(size, cell));
}

/** A running clock: `0:07`, `12:34`, `1:02:03`. */
export function clockLabel(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}

/** A result in seconds, without the unit: `41.07`. */
export function secondsLabel(ms: number): string {
  return (ms / 1000).toFixed(2);
}

/** `12.5%`. A share that is neither none nor all never shows as 0% or 100%. */
export function percentLabel(share: number): string {
  if (share > 0 && share < 0.0005) return '<0.1%';
  if (share < 1 && share >= 0.9995) return '>99.9%';
  return `${Number((share * 100).toFixed(1))}%`;
}

/** A risk as a cell shows it. 0 and 100 are kept for what is certain. */
export function wholePercent(risk: number): number {
  return Math.min(99, Math.max(1, Math.round(risk * 100)));
}

/** A rate such as 3BV/s, or a dash where there is none. */
export function rateLabel(rate: number | null): string {
  return rate === null ? '-' : rate.toFixed(2);
}

/** An English count: `1 mine`, `2 mines`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Someone's text as it is quoted in a message: printable, and cut short if long. */
export function excerpt(text: string | number, most = 40): string {
  const whole = String(text);
  return printable(whole.length > most ? `${whole.slice(0, most).replace(/\p{Cs}$/u, '')}...` : whole);
}
