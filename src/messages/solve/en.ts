export const en = {
  legend: (isExact: boolean) =>
    'S: safe. M: mine. %: ' +
    (isExact ? 'the chance of a mine.' : 'an estimate, as this position is too tangled to count exactly.'),
  flagLegend: 'F: a flag on a certain mine. F25: a flag where the chance of a mine is 25%. X: a wrong flag.',
  /** `count` is of all the cells, of which only the first may be `shown`. */
  list: (shown: readonly string[], count: number) => {
    if (count === 0) return 'none';
    return `${shown.join(', ')}${count > shown.length ? ` and ${count - shown.length} more` : ''}`;
  },
  safe: (cells: string) => `Safe: ${cells}`,
  mines: (cells: string) => `Mines: ${cells}`,
  wrongFlags: (cells: string) => `Wrong flags: ${cells}`,
  move: (cell: string) => `Open ${cell}. It is safe.`,
  noSafeMove: (isExact: boolean): string =>
    isExact ? 'No cell is certainly safe.' : 'No safe cell was found.',
  won: 'Every safe cell is open: this game is won.',
  onLine: (line: number, error: string) => `Line ${line}: ${error}`,
};
