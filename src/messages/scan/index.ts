import { mayBeCrop } from '../../scan/crop.ts';
import type { Scan } from '../../scan/scan.ts';
import { cellLabelOf } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { partialText } from '../partial/index.ts';
import { solveText } from '../solve/index.ts';
import { en, type ScanText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const scanText: Catalog<ScanText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

const MOST_LISTED = 40;

/** What was read, and what was only assumed. `isTotalGiven` says that the player has named the total. */
export function describeScan(scan: Scan, isTotalGiven: boolean, language: Language): string[] {
  const text = scanText[language];
  const { sides, list } = partialText[language];
  const sentences = [text.read(`${scan.width}×${scan.height}`)];
  if (scan.continues) sentences.push(text.cut(list(scan.continues.map((side) => sides[side]))));
  else if (!isTotalGiven) sentences.push(scan.mines === null ? text.unknown : text.assumed(scan.mines));
  if (scan.shownMines.length > 0) sentences.push(text.lost);
  return sentences;
}

/** The warning for a grid that may be a piece of a board. */
export function describeCrop(scan: Scan, isTotalGiven: boolean, language: Language): string[] {
  if (isTotalGiven || !mayBeCrop(scan)) return [];
  const { sides, list } = partialText[language];
  return [scanText[language].unframed(list(scan.unframed.map((side) => sides[side])))];
}

export function describeDoubts(scan: Scan, language: Language): string | undefined {
  const { doubtful } = scan;
  if (doubtful.length === 0) return undefined;
  const labels = doubtful.slice(0, MOST_LISTED).map((cell) => cellLabelOf(scan, cell));
  return scanText[language].doubtful(solveText[language].list(labels, doubtful.length), doubtful.length);
}
