// What `scan` and `solve` say of a picture.
import { coordinatesOf } from '../../core/grid.ts';
import { positionRows } from '../../formats/text/symbols.ts';
import { partialText } from '../../messages/partial/index.ts';
import { describeCrop, describeDoubts, describeScan, scanText } from '../../messages/scan/index.ts';
import type { Scan } from '../../scan/scan.ts';
import type { Context } from '../context.ts';
import { remarkLine } from '../output.ts';

/** A total from the command line, or `null` for unknown. */
type Total = number | null | undefined;

export function printScanNotes(scan: Scan, total: Total, { stderr, language }: Context): void {
  const sentences = describeScan(scan, total !== undefined, language);
  if (total === undefined && !scan.continues) sentences.splice(2, 0, scanText[language].giveTotal);
  const crop = describeCrop(scan, total !== undefined, language);
  if (crop.length > 0) sentences.push(...crop, scanText[language].giveSides);
  stderr.write(remarkLine(sentences.join(partialText[language].between)));
  const doubts = describeDoubts(scan, language);
  if (doubts) stderr.write(remarkLine(doubts));
}

/** A position's rows, with `*` for a shown mine. */
export function scanRows(scan: Scan): string[] {
  const shown = new Set(scan.shownMines);
  return positionRows(scan).map((symbols, row) =>
    symbols.replace(/F/g, (flag, column: number) => (shown.has(row * scan.width + column) ? '*' : flag)),
  );
}

export function scanToJson(scan: Scan, total: Total): object {
  const { width, height, continues, box } = scan;
  return {
    width,
    height,
    rows: scanRows(scan),
    mines: total === undefined ? scan.mines : total,
    assumed: total === undefined && scan.mines !== null,
    continues,
    doubtful: scan.doubtful.map((cell) => coordinatesOf(scan, cell)),
    box: [box.left, box.top, box.width, box.height].map(Math.round),
  };
}
