import { scanRows } from '../../src/cli/scan/report.ts';
import { hasCode } from '../../src/core/errors.ts';
import type { Picture } from '../../src/scan/picture.ts';
import { type Scan, scanPicture } from '../../src/scan/scan.ts';

/** `doubted` is wrong only in cells that it lists; `misread` is wrong and does not say so. */
export type Outcome = 'right' | 'doubted' | 'refused' | 'misplaced' | 'misread';

export function scanOrRefuse(picture: Picture): Scan | undefined {
  try {
    return scanPicture(picture);
  } catch (error) {
    if (hasCode(error, 'no-board-in-picture')) return undefined;
    throw error;
  }
}

/** `rows` is the truth, or nothing for a picture with no board. */
export function outcomeOf(scan: Scan | undefined, rows: readonly string[] | null | undefined): Outcome {
  if (!scan) return rows ? 'refused' : 'right';
  if (scan.height !== rows?.length || scan.width !== rows[0].length) return 'misplaced';
  const truth = rows.join('');
  const wrong = [...scanRows(scan).join('')].flatMap((symbol, cell) => (symbol === truth[cell] ? [] : cell));
  if (wrong.length === 0) return 'right';
  return wrong.every((cell) => scan.doubtful.includes(cell)) ? 'doubted' : 'misread';
}
